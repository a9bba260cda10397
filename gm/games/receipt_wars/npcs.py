"""The moves that the game master makes: NPCs' attacks, and coins when it is asked to toss."""

from collections.abc import Callable
from typing import NamedTuple

from gm.core.effort import think
from gm.core.luck import Luck
from gm.games.receipt_wars.receipts.printed import write_stats
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN, WORN_DOWN_BY, Stat
from gm.games.receipt_wars.solver import cunning, handicapped
from gm.games.receipt_wars.state import Attack, Ring, State, Stats, Toss


class Temperament(NamedTuple):
    attack: Callable[[Ring, str], tuple[Stat, str]]
    """Its stat and its target, or for a cunning fighter what its rivals expect of it."""
    habit: str
    """What `why` says of it."""
    reason: str
    """The same in its own words."""


def _steady(ring: Ring, name: str) -> tuple[Stat, str]:
    return ring.stats[name].best, ring.foes(name)[0]


def _cautious(ring: Ring, name: str) -> tuple[Stat, str]:
    own = ring.stats[name]
    danger = WORN_DOWN_BY[own.worst]
    target = max(ring.foes(name), key=lambda foe: ring.stats[foe].of(danger))
    blunting = WORN_DOWN_BY[danger]
    return blunting if own.of(blunting) == max(own) else own.best, target


def _bold(ring: Ring, name: str) -> tuple[Stat, str]:
    target = max(ring.foes(name), key=lambda foe: sum(ring.stats[foe]))
    return _at_the_weakest(ring.stats[name], ring.stats[target], giving_up=3), target


def _spiteful(ring: Ring, name: str) -> tuple[Stat, str]:
    foes, target = ring.foes(name), ring.last_hurt_by.get(name)
    if target is None or target not in foes:
        target = min(foes, key=lambda foe: min(ring.stats[foe]))
    return _at_the_weakest(ring.stats[name], ring.stats[target], giving_up=1), target


def _at_the_weakest(own: Stats, foe: Stats, giving_up: int) -> Stat:
    """Of the stats within `giving_up` of its best, the one that strikes where the foe has least."""
    usable = [stat for stat in STATS if own.of(stat) >= max(own) - giving_up]
    return min(usable, key=lambda stat: (foe.of(WEARS_DOWN[stat]), -own.of(stat)))


TEMPERAMENTS = {
    "steady": Temperament(
        _steady,
        "attacks the next seat with its highest stat",
        "I take whoever is next in the queue, with the best that I have",
    ),
    "cautious": Temperament(
        _cautious,
        "keeps to its highest stat, against whoever most threatens its lowest",
        "I go for whoever is the greatest danger to my weak spot",
    ),
    "bold": Temperament(
        _bold,
        "takes on the strongest foe, and gives up as much as 3 points to strike a weak stat",
        "I always take on the strongest, and aim for a soft spot",
    ),
    "spiteful": Temperament(
        _spiteful,
        "goes for whoever hurt it last, or else for the frailest foe",
        "I go for whoever hurt me last or, failing that, for the frailest",
    ),
    "cunning": Temperament(
        _steady,
        "works out which attack gives it the best chance",
        "I worked out my chances, and that was the best of them",
    ),
}


def choose(state: State, who: str, luck: Luck) -> Attack:
    """A human's seat is played as `steady`, which only a simulation asks for."""
    if state.company.seats[who].temperament == "cunning":
        if state.company.extra_coins:
            best: Attack = handicapped.advise(state, who).choices[0].move
            return best
        return think("move", _with_cunning, state, who, luck)
    return Attack(who, *habits_at(state)(state.ring, who))


def _with_cunning(state: State, who: str, luck: Luck) -> Attack:
    return Attack(who, *cunning.attack(state.ring, who, luck, habits_at(state)))


def habits_at(state: State) -> cunning.Habits:
    seats = state.company.seats
    return lambda ring, name: TEMPERAMENTS[seats[name].temperament or "steady"].attack(ring, name)


def contenders(state: State) -> dict[str, str]:
    seats = state.company.seats.values()
    return {seat.name: f"{write_stats(seat.stats)}, {seat.temperament or 'played as steady'}" for seat in seats}


def toss(state: State, who: str, luck: Luck) -> Toss:
    """One draw, of which each bit is a coin."""
    return Toss(who, luck.below(2 ** state.company.coins(who)).bit_count())
