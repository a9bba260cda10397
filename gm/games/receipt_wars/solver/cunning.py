"""The cunning fighter: perfect in a duel, and a round or two ahead of everyone in a free-for-all."""

from bisect import bisect
from collections.abc import Callable, Mapping
from itertools import accumulate, product
from typing import TYPE_CHECKING

from gm.core.luck import Luck
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN, Stat
from gm.games.receipt_wars.state import Ring

if TYPE_CHECKING:
    from gm.games.receipt_wars.solver.melee import Round

Aim = tuple[Stat, str]
Habits = Callable[[Ring, str], Aim]
"""The stat and the target that a fighter is expected to name."""

_GRAIN = 2**32
_FEW_ENOUGH_FOR_TWO_ROUNDS = 3


def attack(ring: Ring, name: str, luck: Luck, habits: Habits) -> Aim:
    """R7: it sees the ring and knows its rivals' habits, but never sees this round's choices."""
    if len(ring.standing) > 2:
        return next(iter(weigh_melee(ring, name, habits, {})))
    from gm.games.receipt_wars.solver.duels import perfect_mix

    (foe,) = ring.foes(name)
    limits = list(accumulate(perfect_mix(ring.stats[name], ring.stats[foe])))
    return STATS[bisect(limits, luck.below(_GRAIN) / _GRAIN * limits[-1])], foe


def weigh_melee(ring: Ring, name: str, habits: Habits, heard: Mapping[str, Aim]) -> dict[Aim, float]:
    """The estimated chance after each attack, best first. Between equals, a higher stat and a nearer foe lead."""
    from gm.games.receipt_wars.solver import melee

    now, seat = expected_round(ring, habits, heard), ring.standing.index(name)
    sequels = _sequels(ring, now, seat, habits) if len(ring.standing) <= _FEW_ENOUGH_FOR_TWO_ROUNDS else {}
    weighed = melee.weigh(now, seat, sequels).tolist()
    aims = product(sorted(STATS, key=ring.stats[name].of, reverse=True), ring.foes(name))
    chances = {(stat, foe): weighed[STATS.index(stat)][ring.standing.index(foe)] for stat, foe in aims}
    return dict(sorted(chances.items(), key=lambda each: -round(each[1], 12)))


def expected_round(ring: Ring, habits: Habits, heard: Mapping[str, Aim]) -> "Round":
    from gm.games.receipt_wars.solver.melee import Round

    aims = [heard.get(name) or habits(ring, name) for name in ring.standing]
    fighters = [ring.stats[name] for name in ring.standing]
    return Round(fighters, [STATS.index(stat) for stat, _ in aims], [ring.standing.index(foe) for _, foe in aims])


def _sequels(ring: Ring, now: "Round", seat: int, habits: Habits) -> "dict[tuple[int, int, int], Round]":
    """The round that would follow each wound short of a knockout."""
    seats = range(len(ring.standing))
    attackers = {(now.targets[rival], now.stats[rival]): rival for rival in seats if rival != seat}
    attackers |= {(foe, stat): seat for foe, stat in product(seats, range(len(STATS))) if foe != seat}
    sequels = {}
    for (target, stat), attacker in attackers.items():
        name, worn = ring.standing[target], WEARS_DOWN[STATS[stat]]
        stats, grudges = ring.stats[name], {**ring.last_hurt_by, name: ring.standing[attacker]}
        for damage in range(1, stats.of(worn)):
            hurt = {**ring.stats, name: stats._replace(**{worn: stats.of(worn) - damage})}
            sequels[target, stat, damage] = expected_round(Ring(hurt, ring.standing, grudges), habits, {})
    return sequels
