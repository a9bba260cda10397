// The bank: an hourglass whose upper half holds the years still to be won.

import { setVars, svg } from "../../lib/dom.js";

const GLASS = "M24 22h92q6 58-40 90v16q46 32 40 90H24q-6-58 40-90v-16Q18 80 24 22z";
let made = 0;

export function hourglass() {
  const clip = `hourglass-${++made}`;
  const element = svg(
    "svg.hourglass",
    { viewBox: "0 0 140 240", "aria-hidden": "true" },
    svg("clipPath", { id: `${clip}-top` }, svg("path", { d: "M28 26h84q4 54-40 84v10h-4v-10Q24 80 28 26z" })),
    svg("clipPath", { id: `${clip}-low` }, svg("path", { d: "M68 130h4q44 30 40 86H28q-4-56 40-86z" })),
    svg("path.glass", { d: GLASS }),
    svg("g", { "clip-path": `url(#${clip}-top)` }, svg("path.sand.left", { d: "M20 34q50 12 100 0v100H20z" })),
    svg("path.trickle", { d: "M70 118v96" }),
    svg(
      "g",
      { "clip-path": `url(#${clip}-low)` },
      svg("path.sand.spent", { d: "M20 186q30-8 50-26 20 18 50 26v40H20z" }),
    ),
    svg("path.gleam", { d: "M36 36q0 26 12 44M38 202q1-14 6-24" }),
    svg("path.posts", { d: "M12 20v200M128 20v200" }),
    svg("path.wood", { d: "M8 6h124q8 8 0 17H8Q0 14 8 6zM8 217h124q8 9 0 17H8q-8-8 0-17z" }),
    svg("path.studs", { d: "M12 120h.1M128 120h.1M70 14.5h.1M70 225.5h.1" }),
  );

  /** The bulb narrows downwards, so the level falls more slowly than the share at first. */
  function fill(share) {
    setVars(element, { level: share ** 0.6, spent: 1 - share });
    element.toggleAttribute("data-empty", share === 0);
  }

  return { element, fill };
}
