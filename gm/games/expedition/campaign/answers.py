"""Answers the questions that are the campaign's own."""

from collections.abc import Callable

from gm.core.names import roster_of
from gm.core.talk import Phrase
from gm.core.text import listing
from gm.games.expedition.campaign import chart, offer_facts, report, standings, worries
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import answers as mission_answers
from gm.games.expedition.people import Skill
from gm.games.expedition.rules import RULEBOOK

_TEAMS_NAMED = 8
_MORE_HELP = """\
An order stands until you change it, and nothing happens until you type go.
  Groups    Otters help the Herons, everyone but the Foxes rest
  People    swap NAME and NAME, bench NAME, move NAME to the Otters
  Offers    accept, decline, or: offer, to hear its terms again
  Names     rename the Otters to Wolves
  Own dice  roll for the Foxes; keep rolling, to leave me the rest of a turn
            real dice on, real dice off, stop the run
  Look      zone B3, beacons, base, team Otters, people
  Details   report, for all of the last turn, or: log Otters, for each roll
  Ask       is there enough food?, where should the Otters forage?
  Words     what is morale?, what does wear mean?"""
_STATS = """\
  cooking   lets harder plants be cooked, for more food from the same finds
  healing   shortens each illness by a turn a level, so poison matters less
  scouting  adds a success a level to each exploring team"""


def answer(campaign: Campaign, question: Phrase) -> str | None:
    base = campaign.base
    if "{" in question.topic:
        return question.topic.format_map({**RULEBOOK.numbers, **_examples(base, question)})
    if tell := _topics(campaign, question).get(question.topic):
        return tell()
    return mission_answers.answer(campaign.day.trip.mission, question) if campaign.day else None


def _topics(campaign: Campaign, question: Phrase) -> dict[str, Callable[[], str | None]]:
    base = campaign.base
    foragers = [team.name for team in base.teams.values() if team.task == "forage"] or [next(iter(base.teams))]
    return {
        "dice": lambda: mission_answers.about_dice(question),
        "more_help": lambda: _MORE_HELP,
        "outcome": lambda: worries.verdict(base),
        "offer": lambda: offer_facts.standing(base),
        "goal": lambda: worries.goal(base),
        "hint": lambda: worries.counsel(campaign),
        "grounds": lambda: "\n".join(worries.best_ground(base, name) for name in question["TEAM"] or foragers),
        "best_foragers": lambda: _ablest(base, question, "foraging"),
        "best_explorers": lambda: _ablest(base, question, "exploring"),
        "leader": lambda: standings.person(base, base.leader),
        "map": lambda: chart.show_map(base, question.columns),
        "zones": lambda: "\n".join(chart.describe_zone(base, zone) for zone in sorted(base.explored)),
        "beacons": lambda: worries.beacons(base),
        "bonds": lambda: standings.bonds(base),
        "hunger": lambda: worries.food(base),
        "poisons": lambda: worries.poisons(base),
        "stores": lambda: standings.stores(base, question.columns),
        "patients": lambda: worries.patients(base),
        "spirits": lambda: worries.spirits(base),
        "time": lambda: worries.time_left(base),
        "report": lambda: (
            report.whole_turn(campaign.last_turn) if campaign.last_turn else "No turn has been played yet."
        ),
        "log": lambda: _log(campaign, question["TEAM"][0]),
        "teams": lambda: standings.teams(base),
        "reserves": lambda: standings.reserves(base),
        "project": lambda: f"{standings.project(base)}\n{_STATS}",
        "those_named": lambda: _those_named(base, question),
        "stranger": lambda: _stranger(base, question["name"][0]),
    }


def _those_named(base: Base, question: Phrase) -> str | None:
    zones = [zone for zone in map(str.upper, question["CODE"]) if zone in base.zones]
    found = [
        *(standings.person(base, name) for name in question["NAME"]),
        *(standings.team(base, name) for name in question["TEAM"]),
        *(chart.describe_zone(base, name) for name in zones),
        *(chart.plant_and_place(base, name) for name in question["PLANT"]),
    ]
    if zones and zones[0] in RULEBOOK.rules:
        found.append(f"For the rule of that number, type: rule {zones[0]}")
    if zones == ["D4"]:
        found.append("Beside a person or a zone, d4 is a die of 4 sides.")
    return "\n".join(found) or None


def _log(campaign: Campaign, team: str) -> str:
    trips = {trip.outing.team: trip for trip in campaign.last_turn.trips} if campaign.last_turn else {}
    return report.mission_log(trips[team]) if team in trips else f"The {team} have no log to show."


def _ablest(base: Base, question: Phrase, skill: Skill) -> str:
    return worries.best_team(base, skill) if question["team"] else standings.ablest(base, skill)


def _stranger(base: Base, word: str) -> str:
    meant = roster_of(tuple(base.people)).resembling(word)[:3]
    return "\n".join(standings.person(base, name) for name in meant) or 'Nobody here has that name. Try "people".'


def _examples(base: Base, question: Phrase) -> dict[str, object]:
    """For a hint's blanks: orders that are legal, and would change something."""

    def team_not_at(task: str) -> str:
        return next((team.name for team in base.teams.values() if team.task != task), next(iter(base.teams)))

    task = "forage" if question["FORAGE"] or question["AIM_TO_FORAGE"] else "explore"
    team = next(iter(question["TEAM"]), team_not_at(task))
    zones = sorted(base.explored) if task == "forage" else [*base.unlit, *filter(base.can_explore, base.zones)]
    zone = next((zone for zone in map(str.upper, question["CODE"]) if zone in zones), zones[0] if zones else "B3")
    return {
        "team": team,
        "order": f"{team} {task} {zone}",
        "forager": team_not_at("forage"),
        "other": next((name for name in reversed(base.teams) if name != team), team),
        "teams": listing(list(base.teams)[:_TEAMS_NAMED]),
    }
