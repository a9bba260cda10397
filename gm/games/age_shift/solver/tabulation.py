"""Solves a small table by dynamic programming, from the empty bank upwards.

Humans and cunning seats each choose what is best for themselves, having heard the earlier declarations. The others
follow their habits. A position is its bank and its *spread*: how far each seat is behind the oldest.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from threading import Lock

import numpy as np

from gm.games.age_shift import rules
from gm.games.age_shift.habits import FAR, HABITS
from gm.games.age_shift.solver import model
from gm.games.age_shift.solver.model import MOST_YEARS, SUCCESS, Array, Cast, Position

HORIZONS = {2: 100, 3: 40, 4: 24}
"""By the number of seats, the fullest bank that is solved. A fuller one plays much the same."""
MAX_WORK = 20_000_000
"""How many numbers one solution may add up. It decides how wide a gap in age is told from a wider one."""

_GAPS = range(MOST_YEARS + 1, 101)
_SWEEPS, _SWEEPS_IF_RESTLESS = 400, 5
_SETTLED = 1e-7

Menus = Sequence[Sequence[int]]
"""The declarations that each seat might make."""


class Tabulation:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._seats = cast, cast.seats
        # Two thinking seats can keep changing their minds in answer to each other, if a third seat is playing.
        # Such a table is seldom exact and costs more to sweep, so less of it is solved.
        self._restless = cast.seats > 2 and sum(each not in HABITS for each in cast.temperaments) > 1
        self._horizon = min(HORIZONS[cast.seats] * (2 if self._restless else 3) // 3, cast.bank)
        self._habits = [
            model.habit_table(HABITS[each], cast.seats) if each in HABITS else None for each in cast.temperaments
        ]
        self._lock, self._solved = Lock(), False
        self._settled_up_to = 0
        self._look_up = lru_cache(maxsize=4096)(self._work_out)

    def chances(self, position: Position, choosing: int | None = None) -> Array:
        """Every seat's chance: one column, or one for each declaration open to the seat that is choosing."""
        self._solve_once()
        oldest = max(position.ages)
        spread = int(self._numbers[tuple(min(oldest - age, self._gap) for age in position.ages)])
        return self._look_up(spread, min(position.bank, self._horizon), position.declared, position.succeeded, choosing)

    def is_exact(self, position: Position) -> bool:
        self._solve_once()
        widest = max(position.ages) - min(position.ages) + position.bank
        return widest <= self._gap and position.bank <= self._settled_up_to

    def margin(self, position: Position) -> float:
        """The least difference between two chances that means anything."""
        return 1e-6 if self.is_exact(position) else 0.001

    def is_worth_a_thought(self, position: Position) -> bool:
        return True

    def _solve_once(self) -> None:
        with self._lock:
            if not self._solved:
                self._chart_spreads()
                self._values = np.zeros((self._seats, self._horizon + 1, self._spreads.shape[1]))
                """Each seat's chance as the exchange begins, by bank and spread."""
                self._values[:, 0] = model.shares_of_the_win(-self._spreads)
                for bank in range(1, self._horizon + 1):
                    self._solve_bank(bank)
                self._solved = True

    def _chart_spreads(self) -> None:
        """Numbers every spread, and notes which it becomes after any gain of years and after any swap."""
        seats = self._seats
        work = prod(len(menu) + 1 for menu in self._menus(self._horizon)) * seats * self._horizon * (1 + self._restless)
        affordable = [gap for gap in _GAPS if ((gap + 1) ** seats - gap**seats) * work <= MAX_WORK]
        self._gap = min(max(affordable, default=_GAPS[0]), self._cast.bank)
        grid = np.indices((self._gap + 1,) * seats, np.int8)
        someone_leads = grid.min(axis=0) == 0
        self._spreads = grid[:, someone_leads].astype(np.int32)
        self._numbers = someone_leads.cumsum(dtype=np.int32).reshape(someone_leads.shape) - 1
        gains = np.indices((MOST_YEARS + 1,) * seats, np.int8).reshape(seats, -1, 1)
        moved = self._spreads[:, None].astype(np.int8) - gains
        self._after_gains = self._numbers[tuple(np.minimum(moved - moved.min(axis=0), self._gap))]
        orders = [
            [[{one: other, other: one}.get(seat, seat) for seat in range(seats)] for other in range(seats)]
            for one in range(seats)
        ]
        self._after_swap = self._numbers[tuple(np.moveaxis(self._spreads[orders], 2, 0))]
        self._behind = model.years_behind(-self._spreads)
        self._leader = self._spreads.argmin(axis=0)

    def _solve_bank(self, bank: int) -> None:
        """A round in which every roll fails leads back to the same bank, so its values are swept until they settle."""
        everywhere, menus = np.arange(self._spreads.shape[1]), self._menus(bank)
        successes = [SUCCESS[list(menu)] for menu in menus]
        with_progress = self._after_rolls(everywhere, bank, menus, successes)
        all_fail = prod(self._along(seat, 1 - chances) for seat, chances in enumerate(successes))
        weights = self._habit_weights(everywhere, bank, menus)
        swaps = self._swaps(bank)
        values = self._values[:, bank - 1]
        for _ in range(_SWEEPS_IF_RESTLESS if self._restless else _SWEEPS):
            stalled = all_fail * values.reshape(self._seats, *[1] * self._seats, -1)
            opening = self._after_declaring(with_progress + stalled, weights).reshape(self._seats, -1)
            values, earlier = self._before_exchange(opening, swaps), values
            if abs(values - earlier).max() < _SETTLED:
                self._settled_up_to += self._settled_up_to == bank - 1
                break
        self._values[:, bank] = values

    def _work_out(
        self,
        spread: int,
        bank: int,
        declared: tuple[int, ...],
        succeeded: tuple[bool | None, ...],
        choosing: int | None,
    ) -> Array:
        menus = [
            rules.declarations(bank) if seat == choosing else [years] if years else menu
            for seat, (years, menu) in enumerate(zip(declared, self._menus(bank), strict=True))
        ]
        successes = [
            SUCCESS[list(menu)] if known is None else np.array([float(known)])
            for menu, known in zip(menus, succeeded, strict=True)
        ]
        here = np.array([spread])
        outcomes = self._after_rolls(here, bank, menus, successes)
        weights = self._habit_weights(here, bank, menus)
        return self._after_declaring(outcomes, weights, choosing).reshape(self._seats, -1)

    def _menus(self, bank: int) -> Menus:
        return [
            rules.declarations(bank) if habit is None else np.bincount(habit[min(bank, FAR)].flat).nonzero()[0].tolist()
            for habit in self._habits
        ]

    def _after_rolls(self, spreads: Array, bank: int, menus: Menus, successes: Sequence[Array]) -> Array:
        """A5, A6: the chances once everyone has declared, with an axis for each seat's declaration."""
        wanted = np.array(np.meshgrid(*([0, *menu] for menu in menus), indexing="ij"))
        taken = model.years_taken(wanted, bank)
        gains = np.ravel_multi_index(tuple(taken), (MOST_YEARS + 1,) * self._seats)
        reached = self._after_gains[:, spreads][gains] + (bank - taken.sum(axis=0))[..., None] * self._values.shape[2]
        values: Array = self._values.reshape(self._seats, -1).take(reached, axis=1)
        for seat, success in enumerate(successes):
            earlier_axes = (slice(None),) * (seat + 1)
            failed, values = values[*earlier_axes, :1], values[*earlier_axes, 1:]
            values = (values - failed) * self._along(seat, success) + failed
        return values

    def _habit_weights(self, spreads: Array, bank: int, menus: Menus) -> list[Array | None]:
        """For each seat with a habit, how likely each of its declarations is, given the earlier ones."""
        weights: list[Array | None] = []
        heard = np.zeros(len(spreads), int)
        for seat, (habit, menu) in enumerate(zip(self._habits, menus, strict=True)):
            years = self._along(seat, np.array(menu))
            if habit is None or len(menu) == 1:
                weights.append(None)
            else:
                wanted = habit[min(bank, FAR), self._behind[seat, spreads], heard]
                weights.append((wanted == years[..., None]).mean(axis=-1))
            heard = np.where(self._leader[spreads] == seat, years, heard)
        return weights

    def _after_declaring(self, values: Array, weights: Sequence[Array | None], choosing: int | None = None) -> Array:
        """A3: settles each seat's declaration from the last seat back, but for the one that is choosing."""
        for seat, weight in reversed(list(enumerate(weights))):
            if seat != choosing and values.shape[seat + 1] > 1:
                if weight is None:
                    values = _best_for(seat, np.split(values, values.shape[seat + 1], axis=seat + 1))
                else:
                    values = (values * weight).sum(axis=seat + 1, keepdims=True)
        return values

    def _swaps(self, bank: int) -> list[list[Array]]:
        """A7, A12: for each winner of the exchange, the spreads that it may swap into."""
        oldest = (sum(self._cast.original_ages) - bank + self._spreads.sum(axis=0)) // self._seats
        ages, everywhere = oldest - self._spreads, np.arange(len(oldest))
        return [
            [swaps[other] for other in range(self._seats) if other != seat]
            if self._cast.temperaments[seat] is None
            else [swaps[model.targets(self._cast, ages, np.full_like(oldest, seat)), everywhere]]
            for seat, swaps in enumerate(self._after_swap)
        ]

    def _before_exchange(self, opening: Array, swaps: list[list[Array]]) -> Array:
        """A7, A8: every seat is as likely as the next to win it."""
        chosen = [_best_for(seat, [opening.take(to, axis=1) for to in each]) for seat, each in enumerate(swaps)]
        values: Array = np.mean(chosen, axis=0)
        return values

    def _along(self, seat: int, numbers: Array) -> Array:
        """Lays numbers along the axis of one seat's declaration."""
        return numbers.reshape(-1, *[1] * (self._seats - seat))


def _best_for(seat: int, options: Sequence[Array]) -> Array:
    """In each position, the option that is best for one seat. Rounding must not decide between equals."""
    best = options[0]
    for option in options[1:]:
        best = np.where(option[seat] > best[seat] + _SETTLED / 10, option, best)
    return best
