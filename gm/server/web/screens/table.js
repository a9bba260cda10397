// A game in progress: the board, the tray of controls under it, and the story beside it.

import { loadInstalledLook, lookOf } from "../games/index.js";
import { h, icon, redraw } from "../lib/dom.js";
import { announce } from "../lib/herald.js";
import { justBegun } from "../lib/joining.js";
import { confetti } from "../lib/motion.js";
import { createChat } from "../table/chat.js";
import { createControls } from "../table/controls.js";
import { delayNotice } from "../table/delay.js";
import { showHelp } from "../table/help.js";
import { showKeepsakes } from "../table/keepsakes.js";
import { createReplay } from "../table/replay.js";
import { showReview } from "../table/review.js";
import { showRules } from "../table/rules.js";
import { showSeats } from "../table/seats.js";
import { followTheHost } from "../table/sequel.js";
import { Session } from "../table/session.js";
import { createStory } from "../table/story.js";
import { voiceChips } from "../table/voice.js";

export async function tableScreen({ catalogue, signal }, id) {
  const session = await Session.open(id, signal);
  const usual = catalogue.games.find((game) => game.name === session.game.game);
  const offer = { ...usual, rules: [...session.game.house_rules, ...usual.rules], has_review: session.game.has_review };
  await loadInstalledLook(offer);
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

  async function beginReplay({ once = false } = {}) {
    const isOneTurn = session.path.length === 1 && session.now.over;
    const moments = isOneTurn && (await session.call("/moments?each=move")).moments;
    if (replay) return replay.focus();
    const frames = () => moments || session.path.map((number) => session.turns[number]);
    replay = createReplay(session, frames, signal, {
      once,
      visit(turn, follows) {
        show(turn, follows);
        if (moments) story.showMoments(moments.slice(0, moments.indexOf(turn) + 1));
        else story.showUpTo(turn.turn);
      },
      leave() {
        replay = null;
        redraw(tray, controls.element);
        show(session.now, once);
        story.showUpTo(Infinity);
      },
    });
    redraw(tray, replay.element);
    replay.begin();
  }

  function question() {
    const { awaiting } = session.now;
    return awaiting ? (look.ask(session.now, awaiting.who[0]) ?? awaiting.prompt) : look.verdict(session.now);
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
  followTheHost(session);
  show(session.now, false);
  // A game that needed nobody is over before it is seen, so it is acted out.
  if (justBegun.delete(id) && session.path.length === 1 && session.now.over) await beginReplay({ once: true });

  const help = h("button.chip", { onclick: () => showHelp(session, look) }, "Help");
  const chat = createChat(session, help, voiceChips(session, signal, question));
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
    h("section.page", { "aria-label": "The story" }, chat, story.element),
  );
  return { title: offer.title, content, tools };
}
