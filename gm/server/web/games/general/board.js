// Shows any game's state as it comes.

import { scenery } from "../../art/scenery.js";
import { h, redraw } from "../../lib/dom.js";
import { spoken } from "../../lib/words.js";

/** `show(turn, before, options)` draws a turn. `before` is the turn to animate from, or null. */
export function board(_session) {
  const sheet = h("div.sheet");
  return {
    element: h("div.board.general", scenery("woods"), sheet),
    show: ({ glance, state }) => redraw(sheet, h("h2", glance), described(state)),
  };
}

function described(value) {
  if (value === null || typeof value !== "object") return String(value ?? "none");
  if (!Object.keys(value).length) return "none";
  if (Array.isArray(value))
    return h(
      "ul",
      value.map((each) => h("li", described(each))),
    );
  return h(
    "dl",
    Object.entries(value).map(([name, each]) => [h("dt", spoken(name)), h("dd", described(each))]),
  );
}
