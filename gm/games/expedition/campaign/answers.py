"""Answers the questions that are the campaign's own."""

import re
from collections.abc import Callable

from gm.core.talk.commands import bare
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.text import count, fold, listing
from gm.games.expedition.campaign import advice, chart, newcomers, report, standings, words
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.moves import Order
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import answers as mission_answers
from gm.games.expedition.rules import RULEBOOK

_SHOW = (
    rf"(?:(?:show|see|view|check|list|open|draw|give|tell|describe|look at)(?: {ME}| us)?(?: about)? )?(?:our |{ME} )?"
)
_ABOUT_THE_RULES = (
    rf"why|if|rules?|happens|mean|means|how (?:do|does|can|to)|what does|(?:can|may) (?:{ME}|we) (?!see)\w+"
)
_ABOUT_WINNING = rf"(?:to|{ME}|we|you) (?:win|lose)|the (?:goal|aim|point|objective)"
_HOW_IT_STANDS = rf"how (?:are we|am {ME}) (?:doing|getting on)|how(?:'?s| is) it going|where (?:are we|do we stand)"
_NO_NAME = "ill|sick|hurt|injured|poisoned|winning|won|friends|home|exhausted|next|resting|foraging|exploring"
_STATS = """\
  cooking   lets harder plants be cooked, for more food from the same finds
  healing   shortens each illness by a turn a level, so poison matters less
  scouting  adds a success a level to each exploring team"""


def answer(campaign: Campaign, line: Line) -> str | None:
    base = campaign.base
    if line.is_question and line.has(_ABOUT_WINNING):
        return f"{RULEBOOK.rules['E15']}\n{_beacons(base)}"
    if plain_answer := newcomers.meaning(base, line) or newcomers.small_talk(line):
        return plain_answer
    if re.fullmatch(_HOW_IT_STANDS, bare(line)):
        return standings.status(campaign)
    if line.has(_ABOUT_THE_RULES):
        return None
    if campaign.day and line.is_question and line.has("exhausted|tired|success|successes|dice|die|roll|pool"):
        mission = campaign.day.trip.mission
        if all(name in mission.party.people for name in line.names):
            return mission_answers.answer(mission, line)
    line = words.in_campaign_words(base, line)
    asked = re.sub(f"^{_SHOW}", "", bare(line))
    if about_one := _about_one_thing(campaign, line, asked):
        return about_one
    topics: dict[str, Callable[[], str]] = {
        rf"advice|advise|hint|suggest|suggestions?|recommend|should (?:{ME}|we)(?! type)": lambda: _advice(campaign),
        "foragers?": lambda: standings.ablest(base, "foraging"),
        "explorers?": lambda: standings.ablest(base, "exploring"),
        "map|world": lambda: chart.show_map(base, line.columns),
        "zones": lambda: "\n".join(chart.describe_zone(base, zone) for zone in sorted(base.explored)),
        "beacons?|towers?": lambda: _beacons(base),
        "bonds?|friends?|friendships?": lambda: standings.bonds(base),
        "starve|starving|hungry|enough (?:food|to eat)|run out of food": lambda: _outlook(base),
        "poison|poisonous|poisons": lambda: _poisons(base),
        "stores?|food|larder|supplies|rations|plants|inventory": lambda: standings.stores(base, line.columns),
        "ill|sick|hurt|injured|poisoned": lambda: _patients(base),
        "report|details|more|news|log|last turn": lambda: _report(campaign),
        "teams?|orders": lambda: standings.teams(base),
        "people|reserves|bench|at (?:home|base)|^who$": lambda: standings.reserves(base),
        "base|stats|invest|investing|cooking|healing|scouting": lambda: f"{standings.project(base)}\n{_STATS}",
        "morale": lambda: standings.glance(campaign),
    }
    for pattern, tell in topics.items():
        if re.fullmatch(pattern, asked) or (line.is_question and re.search(rf"(?<!\S)(?:{pattern})(?!\S)", asked)):
            return tell()
    return None


def _about_one_thing(campaign: Campaign, line: Line, asked: str) -> str | None:
    base = campaign.base
    teams, zones = words.teams_in(base, line), [zone for zone in words.zones_in(line) if zone in base.zones]
    if teams and re.fullmatch(r"(?:log|report|rolls)(?: of| for)? \w+|\w+ (?:log|report|rolls)", asked):
        trips = {trip.outing.team: trip for trip in campaign.last_turn.trips} if campaign.last_turn else {}
        return report.mission_log(trips[teams[0]]) if teams[0] in trips else f"The {teams[0]} have no log to show."
    if teams and line.is_question and line.has("should"):
        about_food = words.tasks_in(line) == ["forage"]
        return "\n".join(_best_ground(base, name) for name in teams) if about_food else _advice(campaign)
    if not (line.is_question or re.fullmatch(rf"(?:team |zone |plant |map |bonds )?(?:\w+|{MARK})", asked)):
        return None
    found = [
        *(standings.person(base, name) for name in line.names),
        *(standings.team(base, name) for name in teams),
        *(chart.describe_zone(base, name) for name in zones),
        *(_plant(base, name) for name in sorted(base.seen_plants) if fold(name) in line.tokens),
    ]
    if asked.upper() in RULEBOOK.rules and found:
        found.append(f"For the rule of that number, type: rule {asked.upper()}")
    if zones == ["D4"] and line.has("what|what's"):
        found.append("Beside a person or a zone, d4 is a die of 4 sides.")
    if not found and (stranger := re.fullmatch(r"who (?:is )?([a-z]{3,})", asked)) and not line.has(_NO_NAME):
        meant = line.roster.resembling(stranger[1])
        return "\n".join(standings.person(base, name) for name in meant[:3]) or "Nobody here has that name."
    return "\n".join(found) or None


def _plant(base: Base, name: str) -> str:
    return f"{chart.describe_plant(base, name)}. It grows in {chart.where_it_grows(base, name)}."


def _beacons(base: Base) -> str:
    return "\n".join(chart.describe_beacon(base, zone) for zone in base.beacons)


def _best_ground(base: Base, name: str) -> str:
    team = base.teams[name]
    zone = advice.best_zone(base, team)
    return f"The {name} would forage best in {zone}, for roughly {advice.expected_food(base, team, zone):.0f} food."


def _outlook(base: Base) -> str:
    foragers = [team for team in base.teams.values() if team.task == "forage"]
    brought = sum(advice.expected_food(base, team, team.zone) for team in foragers)
    return (
        f"The stores hold {base.food:,} food, and a supper takes {base.supper:,}. "
        f"As the orders stand, the foragers will bring roughly {brought:,.0f} a turn."
    )


def _poisons(base: Base) -> str:
    poisons = [_plant(base, name) for name in sorted(base.known_plants) if base.plants[name].poisonous]
    return "\n".join(poisons) or "No plant found so far is poisonous. An untried one may be (E25)."


def _patients(base: Base) -> str:
    patients = listing(f"{name} for {count(turns, 'turn')}" for name, turns in base.ill.items())
    return f"Ill: {patients}." if patients else "Everyone is well."


def _report(campaign: Campaign) -> str:
    return report.whole_turn(campaign.last_turn) if campaign.last_turn else "No turn has been played yet."


def _advice(campaign: Campaign) -> str:
    base = campaign.base
    if base.ending or campaign.day:
        return "There are no orders to give just now."
    lines = []
    for change in advice.changes(base):
        if not isinstance(change, Order):
            lines.append(f"  invest in {change.stat}")
        elif change.task == "forage":
            team = base.teams[change.team]
            food = f"roughly {advice.expected_food(base, team, change.zone):.0f} food"
            if team.task == "forage":
                food += f" ({advice.expected_food(base, team, team.zone):.0f} in {team.zone})"
            lines.append(f"  {change.team} forage in {change.zone}, for {food}")
        else:
            lines.append(f"  {change.team} explore {change.zone}, since the others can feed the base")
    return "\n".join(["I would say:", *lines, 'Type "follow advice" to do so.']) if lines else "I would change nothing."
