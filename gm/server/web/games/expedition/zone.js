// What is known of one zone, and the orders that would send a team there.

import { colourOf } from "../../art/puppet.js";
import { h, icon, picture } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { sayButton } from "../../table/buttons.js";

export function zoneCard(session, state, name, options) {
  const zone = state.zones.find((each) => each.name === name);
  const plant = (called) => {
    const known = state.plants.find((each) => each.name === called);
    const worth = !known ? "untasted" : known.nutrition < 0 ? "poison" : `${known.food} food`;
    return h("li", { "data-poison": known?.nutrition < 0 }, icon("apple"), h("span", called), " ", h("small", worth));
  };
  const notes = [
    zone.explored && `It looks ${zone.looks}, and foraging is against d${zone.difficulty}.`,
    zone.worn && "It is picked over, and recovers if left alone.",
    zone.beacon && `Its beacon is ${zone.beacon}.`,
    zone.needed && `${zone.explored ? "Climbed" : "Explored"}: ${zone.progress} of ${zone.needed}.`,
  ];

  function orders(task) {
    const offered = (team) => options.find(({ line }) => line === `${team.name} ${task} ${name}`);
    const button = (team, place) =>
      sayButton(
        "button.chip",
        session,
        offered(team) ?? { disabled: true },
        h("i.dot", { "data-colour": colourOf(place) }),
        team.name,
      );
    return (
      state.teams.some(offered) && h("div.switcher", h("b", icon(task), `Send to ${task}`), state.teams.map(button))
    );
  }

  return [
    h(
      "div.postcard",
      picture("terrain", zone.terrain ?? "fog", "view"),
      h("h2", `${name} · ${capital(zone.terrain ?? "under the mist")}`),
      h("p", notes.filter(Boolean).join(" ")),
    ),
    zone.explored && h("ul.plants", zone.plants.map(plant)),
    orders("forage"),
    orders("explore"),
  ];
}
