// What can be taken away from a game, the proof of its dice, and the way to delete it.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { troubleSpot } from "../lib/forms.js";
import { keychain } from "../lib/keychain.js";

export function showKeepsakes(session) {
  const { host, seed_hash, seed_chosen, id } = session.game;
  const trouble = troubleSpot();
  const download = (path, label) => h("a.button", { href: `${session.address}/${path}`, download: true }, label);

  async function remove() {
    await session.call("", { method: "DELETE" });
    keychain.forget(id);
    location.assign("#/");
  }

  openDialog(
    "Keep this game",
    h("p", "Every move is saved as it is made. Close the page whenever you like."),
    h(
      "p.row",
      download("tale", "Download the tale"),
      (host || session.now.over) && download("transcript", "Download the transcript"),
    ),
    h("h3", "The dice are sealed"),
    h(
      "p",
      seed_chosen
        ? "The host chose this game's seed, and so could foresee the game master's dice. Its fingerprint is:"
        : "The game master's dice were fixed before the first move. Once the game ends, fairtale replay checks every roll in the transcript against this fingerprint:",
    ),
    h("p.fingerprint", seed_hash),
    host &&
      h(
        "details",
        h("summary", "Delete this game"),
        h("p", "It goes for everybody, and cannot be brought back."),
        h("button.button.primary", { onclick: () => trouble.attempt(remove) }, "Delete it for good"),
      ),
    trouble.element,
  );
}
