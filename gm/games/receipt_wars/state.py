"""A position in Receipt Wars, and the inputs that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gm.games.receipt_wars.rules import COINS, STATS, Stat


class Stats(NamedTuple):
    speed: int
    might: int
    brain: int

    def of(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    @property
    def best(self) -> Stat:
        """Ties go to Speed, then Might."""
        return STATS[self.index(max(self))]

    @property
    def worst(self) -> Stat:
        return STATS[self.index(min(self))]


@dataclass(frozen=True, slots=True)
class Receipt:
    """All that is kept of a receipt."""

    time: str
    items: int
    total: str
    shop: str = ""
    unsure: tuple[str, ...] = ()
    """The fields that the reader doubted and nobody confirmed."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    stats: Stats
    receipt: Receipt | None = None
    """None when the stats were given outright."""
    temperament: str | None = None
    """None for a human."""


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    house_rules: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Attack:
    who: str
    stat: Stat
    target: str


@dataclass(frozen=True, slots=True)
class Toss:
    who: str
    heads: int


Move = Attack | Toss


class Attacking(NamedTuple):
    waiting: tuple[str, ...]
    attacks: Mapping[str, Attack]


class Tossing(NamedTuple):
    waiting: tuple[str, ...]
    attacks: Mapping[str, Attack]
    heads: Mapping[str, int]


class Over(NamedTuple):
    waiting: tuple[()] = ()


Phase = Attacking | Tossing | Over


class Company(NamedTuple):
    """Who is fighting: the part of a position that never changes."""

    seats: Mapping[str, Seat]
    humans: tuple[str, ...]
    house_rules: Mapping[str, str]
    extra_coins: Mapping[str, int]
    """Of the one fighter who has any."""

    def coins(self, who: str) -> int:
        return COINS + self.extra_coins.get(who, 0)


class Ring(NamedTuple):
    """The fight as a round opens. It holds none of the round's choices, and is all that an NPC sees (R7)."""

    stats: Mapping[str, Stats]
    """Everyone's, the fallen included."""
    standing: tuple[str, ...]
    last_hurt_by: Mapping[str, str]

    def foes(self, who: str) -> tuple[str, ...]:
        """The others still standing, from the next seat onwards and wrapping round."""
        seat = self.standing.index(who)
        return self.standing[seat + 1 :] + self.standing[:seat]


class State(NamedTuple):
    company: Company
    round: int
    ring: Ring
    phase: Phase

    def entering(self, phase: Phase) -> "State":
        return State(self.company, self.round, self.ring, phase)

    @property
    def attacks(self) -> Mapping[str, Attack]:
        """Those named so far in this round."""
        return {} if isinstance(self.phase, Over) else self.phase.attacks
