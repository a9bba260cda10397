"""The best play in a small game of one simultaneous choice, where one side's gain is the other's loss."""

from itertools import combinations, product

import numpy as np

from gm.games.receipt_wars.solver.model import Array

EQUAL = 1e-12


def best_mix(payoffs: Array) -> Array:
    """How often to pick each row, so that the worst column is as good as it can be. Earlier rows win ties."""
    rows, columns = payoffs.shape
    candidates = list(np.eye(rows))
    if payoffs.max(axis=0).min() - payoffs.min(axis=1).max() > EQUAL:
        # With no saddle point, the best mix makes some columns equally good, and uses as many rows as those.
        for size in range(2, min(rows, columns) + 1):
            for used, levelled in product(combinations(range(rows), size), combinations(range(columns), size)):
                part = payoffs[np.ix_(used, levelled)]
                equations = np.vstack([(part[:, 1:] - part[:, :1]).T, np.ones(size)])
                if np.linalg.det(equations) and (weights := np.linalg.solve(equations, np.eye(size)[-1])).min() >= 0:
                    candidates.append(weights @ np.eye(rows)[list(used)])
    guarantees = (np.array(candidates) @ payoffs).min(axis=1)
    mix: Array = candidates[np.flatnonzero(guarantees >= guarantees.max() - EQUAL)[0]]
    return mix
