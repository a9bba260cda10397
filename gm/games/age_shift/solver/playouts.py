"""Estimates the chances at a large table by playing a position out many times.

The dice are one fixed sample that has nothing to do with any game's seed. Every choice is tried on the same sample,
so that luck cancels out of a comparison.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gm.games.age_shift import rules
from gm.games.age_shift.habits import FAR, HABITS, shrewd
from gm.games.age_shift.solver import model
from gm.games.age_shift.solver.model import Array, Cast, Position

PLAYOUTS = 30 * len(rules.THROWS)
HORIZON_PER_SEAT = 4
"""With more years than this in the bank for each seat, the exchanges still to come wash out any choice."""

_LONG_GAME_PER_SEAT = 10
"""Beyond the horizon, the chances are those at the opening of a game no longer than this."""
_ROUNDS = 16
_NEEDED = np.array([0, *rules.NEEDED.values()], np.int8)


class Playouts:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._horizon = HORIZON_PER_SEAT * cast.seats
        self._habits = [model.habit_table(HABITS.get(each, shrewd), cast.seats) for each in cast.temperaments]
        random = np.random.default_rng(0)

        def evenly(values: list[int], *shape: int) -> Array:
            """Each value comes up equally often."""
            return random.permuted(np.tile(np.resize(np.array(values, np.int8), PLAYOUTS), (*shape, 1)), axis=-1)

        self._rolls = evenly(list(rules.THROWS.values()), _ROUNDS, cast.seats)
        self._whims = evenly(list(range(6)), _ROUNDS, cast.seats)
        self._swappers = evenly(list(range(cast.seats)), _ROUNDS)
        self._look_up = lru_cache(maxsize=1024)(self._estimate)

    def chances(self, position: Position, choosing: int | None = None) -> Array:
        """Every seat's chance: one column, or one for each declaration open to the seat that is choosing."""
        if not self.is_worth_a_thought(position):
            seats = self._cast.seats
            bank = min(self._cast.bank, _LONG_GAME_PER_SEAT * seats)
            opening = Position((self._cast.start,) * seats, bank, (0,) * seats, (None,) * seats)
            return self._look_up(opening, None).repeat(1 if choosing is None else model.MOST_YEARS, axis=1)
        return self._look_up(position, choosing)

    def is_exact(self, position: Position) -> bool:
        return False

    def margin(self, position: Position) -> float:
        """The least difference between two chances that means anything."""
        return 0.001

    def is_worth_a_thought(self, position: Position) -> bool:
        return position.bank <= self._horizon

    def _estimate(self, position: Position, choosing: int | None) -> Array:
        """The chooser's own roll is weighed rather than thrown, which takes much of the noise out of a comparison."""
        if choosing is None:
            return self._play_out([position])
        options = list(rules.declarations(position.bank))
        # What it declared and missed matters only if it leads, for then others may answer its declaration.
        leads = position.ages.index(max(position.ages)) == choosing
        branches = [(years, True) for years in options] + [(years, False) for years in options[: None if leads else 1]]
        played = self._play_out([position.rolled(choosing, *branch) for branch in branches])
        succeeded, failed = played[:, : len(options)], played[:, len(options) :]
        chances: Array = failed + (succeeded - failed) * model.SUCCESS[options]
        return chances

    def _play_out(self, positions: Sequence[Position]) -> Array:
        """Every seat's chance in each position."""
        ages, bank, given, known = (
            np.array(part, float).T.repeat(PLAYOUTS, axis=-1) for part in zip(*positions, strict=True)
        )
        ages, bank, given = ages.astype(np.int32), bank.astype(np.int32), given.astype(np.int32)
        games, final_ages = np.arange(len(bank)), np.empty_like(ages)
        for number in range(_ROUNDS):
            sample = games % PLAYOUTS
            declared = self._declare(ages, bank, None if number else given, self._whims[number].take(sample, axis=1))
            succeeded = self._rolls[number].take(sample, axis=1) >= _NEEDED.take(declared)
            if not number:
                succeeded = np.where(np.isnan(known), succeeded, known == 1)
            taken = model.years_taken(declared * succeeded, bank)
            ages, bank = ages + taken, bank - taken.sum(axis=0, dtype=np.int32)
            final_ages[:, games] = ages
            if not (going_on := np.flatnonzero(bank)).size:
                break
            games, ages, bank = games[going_on], ages.take(going_on, axis=1), bank[going_on]
            self._swap(ages, self._swappers[number, games % PLAYOUTS])
        chances: Array = model.shares_of_the_win(final_ages).reshape(len(ages), -1, PLAYOUTS).mean(axis=2)
        return chances

    def _declare(self, ages: Array, bank: Array, given: Array | None, whims: Array) -> Array:
        declared, heard = np.empty_like(ages), np.zeros_like(bank)
        behind, leader, seen = model.years_behind(ages), ages.argmax(axis=0), np.minimum(bank, FAR)
        for seat, habit in enumerate(self._habits):
            if given is not None and given[seat].all():
                declared[seat] = given[seat]
            else:
                declared[seat] = habit[seen, behind[seat], heard, whims[seat] % habit.shape[-1]]
            heard = np.where(leader == seat, declared[seat], heard)
        return declared

    def _swap(self, ages: Array, swapper: Array) -> None:
        target, games = model.targets(self._cast, ages, swapper), np.arange(len(swapper))
        ages[swapper, games], ages[target, games] = ages[target, games], ages[swapper, games]
