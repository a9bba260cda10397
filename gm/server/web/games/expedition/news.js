// What a leader must see after a turn: how it went, the goal, and whatever is going wrong.

import { openDialog } from "../../lib/dialog.js";
import { h, icon } from "../../lib/dom.js";
import { count, listing } from "../../lib/words.js";
import { showOwnDice } from "./own-dice.js";

const SUPPERS_TO_WORRY_AT = 3;
const MOST_NAMES = 4;

export function newsPanel(session, turn, options) {
  const { state } = turn;
  const result = lastResult(session, turn);
  const unlit = state.zones.filter((zone) => zone.beacon === "unlit").map((zone) => zone.name);
  const goal = `Light the ${unlit.length > 1 ? "beacons" : "beacon"} in ${listing(unlit)} by turn ${state.turns}.`;
  return [
    h(
      "div.tidings",
      { tabindex: 0, role: "group", "aria-label": "The goal, warnings and the last turn" },
      !state.ending && h("p", h("b.goal", icon("flame"), goal), " ", h("b.warnings", warnings(state).join(" "))),
      state.offer && h("p.asks", state.offer.asks),
      h(
        "ul.result",
        result.map(({ text, look }) => h("li", { "data-look": look }, text)),
      ),
    ),
    h(
      "div.switcher",
      h("button.chip", { disabled: !result.length, onclick: () => showReport(session) }, "Full report"),
      h(
        "button.chip",
        { "data-key": "dice", disabled: !options.length, onclick: () => showOwnDice(session) },
        icon("die"),
        "Real dice",
      ),
      h(
        "button.chip.offered",
        { "data-key": "offer", disabled: !state.offer, onclick: () => showOffer(session, state.offer, options) },
        "Offer",
      ),
    ),
  ];
}

function warnings({ food, supper, food_expected: expected, teams, zones, people }) {
  const worn = zones.filter(
    (zone) => zone.worn && teams.some((team) => team.task === "forage" && team.zone === zone.name),
  );
  const ill = people.filter((person) => person.ill).map((person) => person.name);
  const isFalling = expected < supper && food < SUPPERS_TO_WORRY_AT * supper;
  return [
    isFalling && `Food is ${food < supper ? "short" : "falling"}: about ${expected} comes in, and ${supper} is eaten.`,
    worn.length > 0 && `Picked over: ${listing(worn.map((zone) => zone.name))}.`,
    !teams.some((team) => team.task === "explore") && "Nobody is exploring!",
    ill.length > 0 && `Ill: ${ill.length > MOST_NAMES ? count(ill.length, "person", "people") : listing(ill)}.`,
  ].filter(Boolean);
}

/** The facts under the latest turn's heading. They stay while orders are given. */
function lastResult(session, shown) {
  const isHeading = ({ look, text }) => look === "heading" && text.startsWith("Turn ");
  const played = session.path.filter((number) => number <= shown.turn).map((number) => session.turns[number]);
  const { facts = [] } = played.findLast((turn) => !session.isUndone(turn) && turn.facts.some(isHeading)) ?? {};
  const after = facts.slice(facts.findLastIndex(isHeading) + 1);
  const evening = after.findLastIndex((fact) => fact.rule === "E24");
  return [after[evening], ...after.slice(0, evening).filter(({ look }) => look !== "quiet")].filter(Boolean);
}

function showOffer(session, { who, asks, price, outcome }, options) {
  function answer(selector, line, label) {
    const option = options.find((each) => each.line === line);
    const onclick = () => session.move({ who: option.seat, choice: line }).then(close);
    return h(selector, { onclick, disabled: !option }, label);
  }
  const { close } = openDialog(
    `${who}'s offer`,
    h("p.prose", asks),
    h("ul.ledger", h("li", price), h("li", outcome)),
    h("div.row", answer("button.button.primary", "accept", "Accept"), answer("button.button", "decline", "Decline")),
    h("p.note", "It needs no answer. Leaving it changes nothing."),
  );
}

async function showReport(session) {
  const { fill } = openDialog("The full report", h("p.waiting", { role: "status" }, "Gathering it…"));
  const [heading, ...lines] = (await session.ask("report")).split("\n");
  fill(
    h("h3", heading),
    h(
      "ul.ledger",
      lines.map((line) => h("li", line.trim())),
    ),
  );
}
