"""The cunning fighter: perfect in a duel, and a round ahead of everyone in a free-for-all."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING

from gm.core.luck import Luck
from gm.games.receipt_wars.rules import STATS, Stat
from gm.games.receipt_wars.state import Ring

if TYPE_CHECKING:
    from gm.games.receipt_wars.solver.melee import Aim, Melee

Plans = Mapping[str, tuple[Stat, str]]
"""The stat and the target that each fighter has named, or is expected to."""

_GRAIN = 2**32


def attack(ring: Ring, name: str, luck: Luck, expected: Plans) -> tuple[Stat, str]:
    """R7: it sees the ring and knows its rivals' habits, but never sees this round's choices."""
    if len(ring.standing) > 2:
        return next(iter(weigh_melee(ring, name, expected)))
    from gm.games.receipt_wars.solver.duels import perfect_mix

    (foe,) = ring.foes(name)
    mix = perfect_mix(ring.stats[name], ring.stats[foe])
    draw = luck.below(_GRAIN) / _GRAIN * sum(mix)
    return STATS[bisect(list(accumulate(mix)), draw)], foe


def weigh_melee(ring: Ring, name: str, plans: Plans) -> dict[tuple[Stat, str], float]:
    """The estimated chance after each attack, best first. Between equals, a higher stat and a nearer foe lead."""
    melee, seat = melee_in(ring), ring.standing.index(name)
    chances: dict[tuple[Stat, str], float] = {}
    for stat in sorted(STATS, key=ring.stats[name].of, reverse=True):
        own = melee.chances_by_target(aims(ring, {**plans, name: (stat, name)}), seat, {})[:, seat].tolist()
        chances |= {(stat, foe): own[ring.standing.index(foe)] for foe in ring.foes(name)}
    return dict(sorted(chances.items(), key=lambda each: -round(each[1], 12)))


def melee_in(ring: Ring) -> "Melee":
    from gm.games.receipt_wars.solver.melee import melee_of

    return melee_of(tuple([ring.stats[name] for name in ring.standing]))


def aims(ring: Ring, plans: Plans) -> "list[Aim]":
    from gm.games.receipt_wars.solver.melee import Aim

    return [Aim(STATS.index(plans[name][0]), ring.standing.index(plans[name][1])) for name in ring.standing]
