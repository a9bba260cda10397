"""The campaign as a script or a page sees it. Unexplored zones and unfound plants keep their secrets."""

from dataclasses import asdict
from typing import Any

from gm.games.expedition.campaign import advice, grid, offer_facts, rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base, Trip
from gm.games.expedition.mission import report as mission_report
from gm.games.expedition.people import Person
from gm.games.expedition.rules import RUNGS
from gm.games.expedition.setup import Team, Zone


def view(campaign: Campaign) -> dict[str, Any]:
    base, day = campaign.base, campaign.day
    teams = {name: team.name for team in base.teams.values() for name in team.members}
    return {
        "turn": base.turn,
        "turns": rules.TURNS,
        "frost": base.turn >= rules.FROST_TURN,
        "leader": base.leader,
        "ending": base.ending and base.ending.value,
        "morale": base.morale,
        "max_morale": rules.MAX_MORALE,
        "food": base.food,
        "supper": base.supper,
        "food_expected": round(advice.food_brought(base)),
        "rations": base.rations,
        "stats": dict(base.stats),
        "max_stat": rules.MAX_STAT,
        "project": {
            "stat": base.project,
            "work": base.work,
            "needed": base.work_per_level,
            "rate": base.work_rate,
        },
        "zones": [_zone(base, zone) for zone in base.zones.values()],
        "teams": [_team(base, team) for team in base.teams.values()],
        "people": [_person(base, person, teams.get(name)) for name, person in base.people.items()],
        "bonds": [
            {"between": list(friends), "pool": list(RUNGS[rung]), "rung": rung, "assists": base.assists[friends]}
            for friends, rung in base.bonds.items()
        ],
        "plants": [
            asdict(plant) | {"stored": base.stores[name], "food": base.food_in(plant)}
            for name, plant in base.plants.items()
            if name in base.known_plants
        ],
        "offer": _offer(base),
        "dice_team": base.dice_team,
        "mission": day and _mission(day.trip),
        "turns_to_run": day.turns_to_run if day else 0,
    }


def _offer(base: Base) -> dict[str, Any] | None:
    if not (offer := base.offer):
        return None
    words = {"asks": offer_facts.asked, "price": offer_facts.price, "outcome": offer_facts.outcome}
    return {"kind": offer.terms.key, "who": offer.asker, **{part: say(offer, base) for part, say in words.items()}}


def _mission(trip: Trip) -> dict[str, Any]:
    outing = trip.outing
    return mission_report.view(trip.mission) | {"name": outing.team, "task": outing.task, "zone": outing.zone}


def _person(base: Base, person: Person, team: str | None) -> dict[str, Any]:
    """Only what play turns on, since every reply carries everyone. `who NAME` tells the rest."""
    return {
        "name": person.name,
        "kind": person.kind,
        "foraging": list(person.foraging),
        "exploring": list(person.exploring),
        "friendliness": list(person.friendliness),
        "team": team,
        "ill": base.ill.get(person.name, 0),
        "away": base.away.get(person.name, 0),
    }


def _zone(base: Base, zone: Zone) -> dict[str, Any]:
    name, explored = zone.name, zone.name in base.explored
    return {
        "name": name,
        "column": grid.COLUMNS.index(name[0]),
        "row": int(name[1]) - 1,
        "home": name == grid.HOME,
        "explored": explored,
        "beacon": ("lit" if name in base.lit else "unlit") if zone.beacon else None,
        "progress": base.progress[name],
        "needed": base.needed(name) if base.can_explore(name) else None,
        "terrain": zone.terrain if explored else None,
        "looks": zone.looks if explored else None,
        "difficulty": base.forage_die(name) if explored else None,
        "wear": base.wear[name],
        "worn": base.is_worn(name),
        "plants": list(zone.plants) if explored else [],
    }


def _team(base: Base, team: Team) -> dict[str, Any]:
    outing = base.outing(team) if not base.ending else None
    return {
        "name": team.name,
        "members": list(team.members),
        "task": team.task,
        "zone": team.zone or None,
        "at": outing.zone if outing else grid.HOME,
    }
