"""Reads the leader's orders."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.commands import as_an_order
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.talk.words import DOUBT, HARMLESS
from gm.core.talk.words import RESERVED as TABLE_WORDS
from gm.core.text import excerpt, fold, listing
from gm.games.expedition.campaign import advice, grid, newcomers, words
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.moves import Command, Invest, Order, Proceed, Rename, Swap, TakeDice, Transfer
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import talk as mission_talk
from gm.games.expedition.mission.state import PoolRoll

_SEPARATORS = frozenset([",", ";", ".", "!", "&", "and", "then", "while"])
_COURTESY = r"please|ok|okay|now|right|alright|thanks|just|so|the|let's|lets|yes"
_ONE_TURN = (
    r"(?:go )*go(?: on| ahead| again| for it)?|(?:start|begin|play|run|finish)(?: game| playing| (?:this |next )?turn)?"
    r"|skip(?: turn)?|again|(?:do )?same(?: orders| thing)?(?: again| as (?:before|last (?:time|turn)))?"
    r"|(?:do (?:it|that) )again|next(?: turn| day| round)?|end(?: of)?(?: \S)? (?:turn|day|round)"
    r"|done|ready|continue|carry on|keep going|proceed"
    r"|repeat(?: orders)?|no changes?|as before|onwards?|off (?:we|you) go|pass|wait|that's (?:all|it)"
)
_RUN = r"(?:run|play|go|do|skip|wait|advance|continue|repeat|same(?: again)?|fast (?:- )?forward)"
_TURNS = rf"{_RUN}(?: for| ahead)?(?: another| next)? (\d+|a)(?: more)?(?: turns?| times)?|(\d+)(?: more)? turns?"
_ADVICE = (
    r"(?:follow|take|accept|use)(?: your| that| the)? (?:advice|hint)|do (?:that|it|as you (?:say|advise|suggest))"
    rf"|you (?:decide|choose|pick)(?: for {ME})?|do what(?:ever)? you (?:think(?: is)?(?: best)?|suggest|like)"
)
_TO = r"(?:to|into|in|on|onto|with|joins?)"


def read(campaign: Campaign, line: Line) -> Sequence[Command | Proceed | PoolRoll]:
    base = campaign.base
    if campaign.day:
        if words.teams_in(base, line) and not line.numbers:
            raise Illegal("Orders wait until this turn's dice are rolled (E17).")
        return mission_talk.read(campaign.day.trip.mission, line)
    line = as_an_order(line)
    if renaming := _renaming(base, line):
        return [renaming]
    line = words.in_campaign_words(base, line).rewritten([(rf"(swap|switch|trade) ({MARK}) and", r"\1 \2 with")])
    moves = [move for clause in _clauses(base, line) for move in _moves(base, clause)]
    if not moves and line.has(_ADVICE):
        raise Illegal("Your orders are already the ones that I would give. Type go.")
    if not moves:
        raise Unreadable('I did not catch an order. Type "go" to play the turn, or "help".')
    if any(isinstance(move, Proceed) for move in moves[:-1]):
        raise Ambiguous('Please give the orders first, and put "go" last.')
    ordered = Counter(move.team for move in moves if isinstance(move, Order))
    if twice := [team for team, times in ordered.items() if times > 1 and not line.has(_ADVICE)]:
        raise Ambiguous(f"That gives the {twice[0]} two orders, and a team has only one (E16).")
    return moves


def _clauses(base: Base, line: Line) -> Iterator[Line]:
    """One order each. In "Otters and Foxes, rest", the names wait for the words that follow."""
    held: tuple[str, ...] = ()
    for separated in re.split(rf"(?<!\S)(?:{'|'.join(map(re.escape, _SEPARATORS))})(?!\S)", line.text):
        clause = replace(line, tokens=(*held, *separated.split())).rewritten([(_COURTESY, "")])
        names = {*map(fold, words.teams_in(base, clause)), "everyone", "send", "have", "tell", "move", "bench"}
        only_names = all(token in names or line.roster.name(token) for token in clause.tokens)
        held = clause.tokens if only_names and not clause.has(rf"bench {MARK}") else ()
        if clause.tokens and not held:
            yield clause
    if held:
        raise Unreadable('What should they do? Say it like "Otters forage in C3" or "Foxes explore B2".')


def _moves(base: Base, clause: Line) -> Sequence[Command | Proceed]:
    leader, teams = base.leader, words.teams_in(base, clause)
    if re.fullmatch(_ONE_TURN, clause.text):
        return [Proceed(leader)]
    if run := re.fullmatch(_TURNS, clause.text):
        return [Proceed(leader, 1 if run[1] == "a" else int((run[1] or run[2])[:9]))]
    if re.fullmatch(_ADVICE, clause.text):
        return advice.changes(base)
    if clause.names:
        return _people(base, clause, teams)
    if (
        teams
        and clause.has("keep|leave|stay|stays")
        and clause.has("where|as|there|put")
        and not words.zones_in(clause)
    ):
        return [Order(leader, name, base.teams[name].task, base.teams[name].zone) for name in teams]
    _check_understood(base, clause)
    if len(teams) == 1 and clause.has("roll|dice") and not words.zones_in(clause):
        return [TakeDice(leader, teams[0])]
    stats = [stat for stat, spellings in words.STATS.items() if clause.has(spellings)]
    if len(stats) > 1:
        raise Ambiguous("The base invests in one stat at a time (E26).")
    if stats and not teams:
        return [Invest(leader, stats[0])]
    if teams:
        return [_order(base, team, clause) for team in teams]
    if clause.has(words.INVEST):
        raise Unreadable(newcomers.way_to_say(base, clause))
    if words.zones_in(clause) or clause.has("|".join(words.TASKS.values())):
        raise Ambiguous(_which_team(base, clause))
    return []


def _which_team(base: Base, clause: Line) -> str:
    """With the order spelled out for a team that is doing something else."""
    task = next((task for task, spellings in words.TASKS.items() if clause.has(spellings)), "go to")
    example = " ".join([newcomers.team_not_at(base, task), task, *words.zones_in(clause)[:1]])
    return f'Which team? There are the {listing(list(base.teams)[:8])}. Say it like "{example}".'


def _check_understood(base: Base, clause: Line) -> None:
    if clause.numbers and clause.has(newcomers.FOR_A_WHILE):
        raise Ambiguous(newcomers.about_a_number(base, clause))
    for token in clause.tokens:
        doubtful = token == "?" or (token in DOUBT and token not in words.WORDS)
        if (doubtful or not clause.knows(token)) and (hint := newcomers.instead(base, clause)):
            raise Unreadable(hint)
        if doubtful:
            raise Ambiguous(f"With {excerpt(token)} in it, I cannot be sure what you mean.")
        if not clause.knows(token):
            raise Unreadable(f"I do not know {excerpt(token)}. {newcomers.way_to_say(base, clause)}")
    if clause.numbers:
        raise Ambiguous(newcomers.about_a_number(base, clause))


def _order(base: Base, name: str, clause: Line) -> Order:
    tasks, zones = [task for task, spellings in words.TASKS.items() if clause.has(spellings)], words.zones_in(clause)
    if len(tasks) > 1 or len(zones) > 1 or clause.has("instead of"):
        raise Ambiguous(f"I see more than one order for the {name}. Put a comma between orders.")
    if tasks == ["rest"] or (not tasks and not zones and clause.has(words.HOME)):
        return Order(base.leader, name, "rest")
    zone = zones[0] if zones else grid.HOME if clause.has(words.HOME) else ""
    if not (tasks or zone):
        raise Unreadable(f'What should the {name} do? Say it like "{name} forage in C3" or "{name} explore B2".')
    task = tasks[0] if tasks else "explore" if zone not in base.zones or base.can_explore(zone) else "forage"
    return Order(base.leader, name, task, zone or _natural_zone(base, name, task))


def _natural_zone(base: Base, name: str, task: str) -> str:
    team = base.teams[name]
    if task == "forage":
        others = Counter(each.zone for each in base.teams.values() if each.task == task and each is not team)
        return advice.best_zone(base, team, others)
    if team.task == task and team.zone in base.unlit:
        return team.zone
    return min(base.unlit, key=lambda beacon: min(grid.distance(beacon, zone) for zone in base.explored))


def _people(base: Base, clause: Line, teams: list[str]) -> list[Command]:
    names, text = clause.names, clause.text
    if len(names) == 2 and re.fullmatch(rf"(?:swap|switch|trade|replace) {MARK} (?:with |for |by )?{MARK}", text):
        return [Swap(base.leader, *names)]
    people = rf"(?:(?:move|put|add|send|transfer|assign|have) )?(?:{MARK} )+"
    if re.fullmatch(rf"{people}(?:{_TO} )?(?:team )?\w+", text) and len(teams) == 1:
        return [Transfer(base.leader, name, teams[0]) for name in names]
    if re.fullmatch(rf"{people}(?:stays? |back )?(?:to |at )?(?:{words.HOME})|(?:bench|drop|remove)(?: {MARK})+", text):
        return [Transfer(base.leader, name) for name in names]
    team = next(iter(base.teams))
    raise Unreadable(f'Orders go to teams. For one person, say "move NAME to the {team}", or "swap NAME and NAME".')


def _renaming(base: Base, line: Line) -> Rename | None:
    match = re.fullmatch(
        rf"(?:please )?(?:rename|call) (?:{ME} |the |team )?(\w+) (?:to |as )?(?:the )?(.+?)[ .!]*", line.text
    )
    team = match and next((name for name in base.teams if fold(name) == match[1]), None)
    if not (match and team) or (line.has("call") and line.has(f"{words.HOME}|back")):
        return None
    if " " in match[2]:
        raise Illegal("A team's name is one word.")
    name = re.findall(r"[^\W_]+", line.typed)[-1]
    taken = words.COMMANDS | TABLE_WORDS | HARMLESS | DOUBT
    if fold(name) in taken:
        raise Illegal(f"{excerpt(name)} already means something in this game. Please choose another name.")
    return Rename(base.leader, team, name[0].upper() + name[1:])
