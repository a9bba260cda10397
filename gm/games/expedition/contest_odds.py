"""E1, E2: the exact odds of a contest."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import prod

from gm.core.percent import percent
from gm.games.expedition.dice import Outcome, Pool, outcome, score, spell_pool
from gm.games.expedition.rules import SUCCESSES

Odds = dict[Outcome, Fraction]


def contest_odds(pool: Pool, against: Pool) -> Odds:
    return _odds(_ways_to_score(pool), against)


def odds_after(faces: Sequence[int], against: Pool) -> Odds:
    """Once the acting side has rolled."""
    return _odds({score(faces): 1}, against)


@lru_cache
def mean_successes(pool: Pool, against: Pool) -> float:
    """E3: what one member's own roll adds, on average."""
    return float(sum(SUCCESSES[each] * chance for each, chance in contest_odds(pool, against).items()))


def fractions(pool: Pool, against: Pool) -> dict[str, str]:
    return {each: f"{chance.numerator}/{chance.denominator}" for each, chance in contest_odds(pool, against).items()}


def describe(pool: Pool, against: Pool) -> str:
    return "\n".join(
        [f"{spell_pool(pool, 'No dice')} against {spell_pool(against)}:", *listed(contest_odds(pool, against))]
    )


def listed(odds: Odds) -> list[str]:
    return [f"  {each.replace('_', ' '):16} {percent(chance):>10}  {chance}" for each, chance in odds.items()]


def _odds(scores: dict[int, int], against: Pool) -> Odds:
    margins: dict[int, int] = {}
    theirs = _ways_to_score(against).items()
    for own, ways in scores.items():
        for other, other_ways in theirs:
            margins[own - other] = margins.get(own - other, 0) + ways * other_ways
    outcomes = dict.fromkeys(Outcome, 0)
    for margin, ways in margins.items():
        outcomes[outcome(margin)] += ways
    throws = sum(outcomes.values())
    return {each: Fraction(ways, throws) for each, ways in outcomes.items()}


def _ways_to_score(pool: Pool) -> dict[int, int]:
    """A pool scores at most n when every die does."""
    if not pool:
        return {score(()): 1}
    at_most = [prod([min(limit, sides) for sides in pool]) for limit in range(max(pool) + 1)]
    return {highest: more - fewer for highest, (fewer, more) in enumerate(pairwise(at_most), start=1)}
