"""Reads what is said to a team: its task and zone, or its new name."""

import re
from collections.abc import Collection

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.line import ME, Line, Rewrite
from gm.core.talk.words import DOUBT, HARMLESS
from gm.core.talk.words import RESERVED as TABLE_WORDS
from gm.core.text import excerpt, fold, listing
from gm.games.expedition.campaign import advice, grid, standings, words
from gm.games.expedition.campaign.moves import Order, Rename
from gm.games.expedition.campaign.state import Base

_ALONGSIDE = (
    r"(?:go (?:to )?|to )?(?:helps?(?: out)?|assists?|joins?|follows?|cop(?:y|ies))"
    rf"|(?:(?:go|goes|work|works|team up|{words.ANY_TASK}) )?with|do(?:es)? same(?: thing)? as"
)
_BEFORE_A_RENAMING = r"(?:please |let'?s |\S+ (?:wants?|like) (?:to )?)?"
_OLD_NAME = rf"(?:{ME} |our |the |team )?(\w+)(?:'s?)?"
_RENAMINGS = (
    rf"(?:rename|call|name) {_OLD_NAME}(?: to| as)?",
    rf"change {_OLD_NAME} name to",
    rf"change the name of {_OLD_NAME} to",
    rf"{_OLD_NAME} (?:to be|are|should be|will be)(?: now)? (?:called|named)",
)
_EXCEPT = r"except(?: for)?|but|apart from|other than"


def with_names(base: Base, line: Line) -> Line:
    """The line with "the foragers" or "everyone but the Foxes" as teams, and "the marsh" as a zone."""
    return _with_groups_named(base, line).rewritten(_places(base, line))


def order(base: Base, name: str, clause: Line) -> Order:
    tasks, zones = words.tasks_in(clause), words.zones_in(clause)
    leaving = clause.has(rf"(?:out of|off|from) {words.ZONE}")
    if tasks == ["rest"] and (leaving or set(zones) <= {grid.HOME}):
        return Order(base.leader, name, "rest")
    if len(tasks) > 1 or len(zones) > 1 or "rest" in tasks or clause.has("instead of"):
        raise Ambiguous(f"I see more than one order for the {name}. Put a comma between orders.")
    if not tasks and clause.has(words.HOME) and (leaving or not zones):
        return Order(base.leader, name, "rest")
    if not tasks and (leaving or not zones):
        raise Unreadable(f'What should the {name} do? Say it like "{name} forage in C3" or "{name} explore B2".')
    zone = zones[0] if zones else grid.HOME if clause.has(words.HOME) else ""
    task = tasks[0] if tasks else "explore" if zone not in base.zones or base.can_explore(zone) else "forage"
    return Order(base.leader, name, task, zone or _natural_zone(base, name, task))


def standing_orders(base: Base, clause: Line) -> list[Order]:
    """An order that is in force already, kept or copied: "keep the Otters there", "Otters help the Foxes"."""
    teams, team = words.teams_in(base, clause), words.any_team(base)
    stays = clause.has("keep|leave|stay|stays") and clause.has("where|as|there|put") and not words.zones_in(clause)
    if stays and not DOUBT & set(clause.tokens):
        return [_same_order(base, name, as_team=name) for name in teams]
    joining = re.fullmatch(
        rf"(?:send |have |tell |let )?(?:(?:{team}|everyone) )+(?:{_ALONGSIDE}) ({team})", clause.text
    )
    if not joining:
        return []
    leading = next(base.teams[name] for name in teams if fold(name) == joining[1])
    if words.tasks_in(clause) not in ([], [leading.task]):
        raise Ambiguous(f"The {leading.name} {standings.order(base, leading)}. To change that, give them an order too.")
    helpers = [name for name in teams if not base.teams[name].has_order(leading.task, leading.zone)]
    if not helpers:
        raise Illegal(
            f"The {listing(teams)} already {standings.order(base, leading)}. "
            "Teams may share their work, but only teammates step in for each other (E4)."
        )
    return [_same_order(base, name, as_team=leading.name) for name in helpers]


def renaming(base: Base, line: Line) -> Rename | None:
    spellings = (rf"{_BEFORE_A_RENAMING}{way} (?:the )?(.+?)(?: now| please| instead)?[ .!]*" for way in _RENAMINGS)
    match = next(filter(None, (re.fullmatch(spelling, line.text) for spelling in spellings)), None)
    team = match and next((name for name in base.teams if fold(name) == match[1]), None)
    if not (match and team) or (line.has("call") and line.has(f"{words.HOME}|back")):
        return None
    if " " in match[2]:
        raise Illegal("A team's name is one word.")
    typed = re.findall(r"[^\W_]+", line.typed)
    name = next((word for word in reversed(typed) if fold(word) == match[2]), typed[-1])
    if fold(name) in words.COMMANDS | TABLE_WORDS | HARMLESS | DOUBT:
        raise Illegal(f"{excerpt(name)} already means something in this game. Please choose another name.")
    return Rename(base.leader, team, name[0].upper() + name[1:])


def _same_order(base: Base, name: str, as_team: str) -> Order:
    return Order(base.leader, name, base.teams[as_team].task, base.teams[as_team].zone)


def _natural_zone(base: Base, name: str, task: str) -> str:
    """For an order that names no zone: the best for food, or the nearest beacon."""
    team = base.teams[name]
    if task == "forage":
        return advice.best_zone(base, team)
    if team.task == task and team.zone in base.unlit:
        return team.zone
    return min(base.unlit, key=lambda beacon: min(grid.distance(beacon, zone) for zone in base.explored))


def _with_groups_named(base: Base, line: Line) -> Line:
    def those_who(task: str) -> str:
        return " ".join(fold(team.name) for team in base.teams.values() if team.task == task) or "team"

    def all_but(tokens: Collection[str]) -> str:
        return " ".join(name for name in map(fold, base.teams) if name not in tokens) or "team"

    team = rf"(?:the )?(?:{words.any_team(base)})"
    excepted = rf"(?:{_EXCEPT}) ({team}(?: (?:and|,) {team})*)"
    line = line.rewritten(
        [
            (r"(?<!more )(?:foragers|foraging teams)", those_who("forage")),
            (r"(?<!more )(?:explorers|exploring teams)", those_who("explore")),
        ]
    )
    return line.rewritten(
        [
            (rf"everyone {excepted}", lambda match: all_but(match[1].split())),
            (rf"everyone ([\w ]+) {excepted}(?= [.!]|$)", lambda match: f"{all_but(match[2].split())} {match[1]}"),
            (r"everyone else|the (?:rest of the teams|rest(?! of)|others|other teams)", all_but(line.tokens)),
        ]
    )


def _places(base: Base, line: Line) -> list[Rewrite]:
    """Only explored zones answer to their terrain, since the others' is a secret (E18)."""
    places: list[Rewrite] = [(r"(forage|food) somewhere (?:better|richer|good)", r"\1")]
    terrains = {zone: base.zones[zone].terrain for zone in sorted(base.explored) if zone != grid.HOME}
    for terrain in sorted(set(terrains.values()) - set(map(fold, base.teams))):
        zones = [zone for zone in terrains if terrains[zone] == terrain]
        if line.has(terrain) and len(zones) > 1 and not words.zones_in(line):
            raise Ambiguous(f"Which {terrain}: {listing(zones, 'or')}?")
        places.append((rf"{terrain} (?:in|at) ({words.ZONE})", r"\1"))
        if len(zones) == 1:
            places.append((terrain, zones[0].lower()))
    return places
