// The tray. Whatever it offers comes from the request, so it knows no rules.

import { h, icon, redraw } from "../lib/dom.js";
import { troubleSpot } from "../lib/forms.js";
import { listing } from "../lib/words.js";
import { onFirstTap, sayButton, switcher } from "./buttons.js";
import { diceForm, isToss } from "./dice.js";
import { seatOffers } from "./seats.js";

const MOST_OPTIONS_UNGROUPED = 6;

export function createControls(session, look, { replay, review }) {
  const body = h("div.controls");
  const trouble = troubleSpot();
  const offer = h("div.row.offer");
  // What has been tapped for one seat and not yet sent. Another phone's move leaves it alone.
  let draft = null;

  function draw() {
    const { awaiting } = session.now;
    const own = session.ownWaiting();
    if (!draft || draft.request !== awaiting?.id || !own.includes(draft.seat)) beginDraft(own[0]);
    body.dataset.turn = session.now.turn;
    redraw(body, !awaiting ? ending() : own.length ? asking(awaiting, own) : waiting(awaiting));
  }

  function beginDraft(seat) {
    draft = { request: session.now.awaiting?.id, seat, group: null, dice: null };
  }

  function waiting({ who }) {
    return h("div.asking", h("p.prompt.waiting", `Waiting for ${listing(who)}…`), seatOffers(session, trouble));
  }

  function asking(awaiting, own) {
    const pickSeat = (name) => {
      if (name !== draft.seat) beginDraft(name);
      draw();
    };
    return [
      h(
        "div.asking",
        h("p.prompt", look.ask(session.now, draft.seat) ?? awaiting.prompt),
        own.length > 1 && switcher("For", own, draft.seat, pickSeat),
      ),
      awaiting.dice.length ? rolling(awaiting, own) : choosing(),
    ];
  }

  function rolling(awaiting, own) {
    const { seat } = draft;
    draft.dice ??= diceForm(awaiting, (roll) => session.move({ who: seat, ...roll }));
    const label = `${isToss(awaiting) ? "Toss" : "Roll"} ${own.length > 1 ? "them all " : ""}for me`;
    return h("div.rolling", draft.dice, sayButton("button.button", session, { line: "roll" }, icon("die"), label));
  }

  function choosing() {
    const options = session
      .ownOptions()
      .filter((option) => option.seat === draft.seat && !look.isOnBoard(option, session.now));
    const groups = [...new Set(options.map(look.groupOf))];
    if (options.length <= MOST_OPTIONS_UNGROUPED || groups.length < 2) return cards(options);
    const group = draft.group ?? groups[0];
    const pickGroup = (name) => {
      draft.group = name;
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
      options.map((option) => sayButton("button.option", session, option, look.dress(option, session.now))),
    );
  }

  function ending() {
    const { host, game } = session.game;
    return [
      h("p.verdict", icon(session.now.winners.length ? "crown" : "book"), look.verdict(session.now)),
      h(
        "div.row",
        h("button.button.primary", { onclick: onFirstTap(review) }, "Review the game"),
        h("button.button", { onclick: onFirstTap(replay) }, "Watch it again"),
        h(
          "a.button",
          { href: host ? `#/new/${game}` : "#/", onclick: onFirstTap() },
          host ? "Play another" : "Join another",
        ),
      ),
    ];
  }

  session.on("turn", (turn) => {
    if (turn.undo) draft = null;
    if (turn.awaiting?.id !== draft?.request) {
      trouble.show("");
      redraw(offer);
    }
    draw();
  });
  session.on("seats", draw);
  session.on("link", (up) => up && trouble.show(""));
  session.on("answer", ({ accepted, message, suggested }) => {
    trouble.show(accepted ? "" : message);
    redraw(offer, suggested && sayButton("button.button.primary", session, { line: "yes" }, "Yes, do that"));
  });
  draw();
  return { element: h("div.stack", body, trouble.element, offer) };
}
