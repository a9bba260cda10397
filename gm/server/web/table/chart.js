// A line chart. Its words are HTML, so that they stay readable at any width.

import { h, svg } from "../lib/dom.js";

/** Each of `lines` is `{name, values, colour}`. `mark` is the index of a moment to point out. */
export function chart(lines, { top, topLabel = top, description, mark = null }) {
  const x = (index) => (100 * index) / Math.max(lines[0].values.length - 1, 1);
  const points = (values) => values.map((value, index) => `${x(index)},${100 - (100 * value) / (top || 1)}`).join(" ");
  return h(
    "figure.chart",
    h("div.scale", { "aria-hidden": true }, h("span", topLabel), h("span", 0)),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": description },
      svg("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
      mark !== null && svg("path.mark", { d: `M${x(mark)} 0V100` }),
      lines.map(({ values, colour }) =>
        svg(
          "g",
          { "data-colour": colour },
          svg("polygon", { points: `0,100 ${points(values)} 100,100` }),
          svg("polyline", { points: points(values) }),
        ),
      ),
    ),
    h(
      "figcaption",
      lines.map(({ name, colour }) => h("span", { "data-colour": colour }, name)),
    ),
  );
}
