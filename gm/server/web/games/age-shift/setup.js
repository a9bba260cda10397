// Who plays Age-Shift, and how old they were before the spell.

import { h } from "../../lib/dom.js";
import { field } from "../../lib/forms.js";
import { seating } from "../seat-fields.js";

const RIVALS = { Mira: "19", Bram: "24", Odile: "17", Fenwick: "21", Tansy: "15", Corvin: "22" };

export function setup(offer) {
  const age = (known) => bringing(offer, known);
  const suggested = Object.entries(RIVALS).map(([name, years]) => ({ name, brings: { [offer.name]: years } }));
  return seating(
    offer.name,
    { legend: "Who is playing? Younger ages make a shorter game.", bringing: age },
    { legend: "Rivals, played by the game master", bringing: age, suggested, startWith: 2 },
  );
}

export function bringing(_offer, known) {
  const age = h("input.short", { inputmode: "numeric", required: true, value: known });
  return { element: field("Age", age), value: () => age.value, draft: () => age.value };
}
