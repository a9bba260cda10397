"""The moves that the game master makes: NPCs' decisions, and dice when it is asked to roll."""

from functools import lru_cache

from gm.core.effort import think
from gm.core.luck import Luck
from gm.games.age_shift import advice, habits, rules
from gm.games.age_shift.state import Choosing, Declare, ExchangeRoll, Move, RetrievalRoll, Retrieving, State, Swap
from gm.games.age_shift.targeting import npc_target

TEMPERAMENTS = {
    "steady": "always asks for 2 years",
    "cautious": "asks for 1 year, and risks 2 only when falling behind",
    "bold": "asks for 3 years, for 4 when far behind, and for 2 only with a lead to guard",
    "spiteful": "tries to outbid the oldest seat, and hates to end the game for a rival",
    "cunning": "works out its chances, and times the emptying of the bank",
}
"""Each with what `why` says of it."""

_MOVES_KEPT = 1024


def choose(state: State, who: str, luck: Luck) -> Move:
    """A human's seat is played as `steady`, which only a simulation asks for."""
    if isinstance(state.phase, Choosing):
        return _swapped(who, npc_target(state, who)[0])
    temperament = state.company.seats[who].temperament or "steady"
    if temperament == "cunning":
        return Declare(who, think("move", advice.best_declaration, state, who))
    wanted = habits.HABITS[temperament](_sight(state, who))
    return _declared(who, min(luck.pick(wanted), state.bank))


def roll(state: State, who: str, luck: Luck) -> Move:
    return _rolled(RetrievalRoll if isinstance(state.phase, Retrieving) else ExchangeRoll, who, luck.roll(rules.DICE))


def contenders(state: State) -> dict[str, str]:
    seats = state.company.seats.values()
    return {seat.name: f"aged {seat.original_age}, {seat.temperament or 'played as steady'}" for seat in seats}


# A table has few different moves, and finding one again is several times quicker than making it.
_declared, _swapped = lru_cache(_MOVES_KEPT)(Declare), lru_cache(_MOVES_KEPT)(Swap)


@lru_cache(_MOVES_KEPT)
def _rolled(kind: type[RetrievalRoll | ExchangeRoll], who: str, faces: tuple[int, ...]) -> Move:
    return kind(who, sum(faces), faces)


def _sight(state: State, who: str) -> habits.Sight:
    ages = state.ages
    leader, runner_up = sorted(ages, key=ages.__getitem__, reverse=True)[:2]
    behind = ages[runner_up if who == leader else leader] - ages[who]
    return habits.Sight(behind, state.bank, len(ages), state.declared.get(leader, 0))
