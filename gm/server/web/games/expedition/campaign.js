// The campaign's board: the news, the map, a card for the chosen zone, the base and the teams.

import { h, redraw } from "../../lib/dom.js";
import { basePanel } from "./base.js";
import { islandMap } from "./map.js";
import { missionBoard } from "./mission.js";
import { newsPanel } from "./news.js";
import { teamCards } from "./teams.js";
import { zoneCard } from "./zone.js";

export function campaignBoard(session) {
  const map = islandMap(session.now.state, choose);
  const mission = missionBoard();
  const base = h("section.panel.base", { "aria-label": "The base" });
  const zone = h("section.panel.zone-card", { "aria-label": "The chosen zone" });
  const teams = h("ul.teams", { "aria-label": "The teams and their bonds" });
  const news = h("section.panel.news", { "aria-label": "How things stand" });
  const overview = h("div.board.campaign", news, map.element, zone, base, teams);
  let chosen = session.now.state.zones.find((each) => each.home).name;
  let showing = null;

  function showZone() {
    map.mark(chosen);
    redraw(zone, zoneCard(session, showing.state, chosen, showing.options));
  }

  function choose(name) {
    chosen = name;
    showZone();
    // On a phone the card's orders would otherwise lie under the tray.
    zone.scrollIntoView({ block: "nearest" });
  }

  function show(turn, before, options) {
    const { state } = turn;
    showing = { state, options };
    // While somebody rolls for a team, that team has the stage.
    mission.element.hidden = !state.mission;
    overview.hidden = Boolean(state.mission);
    if (state.mission)
      mission.show({ ...turn, state: state.mission }, before?.state.mission && { state: before.state.mission });
    map.show(state);
    showZone();
    redraw(base, basePanel(session, state, options));
    redraw(teams, teamCards(session, state, before?.state, options));
    redraw(news, newsPanel(session, turn, options));
    if (before && (before.state.turn !== state.turn || Boolean(before.state.mission) !== Boolean(state.mission)))
      (state.mission ? mission.element : news).scrollIntoView({ block: "nearest" });
  }

  return { element: h("div.scenes", mission.element, overview), show };
}
