// The island. Fog lifts from a zone as it is explored, and the teams' tokens walk to their work.

import { colourOf } from "../../art/puppet.js";
import { h, picture, redraw, setVars } from "../../lib/dom.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_TOKENS = 9;
const TOKENS_IN_A_ROW = 3;

export function islandMap(first, choose) {
  const tiles = new Map(first.zones.map((zone) => [zone.name, tile(zone, choose)]));
  const tokens = first.teams
    .slice(0, MOST_TOKENS)
    .map((_, place) => h("span.token", { "aria-hidden": true, "data-colour": colourOf(place) }));
  const ship = picture("terrain", "ship", "ship");
  const side = Math.max(...first.zones.map((zone) => zone.column)) + 1;
  const island = h(
    "div.island",
    { role: "group", "aria-label": "The map. Arrow keys move between zones.", vars: { side }, onkeydown: walk },
    [...tiles.values()].map((each) => each.element),
    tokens,
  );

  function walk(event) {
    const from = first.zones.find((zone) => zone.name === event.target.dataset.zone);
    const [across, down] = STEPS[event.key] ?? [];
    const to = first.zones.find((zone) => zone.column === from.column + across && zone.row === from.row + down);
    if (!to) return;
    event.preventDefault();
    choose(to.name);
    tiles.get(to.name).element.focus();
  }

  function show({ zones, teams, frost, ending }) {
    ship.toggleAttribute("data-come", ending === "rescued");
    island.toggleAttribute("data-frost", frost);
    for (const zone of zones)
      tiles.get(zone.name).show(
        zone,
        teams.filter((team) => team.at === zone.name),
      );
    tokens.forEach((token, place) => {
      const team = teams[place];
      const { column, row } = zones.find((zone) => zone.name === team.at);
      const together = teams.slice(0, MOST_TOKENS).filter((other) => other.at === team.at);
      token.textContent = [...team.name][0];
      const [at, across] = [together.indexOf(team), Math.min(together.length, TOKENS_IN_A_ROW)];
      setVars(token, { column, row, slot: ((at % across) + 0.5) / across, tier: Math.floor(at / across) });
    });
  }

  function mark(chosen) {
    for (const [name, { element }] of tiles) {
      element.setAttribute("aria-pressed", name === chosen);
      element.tabIndex = name === chosen ? 0 : -1;
    }
  }

  return { element: h("div.sea", picture("terrain", "coast", "coast"), island, ship), show, mark };
}

function tile({ name, home, beacon }, choose) {
  const land = h("span.land");
  const progress = h("span.progress");
  const element = h(
    "button.zone",
    { "data-zone": name, onclick: () => choose(name) },
    land,
    picture("terrain", "fog", "fog"),
    home && picture("terrain", "camp", "landmark"),
    beacon && picture("terrain", "tower", "landmark"),
    h("span.label", name),
    progress,
  );

  function show(zone, teams) {
    // The land stays under the fog after an undo, so that the fog can be seen to close over it.
    if (zone.terrain && !land.firstChild) redraw(land, picture("terrain", zone.terrain, "terrain"));
    element.toggleAttribute("data-explored", zone.explored);
    element.toggleAttribute("data-worn", zone.worn);
    progress.hidden = !(zone.needed && zone.progress);
    setVars(element, { lit: Number(zone.beacon === "lit"), done: zone.needed ? zone.progress / zone.needed : 0 });
    const notes = [
      zone.terrain ?? "unexplored",
      home && "the base",
      zone.worn && "picked over",
      zone.beacon && `${zone.beacon} beacon`,
      ...teams.map((team) => team.name),
    ];
    element.setAttribute("aria-label", [name, ...notes].filter(Boolean).join(", "));
  }

  return { element, show };
}
