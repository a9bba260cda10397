// Seats as the command line takes them.

import { h } from "../../lib/dom.js";
import { field, roster } from "../../lib/forms.js";

/** `wishes()` gives the `players`, `npcs` and `options` of a new game. `suggestDice(mode)` picks who rolls. */
export function setup(_offer, _suggestDice) {
  const row = (label) => () => {
    const input = h("input", { required: true });
    return { element: field(label, input), value: () => input.value };
  };
  const players = roster("Who is playing?", "player", 1, row("A player, as --player takes it"));
  const rivals = roster("Rivals", "rival", 0, row("A rival, as --npc takes it"));
  return {
    element: [players.element, rivals.element],
    wishes: () => ({ players: players.values(), npcs: rivals.values() }),
  };
}
