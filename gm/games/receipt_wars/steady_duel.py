"""A duel between two `steady` fighters, solved exactly, with any handicap. H7 goes by it, so saved games do too."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import comb

from gm.games.receipt_wars.rules import COINS, MOST_EXTRA_COINS, STATS, WEARS_DOWN

Fighter = tuple[int, ...]
"""Speed, Might and Brain."""

_WORN = [STATS.index(WEARS_DOWN[stat]) for stat in STATS]


class Duel:
    """The first fighter tosses `extra` more coins than the second."""

    def __init__(self, extra: int) -> None:
        self._extra = extra
        self.chance = cache(self._chance)

    def chance_with(self, first: Fighter, second: Fighter, own: int, theirs: int) -> float:
        """The first fighter's, if this round is fought with the stats at those places."""
        hurt, tie = self._if_hurt(first, second, own, theirs)
        return hurt + tie * self.chance(first, second)

    def _chance(self, first: Fighter, second: Fighter) -> float:
        hurt, tie = self._if_hurt(first, second, first.index(max(first)), second.index(max(second)))
        return hurt / (1 - tie)

    def _if_hurt(self, first: Fighter, second: Fighter, own: int, theirs: int) -> tuple[float, float]:
        hits, tie, wounds = _margins(first[own] - second[theirs], self._extra)
        won = sum(p * self.chance(first, worn) for p, worn in zip(hits, _survivals(second, _WORN[own]), strict=False))
        won += sum(hits[second[_WORN[own]] - 1 :])
        won += sum(
            p * self.chance(worn, second) for p, worn in zip(wounds, _survivals(first, _WORN[theirs]), strict=False)
        )
        return won, tie


@lru_cache(maxsize=4096)
def steady_chance(first: Fighter, second: Fighter, extra: int = 0) -> float:
    return Duel(extra).chance(first, second)


def handicap_for(fighters: Mapping[str, Fighter]) -> dict[str, int]:
    """H7: the extra coins of whoever gets any."""
    if len(fighters) != 2:
        return {}
    weaker, stronger = underdog_first(fighters)
    return {weaker: extra} if (extra := _evenest(fighters[weaker], fighters[stronger])) else {}


def underdog_first(duellists: Mapping[str, Fighter]) -> tuple[str, str]:
    first, second = duellists
    return (second, first) if steady_chance(duellists[first], duellists[second]) > 0.5 else (first, second)


def _evenest(weaker: Fighter, stronger: Fighter) -> int:
    """Each coin helps, so the search ends at the first that tips the balance."""
    chances = [steady_chance(weaker, stronger)]
    while chances[-1] < 0.5 and len(chances) <= MOST_EXTRA_COINS:
        chances.append(steady_chance(weaker, stronger, len(chances)))
    return min(range(len(chances)), key=lambda extra: abs(chances[extra] - 0.5))


@cache
def _margins(lead: int, extra: int) -> tuple[list[float], float, list[float]]:
    """R4, R5: the chances of dealing 1, 2 and so on, of a tie, and of taking 1, 2 and so on."""
    coins = 2 * COINS + extra  # The first fighter's heads and the second's tails count alike.
    chances = {lead + ups - COINS: comb(coins, ups) / 2**coins for ups in range(coins + 1)}
    hits = [chances.get(damage, 0) for damage in range(1, max(chances) + 1)]
    return hits, chances.get(0, 0), [chances.get(-damage, 0) for damage in range(1, 1 - min(chances))]


@cache
def _survivals(fighter: Fighter, place: int) -> list[Fighter]:
    """After a wound of 1, 2 and so on, short of a knockout."""
    return [(*fighter[:place], left, *fighter[place + 1 :]) for left in range(fighter[place] - 1, 0, -1)]
