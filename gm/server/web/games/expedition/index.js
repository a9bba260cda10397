// Expedition: a chart of the island and the friends who walk it, or one team on one mission.

import { puppet } from "../../art/puppet.js";
import { scenery } from "../../art/scenery.js";
import { h } from "../../lib/dom.js";
import { count, listing } from "../../lib/words.js";
import { ENDINGS } from "./base.js";
import { sidesIn } from "./bonds.js";
import { campaignBoard } from "./campaign.js";
import { missionBoard } from "./mission.js";

export { setup } from "./setup.js";

const isCampaign = (state) => "zones" in state;

export const board = (session) => (isCampaign(session.now.state) ? campaignBoard(session) : missionBoard());

export function ask({ awaiting, state }, seat) {
  // A roll's prompt says what it is for, and then how to type it.
  return awaiting.dice.length ? awaiting.prompt.split(" Type ")[0] : `Your orders for turn ${state.turn}, ${seat}?`;
}

/** Every other order is given on the board. */
export function inTray(options) {
  const advice = options.find(({ line }) => line === "follow advice");
  return [options[0], options[1], advice ?? { label: "Follow the advice", line: "follow advice", disabled: true }];
}

export function shortcuts({ now: { state }, game }) {
  const mayRollForAll = game.seats.every((seat) => seat.yours);
  return [
    mayRollForAll && { line: "keep rolling", label: isCampaign(state) ? "Roll the rest of the turn" : "Roll the rest" },
    isCampaign(state) && { line: "stop the run", label: "Stop the run", disabled: state.turns_to_run < 2 },
    (game.host || isCampaign(state)) && { line: "real dice off", label: "Real dice off" },
  ].filter(Boolean);
}

export const help = ({ state }) =>
  isCampaign(state)
    ? [
        ["The goal", "Light every beacon before winter, and keep everyone fed."],
        ["Send a team", "Tap a zone on the map, and then the team that should forage or explore there."],
        ["Move people", "Tap a team's name and then somebody in it, to swap, bench or move them."],
        ["Offers", "When somebody has a plan, Offer lights up. Read its price, and accept, decline or leave it."],
        ["Play on", "Orders stand until you change them. Press Play the turn, or Follow the advice first."],
      ]
    : [
        [
          "The mission",
          "Each forager tries in turn, and a friend may step in. There is nothing to choose, only to roll.",
        ],
      ];

export const verdict = ({ state }) =>
  isCampaign(state) ? ENDINGS[state.ending] : `Home with ${count(state.successes, "success", "successes")}.`;

export const step = ({ state }) => (isCampaign(state) ? "turn" : "roll");

export function measure(state) {
  if (!isCampaign(state)) {
    const sizes = state.bonds.map(({ between, pool }) => [`The bond of ${listing(between)}, in sides`, sidesIn(pool)]);
    return { Successes: state.successes, ...Object.fromEntries(sizes) };
  }
  const zones = (test) => state.zones.filter(test).length;
  return {
    "Beacons lit": zones((zone) => zone.beacon === "lit"),
    "Zones explored": zones((zone) => zone.explored && !zone.home),
    Food: state.food,
    Morale: state.morale,
    Friendships: state.bonds.length,
  };
}

export function cover() {
  const walker = (name, place, kind, growth) =>
    h("div", { vars: { growth } }, puppet(name, place, { kind, hat: place === 1 }));
  return [
    scenery("woods"),
    h(
      "div.cast",
      walker("Pip", 3, "mousefolk", 0.2),
      walker("Hiro", 1, "", 0.8),
      walker("Wren", 4, "elf", 0.6),
      walker("Amicus", 2, "android", 0.4),
    ),
  ];
}
