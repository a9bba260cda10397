from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
from hypothesis import given
from hypothesis import strategies as st

from gm.games.expedition.contest_odds import contest_odds, odds_after
from gm.games.expedition.dice import Outcome, joined, outcome, score
from gm.games.expedition.rules import RUNGS

small_pools = st.lists(st.integers(1, 9), max_size=2).map(lambda dice: joined(tuple(dice)))


def throws(pool):
    return product(*(range(1, sides + 1) for sides in pool))


@given(small_pools, small_pools)
def test_the_odds_match_a_count_of_every_throw(pool, against):
    counted = Counter(outcome(score(own) - score(other)) for own, other in product(throws(pool), throws(against)))
    assert contest_odds(pool, against) == {each: Fraction(counted[each], counted.total()) for each in Outcome}


def test_the_odds_match_icepool_for_every_pair_of_rungs_and_for_big_pools():
    def highest(pool):
        return icepool.Pool([icepool.d(sides) for sides in pool]).highest(1).sum() if pool else icepool.Die([1])

    for pool, against in [*product(RUNGS, RUNGS), ((20,) * 50, (20, 12, 12, 7, 1))]:
        margin = highest(pool) - highest(against)
        ranges = range(5, 20), range(1, 5), [0], range(-4, 0), range(-19, -4)
        assert list(contest_odds(pool, against).values()) == [sum(map(margin.probability, each)) for each in ranges]


def test_a_roll_that_is_in_narrows_the_odds():
    assert list(odds_after((7, 2), (8,)).values()) == [Fraction(ways, 8) for ways in (2, 4, 1, 1, 0)]
