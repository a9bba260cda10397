// Seats in a sentence, and a field for each of the game's options.

import { h } from "../../lib/dom.js";
import { field } from "../../lib/forms.js";
import { spoken } from "../../lib/words.js";

/**
 * `wishes()` gives any of a new game's `setup`, `players`, `npcs` and `options`. A form may also have `keep()`, which
 * is called at each change, `welcome(guest)`, and `more` fields for the foot of the form.
 * `upload(file)` has the server read a file for a seat.
 */
export function setup({ setup_question, setup_examples, options }, _upload) {
  const sentence = h("input", { required: true, placeholder: setup_examples[0] });
  const inputs = Object.keys(options).map((name) => [name, h("input")]);
  return {
    element: [
      field(setup_question, sentence),
      inputs.map(([name, input]) => field(`${spoken(name)} (${options[name]})`, input)),
    ],
    wishes: () => ({
      setup: sentence.value,
      options: Object.fromEntries(inputs.filter(([, { value }]) => value).map(([name, { value }]) => [name, value])),
    }),
  };
}
