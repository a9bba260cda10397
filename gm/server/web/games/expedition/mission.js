// One team in the woods: who is trying, who is spent, the bonds between them and what they bring home.

import { colourOf, puppet } from "../../art/puppet.js";
import { scenery } from "../../art/scenery.js";
import { h, icon, redraw } from "../../lib/dom.js";
import { pop } from "../../lib/motion.js";
import { count, spellPool } from "../../lib/words.js";
import { describeBond, threads } from "./bonds.js";

const CRIES = { own: "My turn!", teamwork: "Let me help!", assist: "I've got it!", bond: "Friends?" };

export function missionBoard() {
  const banner = h("h2.banner");
  const haul = h("div.haul");
  const party = h("div.party");
  const element = h("div.board.mission", scenery("woods"), banner, haul, party);

  function show({ state }, before) {
    const names = state.team.map((person) => person.name);
    const x = (name) => (100 * (names.indexOf(name) + 0.5)) / names.length;
    const route = (one, other) =>
      `M${x(one)} 100Q${(x(one) + x(other)) / 2} ${30 - Math.abs(x(one) - x(other)) * 1.4} ${x(other)} 100`;
    const score = h("p.plaque", icon("forage"), h("b", count(state.successes, "success", "successes")));
    banner.textContent = state.contest
      ? `${state.name ?? "Foraging"}, against ${spellPool(state.difficulty) || "no dice"}`
      : "Home again";
    redraw(
      haul,
      score,
      h(
        "ul.finds",
        totals(state.finds).map(([plant, quantity]) => h("li.plaque", `${quantity} ${plant}`)),
        state.bonds.map((bond) => h("li.plaque.bond", icon("heart"), describeBond(bond))),
      ),
    );
    redraw(
      party,
      threads(state.bonds, before?.state.bonds, route, 2),
      h(
        "ul.troupe",
        { vars: { across: names.length } },
        state.team.map((person, place) => member(person, place, state)),
      ),
    );
    if (before && before.state.successes !== state.successes) pop(score);
  }

  return { element, show };
}

function member(person, place, { contest, exhausted, task }) {
  const figure = puppet(person.name, place, { kind: person.kind, hat: false });
  const acting = contest?.who === person.name;
  const tired = exhausted.includes(person.name);
  const skills = [task && task !== "forage" ? "exploring" : "foraging", "friendliness"].filter(
    (skill) => person[skill].length,
  );
  const notes = [...skills.map((skill) => `${skill} ${spellPool(person[skill])}`), tired && "exhausted"].filter(
    Boolean,
  );
  figure.dataset.mood = acting ? "good" : contest?.member === person.name ? "bad" : tired ? "tired" : "plain";
  return h(
    "li.seat",
    { "data-awaited": acting, "data-colour": colourOf(place), vars: { growth: 0.55 + (place % 3) * 0.15 } },
    h("p.plaque", h("span.name", person.name), " ", h("small", notes.join(", ") || "no dice")),
    h("div.figure", figure, h("div.overhead", h("p.bubble", acting && CRIES[contest.stage]))),
  );
}

function totals(finds) {
  const found = new Map();
  for (const { plant, quantity } of finds) found.set(plant, (found.get(plant) ?? 0) + quantity);
  return [...found];
}
