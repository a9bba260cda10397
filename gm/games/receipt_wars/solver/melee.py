"""Estimates the chances in a free-for-all: a round is worked out exactly, and what it leaves is judged by duels."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gm.games.receipt_wars.rules import COINS, STATS
from gm.games.receipt_wars.solver.duels import perfect_table
from gm.games.receipt_wars.solver.model import HEADS, MOST, NUMBERS, OUT, POWERS, WORN, Array
from gm.games.receipt_wars.state import Stats

_TOTALS = MOST + COINS + 1
_LEAST = 1e-6
"""No duel counts as utterly lost, because a third fighter may step in."""
_CERTAINTY = 1.1
"""A crowd evens the chances out. This is fitted to the winners of simulated fights of 3, 4 and 8."""
_DAMAGE = (np.subtract.outer(range(_TOTALS), range(_TOTALS)).clip(0, MOST)[..., None] == range(1, MOST + 1)) * 1.0
"""By the winner's total and the target's, a 1 at the damage done."""


class Round(NamedTuple):
    """Those still standing, and the places of the stat and of the target that each attacks with and at."""

    fighters: Sequence[Stats]
    stats: Sequence[int]
    targets: Sequence[int]


def chances(now: Round, heads: Mapping[int, int]) -> Array:
    """Everyone's chance. `heads` holds the tosses that are in."""
    numbers, seats = _numbers([now]), range(len(now.fighters))
    unhurt = _standing(numbers[0])
    wounds = _wounds(tuple(POWERS[numbers[0], now.stats].tolist()), tuple(heads.items()))[seats, now.targets]
    changes = _aftermath(numbers)[0, now.targets, now.stats] - unhurt
    estimates: Array = unhurt + np.einsum("wd,wdf->f", wounds, changes)
    return estimates


def weigh(now: Round, seat: int, sequels: Mapping[tuple[int, int, int], Round]) -> Array:
    """One seat's chance, by the stat and the target that it might choose.

    `sequels` holds the rounds to look into as well, by the target, the stat and the damage that lead to them.
    """
    aftermath = _aftermath(_numbers([now]))[..., seat]
    if later := list(sequels.values()):
        best = _by_attack(later, seat, _aftermath(_numbers(later))[..., seat]).max(axis=(1, 2))
        targets, stats, damages = np.array(list(sequels)).T
        aftermath[0, targets, stats, damages - 1] = best
    weighed: Array = _by_attack([now], seat, aftermath)[0]
    return weighed


def _by_attack(rounds: Sequence[Round], seat: int, aftermath: Array) -> Array:
    """For each round, a seat's chance by its stat and its target, if the attacks repeat until somebody is hurt."""
    numbers, each = _numbers(rounds), np.arange(len(rounds))[:, None, None]
    itself = np.arange(numbers.shape[1]) == seat
    stats = np.where(itself, np.arange(len(STATS))[:, None], np.array([one.stats for one in rounds])[:, None])
    powers = POWERS[numbers[:, None], stats].tolist()
    wounds = np.array([[_wounds(tuple(row)) for row in by_stat] for by_stat in powers])
    aimed = np.eye(len(itself))[[one.targets for one in rounds]] * ~itself[:, None]

    def by_target(values: Array) -> Array:
        """The rivals' attacks as they are aimed, and the seat's own at each target in turn."""
        summed: Array = np.einsum("rswtd,rwt->rs", values, aimed)[..., None] + values[:, :, seat].sum(axis=-1)
        return summed

    outcomes = aftermath.swapaxes(1, 2)[each, stats]
    weighed: Array = np.where(itself, 0, by_target(wounds * outcomes) / by_target(wounds).clip(_LEAST**4))
    return weighed


@lru_cache(maxsize=1024)
def _wounds(powers: tuple[int, ...], heads: tuple[tuple[int, int], ...] = ()) -> Array:
    """R4, R5: by winner and target, the chance of each damage."""
    totals, tossed = np.zeros((len(powers), _TOTALS)), dict(heads)
    for seat, power in enumerate(powers):
        totals[seat, power:][: COINS + 1] = np.eye(COINS + 1)[tossed[seat]] if seat in tossed else HEADS
    itself = np.eye(len(powers), dtype=bool)
    bystanders_below = np.where((itself[:, None] | itself)[..., None], 1, totals.cumsum(axis=1) - totals).prod(axis=2)
    damage = np.einsum("ty,xyd->txd", totals, _DAMAGE)
    wounds: Array = np.einsum("wtx,txd->wtd", totals[:, None] * bystanders_below, damage)
    return wounds


def _numbers(rounds: Sequence[Round]) -> Array:
    return np.array([[NUMBERS[stats] for stats in one.fighters] for one in rounds])


def _aftermath(numbers: Array) -> Array:
    """For each round, everyone's chance: by who is hurt, by which stat, and how badly."""
    is_hurt = np.eye(numbers.shape[1], dtype=bool)[:, None, None]
    return _standing(np.where(is_hurt, WORN[numbers][..., None], numbers[:, None, None, None]))


def _standing(numbers: Array) -> Array:
    """Each fighter's chance, from the odds against it in a duel with each of the others. It is exact for two."""
    own = np.moveaxis(numbers, -1, 0).copy()
    # The table gives a sure win against the fallen, so they add no odds.
    odds_against = (1 / perfect_table().take(own * (OUT + 1) + own[:, None]).clip(_LEAST, 1) - 1).sum(axis=0)
    standing = (own != OUT).sum(axis=0)
    strength = (own != OUT) / odds_against.clip(1) ** np.where(standing > 2, _CERTAINTY / np.sqrt(standing), 1)
    estimates: Array = np.moveaxis(strength / strength.sum(axis=0), 0, -1)
    return estimates
