"""The moves that the game master makes: NPCs' decisions, and dice when it is asked to roll."""

from collections.abc import Callable
from typing import NamedTuple

from gm.core.luck import Luck
from gm.games.age_shift import rules
from gm.games.age_shift.state import Choosing, Declare, ExchangeRoll, Move, RetrievalRoll, Retrieving, State, Swap
from gm.games.age_shift.targeting import npc_target


class Temperament(NamedTuple):
    declare: Callable[[State, str, Luck], int]
    """The years that it would like. `choose` holds them to what the bank allows."""
    habit: str
    """What `why` says of it."""


def _steady(state: State, name: str, luck: Luck) -> int:
    return 2


def _cautious(state: State, name: str, luck: Luck) -> int:
    behind = _years_behind(state, name)
    if _last_round_is_near(state):
        return 2 if behind > 0 else 1
    return 2 if behind >= 3 else 1


def _bold(state: State, name: str, luck: Luck) -> int:
    behind = _years_behind(state, name)
    if _last_round_is_near(state):
        return max(2, min(behind + 1, 4))
    if behind >= 4 and luck.chance(1 / 3):
        return 4
    return 2 if behind <= -3 else 3


def _spiteful(state: State, name: str, luck: Luck) -> int:
    behind = _years_behind(state, name)
    if _last_round_is_near(state):
        # Ahead, it hurries the end. Behind, it leaves the years in the bank rather than end the game for a rival.
        return 2 if behind < state.bank else 1
    if behind <= 0:
        return 2
    leader = state.oldest[0]
    return min(state.declared.get(leader, 1) + 1, 3)


TEMPERAMENTS = {
    "steady": Temperament(_steady, "always asks for 2 years"),
    "cautious": Temperament(_cautious, "asks for 1 year, and risks 2 only when falling behind"),
    "bold": Temperament(_bold, "asks for 3 years, for 4 when far behind, and for 2 only with a lead to guard"),
    "spiteful": Temperament(_spiteful, "tries to outbid the oldest seat, and hates to end the game for a rival"),
}


def choose(state: State, who: str, luck: Luck) -> Move:
    if isinstance(state.phase, Choosing):
        return Swap(who, npc_target(state, who)[0])
    temperament = TEMPERAMENTS[state.company.seats[who].temperament or "steady"]
    return Declare(who, min(temperament.declare(state, who, luck), state.bank))


def roll(state: State, who: str, luck: Luck) -> Move:
    faces = luck.roll(rules.DICE)
    return (RetrievalRoll if isinstance(state.phase, Retrieving) else ExchangeRoll)(who, sum(faces), faces)


def _years_behind(state: State, name: str) -> int:
    """Negative for a seat that leads."""
    return max([age for other, age in state.ages.items() if other != name]) - state.ages[name]


def _last_round_is_near(state: State) -> bool:
    return state.bank <= 2 * len(state.ages)
