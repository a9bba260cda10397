// How to play on this page. Typing "help" gives what the chat box takes.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

const AT_ANY_TABLE = [
  ["Real dice", "Tap the face that each die shows, or each coin that shows heads, and then Enter. Or have me roll."],
  ["Ask", "Why explains the last result. Odds gives the chances, Hint the best choice, and Recap the story so far."],
  ["A slip", "The host's screen has Undo."],
  ["Talk", 'The chat box takes roleplay, questions and moves. For examples, type "help" into it.'],
];

export function showHelp(session, look) {
  const lines = [...look.help(session.now), ...AT_ANY_TABLE];
  openDialog(
    "How to play here",
    h(
      "dl.help",
      lines.map(([what, how]) => [h("dt", what), h("dd", how)]),
    ),
  );
}
