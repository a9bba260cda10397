// Who fights, and with which receipts.

import { h } from "../../lib/dom.js";
import { roster } from "../../lib/forms.js";
import { nameField, playerRoster, seating, temperamentField } from "../seat-fields.js";
import { receiptIntake } from "./intake.js";

const RIVALS = ["Crumple", "Tally", "Docket", "Smudge", "Chitty", "Farthing"];

export function setup(offer) {
  const players = playerRoster("Empty your pockets! Who is fighting?", (suggested) => playerRow(suggested, offer));
  const rivals = roster("Rivals, who bring receipts of their own", "rival", 1, rivalRow);
  return seating(players, rivals);
}

function playerRow(suggested, offer) {
  const name = nameField(suggested.name);
  const receipt = receiptIntake(offer);
  return {
    element: h("div.stack", name.element, receipt.element),
    value: () => `${name.value()}:${receipt.value()}`,
    person: () => ({ name: name.value() }),
  };
}

function rivalRow(place) {
  const name = nameField(RIVALS[place], "rival");
  const temperament = temperamentField();
  return {
    element: h("div.row", name.element, temperament.element),
    value: () => [name.value(), "random", temperament.value()].filter(Boolean).join(":"),
  };
}
