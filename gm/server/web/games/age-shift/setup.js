// Who plays Age-Shift, and how old they were before the spell.

import { h } from "../../lib/dom.js";
import { field, roster } from "../../lib/forms.js";
import { nameField, seating, temperamentField } from "../seat-fields.js";

const RIVALS = [
  ["Mira", 19],
  ["Bram", 24],
  ["Odile", 17],
  ["Fenwick", 21],
  ["Tansy", 15],
  ["Corvin", 22],
];

export function setup() {
  const players = roster("Who is playing? Younger ages make a shorter game.", "player", 1, () => row(["", ""]));
  const rivals = roster("Rivals, played by the game master", "rival", 2, (place) =>
    row(RIVALS[place] ?? ["", ""], temperamentField()),
  );
  return seating(players, rivals);
}

function row([suggestedName, suggestedAge], temperament) {
  const name = nameField(suggestedName);
  const age = h("input.short", { inputmode: "numeric", required: true, value: suggestedAge });
  return {
    element: h("div.row", name.element, field("Age", age), temperament?.element),
    value: () => [name.value(), age.value, temperament?.value()].filter(Boolean).join(":"),
  };
}
