// Each team as a ring of faces, with its web of bonds inside.

import { colourOf, portrait } from "../../art/puppet.js";
import { h, icon } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { sayButton } from "../../table/buttons.js";
import { bondsAmong, threads } from "./bonds.js";
import { showMuster } from "./muster.js";

const RADIUS = 38;

export function teamCards(session, state, before, options) {
  const people = new Map(state.people.map((person) => [person.name, person]));

  function card(team, place) {
    const spot = (name) => {
      const angle = (2 * Math.PI * team.members.indexOf(name)) / team.members.length;
      return { x: 50 + RADIUS * Math.sin(angle), y: 50 - RADIUS * Math.cos(angle) };
    };
    // Bowed towards the middle, so that a thread between neighbours is not hidden by their faces.
    const route = (one, other) => `M${spot(one).x} ${spot(one).y}Q50 50 ${spot(other).x} ${spot(other).y}`;
    const face = (name) =>
      h(
        "span.member",
        { title: name, "data-ill": people.get(name).ill + people.get(name).away > 0, vars: spot(name) },
        portrait(name, people.get(name).kind),
      );
    const rest = options.find(({ line }) => line === `${team.name} rest`);
    return h(
      "li.panel",
      { "data-colour": colourOf(place) },
      h(
        "h3",
        h(
          "button.meet",
          {
            "aria-label": `Meet the ${team.name}`,
            "data-key": team.name,
            onclick: () => showMuster(session, team.name),
          },
          h("i.dot"),
          team.name,
        ),
      ),
      h("div.web", threads(bondsAmong(team.members, state.bonds), before?.bonds, route), team.members.map(face)),
      h(
        "div.switcher",
        h("p", icon(team.task), `${capital(team.task)} ${team.zone ?? ""}`),
        options.length > 0 && sayButton("button.chip", session, rest ?? { disabled: true }, "Rest"),
      ),
    );
  }

  return state.teams.map(card);
}
