// Lays a table. The game's own form says who plays, and the server judges it.

import { lookOf } from "../games/index.js";
import { ApiError, api } from "../lib/api.js";
import { company, keepCompany } from "../lib/company.js";
import { h } from "../lib/dom.js";
import { choiceCards, field, form, troubleSpot } from "../lib/forms.js";
import { enterWith } from "../lib/joining.js";
import { keychain } from "../lib/keychain.js";
import { showRules } from "../table/rules.js";
import { gathering, stopHosting } from "./gathering.js";
import { houseRuleFields } from "./house-rules.js";
import { taleFields } from "./tale-fields.js";

const DICE_MODES = [
  ["manual", "We roll everything", "Real dice or coins, the rivals' too"],
  ["mine", "We roll our own", "The game master rolls the rest"],
  ["auto", "Roll for us", "Nothing needed but a screen"],
];

export function setupScreen({ catalogue, signal }, name) {
  const offer = catalogue.games.find((game) => game.name === name);
  if (!offer) throw new ApiError(404, { message: "This server has no game of that name." });
  const look = lookOf(name);
  const key = h("input", { type: "password", required: true, autocomplete: "off", value: keychain.serverKey });
  key.addEventListener("input", () => (keychain.serverKey = key.value.trim()));
  const keyField = field("The server's key, from whoever runs it", key);
  keyField.hidden = Boolean(keychain.serverKey);
  const dice = choiceCards("Who rolls?", DICE_MODES, company().dice ?? offer.default_dice);
  dice.element.addEventListener("change", () => keepCompany({ dice: dice.value() }));
  const seating = look.setup(offer, (body) =>
    api(`/api/catalogue/${name}/readings`, { body, token: keychain.serverKey }),
  );
  const trouble = troubleSpot();
  const phones = gathering(name, signal, trouble, (guest) => {
    seating.welcome?.(guest);
    changed();
  });
  const seed = h("input", { inputmode: "numeric", pattern: "-?[0-9]{1,15}", title: "A whole number" });
  const tale = taleFields(catalogue.scenes, () => content);
  const houseRules = houseRuleFields(offer);
  let begun = false;

  function changed() {
    seating.keep?.();
    tale.follow();
  }

  async function begin() {
    const luck = { dice: dice.value(), seed: seed.value ? Number(seed.value) : null };
    const json = { game: name, ...seating.wishes(), ...tale.wishes(), ...phones.wishes(), ...luck };
    json.options = { ...json.options, ...houseRules.chosen() };
    try {
      const { id, token } = await api("/api/games", { json, token: keychain.serverKey });
      begun = true;
      stopHosting();
      location.assign(enterWith(id, token));
    } catch (error) {
      if (error.status === 401) keyField.hidden = false;
      throw error;
    }
  }

  const others = catalogue.games.filter((game) => game !== offer);
  const content = h(
    "div.setup",
    { "data-game": name },
    h(
      "div.stack",
      h(
        "div.book",
        h("div.cover", { "aria-hidden": true }, look.cover()),
        h("h1", offer.title),
        h("p", offer.premise),
        h("button.button", { onclick: () => showRules(offer) }, "Read the rules"),
      ),
      h(
        "nav.switcher",
        { "aria-label": "Other games" },
        h("span.note", "Or play"),
        others.map((game) => h("a.chip", { href: `#/new/${game.name}` }, game.title)),
      ),
    ),
    form(
      "form.sheet",
      () => begun || trouble.attempt(begin),
      catalogue.needs_key && keyField,
      phones.element,
      seating.element,
      tale.element,
      dice.element,
      houseRules.element,
      seating.more,
      h(
        "details",
        h("summary", "Play the same dice again"),
        field("A seed fixes all that the game master draws", seed),
      ),
      trouble.element,
      h("button.button.primary.grand", { type: "submit" }, "Begin the tale"),
    ),
  );
  for (const event of ["input", "change", "click"]) content.querySelector("form").addEventListener(event, changed);
  tale.follow();
  return { title: offer.title, content };
}
