"""The exact odds of one round of Age-Shift."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from math import comb, inf

from gm.core.percent import percent
from gm.core.text import count
from gm.games.age_shift import rules
from gm.games.age_shift.engine import retrievals
from gm.games.age_shift.state import Declaring, Exchanging, Retrieving, State


def describe(state: State) -> str | None:
    phase = state.phase
    if isinstance(phase, Declaring):
        return "\n".join(terms(state, years) for years in rules.declarations(state.bank))
    if isinstance(phase, Retrieving):
        lines = [f"{name} declared {terms(state, state.declared[name])}" for name in phase.waiting]
        if ending := game_ends(state, phase):
            how = "These rolls take somebody home" if state.house.win == "first" else "The bank empties this round"
            lines.append(f"{how} {_times(ending)}.")
        return "\n".join(lines)
    if isinstance(phase, Exchanging):
        return "\n".join(f"{name} wins the exchange {_times(chance)}." for name, chance in exchange(phase).items())
    return None


def terms(state: State, years: int) -> str:
    needed, doubled = state.house.needed[years], state.house.gains(years)[years + 1] * len(rules.THROWS)
    more = f" In {doubled} of those, doubles take one more (H3)." if doubled and state.bank > years else ""
    return f"{count(years, 'year')}: it takes a roll of {needed}, {to_reach(needed)}.{more}"


def to_reach(total: int) -> str:
    ways = rules.ways_to_reach(total)
    return f"{count(ways, 'time')} in {len(rules.THROWS)} ({ways / len(rules.THROWS):.0%})"


def succeeded(state: State, phase: Retrieving) -> dict[str, bool]:
    """The retrieval rolls that are already in."""
    return {name: roll.total >= state.house.needed[state.declared[name]] for name, roll in phase.rolls.items()}


def game_ends(state: State, phase: Retrieving) -> Fraction:
    """The chance that this round's retrieval rolls end it."""
    house, going_on = state.house, {state.bank: Fraction(1)}
    for name, seat in state.company.seats.items():
        gains = house.gains(state.declared[name])
        if name in phase.rolls:
            gains = {next(retrievals(state, {name: phase.rolls[name]})).taken: Fraction(1)}
        to_go = seat.original_age - state.ages[name] if house.win == "first" else inf
        following: dict[int, Fraction] = defaultdict(Fraction)
        for (bank, before), (gain, chance) in product(going_on.items(), gains.items()):
            if gain < min(bank, to_go):
                following[bank - gain] += before * chance
        going_on = following
    return 1 - Fraction(sum(going_on.values()))


def exchange(phase: Exchanging) -> Mapping[str, Fraction]:
    """A7, A8: each roller's chance, given the rolls that are in. Those who tie stand level in the tie-break."""
    if not phase.rolls:
        return dict.fromkeys(phase.waiting, Fraction(1, len(phase.waiting)))
    best = max(roll.total for roll in phase.rolls.values())
    leaders = [name for name, roll in phase.rolls.items() if roll.total == best]
    below = 1 - Fraction(rules.ways_to_reach(best), len(rules.THROWS))
    level = 1 - Fraction(rules.ways_to_reach(best + 1), len(rules.THROWS)) - below
    rest = len(phase.waiting)
    holds = sum(
        comb(rest, tied) * level**tied * below ** (rest - tied) / (len(leaders) + tied) for tied in range(rest + 1)
    )
    chances = {name: Fraction(holds if name in leaders else 0) for name in phase.rolls}
    return chances | dict.fromkeys(phase.waiting, Fraction(1 - holds * len(leaders)) / rest)


def _times(chance: Fraction) -> str:
    if chance.denominator > len(rules.THROWS) ** 2 or chance.denominator == 1:
        return f"{percent(chance)} of the time"
    return f"{count(chance.numerator, 'time')} in {chance.denominator:,} ({percent(chance)})"
