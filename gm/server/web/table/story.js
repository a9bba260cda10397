// The page beside the board: what was said, the arithmetic, and the tale.

import { h, redraw } from "../lib/dom.js";
import { announce } from "../lib/herald.js";
import { capital } from "../lib/words.js";
import { sayButton } from "./buttons.js";
import { ledger, reasons } from "./facts.js";

const TURNS_AT_ONCE = 40;
const NEAR_THE_END_PX = 80;
const TO_TYPE = /\b([Tt]ype) "([\w ]+)"/;
const COLUMNS = /\S {2,}\S.*\S {2,}\S/;

export function createStory(session, offer) {
  const entries = h("div.entries");
  const earlier = h("button.chip", { onclick: showEarlier }, "Turn back the pages");
  const quill = h("p.aside.waiting", { hidden: true }, "The narrator is writing…");
  const element = h(
    "div.story",
    { tabindex: 0, role: "group", "aria-label": "The tale so far" },
    h("h2", offer.title),
    earlier,
    entries,
    quill,
  );
  let room = TURNS_AT_ONCE;
  let last = Infinity;
  let following = true;

  /** A roll that waits for the rest of its batch gets one line, so that it does not push the tale out of sight. */
  function isHeldRoll({ turn, undo, aside, awaiting }) {
    return !undo && !aside && awaiting?.dice.length > 0 && awaiting.id === session.turns[turn - 1]?.awaiting?.id;
  }

  /** A heading that ends a turn opens the next round, so it goes under the narration. */
  function entry(turn) {
    const cut = turn.facts.length > 1 && turn.facts.at(-1).look === "heading" ? -1 : turn.facts.length;
    const brief = isHeldRoll(turn);
    return h(
      "article.entry",
      { "data-turn": turn.turn, "data-undone": session.isUndone(turn), "data-brief": brief },
      !brief && turn.said && h("p.said", turn.said),
      ledger(turn.facts.slice(0, cut)),
      !brief && reasons(turn.facts, offer.rules),
      h("p.prose", turn.narration),
      turn.turn === 0 && session.game.advice.map((text) => h("p.aside", text)),
      ledger(turn.facts.slice(cut)),
    );
  }

  function draw() {
    const turns =
      last === Infinity
        ? session.turns
        : session.turns.filter(
            (turn) => (turn.aside ? turn.parent : turn.turn) <= last && !turn.undo && !session.isUndone(turn),
          );
    earlier.hidden = turns.length <= room;
    redraw(entries, turns.slice(-room).map(entry));
  }

  function showEarlier() {
    room += TURNS_AT_ONCE;
    following = false;
    element.focus();
    draw();
  }

  function follow() {
    if (following) element.scrollTop = element.scrollHeight;
  }

  function append(turn) {
    if (last !== Infinity) return;
    for (const old of turn.undo ? entries.querySelectorAll("[data-turn]") : [])
      old.toggleAttribute("data-undone", session.isUndone(session.turns[old.dataset.turn]));
    following ||= entries.lastChild.matches(".aloud");
    entries.append(entry(turn));
    while (following && entries.children.length > room) {
      entries.firstChild.remove();
      earlier.hidden = false;
    }
    follow();
  }

  session.on("turn", append);
  session.on("aside", (turn) => {
    append(turn);
    announce(turn.said, turn.narration);
  });

  session.on("narration", ({ turn, added, replaces }) => {
    const prose = entries.querySelector(`[data-turn="${turn.turn}"] .prose`);
    if (replaces) prose?.replaceChildren();
    prose?.append(h("span.fresh", added));
    announce(added);
    follow();
  });

  let lastNotices = "";
  session.on("narrator", ({ writing, notices }) => {
    quill.hidden = !writing;
    // Each reconnection brings the latest notices again.
    if (notices.length && notices.join() !== lastNotices) {
      lastNotices = notices.join();
      entries.append(...notices.map((text) => h("article.entry", h("p.aside", text))));
      announce(...notices);
    }
    follow();
  });

  session.on("answer", ({ line, accepted, changed, aside: isTalk, message, narration, sequel }) => {
    if (sequel) return;
    following = true;
    // The line and its story are on every screen already.
    if (changed || isTalk) line = narration = "";
    if (isTalk) entries.lastChild.scrollIntoView({ block: "nearest" });
    if (message || narration) {
      const reply = h(
        "article.entry.aloud",
        line && h("p.said", line),
        message && aside(message, accepted, session),
        narration && h("p.prose", narration),
      );
      entries.append(reply);
      // On a phone the story is below the board, and may be out of sight.
      if (accepted) reply.scrollIntoView({ block: "nearest" });
      // A long answer is read from its top. A refusal is announced by the tray.
      following = reply.offsetHeight < element.clientHeight;
      element.scrollTop = reply.offsetTop;
      if (accepted) announce(message, narration);
    }
    follow();
  });

  let top = 0;
  element.addEventListener("scroll", () => {
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_THE_END_PX;
    following = atEnd || (following && element.scrollTop >= top);
    top = element.scrollTop;
  });
  const resizing = new ResizeObserver(follow);
  resizing.observe(element);
  resizing.observe(entries);
  draw();

  function showUpTo(turn) {
    [last, room, following] = [turn, TURNS_AT_ONCE, true];
    draw();
    follow();
  }

  /** For a game that was over in its opening, whose one entry would give away the end. */
  function showMoments(moments) {
    [last, following, earlier.hidden] = [0, true, true];
    redraw(
      entries,
      moments.slice(-TURNS_AT_ONCE).map(({ facts }) => h("article.entry", ledger(facts))),
    );
    follow();
  }

  return { element, showUpTo, showMoments };
}

/** A map or a table that was laid out for the terminal keeps its columns, and scrolls sideways. */
function aside(message, accepted, session) {
  if (accepted && COLUMNS.test(message)) return h("pre.aside", { tabindex: 0 }, message);
  return h("p.aside", { "data-refused": !accepted }, accepted ? withButtons(message, session) : message);
}

/** Where an answer says what to type, the page offers it to tap. */
function withButtons(message, session) {
  return message.split(TO_TYPE).map((piece, place) => {
    if (place % 3 === 1) return piece === "Type" ? "Tap " : "tap ";
    return place % 3 ? sayButton("button.chip", session, { line: piece }, capital(piece)) : piece;
  });
}
