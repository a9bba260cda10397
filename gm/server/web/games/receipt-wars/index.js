// Receipt Wars: a brawl on the shop counter, after closing time.

import { scenery } from "../../art/scenery.js";
import { h, icon } from "../../lib/dom.js";
import { limbs, scowl } from "./fighter.js";

export { board } from "./board.js";
export { setup } from "./setup.js";

const ATTACK = /^(\w+) (\d+) at (.+)'s (\w+)$/;

export const ask = ({ awaiting }, seat) =>
  awaiting.kind === "attack" ? `${seat}, how will you attack?` : `Toss the coins for ${seat}, and tap each head.`;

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
