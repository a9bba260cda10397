"""Turns the orders that the reader has found into moves, filling in whatever they leave unsaid."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from gm.core.errors import Ambiguous, Illegal
from gm.core.names import RESERVED as TABLE_WORDS
from gm.core.talk import Phrase
from gm.core.text import excerpt, fold, listing, word_set
from gm.games.expedition.campaign import advice, grid, standings
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.orders import obey
from gm.games.expedition.campaign.rules import STATS, TURNS
from gm.games.expedition.campaign.state import (
    Answer,
    Base,
    Command,
    Halt,
    Invest,
    Order,
    Proceed,
    Rename,
    Swap,
    TakeDice,
    Transfer,
)
from gm.games.expedition.people import NAMES
from gm.reader.grammar import grammar_of

_COMMANDS = word_set("""
    forage explore rest cooking healing scouting invest go run same again turn turns map bonds stores report log advice
    who swap bench rename end team teams zone home base camp food beacon
""")
RESERVED = _COMMANDS | word_set(fold(NAMES["teams"])) | {"ok", "okay"}
"""The leader may be called by none of these."""
_TASKS = ("forage", "explore", "rest")


def things(campaign: Campaign) -> dict[str, Collection[str]]:
    """Only explored zones answer to their terrain, since the others' is a secret (E18)."""
    base = campaign.base
    return {"PLANT": base.seen_plants, "TERRAIN": set(_terrains(base).values()), "TEAM": list(base.teams)}


def orders(campaign: Campaign, phrases: Sequence[Phrase]) -> Sequence[Command | Proceed | Halt]:
    """Each is read as things stand after those before it."""
    if campaign.day and (contest := campaign.day.trip.mission.contest):
        return [Halt(contest.who)]  # The one order that can be given while the dice roll.
    base = campaign.base
    phrases = [replace(each, parts={**each.parts, "teams": _teams(base, each, phrases)}) for each in phrases]
    if sum(phrase.topic in ("accept", "decline") for phrase in phrases) > 1:
        raise Ambiguous('Please answer the offer once: "accept" or "decline".')
    moves: list[Command | Proceed] = []
    for phrase in phrases:
        for move in _READERS[phrase.topic](base, phrase, phrases):
            moves.append(move)
            with suppress(Illegal):  # The engine refuses it, with its reason, when the line is played.
                base = base if isinstance(move, Proceed) else obey(base, move)
    moves = list(dict.fromkeys(moves))
    if not moves and any(phrase.topic == "advice" for phrase in phrases):
        raise Illegal('Your orders are already the ones that I would give. To play the turn, type "go".')
    if any(isinstance(move, Proceed) for move in moves[:-1]):
        raise Ambiguous('Please give the orders first, and put "go" last.')
    ordered = Counter(move.team for move in moves if isinstance(move, Order))
    if twice := [team for team, times in ordered.items() if times > 1]:
        raise Ambiguous(f"That gives the {twice[0]} two orders, and a team has only one (E16).")
    return moves


def _teams(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[str]:
    """Named, or pointed to: "the foragers", "everyone but the Foxes", "the others"."""
    said, named = phrase["teams"], {team for each in line for team in each["TEAM"]}
    tasks = {"foragers": "forage", "explorers": "explore"}
    spoken_for = {tasks[word] for each in line for word in each["teams"] if word in tasks}
    return [
        name
        for name, team in base.teams.items()
        if name not in phrase["but"]
        and (
            name in said
            or "everyone" in said
            or any(tasks.get(word) == team.task for word in said)
            or ("others" in said and name not in named and team.task not in spoken_for)
        )
    ]


def _order(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[Order]:
    teams, zones = phrase["teams"], _zones(base, phrase)
    tasks = [task for task in _TASKS if phrase[task.upper()]]
    tasks = tasks or [task for task in _TASKS if phrase[f"AIM_TO_{task.upper()}"]][:1]
    if tasks == ["rest"] and zones == [grid.HOME]:
        zones = []
    if len(tasks) > 1 or len(zones) > 1 or (tasks == ["rest"] and zones and phrase["REST"]):
        raise Ambiguous(f"I see more than one order for the {listing(teams)}. Put a comma between orders.")
    zone = zones[0] if zones else grid.HOME if phrase["AIM_TO_REST"] and tasks == ["forage"] else ""
    if zone and not (phrase["FORAGE"] or phrase["EXPLORE"] or phrase["AIM_TO_FORAGE"]):
        tasks = ["explore" if zone not in base.zones or base.can_explore(zone) else "forage"]
    given = [Order(base.leader, name, tasks[0], zone or _natural_zone(base, name, tasks[0])) for name in teams]
    # "The Foxes are off to C2" is only a remark, if they already are.
    return [each for each in given if not (phrase["BE"] and base.teams[each.team].has_order(each.task, each.zone))]


def _terrains(base: Base) -> dict[str, str]:
    return {zone: base.zones[zone].terrain for zone in sorted(base.explored) if zone != grid.HOME}


def _zones(base: Base, phrase: Phrase) -> list[str]:
    if phrase["CODE"] or not phrase["TERRAIN"]:
        return list(dict.fromkeys(map(str.upper, phrase["CODE"])))
    if len(zones := [zone for zone, terrain in _terrains(base).items() if terrain in phrase["TERRAIN"]]) > 1:
        raise Ambiguous(f"Which {phrase['TERRAIN'][0]}: {listing(zones, 'or')}?")
    return zones


def _natural_zone(base: Base, name: str, task: str) -> str:
    """For an order that names no zone: the best for food, or the nearest beacon."""
    team = base.teams[name]
    if task != "explore":
        return advice.best_zone(base, team) if task == "forage" else ""
    if team.task == task and team.zone in base.unlit:
        return team.zone
    return min(base.unlit, key=lambda beacon: min(grid.distance(beacon, zone) for zone in base.explored))


def _by_the_compass(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[Order]:
    """From where the team is. The leader may have meant from the base, so this is only ever suggested."""
    team = base.teams[phrase["TEAM"][0]]
    start = outing.zone if (outing := base.outing(team)) else grid.HOME
    if not (zone := grid.beside(start, phrase["WAY"][0])):
        raise Illegal(f"There is only sea {phrase['WAY'][0]} of {start}.")
    return _order(base, Phrase("order", {**phrase.parts, "CODE": [zone]}), line)


def _alongside(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[Order]:
    leading, teams = base.teams[phrase["leading"][0]], phrase["teams"]
    if any(phrase[task.upper()] for task in _TASKS if task != leading.task):
        raise Ambiguous(f"The {leading.name} {standings.order(base, leading)}. To change that, give them an order too.")
    if not (helpers := [name for name in teams if not base.teams[name].has_order(leading.task, leading.zone)]):
        raise Illegal(
            f"The {listing(teams)} already {standings.order(base, leading)}. "
            "Teams may share their work, but only teammates step in for each other (E4)."
        )
    return [Order(base.leader, name, leading.task, leading.zone) for name in helpers]


def _keep(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[Order]:
    return [Order(base.leader, name, base.teams[name].task, base.teams[name].zone) for name in phrase["teams"]]


def _advised(base: Base, _: Phrase, line: Sequence[Phrase]) -> list[Order | Invest]:
    """The leader's own orders outrank the advice."""
    teams = {team for phrase in line for team in phrase["teams"]}
    invests = any(phrase.topic == "invest" for phrase in line)
    return [
        each for each in advice.changes(base) if (each.team not in teams if isinstance(each, Order) else not invests)
    ]


def _agreed(base: Base, _: Phrase, line: Sequence[Phrase]) -> list[Order]:
    """It may answer the advice, or approve of the leader's own orders, and the table does not know which came last."""
    if advice.changes(base) and {phrase.topic for phrase in line} <= {"agree", "go"}:
        raise Ambiguous('To give the orders that I advise, type "follow advice". To play the turn as it is, type "go".')
    return []


def _answered(base: Base, phrase: Phrase, line: Sequence[Phrase]) -> list[Answer]:
    """A yes or a no may be about anything else that was asked, and then it is no order at all."""
    offer, is_outright = base.offer, phrase.topic in ("accept", "decline")
    if is_outright and not (offer and set(phrase["NAME"]) <= {offer.who, offer.friend}):
        raise Illegal(
            f"The offer that is open is {offer.asker}'s." if offer else "There is no offer to answer just now (E28)."
        )
    if not offer or (not is_outright and any(each.topic in ("advice", "agree") for each in line)):
        return []
    return [Answer(base.leader, offer.terms.key, phrase.topic in ("accept", "yes"))]


def _leaving(base: Base, name: str, phrase: Phrase) -> str:
    """A line that says which team somebody leaves must be right about it."""
    if wrong := [team for team in phrase["left"] if name not in base.teams[team].members]:
        raise Illegal(f"{name} is not with the {wrong[0]}.")
    return name


def _renamed(base: Base, phrase: Phrase, _: Sequence[Phrase]) -> list[Rename]:
    if len(phrase["name"]) > 1:
        raise Illegal("A team's name is one word.")
    word = fold(phrase["name"][0])
    name = next((each for each in re.findall(r"[^\W_]+", phrase.typed) if fold(each) == word), word)
    if word in _COMMANDS | TABLE_WORDS or grammar_of("expedition-campaign", "expedition").is_a(word, "GRAMMAR"):
        raise Illegal(f"{excerpt(name)} already means something in this game. Please choose another name.")
    return [Rename(base.leader, phrase["TEAM"][0], name.capitalize() if name.isupper() else name[0].upper() + name[1:])]


_READERS: dict[str, Callable[[Base, Phrase, Sequence[Phrase]], Sequence[Command | Proceed]]] = {
    "order": _order,
    "compass": _by_the_compass,
    "alongside": _alongside,
    "keep": _keep,
    "advice": _advised,
    "agree": _agreed,
    "rename": _renamed,
    **dict.fromkeys(("accept", "decline", "yes", "no"), _answered),
    "invest": lambda base, said, _: [Invest(base.leader, stat) for stat in STATS if stat in said["stat"]],
    "dice": lambda base, said, _: [TakeDice(base.leader, said["TEAM"][0])],
    "swap": lambda base, said, _: [Swap(base.leader, said["NAME"][0], _leaving(base, said["NAME"][-1], said))],
    "join": lambda base, said, _: [Transfer(base.leader, name, said["team"][0]) for name in said["NAME"]],
    "bench": lambda base, said, _: [Transfer(base.leader, _leaving(base, name, said)) for name in said["NAME"]],
    "go": lambda base, said, _: [Proceed(base.leader, *map(int, said["turns"]))],
    "run_on": lambda base, _said, _: [Proceed(base.leader, TURNS)],
}
