"""Reads the orders that move people between the teams and the base."""

import re
from itertools import product

from gm.core.errors import Illegal, Unreadable
from gm.core.talk.line import Line
from gm.core.talk.names import MARK
from gm.games.expedition.campaign import words
from gm.games.expedition.campaign.moves import Swap, Transfer
from gm.games.expedition.campaign.state import Base

_MOVE = r"(?:(?:move|put|add|send|transfer|assign|have|bring|keep|leave|let) )?"
_PEOPLE = rf"{MARK}(?: {MARK})*"
_TO = r"(?:to|into|in|on|onto|with|joins?|goes to|go to)"


def read(base: Base, clause: Line) -> list[Swap] | list[Transfer]:
    names, teams, team = clause.names, words.teams_in(base, clause), rf"(?:team )?(?:{words.any_team(base)})"
    swap = (
        rf"(?:swap|switch|trade|replace) {MARK} (?:with |for |by )?{MARK}"
        rf"|{_MOVE}{MARK} (?:{_TO} (?:{team} )?)?(?:instead of|in place of|replaces) {MARK}"
    )
    to_a_team = rf"{_MOVE}{_PEOPLE} (?:{_TO} )?{team}"
    to_the_base = (
        rf"{_MOVE}{_PEOPLE} (?:stays? |back )?(?:to |at )?(?:{words.HOME})"
        rf"|(?:let |give )?{_PEOPLE} (?:can )?(?:(?:has |have |takes? )?a )?(?:rests?|break)|rest {_PEOPLE}"
        rf"|(?:bench|drop|remove) {_PEOPLE}|(?:take|drop|remove) {_PEOPLE} (?:off|out of|from) (?:team|{team})"
    )
    if re.fullmatch(to_a_team, clause.text):
        return [Transfer(base.leader, name, teams[0]) for name in names]
    if re.fullmatch(swap, clause.text):
        _check_leaving(base, names[1:], teams)
        return [Swap(base.leader, *names)]
    if re.fullmatch(to_the_base, clause.text):
        _check_leaving(base, names, teams)
        return [Transfer(base.leader, name) for name in names]
    example = next(iter(base.teams))
    raise Unreadable(f'Orders go to teams. For one person, say "move NAME to the {example}", or "swap NAME and NAME".')


def _check_leaving(base: Base, names: list[str], teams: list[str]) -> None:
    """A line that says which team somebody leaves must be right about it."""
    for name, team in product(names, teams):
        if name not in base.teams[team].members:
            raise Illegal(f"{name} is not with the {team}.")
