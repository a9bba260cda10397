// Bonds as threads, which thicken as they deepen.

import { svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { listing, spellPool } from "../../lib/words.js";

export const sidesIn = (pool) => pool.reduce((sum, sides) => sum + sides, 0);

const thickness = (bond) => (bond ? Math.sqrt(sidesIn(bond.pool)) * 2 - 0.8 : 0);

export const describeBond = ({ between, pool }) => `${listing(between)}: ${spellPool(pool)}`;

export const bondsAmong = (names, bonds) =>
  bonds.filter(({ between }) => between.every((name) => names.includes(name)));

/** `route(one, other)` gives a thread's path in a box of 100 by 100. Those that differ from `earlier` swell. */
export function threads(bonds, earlier, route, scale = 1) {
  function thread(bond) {
    const [was, now] = [bondsAmong(bond.between, earlier ?? bonds)[0], bond].map((each) => thickness(each) * scale);
    const path = svg("path", { d: route(...bond.between), "stroke-width": now }, svg("title", describeBond(bond)));
    if (was !== now)
      animate(path, { strokeWidth: [was, now * 2.2, now].map((width) => `${width}px`) }, { duration: 1400 });
    return path;
  }
  const description = bonds.length ? `Bonds. ${bonds.map(describeBond).join("; ")}.` : "No bonds yet.";
  return svg(
    "svg.threads",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": description },
    bonds.map(thread),
  );
}
