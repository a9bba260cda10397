// Expedition: a chart of the island and the friends who walk it, or one team on one mission.

import { puppet } from "../../art/puppet.js";
import { scenery } from "../../art/scenery.js";
import { h } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { ENDINGS, worries } from "./base.js";
import { campaignBoard } from "./campaign.js";
import { missionBoard } from "./mission.js";

export { setup } from "./setup.js";

const isCampaign = (state) => "zones" in state;

export const board = (session) => (isCampaign(session.now.state) ? campaignBoard(session) : missionBoard());

export function ask({ awaiting, state }, seat) {
  // A roll's prompt says what it is for, and then how to type it.
  if (awaiting.dice.length) return awaiting.prompt.split(" Type ")[0];
  return [...worries(state), `Your orders for turn ${state.turn}, ${seat}?`].join(" ");
}

export const isOnBoard = ({ line }, { state }) =>
  line.startsWith("invest in ") || state.teams.some((team) => line.startsWith(`${team.name} `));

export const verdict = ({ state }) =>
  isCampaign(state) ? ENDINGS[state.ending] : `Home with ${count(state.successes, "success", "successes")}.`;

export function measure(state) {
  if (!isCampaign(state)) return { Successes: state.successes, Bonds: state.bonds.length };
  const explored = state.zones.filter((zone) => zone.explored).length;
  return { Food: state.food, Morale: state.morale, "Zones explored": explored, Friendships: state.bonds.length };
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
