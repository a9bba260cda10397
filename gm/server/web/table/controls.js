// The tray. Whatever it offers comes from the request, so it knows no rules.

import { h, icon, redraw } from "../lib/dom.js";
import { listing } from "../lib/words.js";
import { sayButton, switcher } from "./buttons.js";
import { diceForm } from "./dice.js";
import { freeSeats } from "./seats.js";

const MOST_OPTIONS_UNGROUPED = 6;

export function createControls(session, look, { replay, review }) {
  const body = h("div.controls");
  const refusal = h("p.trouble", { role: "alert" });
  let chosenSeat = null;
  let chosenGroup = null;
  // Kept while the request stands, so that another phone's move does not wipe half-entered dice.
  let dice = { key: null, form: null };

  function draw() {
    const { awaiting } = session.now;
    const own = session.ownWaiting();
    const seat = own.includes(chosenSeat) ? chosenSeat : own[0];
    body.dataset.turn = session.now.turn;
    if (!awaiting) return redraw(body, ending());
    if (!seat)
      return redraw(body, h("p.prompt.waiting", `Waiting for ${listing(awaiting.who)}…`), freeSeats(session, refusal));
    const pickSeat = (name) => {
      chosenSeat = name;
      draw();
    };
    redraw(
      body,
      h(
        "div.asking",
        h("p.prompt", look.ask(session.now, seat) ?? awaiting.prompt),
        own.length > 1 && switcher("Seat", own, seat, pickSeat),
      ),
      awaiting.dice.length ? rolling(awaiting, seat, own) : choosing(seat),
    );
  }

  function rolling(awaiting, seat, own) {
    const key = `${awaiting.id} ${seat}`;
    if (dice.key !== key) dice = { key, form: diceForm(awaiting, seat, (line) => session.say(line, seat)) };
    const label = own.length > 1 ? "Roll them all for me" : "Roll for me";
    return h("div.rolling", dice.form, sayButton("button.button", session, { line: "roll" }, icon("die"), label));
  }

  function choosing(seat) {
    const options = session.ownOptions().filter((option) => option.seat === seat && !look.isOnBoard(option));
    const groups = [...new Set(options.map(look.groupOf))];
    if (options.length <= MOST_OPTIONS_UNGROUPED || groups.length < 2) return cards(options);
    const group = groups.includes(chosenGroup) ? chosenGroup : groups[0];
    const pickGroup = (name) => {
      chosenGroup = name;
      draw();
    };
    return [
      switcher("Against", groups, group, pickGroup),
      cards(options.filter((option) => look.groupOf(option) === group)),
    ];
  }

  function cards(options) {
    return h(
      "div.options",
      options.map((option) => sayButton("button.option", session, option, look.dress(option, session))),
    );
  }

  function ending() {
    const { winners } = session.now;
    const verdict = winners.length
      ? `${listing(winners)} ${winners.length > 1 ? "share the win" : "wins"}!`
      : "The tale is told.";
    return [
      h("p.verdict", icon(winners.length ? "crown" : "book"), verdict),
      h(
        "div.row",
        h("button.button.primary", { onclick: review }, "Review the game"),
        h("button.button", { onclick: replay }, "Watch it again"),
        session.game.host && h("a.button", { href: `#/new/${session.game.game}` }, "Play another"),
      ),
    ];
  }

  session.on("turn", () => {
    refusal.textContent = "";
    if (!session.now.awaiting?.who.some((name) => dice.key === `${session.now.awaiting.id} ${name}`)) dice.key = null;
    draw();
  });
  session.on("seats", draw);
  session.on("answer", (answer) => (refusal.textContent = answer.accepted ? "" : answer.message));
  draw();
  return { element: h("div", body, refusal) };
}
