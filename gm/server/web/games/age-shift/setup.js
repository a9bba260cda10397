// Who plays Age-Shift, and how old they were before the spell.

import { h } from "../../lib/dom.js";
import { field, roster } from "../../lib/forms.js";
import { nameField, playerRoster, seating, temperamentField } from "../seat-fields.js";

const RIVALS = [
  { name: "Mira", age: 19 },
  { name: "Bram", age: 24 },
  { name: "Odile", age: 17 },
  { name: "Fenwick", age: 21 },
  { name: "Tansy", age: 15 },
  { name: "Corvin", age: 22 },
];

export function setup() {
  const players = playerRoster("Who is playing? Younger ages make a shorter game.", row);
  const rivals = roster("Rivals, played by the game master", "rival", 2, (place) =>
    row(RIVALS[place] ?? {}, temperamentField()),
  );
  return seating(players, rivals);
}

function row(suggested, temperament) {
  const name = nameField(suggested.name, temperament ? "rival" : "player");
  const age = h("input.short", { inputmode: "numeric", required: true, value: suggested.age });
  return {
    element: h("div.row", name.element, field("Age", age), temperament?.element),
    value: () => [name.value(), age.value, temperament?.value()].filter(Boolean).join(":"),
    person: () => ({ name: name.value(), age: age.value }),
  };
}
