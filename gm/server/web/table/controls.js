// The tray. Whatever it offers comes from the request, so it knows no rules.
// While a request keeps its kind, every control keeps its place: one that is not on offer is shown disabled.

import { h, icon, redraw } from "../lib/dom.js";
import { troubleSpot } from "../lib/forms.js";
import { listing } from "../lib/words.js";
import { sayButton, switcher } from "./buttons.js";
import { diceForm, isToss } from "./dice.js";
import { seatOffers } from "./seats.js";
import { beginSequel, sequelButton } from "./sequel.js";

export function createControls(session, look, { replay, review }) {
  const body = h("div.controls");
  const trouble = troubleSpot();
  const offer = h("div.row.offer");
  const standing = h("div.row.offer");
  // What has been tapped for one seat and not yet sent. Another phone's move leaves it alone.
  let draft = null;

  function draw() {
    const { awaiting } = session.now;
    const own = session.ownWaiting();
    if (!draft || draft.request !== awaiting?.id || !own.includes(draft.seat)) beginDraft(own[0]);
    body.dataset.turn = session.now.turn;
    redraw(body, !awaiting ? ending() : own.length ? asking(awaiting, own) : waiting(awaiting));
    const offered = session.game.host ? look.offers(session.now) : [];
    redraw(
      standing,
      offered.map((each) => sayButton("button.button", session, each, each.label)),
    );
  }

  function beginDraft(seat) {
    draft = { request: session.now.awaiting?.id, seat, group: null, dice: null };
  }

  function waiting({ who }) {
    const { seats, leader } = session.game;
    const held = seats.filter((seat) => seat.holder === "you").map((seat) => seat.name);
    const isOut = held.length > 0 && held.every((name) => look.isOut(session.now, name));
    const awaited = leader ? [leader] : who;
    return h(
      "div.asking",
      isOut && h("p.verdict", `You are out, ${listing(held)}.`),
      h("p.prompt.waiting", `Waiting for ${listing(awaited)}…`),
      !isOut && seatOffers(session, awaited, trouble),
    );
  }

  function asking(awaiting, own) {
    const pickSeat = (name) => {
      if (name !== draft.seat) beginDraft(name);
      draw();
    };
    const batch = session.ownAmong([...new Set([...session.turns[awaiting.id].awaiting.who, ...own])]);
    return [
      h(
        "div.asking",
        h("p.prompt", look.ask(session.now, draft.seat) ?? awaiting.prompt),
        batch.length > 1 && switcher("For", batch, draft.seat, pickSeat, own),
      ),
      awaiting.dice.length ? rolling(awaiting, own) : choosing(),
    ];
  }

  function rolling(awaiting, own) {
    const { seat } = draft;
    draft.dice ??= diceForm({ ...awaiting, dice: awaiting.own_dice[seat] ?? awaiting.dice }, (roll) =>
      session.move({ who: seat, ...roll }),
    );
    const label = `${isToss(awaiting) ? "Toss" : "Roll"} ${own.length > 1 ? "them all " : ""}for me`;
    const shortcuts = look.shortcuts(session).map((each) => sayButton("button.chip", session, each, each.label));
    return [
      h("div.rolling", draft.dice, sayButton("button.button", session, { line: "roll" }, icon("die"), label)),
      shortcuts.length > 0 && h("div.switcher", shortcuts),
    ];
  }

  function choosing() {
    const options = look.inTray(
      session.ownOptions().filter((option) => option.seat === draft.seat),
      session,
    );
    const groups = [...new Set(options.map(look.groupOf))];
    if (groups.length < 2) return cards(options);
    const open = groups.filter((name) => options.some((each) => !each.disabled && look.groupOf(each) === name));
    const group = draft.group ?? open[0];
    const pickGroup = (name) => {
      draft.group = name;
      draw();
    };
    return [
      switcher("Against", groups, group, pickGroup, open),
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
    return [
      h("p.verdict", icon(session.now.winners.length ? "crown" : "book"), look.verdict(session.now)),
      h(
        "div.row.closing",
        h("button.button.primary", { onclick: review }, "Review the game"),
        h("button.button", { onclick: replay }, "Watch it again"),
        sequelButton(session, trouble),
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
  session.on("answer", ({ accepted, message, suggested, sequel }) => {
    if (sequel) return trouble.attempt(() => beginSequel(session, sequel));
    trouble.show(accepted ? "" : message);
    redraw(offer, suggested && sayButton("button.button.primary", session, { line: "yes" }, "Yes, do that"));
  });
  draw();
  return { element: [h("div.notices", trouble.element, offer, standing), body] };
}
