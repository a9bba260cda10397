"""Estimates the chances in a free-for-all: this round is worked out exactly, and what it leaves is judged by duels."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gm.games.receipt_wars.rules import COINS
from gm.games.receipt_wars.solver.duels import perfect_table
from gm.games.receipt_wars.solver.model import HEADS, MOST, NUMBERS, OUT, WORN, Array
from gm.games.receipt_wars.state import Stats

_TOTALS = MOST + COINS + 1
_LEAST = 1e-6
"""No duel counts as utterly lost, because a third fighter may step in."""
_DAMAGE = (np.subtract.outer(range(_TOTALS), range(_TOTALS)).clip(0, MOST)[..., None] == range(1, MOST + 1)) * 1.0
"""By the winner's total and the target's, a 1 at the damage done."""


class Aim(NamedTuple):
    """An attack, by the places of its stat and of its target."""

    stat: int
    target: int


class Melee:
    def __init__(self, fighters: Sequence[Stats]) -> None:
        self._fighters = fighters
        numbers = np.array([NUMBERS[stats] for stats in fighters])
        is_hurt = np.eye(len(fighters), dtype=bool)[:, None, None]
        self._unhurt = _standing(numbers)
        self._hurt = _standing(np.where(is_hurt, WORN[numbers][..., None], numbers))
        """Everyone's chance, by who was hurt, by which stat, and how badly."""

    def chances(self, aims: Sequence[Aim], heads: Mapping[int, int]) -> Array:
        """`heads` holds the tosses that are in."""
        chances: Array = self.chances_by_target(aims, 0, heads)[aims[0].target]
        return chances

    def chances_by_target(self, aims: Sequence[Aim], seat: int, heads: Mapping[int, int]) -> Array:
        """Everyone's chance, for each target that one seat might name in place of its own."""
        totals = np.zeros((len(aims), _TOTALS))
        for place, (stats, aim) in enumerate(zip(self._fighters, aims, strict=True)):
            totals[place, stats[aim.stat] :][: COINS + 1] = np.eye(COINS + 1)[heads[place]] if place in heads else HEADS
        below = totals.cumsum(axis=1) - totals
        itself = np.eye(len(aims), dtype=bool)
        bystanders_below = np.where((itself[:, None] | itself)[..., None], 1, below).prod(axis=2)
        # R4, R5: by winner and target, the chance of each damage.
        wounds = np.einsum(
            "wtx,txd->wtd", totals[:, None] * bystanders_below, np.einsum("ty,xyd->txd", totals, _DAMAGE)
        )
        stats_used, targets = zip(*aims, strict=True)
        changes = np.einsum("wtd,twdf->wtf", wounds, self._hurt[:, stats_used] - self._unhurt)
        aimed = changes[range(len(aims)), targets]
        chances: Array = self._unhurt + aimed.sum(axis=0) - aimed[seat] + changes[seat]
        return chances


@lru_cache(maxsize=256)
def melee_of(fighters: tuple[Stats, ...]) -> Melee:
    return Melee(fighters)


def _standing(numbers: Array) -> Array:
    """Each fighter's chance, from the odds against it in a duel with each of the others. It is exact for two."""
    duels = perfect_table()[numbers[..., :, None], numbers[..., None, :]].clip(_LEAST, 1)
    odds_against = np.where(numbers[..., None, :] == OUT, 0, 1 / duels - 1)
    strength = np.where(numbers == OUT, 0, 1 / odds_against.sum(axis=-1).clip(1))
    chances: Array = strength / strength.sum(axis=-1, keepdims=True)
    return chances
