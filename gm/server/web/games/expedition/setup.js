// A campaign or one mission, and the world that it is set in.

import { h } from "../../lib/dom.js";
import { choiceCards, field, select } from "../../lib/forms.js";
import { nameField } from "../seat-fields.js";

const FORMS = [
  ["campaign", "The campaign", "Lead the castaways, and light the beacons before winter"],
  ["mission", "One mission", "Follow four foragers, roll by roll. Best with real dice"],
];
const SETTINGS = [
  ["mixed", "All sorts"],
  ["human", "Humans"],
  ["fantasy", "Fantasy folk"],
  ["science-fiction", "Science fiction"],
  ["animal-folk", "Animal folk"],
];

export function setup() {
  const form = choiceCards("What will you play?", FORMS, "campaign");
  const leader = nameField("Skipper", "What do they call their leader?");
  const setting = select(SETTINGS, "mixed");
  form.element.addEventListener("change", () => {
    leader.element.hidden = leader.element.control.disabled = form.value() === "mission";
  });

  function wishes() {
    const options = { setting: setting.value };
    return form.value() === "mission"
      ? { options: { ...options, mission: "sample" } }
      : { players: [leader.value()], options };
  }

  return { element: [form.element, h("div.row", leader.element, field("Who lives in this world?", setting))], wishes };
}
