// The fields that several games ask of a seat.

import { h } from "../lib/dom.js";
import { field, roster, select } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { capital } from "../lib/words.js";

const TEMPERAMENTS = ["steady", "cautious", "bold", "spiteful", "cunning"];
const DIFFICULTIES = ["easy", "normal", "hard"];

/** `seat` is "player" or "rival". */
export function nameField(suggested, seat = "player", label = "Name") {
  // A colon would be read as the end of the name.
  const input = h("input", {
    "data-seat": seat,
    required: true,
    pattern: "[^:]*[^:\\s][^:]*",
    title: "A name, without a colon",
    autocomplete: "off",
    autocapitalize: "words",
    value: suggested,
  });
  return { element: field(label, input), value: () => input.value.trim() };
}

export const temperamentField = () => menuField("Temperament", ["", ...TEMPERAMENTS], "");

/** Opens with whoever played last on this screen. `makeRow({name, age})` gives `{element, value, person}`. */
export function playerRoster(legend, makeRow) {
  const regulars = recall("players") ?? [];
  const players = roster(legend, "player", regulars.length || 1, (place) => makeRow(regulars[place] ?? {}));
  // A game that asks for no age must not lose the ones that are known.
  const withKnown = (person) => ({ ...regulars.find(({ name }) => name === person.name), ...person });

  function values() {
    const people = players.rows().map((row) => withKnown(row.person()));
    if (people.length) remember("players", people);
    return players.values();
  }

  return { element: players.element, values };
}

/** A set-up form, from a roster of players and one of rivals. */
export function seating(players, rivals) {
  const difficulty = menuField("Difficulty, for rivals left at Any", DIFFICULTIES, "normal");

  function wishes() {
    const npcs = rivals.values();
    // At a table without rivals, a difficulty would supply some.
    return { players: players.values(), npcs, options: npcs.length ? { difficulty: difficulty.value() } : {} };
  }

  return { element: [players.element, rivals.element, difficulty.element], wishes };
}

function menuField(label, choices, chosen) {
  const menu = select(
    choices.map((each) => [each, capital(each) || "Any"]),
    chosen,
  );
  return { element: field(label, menu), value: () => menu.value };
}
