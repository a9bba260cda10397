// A campaign or one mission, and the world that it is set in.

import { h } from "../../lib/dom.js";
import { choiceCards, field, select } from "../../lib/forms.js";
import { nameField } from "../seat-fields.js";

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

export function setup(offer, suggestDice) {
  const form = choiceCards("What will you play?", FORMS, "campaign");
  const leader = nameField("Skipper", "player", "What do they call their leader?");
  const setting = select(SETTINGS, "mixed");
  form.element.addEventListener("change", () => {
    const mission = form.value() === "mission";
    leader.element.hidden = leader.element.control.disabled = mission;
    // A mission has no choices, so with the game master's dice it would be over before anybody saw it.
    suggestDice(mission ? "manual" : offer.default_dice);
  });

  function wishes() {
    const options = { setting: setting.value };
    return form.value() === "mission"
      ? { options: { ...options, mission: "sample" } }
      : { players: [leader.value()], options };
  }

  return { element: [form.element, h("div.row", leader.element, field("Who lives in this world?", setting))], wishes };
}
