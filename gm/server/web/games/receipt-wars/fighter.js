// A receipt with fists. Its stats are its line items, and it tears as they wear down.

import { colourOf } from "../../art/puppet.js";
import { h, icon, redraw, setVars, svg, unseen } from "../../lib/dom.js";
import { capital, count, range } from "../../lib/words.js";

export function fighter(name, place, card) {
  const rows = Object.keys(card.fresh).map((stat) => statRow(stat, card));
  const bubble = h("p.bubble");
  const stamp = h("p.stamp");
  const extra = h("p.extra-coins");
  const slip = h(
    "div.slip",
    scowl(),
    h("h3", name),
    h("p.origin", card.shop && h("span", card.shop), h("i", card.character)),
    h(
      "ul.stats",
      rows.map((row) => row.element),
    ),
    extra,
    h("div.barcode"),
    stamp,
  );
  const element = h("li.fighter", { "data-name": name, "data-colour": colourOf(place) }, limbs(), slip, bubble);

  function show({ state, awaiting, winners }, strike) {
    const stats = state.fighters[name];
    const attack = state.attacks[name];
    const out = !state.standing.includes(name);
    const aimedAt = Object.values(state.attacks)
      .filter(({ target }) => target === name)
      .map(({ against }) => against);
    rows.forEach((row) => row.show(stats[row.stat], aimedAt.includes(row.stat)));
    setVars(element, { wear: 1 - sum(stats) / sum(card.fresh) });
    element.dataset.state = out ? "out" : winners.includes(name) ? "won" : "standing";
    element.toggleAttribute("data-awaited", Boolean(awaiting?.who.includes(name)));
    extra.textContent = state.extra_coins[name] ? `+ ${count(state.extra_coins[name], "coin")}` : "";
    stamp.textContent = out ? "Void" : winners.includes(name) ? "Winner" : "";
    if (attack)
      redraw(
        bubble,
        h("span", { "data-stat": attack.stat }, icon(attack.stat)),
        `${capital(attack.stat)} at ${attack.target}`,
      );
    else redraw(bubble, strike?.sum);
    bubble.dataset.look = !attack && strike?.highest ? "good" : "plain";
  }

  return { element, show };
}

export function scowl() {
  return svg(
    "svg.scowl",
    { viewBox: "0 0 80 40", "aria-hidden": "true" },
    svg("path.whites", { d: "M26 26a9 9 0 1 1 .1 0zM54 26a9 9 0 1 1 .1 0z" }),
    svg("path.pupils", { d: "M29 18h.1M57 18h.1" }),
    svg("path.fierce", { d: "M15 4l20 7M65 4l-20 7M32 35q8-5 16 0" }),
    svg("path.glad", { d: "M17 5q9-5 17-1M63 5q-9-5-17-1M30 31q10 10 20 0" }),
    svg("path.dazed", { d: "M20 11l12 12M32 11L20 23M48 11l12 12M60 11L48 23M30 34q3-4 7 0t7 0 6 0" }),
  );
}

export function limbs() {
  const arm = (side) =>
    svg(
      `svg.arm.${side}`,
      { viewBox: "0 0 50 70", "aria-hidden": "true" },
      svg("path.limb", { d: "M0 58q26 12 28-20" }),
      svg("path.glove", { d: "M18 32q-12-6-9-13 3-4 7 0Q14 2 30 2t16 16q0 10-8 14z" }),
      svg("path.cuff", { d: "M18 31h20v8H18z" }),
    );
  const legs = svg(
    "svg.legs",
    { viewBox: "0 0 100 40", "aria-hidden": "true" },
    svg("path.limb", { d: "M36 0q-8 16-4 30M64 0q8 16 4 30" }),
    svg("path.glove", { d: "M38 39V27q-22-2-24 12zM62 39V27q22-2 24 12z" }),
  );
  return [arm("left"), arm("right"), legs];
}

function statRow(stat, card) {
  const fresh = card.fresh[stat];
  const source = card.receipt.find((line) => line.stat === stat);
  const value = h("b");
  const pips = range(fresh).map(() => h("i"));
  const element = h(
    "li",
    { "data-stat": stat },
    h("span.item", icon(stat), capital(stat)),
    " ",
    value,
    unseen(` of ${fresh}`),
    h("span.tally", pips),
    source && h("small", { title: source.working }, `${source.field} ${source.printed}`),
  );

  function show(now, aimedAt) {
    value.textContent = now;
    pips.forEach((pip, place) => pip.toggleAttribute("data-lost", place >= now));
    element.toggleAttribute("data-aimed-at", aimedAt);
  }

  return { stat, element, show };
}

const sum = (stats) => Object.values(stats).reduce((total, value) => total + value);
