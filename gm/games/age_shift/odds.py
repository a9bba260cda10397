"""The exact odds of one round of Age-Shift."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from gm.core.percent import percent
from gm.core.text import count
from gm.games.age_shift import rules
from gm.games.age_shift.state import Declaring, Exchanging, Retrieving, State


def describe(state: State) -> str | None:
    phase = state.phase
    if isinstance(phase, Declaring):
        return "\n".join(terms(years) for years in rules.declarations(state.bank))
    if isinstance(phase, Retrieving):
        lines = [f"{name} declared {terms(state.declared[name])}" for name in phase.waiting]
        if ending := bank_empties(state, phase):
            lines.append(f"The bank empties this round {_times(ending)}.")
        return "\n".join(lines)
    if isinstance(phase, Exchanging):
        return "\n".join(f"{name} wins the exchange {_times(chance)}." for name, chance in exchange(phase).items())
    return None


def terms(years: int) -> str:
    return f"{count(years, 'year')}: it takes a roll of {rules.NEEDED[years]}, {to_reach(rules.NEEDED[years])}."


def to_reach(total: int) -> str:
    ways = rules.ways_to_reach(total)
    return f"{count(ways, 'time')} in {len(rules.THROWS)} ({ways / len(rules.THROWS):.0%})"


def succeeded(state: State, phase: Retrieving) -> dict[str, bool]:
    """The retrieval rolls that are already in."""
    return {name: roll.total >= rules.NEEDED[state.declared[name]] for name, roll in phase.rolls.items()}


def bank_empties(state: State, phase: Retrieving) -> Fraction:
    known, banks = succeeded(state, phase), {state.bank: Fraction(1)}
    for name, years in state.declared.items():
        success = Fraction(known.get(name, rules.CHANCE[years]))
        following: dict[int, Fraction] = defaultdict(Fraction)
        for bank, chance in banks.items():
            following[max(bank - years, 0)] += chance * success
            following[bank] += chance * (1 - success)
        banks = following
    return banks.get(0, Fraction(0))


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
