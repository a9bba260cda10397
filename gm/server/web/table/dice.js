// Entering real dice and coins by tapping what they show.

import { h, picture, unseen } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { count, range } from "../lib/words.js";

const PIPPED = 6;
const MOST_FACES_IN_A_ROW = 6;

export const isToss = ({ tally }) => tally === "heads";

export function diceForm(awaiting, send) {
  const { dice, pooled } = awaiting;
  const { inputs, read } = isToss(awaiting) ? coinInputs(dice) : dieInputs(dice, pooled);
  const enter = h("button.button.primary", { type: "submit" });
  const element = form("form.dice", () => send(read().roll), inputs, enter);

  function describe() {
    const roll = read();
    enter.disabled = !roll;
    enter.textContent = roll
      ? `Enter ${roll.words}`
      : isToss(awaiting)
        ? "Tap each head"
        : dice.length > 1
          ? "Tap each die"
          : "Tap the die";
  }

  element.addEventListener("change", describe);
  describe();
  return element;
}

function dieInputs(dice, pooled) {
  const needsLabels = dice.length > 1 && (pooled || new Set(dice).size > 1);
  const rows = dice.map((sides, place) =>
    h(
      "fieldset.faces",
      { vars: { across: Math.ceil(sides / Math.ceil(sides / MOST_FACES_IN_A_ROW)) } },
      h("legend", needsLabels ? [`d${sides}`, unseen(`, die ${place + 1}`)] : unseen(`Die ${place + 1}`)),
      range(sides).map((index) => face(place, index + 1, sides)),
    ),
  );
  function read() {
    const faces = rows.map((row) => row.querySelector(":checked")?.value);
    if (faces.includes(undefined)) return null;
    return { roll: { faces: faces.map(Number) }, words: faces.join(pooled ? " and " : " + ") };
  }
  return { inputs: h("div.throw", rows), read };
}

function face(place, value, sides) {
  return h(
    "label.face",
    h("input", { type: "radio", name: `die-${place}`, value, "aria-label": value }),
    sides === PIPPED ? picture("icons", `pips-${value}`, "pips") : h("span", { "aria-hidden": true }, value),
  );
}

function coinInputs(dice) {
  const coin = (_, place) =>
    h(
      "label.coin",
      h("input", { type: "checkbox", "aria-label": `Coin ${place + 1} shows heads` }),
      picture("icons", "heads", "heads"),
      picture("icons", "tails", "tails"),
    );
  const coins = dice.map(coin);
  const heads = () => coins.map((each) => each.control).filter((input) => input.checked);
  // All tails has to be said, or a stray Enter would toss it for the next fighter.
  let touched = false;
  function allTails() {
    for (const input of heads()) input.checked = false;
    inputs.dispatchEvent(new Event("change", { bubbles: true }));
  }
  const inputs = h(
    "fieldset.faces",
    { vars: { across: Math.min(dice.length, MOST_FACES_IN_A_ROW) }, onchange: () => (touched = true) },
    h("legend", unseen("The coins")),
    coins,
    h("button.chip", { onclick: allTails }, "No heads"),
  );
  const read = () => (touched ? { roll: { total: heads().length }, words: count(heads().length, "head") } : null);
  return { inputs, read };
}
