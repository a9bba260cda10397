// Age-Shift: children on a hillside, and the hourglass that holds their years.

import { puppet } from "../../art/puppet.js";
import { scenery } from "../../art/scenery.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { hourglass } from "./hourglass.js";

export { board } from "./board.js";
export { bringing, setup } from "./setup.js";

const QUESTIONS = {
  declaration: (seat) => `${seat}, how many years will you try for?`,
  retrieval_rolls: (seat) => `Roll two dice for ${seat}.`,
  exchange_rolls: (seat) => `The exchange! Roll two fresh dice for ${seat}.`,
  exchange_target: (seat) => `${seat}, whose age will you take?`,
};

export const ask = ({ awaiting }, seat) =>
  awaiting.step ? `A tie! Tie-break ${awaiting.step}: roll again for ${seat}.` : QUESTIONS[awaiting.kind]?.(seat);

/** As the bank runs low, the larger declarations keep their places. */
export function inTray(options, { now, turns }) {
  const first = now.awaiting.kind === "declaration" ? Object.values(turns[0].awaiting?.options ?? {})[0] : [];
  return [...options, ...(first ?? []).slice(options.length).map((option) => ({ ...option, disabled: true }))];
}

export const help = () => [
  ["Declare", "Press the years that you will try for. More years need a higher roll."],
  ["Swap", "Whoever rolls highest in the exchange presses a name, and takes that age."],
];

export function dress({ label, line }, { awaiting, state }) {
  const isASeat = awaiting.kind === "exchange_target" && Object.hasOwn(state.ages, line);
  const [title, detail] = isASeat ? [line, `age ${state.ages[line]}`] : label.split(", ");
  return [h("b", title), " ", detail && h("small", capital(detail))];
}

export function cover() {
  const glass = hourglass();
  glass.fill(0.6);
  const figure = (name, place, growth) => h("div", { vars: { growth } }, puppet(name, place));
  return [
    scenery("castle"),
    h("div.cast", figure("Wick", 2, 0), glass.element, figure("Mira", 1, 0.45), figure("Ada", 0, 1)),
  ];
}
