"""A position in Age-Shift, and the inputs that change it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    original_age: int
    temperament: str | None = None
    """None for a human."""


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Declare:
    who: str
    years: int


@dataclass(frozen=True, slots=True)
class Roll:
    who: str
    total: int
    faces: tuple[int, ...] = ()
    """Empty when only the total was given."""


class RetrievalRoll(Roll):
    __slots__ = ()


class ExchangeRoll(Roll):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Swap:
    who: str
    target: str


Move = Declare | RetrievalRoll | ExchangeRoll | Swap


# Each phase holds its own rolls and they end with it, so no roll can serve twice (A7).
class Declaring(NamedTuple):
    waiting: tuple[str, ...]


class Retrieving(NamedTuple):
    waiting: tuple[str, ...]
    rolls: Mapping[str, RetrievalRoll]


class Exchanging(NamedTuple):
    waiting: tuple[str, ...]
    rolls: Mapping[str, ExchangeRoll]
    tie_breaks: int = 0


class Choosing(NamedTuple):
    waiting: tuple[str]


class Over(NamedTuple):
    waiting: tuple[()] = ()


Phase = Declaring | Retrieving | Exchanging | Choosing | Over


class Company(NamedTuple):
    """Who is playing: the part of a position that never changes."""

    seats: Mapping[str, Seat]
    names: tuple[str, ...]
    humans: tuple[str, ...]


class State(NamedTuple):
    company: Company
    round: int
    bank: int
    ages: Mapping[str, int]
    declared: Mapping[str, int]
    phase: Phase

    def entering(self, phase: Phase) -> "State":
        """The engine spells each new state out, as this does, since `_replace` would slow a simulation."""
        return State(self.company, self.round, self.bank, self.ages, self.declared, phase)

    @property
    def oldest(self) -> tuple[str, ...]:
        greatest = max(self.ages.values())
        return tuple([name for name, age in self.ages.items() if age == greatest])

    @property
    def closest(self) -> tuple[str, ...]:
        """Those nearest to their original age."""
        gaps = {name: abs(seat.original_age - self.ages[name]) for name, seat in self.company.seats.items()}
        least = min(gaps.values())
        return tuple([name for name, gap in gaps.items() if gap == least])
