"""The exact odds of a round, and of a duel."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from gm.core.errors import SetupError
from gm.core.percent import percent
from gm.core.text import excerpt
from gm.games.receipt_wars.engine import check_stats
from gm.games.receipt_wars.receipts.printed import read_typed_stats, write_stats
from gm.games.receipt_wars.rules import STATS, Stat
from gm.games.receipt_wars.state import Attacking, Company, State, Stats, Tossing
from gm.games.receipt_wars.steady_duel import handicap_for, steady_chance, underdog_first

_LOPSIDED = 0.3

Totals = Mapping[int, Fraction]
"""The chance of each total that a fighter might reach."""


def describe(state: State) -> str | None:
    phase = state.phase
    if isinstance(phase, Tossing):
        chances = round_winners(state, phase)
        lines = [f"{name} wins the round {percent(chance)} of the time." for name, chance in chances.items()]
        return "\n".join([*lines, f"Nobody is hurt {percent(1 - sum(chances.values()))} of the time."])
    if isinstance(phase, Attacking):
        choosing = [name for name in phase.waiting if name in state.company.humans]
        return "\n".join(_by_stat(state, phase, name) for name in choosing)
    return None


def _by_stat(state: State, phase: Attacking, who: str) -> str:
    ring, named = state.ring, {name: attack.stat for name, attack in phase.attacks.items()}
    foes = [_totals(state, foe, named.get(foe, ring.stats[foe].best)) for foe in ring.foes(who)]
    each = [f"{stat.label} {percent(_beats(_totals(state, who, stat), foes))}" for stat in STATS]
    guess = ", against the highest stat of anyone yet to attack" * (len(phase.waiting) > 1)
    return f"{who}'s chance of winning this round{guess}: {', '.join(each)}."


class Meeting(NamedTuple):
    """How a duel looks before its first toss, if both play `steady`."""

    underdog: str
    favourite: str
    chance: float
    """The underdog's, without a handicap."""
    extra_coins: int
    """What the handicap gives, or would give."""
    evened: float

    @property
    def is_lopsided(self) -> bool:
        return self.chance < _LOPSIDED and self.extra_coins > 0


def meeting(company: Company) -> Meeting | None:
    fresh = {name: seat.stats for name, seat in company.seats.items()}
    if len(fresh) != 2:
        return None
    underdog, favourite = underdog_first(fresh)
    pair, extra = (fresh[underdog], fresh[favourite]), handicap_for(fresh).get(underdog, 0)
    return Meeting(underdog, favourite, steady_chance(*pair), extra, steady_chance(*pair, extra))


def round_winners(state: State, phase: Tossing) -> dict[str, Fraction]:
    """R4, R5: each fighter's chance of the highest total, given the tosses that are in."""
    standing = state.ring.standing
    totals = {name: _totals(state, name, phase.attacks[name].stat, phase.heads.get(name)) for name in standing}
    return {name: _beats(own, [totals[foe] for foe in state.ring.foes(name)]) for name, own in totals.items()}


def read_stats(name: str, text: str) -> Stats:
    if not (stats := read_typed_stats(text)):
        raise SetupError(f"A fighter is Speed, Might and Brain, such as 3,5,2, and {excerpt(text)} is not.")
    return check_stats(name, stats)


def duel_chances(first: Stats, second: Stats) -> dict[str, float]:
    from gm.games.receipt_wars.solver.duels import perfect_chance

    return {"steady": round(steady_chance(first, second), 6), "perfect": round(perfect_chance(first, second), 6)}


def describe_duel(first: Stats, second: Stats) -> str:
    chances, own, foe = duel_chances(first, second), write_stats(first), write_stats(second)
    return (
        f"The chance that {own} beats {foe}:\n"
        f"  {chances['steady']:.6f}  if both always attack with their highest stat\n"
        f"  {chances['perfect']:.6f}  if both play perfectly\n"
        f"Perfect play opens with {_opening(first, second)} for {own}, and with {_opening(second, first)} for {foe}."
    )


def _opening(own: Stats, foe: Stats) -> str:
    from gm.games.receipt_wars.solver.duels import perfect_mix

    used = {stat.label: share for stat, share in zip(STATS, perfect_mix(own, foe), strict=True) if share}
    return " or ".join(label + f" ({percent(share, 0)} of the time)" * (len(used) > 1) for label, share in used.items())


def _totals(state: State, who: str, stat: Stat, heads: int | None = None) -> Totals:
    power, coins = state.ring.stats[who].of(stat), state.company.coins(who)
    if heads is not None:
        return {power + heads: Fraction(1)}
    return {power + heads: Fraction(comb(coins, heads), 2**coins) for heads in range(coins + 1)}


def _beats(own: Totals, foes: list[Totals]) -> Fraction:
    return Fraction(
        sum(
            chance * prod(sum(lower for other, lower in foe.items() if other < total) for foe in foes)
            for total, chance in own.items()
        )
    )
