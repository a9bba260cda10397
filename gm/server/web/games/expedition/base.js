// The base at a glance: the calendar, food, morale, beacons, and what it is learning.

import { h, icon } from "../../lib/dom.js";
import { capital, range } from "../../lib/words.js";
import { sayButton } from "../../table/buttons.js";

export const ENDINGS = { rescued: "A ship comes!", despair: "Hope is gone.", winter: "Winter has come." };

const isHungry = ({ food, supper }) => food < supper;

export function basePanel(session, state, options) {
  const beacons = state.zones.filter((zone) => zone.beacon);

  function skill([stat, level]) {
    const option = options.find(({ line }) => line === `invest in ${stat}`);
    const { stat: project, work, needed } = state.project;
    return gauge(
      capital(stat),
      marks("star", level, state.max_stat),
      stat === project
        ? h("small", `work ${work} of ${needed}`)
        : option && sayButton("button.chip", session, option, "Invest"),
    );
  }

  return [
    h("h2", ENDINGS[state.ending] ?? `Turn ${state.turn} of ${state.turns}${state.frost ? " · frost" : ""}`),
    h(
      "dl.gauges",
      gauge("Beacons", marks("flame", beacons.filter((zone) => zone.beacon === "lit").length, beacons.length)),
      gauge("Morale", marks("heart", state.morale, state.max_morale)),
      gauge(
        "Food",
        h("b.food", { "data-low": isHungry(state) }, icon("apple"), state.food.toLocaleString("en")),
        h("small", `about +${state.food_expected}, supper −${state.supper}`),
      ),
      Object.entries(state.stats).map(skill),
    ),
  ];
}

const gauge = (name, ...reading) => [h("dt", name), h("dd", reading)];

function marks(symbol, filled, most) {
  return h(
    "span.marks",
    { role: "img", "aria-label": `${filled} of ${most}`, "data-symbol": symbol },
    range(most).map((place) => h("span", { "data-filled": place < filled }, icon(symbol))),
  );
}
