// Who plays Age-Shift, and how old they were before the spell.

import { h } from "../../lib/dom.js";
import { field } from "../../lib/forms.js";
import { seating } from "../seat-fields.js";

export function setup(offer) {
  const age = (known) => bringing(offer, known);
  const suggested = offer.rivals
    .map((rival) => rival.split(":"))
    .map(([name, years]) => ({ name, brings: { [offer.name]: years } }));
  const seats = seating(
    offer.name,
    { legend: "Who is playing? Younger ages make a shorter game.", bringing: age },
    { legend: "Rivals, played by the game master", bringing: age, suggested, startWith: 2 },
  );
  const inputs = {
    ages: h("input", { placeholder: "Ada 9, Mira 7, Bram 8", autocomplete: "off" }),
    round: h("input.short", { inputmode: "numeric" }),
    bank: h("input.short", { inputmode: "numeric" }),
  };
  const more = h(
    "details",
    h("summary", "Carry on a game from somewhere else"),
    h("p.note", "Give everyone's original age above, and here where the game had got to."),
    h("div.row", field("Ages now", inputs.ages), field("Round", inputs.round), field("Bank, if known", inputs.bank)),
  );
  function wishes() {
    const stated = Object.entries(inputs).flatMap(([name, { value }]) => (value.trim() ? [[name, value]] : []));
    const own = seats.wishes();
    return { ...own, options: { ...own.options, ...Object.fromEntries(stated) } };
  }
  return { ...seats, more, wishes };
}

export function bringing(_offer, known) {
  const age = h("input.short", { inputmode: "numeric", required: true, value: known });
  return { element: field("Age", age), value: () => age.value, draft: () => age.value };
}
