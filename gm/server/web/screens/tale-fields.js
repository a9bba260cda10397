// The part of the set-up form where people bring their own scene and characters. It suits any game's seats.

import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { capital } from "../lib/words.js";

const PRONOUNS = [
  ["", "By name"],
  ["he", "He"],
  ["she", "She"],
  ["they", "They"],
];

/** `sheet()` is the form, whose name fields say who is playing. It opens with whatever was used last on this screen. */
export function taleFields(scenes, sheet) {
  const last = recall("tale") ?? {};
  const characters = new Map(Object.entries(last.characters ?? {}));
  const scene = h("textarea", { rows: 2, maxlength: 400, placeholder: "A lich's crypt, lit by green candles" });
  scene.value = last.scene ?? "";
  const list = h("div.stack");
  const nameInputs = (selector = "") => [...sheet().querySelectorAll(`input[data-seat]${selector}:enabled`)];
  const names = () => [...new Set(nameInputs().map((input) => input.value.trim()))].filter(Boolean);
  let listed = "";

  function characterRow(name) {
    const known = characters.get(name) ?? {};
    const about = h("input", {
      maxlength: 200,
      autocomplete: "off",
      placeholder: "A gruff ranger",
      value: known.about,
    });
    const pronoun = select(PRONOUNS, known.pronoun ?? "");
    const oninput = () => characters.set(name, { about: about.value.trim(), pronoun: pronoun.value });
    return h("div.row.character", { oninput }, field(`Who is ${name}?`, about), field(`Pronoun for ${name}`, pronoun));
  }

  function follow() {
    if (listed === (listed = names().join("\n"))) return;
    list.replaceChildren(...names().map(characterRow));
  }

  function choose(ready) {
    scene.value = ready.scene;
    const players = nameInputs('[data-seat="player"]').map((input) => input.value.trim());
    const cast = ready.cast.filter((part) => !players.includes(part.name));
    nameInputs('[data-seat="rival"]').forEach((input, place) => (input.value = cast[place]?.name ?? input.value));
    for (const { name, about, pronoun } of cast) characters.set(name, { about, pronoun });
    listed = "";
    follow();
  }

  function wishes() {
    const byName = (part) =>
      Object.fromEntries(
        names().flatMap((name) => (characters.get(name)?.[part] ? [[name, characters.get(name)[part]]] : [])),
      );
    remember("tale", { scene: scene.value, characters: Object.fromEntries(characters) });
    return { scene: scene.value.trim(), about: byName("about"), pronouns: byName("pronoun") };
  }

  const element = h(
    "details.own-tale",
    { open: Boolean(last.scene) || [...characters.values()].some(({ about }) => about) },
    h("summary", "Bring your own scene and characters"),
    h(
      "div.stack",
      h("p.note", "They colour the tale, and change no rule. A rival left at Any takes its temperament from them."),
      h(
        "div.switcher",
        { role: "group", "aria-label": "Ready-made scenes" },
        scenes.map((ready) => h("button.chip", { onclick: () => choose(ready) }, capital(ready.name))),
      ),
      field("Where is it set?", scene),
      list,
    ),
  );
  return { element, follow, wishes };
}
