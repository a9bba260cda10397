// A campaign or one mission, and the world that it is set in.

import { company, keepCompany, keepOptions } from "../../lib/company.js";
import { h, redraw } from "../../lib/dom.js";
import { choiceCards, field, select } from "../../lib/forms.js";
import { nameField, withGuest } from "../seat-fields.js";

const FORMS = [
  ["campaign", "The campaign", "Lead the castaways, and light the beacons before winter"],
  ["mission", "One mission", "Follow four foragers, roll by roll, with a d4, a d6 and a d8"],
];
const SETTINGS = [
  ["mixed", "All sorts"],
  ["human", "Humans"],
  ["fantasy", "Fantasy folk"],
  ["science-fiction", "Science fiction"],
  ["animal-folk", "Animal folk"],
];

export function setup({ name: game }) {
  const known = company().options[game] ?? {};
  const players = () => company().players?.filter(({ name }) => name) ?? [];
  const form = choiceCards("What will you play?", FORMS, known.mission ? "mission" : "campaign");
  const leader = nameField(
    known.leader ?? players()[0]?.name ?? "Skipper",
    "player",
    "What do they call their leader?",
  );
  const setting = select(SETTINGS, known.setting ?? "mixed");
  const candidates = h("div.switcher", { role: "group", "aria-label": "Who leads" });
  const isMission = () => form.value() === "mission";

  function draw() {
    const lead = (name) => h("button.chip", { onclick: () => (leader.element.control.value = name) }, `${name} leads`);
    leader.element.hidden = leader.element.control.disabled = candidates.hidden = isMission();
    redraw(
      candidates,
      players().map(({ name }) => lead(name)),
    );
  }

  function options() {
    const size = known.people ? { people: known.people } : {};
    return { setting: setting.value, ...(isMission() ? { mission: "sample" } : size) };
  }

  function welcome(guest) {
    if (!players().length && leader.value() === "Skipper") leader.element.control.value = guest.name;
    keepCompany({ players: withGuest(players(), guest) });
    draw();
  }

  form.element.addEventListener("change", draw);
  draw();
  return {
    element: [
      form.element,
      h("div.stack", h("div.row", leader.element, field("Who lives in this world?", setting)), candidates),
    ],
    wishes: () => ({ players: isMission() ? [] : [leader.value()], options: options() }),
    keep: () => keepOptions(game, { ...options(), leader: leader.value() }),
    welcome,
  };
}
