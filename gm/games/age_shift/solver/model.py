"""What both solvers know of a table, in arrays: axis 0 is the seat, and the last axis runs over many positions."""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gm.games.age_shift import rules
from gm.games.age_shift.habits import FAR, Habit, Sight

Array = NDArray[Any]

MOST_YEARS = max(rules.NEEDED)
SUCCESS = np.array([0.0, *map(float, rules.CHANCE.values())])
"""By the years declared."""


class Cast(NamedTuple):
    original_ages: tuple[int, ...]
    temperaments: tuple[str | None, ...]
    start: int = rules.STARTING_AGE

    @property
    def seats(self) -> int:
        return len(self.temperaments)

    @property
    def bank(self) -> int:
        return sum(self.original_ages) - self.start * self.seats


class Position(NamedTuple):
    """A round before its retrieval rolls resolve."""

    ages: tuple[int, ...]
    bank: int
    declared: tuple[int, ...]
    """0 for a seat that has yet to declare."""
    succeeded: tuple[bool | None, ...]
    """None for a seat that has yet to roll."""

    def rolled(self, seat: int, years: int, success: bool) -> "Position":
        declared, succeeded = list(self.declared), list(self.succeeded)
        declared[seat], succeeded[seat] = years, success
        return Position(self.ages, self.bank, tuple(declared), tuple(succeeded))


def shares_of_the_win(ages: Array) -> Array:
    """A10."""
    oldest: Array = ages == ages.max(axis=0)
    shares: Array = oldest / oldest.sum(axis=0)
    return shares


def years_taken(wanted: Array, bank: Array | int) -> Array:
    """A6: each seat in order takes its years, or what is left of them."""
    left = bank - (wanted.cumsum(axis=0, dtype=wanted.dtype) - wanted)
    taken: Array = np.minimum(wanted, np.maximum(left, 0))
    return taken


def years_behind(ages: Array) -> Array:
    """How far each seat is behind its oldest rival, as an index into a `habit_table`."""
    first = ages.max(axis=0)
    leads = ages == first
    second = np.where(leads.sum(axis=0) > 1, first, np.where(leads, ages.min(axis=0), ages).max(axis=0))
    behind: Array = (np.where(leads, second, first) - ages).clip(-FAR, FAR) + FAR
    return behind


def targets(cast: Cast, ages: Array, swapper: Array) -> Array:
    """A12, for many positions at once."""
    humans = np.array([temperament is None for temperament in cast.temperaments])[:, None]
    itself = np.arange(cast.seats)[:, None] == swapper
    appeal = 2 * ages
    if humans.any():
        own = ages[swapper, np.arange(ages.shape[1])]
        older, level = ages > own, ((ages == own) & ~itself).any(axis=0)
        gaps = abs(ages - np.array(cast.original_ages)[:, None])
        leading = humans & older & ((ages == ages.max(axis=0)) | (gaps == gaps.min(axis=0)))
        appeal = appeal + leading * 2**24 + (~older.any(axis=0) & (humans == level))
    chosen: Array = np.where(itself, -(2**24), appeal).argmax(axis=0)
    return chosen


@cache
def habit_table(habit: Habit, seats: int) -> Array:
    """A habit's equally likely declarations, by bank, `years_behind` and the leader's declaration."""
    ranges = range(FAR + 1), range(-FAR, FAR + 1), range(MOST_YEARS + 1)
    wanted = [habit(Sight(behind, bank, seats, heard)) for bank, behind, heard in product(*ranges)]
    width = np.lcm.reduce([*{len(each) for each in wanted}])
    table = np.array([each * (width // len(each)) for each in wanted], np.int32).reshape(*map(len, ranges), width)
    allowed: Array = np.minimum(table, np.arange(FAR + 1, dtype=np.int32)[:, None, None, None])
    return allowed
