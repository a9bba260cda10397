"""Fighters and coins, in arrays."""

from itertools import product
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gm.games.receipt_wars.rules import COINS, STAT_VALUES, STATS, WEARS_DOWN
from gm.games.receipt_wars.state import Stats

Array = NDArray[Any]

MOST = STAT_VALUES[-1]
"""The highest stat, and so a wound that nobody survives."""
NUMBERS = {Stats(*stats): number for number, stats in enumerate(product(STAT_VALUES, repeat=len(STATS)))}
"""Every fighter that there can be."""
OUT = len(NUMBERS)
"""The number of a fighter who has fallen."""
POWERS = np.array(list(NUMBERS))
HEADS = np.array([comb(COINS, heads) for heads in range(COINS + 1)]) / 2**COINS


def _worn() -> Array:
    damage = np.arange(1, MOST + 1)
    worn = []
    for stat in STATS:
        place = STATS.index(WEARS_DOWN[stat])
        number = np.arange(OUT)[:, None] - damage * MOST ** (len(STATS) - 1 - place)
        worn.append(np.where(POWERS[:, place, None] > damage, number, OUT))
    return np.stack(worn, axis=1)


WORN = _worn()
"""R3, R4, R6: what a fighter becomes, by the stat that attacks it and the damage, from 1 to `MOST` or more."""
