// The fighters on the counter, and the blows that land on them.

import { scenery } from "../../art/scenery.js";
import { h, icon } from "../../lib/dom.js";
import { animate, briefly, offset } from "../../lib/motion.js";
import { capital, range } from "../../lib/words.js";
import { fighter } from "./fighter.js";

const LUNGE_MS = 700;
const IMPACT_MS = 280;
const MOST_AT_FULL_SIZE = 4;
const MOST_IN_A_ROW = 6;

export function board(session) {
  const { cards } = session.turns[0].state;
  const fighters = new Map(Object.entries(cards).map(([name, card], place) => [name, fighter(name, place, card)]));
  const rows = fighters.size > MOST_IN_A_ROW ? 2 : 1;
  const round = h("h2.banner");
  const element = h(
    "div.board.receipt-wars",
    {
      "data-crowd": fighters.size > MOST_AT_FULL_SIZE,
      "data-duel": fighters.size === 2,
      vars: { across: Math.ceil(fighters.size / rows), rows },
    },
    scenery("shop"),
    round,
    h(
      "ul.ring",
      [...fighters.values()].map((each) => each.element),
    ),
  );

  function show(turn, before) {
    const strikes = strikesIn(turn);
    round.textContent = turn.over ? "Closing time" : `Round ${turn.state.round}`;
    for (const [name, each] of fighters) each.show(turn, strikes.get(name));
    if (!before || !strikes.size) return;
    const striker = fighters.get([...strikes.keys()].find((name) => strikes.get(name).highest));
    const wounds = woundsBetween(before.state.fighters, turn.state.fighters);
    for (const { name, stat, lost } of wounds) land(striker, fighters.get(name), stat, lost);
    if (!wounds.length)
      for (const name of strikes.keys())
        animate(fighters.get(name).element, { rotate: ["0deg", "-4deg", "4deg", "0deg"] }, { duration: 500 });
  }

  return { element, show };
}

function land(striker, victim, stat, lost) {
  if (striker) {
    const { x, y } = offset(striker.element, victim.element);
    const lunge = [
      { translate: "0 0" },
      {
        translate: `${x * 0.65}px ${y * 0.65 - 20}px`,
        rotate: `${Math.sign(x) * 12}deg`,
        offset: IMPACT_MS / LUNGE_MS,
      },
      { translate: "0 0" },
    ];
    animate(striker.element, lunge, { duration: LUNGE_MS });
  }
  const impact = { duration: 600, delay: IMPACT_MS };
  animate(victim.element, { rotate: ["0deg", "10deg", "-8deg", "5deg", "0deg"], scale: [1, 0.92, 1] }, impact);
  const burst = h("p.burst", h("b", `−${lost}`), h("span", icon(stat), capital(stat)));
  briefly(
    victim.element,
    burst,
    { scale: [0.2, 1.2, 1, 1, 1], opacity: [1, 1, 1, 1, 0], offset: [0, 0.07, 0.14, 0.85, 1] },
    { ...impact, duration: 1800 },
  );
  for (const _ of range(lost * 4)) {
    const flight = {
      translate: ["0 0", `${(Math.random() - 0.5) * 280}px ${Math.random() * 200 - 40}px`],
      rotate: ["0deg", "540deg"],
      opacity: [1, 1, 0],
    };
    briefly(victim.element, h("i.confetti"), flight, { ...impact, duration: 1100, easing: "ease-out" });
  }
}

function woundsBetween(before, after) {
  return Object.entries(after)
    .flatMap(([name, stats]) =>
      Object.keys(stats).map((stat) => ({ name, stat, lost: before[name][stat] - stats[stat] })),
    )
    .filter(({ lost }) => lost > 0);
}

/** Each fighter's sum in a turn's last clash, from the columns of its facts. */
function strikesIn({ facts, over }) {
  const rows = facts.map(({ cells }) => cells).filter((cells) => cells[4]?.startsWith("="));
  const totals = new Map(
    rows.map(([name, , power, heads, total]) => [name, { power, heads, total: Number(total.slice(1)) }]),
  );
  const best = Math.max(...[...totals.values()].map(({ total }) => total));
  return new Map(
    [...totals].map(([name, { power, heads, total }]) => [
      name,
      { sum: over ? "" : `${power} + ${heads.match(/\d+/)} = ${total}`, highest: total === best },
    ]),
  );
}
