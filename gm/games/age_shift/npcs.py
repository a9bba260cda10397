"""The moves that the game master makes: NPCs' decisions, and dice when it is asked to roll."""

from fractions import Fraction
from functools import lru_cache

from gm.core.effort import think
from gm.core.luck import Luck
from gm.games.age_shift import advice, habits, rules
from gm.games.age_shift.state import Choosing, Declare, ExchangeRoll, Move, Pass, RetrievalRoll, Retrieving, State, Swap
from gm.games.age_shift.targeting import npc_passes, npc_target

TEMPERAMENTS = {
    "steady": "always asks for 2 years",
    "cautious": "asks for 1 year, and risks 2 only when falling behind",
    "bold": "asks for 3 years, for 4 when far behind, and for 2 only with a lead to guard",
    "spiteful": "tries to outbid the oldest seat, and hates to end the game for a rival",
    "cunning": "works out what does it most good",
}
"""Each with what `why` says of it."""

_MOVES_KEPT = 1024


def choose(state: State, who: str, luck: Luck) -> Move:
    """A human's seat is played as `steady`, which only a simulation asks for."""
    if isinstance(state.phase, Choosing):
        return Pass(who) if npc_passes(state, who) else _swapped(who, npc_target(state, who)[0])
    temperament = state.company.seats[who].temperament or "steady"
    if temperament == "cunning":
        is_solved = advice.solver_under(state)
        return Declare(who, think("move", advice.best_declaration, state, who) if is_solved else _reckoned(state, who))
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
    scores = state.ages if state.house.win == "oldest" else {n: _score(state, n, age) for n, age in state.ages.items()}
    leader, runner_up = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    behind = scores[runner_up if who == leader else leader] - scores[who]
    return habits.Sight(behind, state.bank, len(scores), state.declared.get(leader, 0))


def _reckoned(state: State, who: str) -> int:
    """Where no solver knows the house rules, the declaration that does most good on average in this round."""

    def worth(years: int) -> Fraction | int:
        gains = state.house.gains(years).items()
        return sum(chance * _score(state, who, state.ages[who] + min(gain, state.bank)) for gain, chance in gains)

    return max(rules.declarations(state.bank), key=worth)


def _score(state: State, who: str, age: int) -> int:
    """How good an age is for that seat, by whatever wins here."""
    beyond = age - state.company.seats[who].original_age
    return {"oldest": age, "closest": -abs(beyond), "first": min(beyond, 0)}[state.house.win]
