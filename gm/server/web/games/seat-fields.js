// The fields that several games ask of a seat.

import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { capital } from "../lib/words.js";

export function nameField(suggested, label = "Name") {
  // A colon would be read as the end of the name.
  const input = h("input", {
    required: true,
    pattern: "[^:]*",
    title: "A name without a colon",
    autocomplete: "off",
    value: suggested,
  });
  return { element: field(label, input), value: () => input.value.trim() };
}

export function temperamentField(temperaments) {
  const menu = select([["", "Surprise us"], ...temperaments.map((each) => [each, capital(each)])], "");
  return { element: field("Temperament", menu), value: () => menu.value };
}
