// Names, and nothing more.

import { seating } from "../seat-fields.js";

/**
 * `wishes()` gives any of a new game's `players`, `npcs` and `options`. A form may also have `keep()`, which is called
 * at each change, `welcome(guest)`, and `more` fields for its foot. `upload(file)` has the server read a file.
 */
export function setup({ name, rivals, setup_question }, _upload) {
  const bringing = () => ({ value: () => "", draft: () => undefined });
  const suggested = rivals.map((rival) => ({ name: rival }));
  return seating(
    name,
    { legend: setup_question, bringing },
    { legend: "Rivals, played by the game master", bringing, suggested, startWith: 1, areAllAlike: true },
  );
}
