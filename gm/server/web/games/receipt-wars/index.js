// Receipt Wars: a brawl on the shop counter, after closing time.

import { scenery } from "../../art/scenery.js";
import { h, icon } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { limbs, scowl } from "./fighter.js";

export { board } from "./board.js";
export { bringing } from "./intake.js";
export { setup } from "./setup.js";

const ATTACK = /^(\w+) (\d+) at (.+)'s (\w+)$/;

export const ask = ({ awaiting }, seat) =>
  awaiting.kind === "attack" ? `${seat}, how will you attack?` : `Toss the coins for ${seat}, and tap each head.`;

/** A foe who has fallen keeps a place, so that no other slides into it. */
export function inTray(options, { now }) {
  const { fighters, standing } = now.state;
  const fallen = Object.keys(fighters).filter((name) => !standing.includes(name));
  const all = [...options, ...fallen.map((foe) => ({ label: `Out 0 at ${foe}'s none`, disabled: true }))];
  const place = (option) => Object.keys(fighters).indexOf(groupOf(option));
  return all.toSorted((one, other) => place(one) - place(other));
}

export const offers = ({ state: { handicap_offer: offer } }) =>
  offer
    ? [{ line: "use the handicap", label: `Even it up: ${count(offer.coins, "extra coin")} for ${offer.who}` }]
    : [];

export const isOut = ({ state }, seat) => !state.standing.includes(seat);

export const help = () => [
  ["Attack", "Press the stat to attack with. With several foes, first choose one beside Against."],
  ["Who wears down what", "Brain wears down Speed, Speed wears down Might, and Might wears down Brain."],
];

export const groupOf = ({ label }) => label.match(ATTACK)?.[3] ?? "";

export function dress({ label }) {
  const [, stat, power, foe, against] = label.match(ATTACK) ?? [];
  if (!stat) return h("b", label);
  return [
    h("b", { "data-stat": stat.toLowerCase() }, icon(stat.toLowerCase()), `${stat} ${power}`),
    " ",
    h("small", `at ${foe}'s ${against}`),
  ];
}

export function cover() {
  const extra = (colour) =>
    h("div.fighter.extra", { "data-colour": colour }, limbs(), h("div.slip", scowl(), h("div.small-print")));
  return [scenery("shop"), h("div.cast", extra(0), extra(1))];
}

export const measure = ({ fighters }) =>
  Object.fromEntries(
    Object.entries(fighters).map(([name, { speed, might, brain }]) => [
      `${name}'s stats in all`,
      speed + might + brain,
    ]),
  );
