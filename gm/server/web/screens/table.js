// A game in progress: the board, the tray of controls under it, and the story beside it.

import { lookOf } from "../games/index.js";
import { h, icon, redraw } from "../lib/dom.js";
import { announce } from "../lib/herald.js";
import { confetti } from "../lib/motion.js";
import { createChat } from "../table/chat.js";
import { createControls } from "../table/controls.js";
import { delayNotice } from "../table/delay.js";
import { showKeepsakes } from "../table/keepsakes.js";
import { createReplay } from "../table/replay.js";
import { showReview } from "../table/review.js";
import { showRules } from "../table/rules.js";
import { showSeats } from "../table/seats.js";
import { Session } from "../table/session.js";
import { createStory } from "../table/story.js";

export async function tableScreen({ catalogue, signal }, id) {
  const session = await Session.open(id, signal);
  const offer = catalogue.games.find((game) => game.name === session.game.game);
  const look = lookOf(offer.name);
  const board = look.board(session);
  const story = createStory(session, offer);
  const controls = createControls(session, look, {
    replay: beginReplay,
    review: () => showReview(session, look, offer),
  });
  const stage = h("section.stage", { "aria-label": "The board", tabindex: 0 }, board.element);
  const tray = h("section.tray", { "aria-label": "Your move" }, controls.element);
  let shown = null;
  let replay = null;

  /** The board acts a turn out only when it follows the one on show. */
  function show(turn, follows) {
    const before = follows ? shown : null;
    shown = turn;
    board.show(turn, before, replay ? [] : session.ownOptions());
    if (before && turn.winners.length) confetti(board.element);
  }

  function beginReplay() {
    if (replay) return replay.focus();
    replay = createReplay(session, signal, {
      visit(turn, follows) {
        show(turn, follows);
        story.showUpTo(turn.turn);
      },
      leave() {
        replay = null;
        redraw(tray, controls.element);
        show(session.now, false);
        story.showUpTo(Infinity);
      },
    });
    redraw(tray, replay.element);
    replay.begin();
  }

  session.on("turn", (turn) => {
    if (replay) return;
    show(turn, !turn.undo);
    announce(...turn.facts.map((fact) => fact.text), turn.narration, turn.awaiting?.prompt);
  });
  session.on("seats", () => replay || show(session.now, false));
  session.on("closed", (message) => {
    replay?.stop();
    redraw(tray, h("p.prompt", { role: "alert" }, message), h("a.button", { href: "#/" }, "Back to the games"));
  });
  show(session.now, false);

  const tool = (name, label, onclick) => h("button.tool", { onclick }, icon(name), h("span", label));
  const tools = h(
    "nav",
    { "aria-label": "This game" },
    tool("people", "Invite", () => showSeats(session)),
    tool("book", "Rules", () => showRules(offer)),
    tool("rewind", "Replay", beginReplay),
    tool("chest", "Keep", () => showKeepsakes(session)),
  );
  const content = h(
    "div.table",
    { "data-game": offer.name },
    h("h1.unseen", offer.title),
    delayNotice(session),
    h("div.play", stage, tray),
    h("section.page", { "aria-label": "The story" }, createChat(session), story.element),
  );
  return { title: offer.title, content, tools };
}
