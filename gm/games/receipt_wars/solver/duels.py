"""Solves duels exactly. Every wound lowers the sum of the six stats, so the positions are solved in order of that."""

from functools import cache, lru_cache
from threading import Lock

import numpy as np

from gm.games.receipt_wars.rules import COINS, RULEBOOK
from gm.games.receipt_wars.solver import stored
from gm.games.receipt_wars.solver.matrix_game import EQUAL, best_mix
from gm.games.receipt_wars.solver.model import HEADS, MOST, NUMBERS, OUT, POWERS, WORN, Array
from gm.games.receipt_wars.state import Stats

_METHOD = 1
"""Raise it whenever the table would come out differently, so that no stored one is used."""
_BATCH = 2048
_lock = Lock()


def _margins() -> tuple[Array, Array]:
    """R4, R5: by a fighter's lead in power, the chance of dealing each damage, and of a tie."""
    spread = np.convolve(HEADS, HEADS)
    chances = np.zeros((2 * MOST - 1, MOST + 1))
    for lead in range(1 - MOST, MOST):
        for more_heads, chance in enumerate(spread, start=-COINS):
            if lead + more_heads >= 0:
                chances[lead, min(lead + more_heads, MOST)] += chance
    return chances[:, 1:].copy(), chances[:, 0].copy()


_DAMAGE, _TIE = _margins()


def perfect_table() -> Array:
    """The first fighter's chance when both play perfectly, by the two fighters' numbers."""
    with _lock:
        return _perfect_table()


def perfect_chance(first: Stats, second: Stats) -> float:
    return float(perfect_table()[NUMBERS[first], NUMBERS[second]])


def this_round(own: Stats, foe: Stats) -> Array:
    """The chance for each stat against each of the foe's, if both play perfectly from the next round on."""
    table, first, second = perfect_table(), np.array([NUMBERS[own]]), np.array([NUMBERS[foe]])
    tie = _TIE[np.subtract.outer(own, foe)]
    chances: Array = _payoffs(table, first, second)[0] * (1 - tie) + tie * table[first, second]
    return chances


@lru_cache(maxsize=4096)
def perfect_mix(own: Stats, foe: Stats) -> tuple[float, ...]:
    """How often perfect play picks each stat. Between equals it takes the highest."""
    highest_first = np.argsort(np.negative(own), kind="stable")
    return tuple(best_mix(this_round(own, foe)[highest_first])[highest_first.argsort()].tolist())


@cache
def _perfect_table() -> Array:
    key = f"{_METHOD} {RULEBOOK.numbers}"
    if (table := stored.load("duels", key, (OUT + 1, OUT + 1))) is None:
        table = _solve()
        stored.save("duels", key, table)
    return table


def _solve() -> Array:
    table = np.full((OUT + 1, OUT + 1), 0.5)
    table[:, OUT], table[OUT] = 1, 0
    firsts, seconds = np.triu_indices(OUT, 1)
    strength = POWERS.sum(axis=1).astype(np.int8)
    sums = strength[firsts] + strength[seconds]
    for total in np.unique(sums):
        level = np.flatnonzero(sums == total)
        for batch in np.split(level, range(_BATCH, len(level), _BATCH)):
            first, second = firsts[batch], seconds[batch]
            chances = _perfectly(first, second, _payoffs(table, first, second)).clip(0, 1)
            table[first, second], table[second, first] = chances, 1 - chances
    return table


def _payoffs(table: Array, first: Array, second: Array) -> Array:
    """The first fighter's chance for each pair of stats, if they are repeated until somebody is hurt."""
    lead = POWERS[first, :, None] - POWERS[second, None, :]
    after_hitting = table.take(first[:, None, None] * len(table) + WORN[second])
    after_being_hit = table.take(WORN[first] * len(table) + second[:, None, None])
    hitting = np.einsum("pabd,pad->pab", _DAMAGE.take(lead, axis=0), after_hitting)
    being_hit = np.einsum("pabd,pbd->pab", _DAMAGE.take(-lead, axis=0), after_being_hit)
    payoffs: Array = (hitting + being_hit) / (1 - _TIE[lead])
    return payoffs


def _perfectly(first: Array, second: Array, payoffs: Array) -> Array:
    by_stats = payoffs.transpose(1, 2, 0).copy()
    assured: Array = by_stats.min(axis=1).max(axis=0)
    for place in np.flatnonzero(by_stats.max(axis=0).min(axis=0) - assured > EQUAL):
        assured[place] = _mixed_value(
            payoffs[place], _TIE[np.subtract.outer(POWERS[first[place]], POWERS[second[place]])]
        )
    return assured


def _mixed_value(payoffs: Array, tie: Array) -> float:
    """A tie repeats the position, so its value is the one that reproduces itself."""
    value, earlier = float(payoffs.mean()), -1.0
    while abs(value - earlier) > 10 * EQUAL:
        one_round = payoffs * (1 - tie) + tie * value
        value, earlier = float((best_mix(one_round) @ one_round).min()), value
    return value
