// The bank drains, and the seats grow up and swap.

import { scenery } from "../../art/scenery.js";
import { h } from "../../lib/dom.js";
import { countTo, mayMove, pop, sparks } from "../../lib/motion.js";
import { hourglass } from "./hourglass.js";
import { retrievalsIn, seatFigure } from "./seat.js";

const FLIGHT_MS = 700;
const SWAP_MS = 900;
const MOST_IN_A_ROW = 6;

export function board(session) {
  const [opening] = session.turns;
  const seats = new Map(session.game.seats.map((seat, place) => [seat.name, seatFigure(seat, place, opening)]));
  const glass = hourglass();
  const bank = h("b");
  const round = h("h2.banner");
  const across = seats.size > MOST_IN_A_ROW ? Math.ceil(seats.size / 2) : seats.size;
  const element = h(
    "div.board.age-shift",
    { "data-crowd": seats.size > 3, vars: { across, rows: Math.ceil(seats.size / across) } },
    scenery("castle"),
    round,
    h("div.bank", glass.element, h("p.plaque", bank, " ", h("small", "in the bank"))),
    h(
      "ul.troupe",
      [...seats.values()].map((seat) => seat.element),
    ),
  );
  let timers = [];

  function setAges(ages, crowned) {
    for (const [name, seat] of seats) seat.setAge(ages[name], crowned.includes(name));
  }

  function show(turn, before) {
    const { ages, bank: left } = turn.state;
    const retrievals = retrievalsIn(turn);
    timers.forEach(clearTimeout);
    round.textContent = turn.over ? (left ? "Home!" : "The bank is empty") : `Round ${turn.state.round}`;
    glass.fill(Math.min(left / (opening.state.bank || 1), 1));
    countTo(bank, left, before ? 1200 : 1);
    for (const [name, seat] of seats) seat.setTurn(turn, retrievals.get(name));
    const settle = () => setAges(ages, turn.over ? turn.winners : []);
    if (!before) return settle();

    // One turn may hold both the retrievals and the swap, which are acted out in that order.
    const grown = { ...before.state.ages };
    for (const [name, { gained }] of retrievals) {
      grown[name] += gained;
      sparks(element, glass.element, seats.get(name).heart, gained * 3);
    }
    const swappers = [...seats.keys()].filter((name) => grown[name] !== ages[name]).map((name) => seats.get(name));
    const pause = retrievals.size ? FLIGHT_MS : 0;
    const after = (delay, act) => (mayMove() ? setTimeout(act, delay) : act());
    timers =
      swappers.length === 2
        ? [
            after(pause, () => setAges(grown, [])),
            after(pause * 2, () => swap(...swappers)),
            after(pause * 2 + SWAP_MS, settle),
          ]
        : [after(pause, settle)];
  }

  function swap(one, other) {
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      sparks(element, from.heart, to.heart, 5);
      from.sendAgeTo(to, SWAP_MS);
      pop(from.figure, SWAP_MS);
    }
  }

  return { element, show };
}
