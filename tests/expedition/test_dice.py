"""E1 and E2."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gm.core.errors import SetupError
from gm.games.expedition.dice import Outcome, outcome, read_pool, score


def chances(pool, against):
    throws = [list(product(*(range(1, sides + 1) for sides in read_pool(text)))) for text in (pool, against)]
    tally = Counter(outcome(score(ours) - score(theirs)) for ours, theirs in product(*throws))
    return {result: Fraction(ways, tally.total()) for result, ways in tally.items()}


def test_d12_and_d4_against_2d8_has_the_chances_of_the_rulebook():
    found = chances("d12+d4", "2d8")
    assert [str(found[result]) for result in Outcome] == ["35/192", "527/1536", "23/256", "41/128", "33/512"]


def test_no_skill_against_d4_succeeds_one_time_in_four():
    assert chances("none", "d4") == {Outcome.TIE: Fraction(1, 4), Outcome.LOSS: Fraction(3, 4)}


@pytest.mark.parametrize(
    ("text", "pool"),
    [("d12+d4", (12, 4)), ("D12 + D4", (12, 4)), ("d4+d12", (12, 4)), ("2d8", (8, 8)), (" None ", ()), ("d20", (20,))],
)
def test_a_pool_is_read_however_it_is_spelled(text, pool):
    assert read_pool(text) == pool


@pytest.mark.parametrize("text", ["d30", "d0", "0d6", "4", "d4+", "d4+2", "d", "51d6", "999999d6", "d6+" * 5000 + "d6"])
def test_what_is_no_pool_is_refused(text):
    with pytest.raises(SetupError):
        read_pool(text)
