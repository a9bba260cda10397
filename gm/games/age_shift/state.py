"""A position in Age-Shift, and the inputs that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gm.games.age_shift.rules import HIGHEST_ROLL, LOWEST_ROLL, House


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    original_age: int
    temperament: str | None = None
    """None for a human."""


@dataclass(frozen=True, slots=True)
class StatedPosition:
    """The opening of a round of a game that began somewhere else."""

    round: int
    ages: tuple[int, ...]
    """In seat order."""


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    house_rules: Mapping[str, str] = field(default_factory=dict)
    began: StatedPosition | None = None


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

    @property
    def is_doubles(self) -> bool:
        return len(set(self.faces)) == 1 or self.total in (LOWEST_ROLL, HIGHEST_ROLL)


class RetrievalRoll(Roll):
    __slots__ = ()


class ExchangeRoll(Roll):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Swap:
    who: str
    target: str


@dataclass(frozen=True, slots=True)
class Pass:
    who: str


Move = Declare | RetrievalRoll | ExchangeRoll | Swap | Pass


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
    """Who is playing, and by which rules: the part of a position that never changes."""

    seats: Mapping[str, Seat]
    names: tuple[str, ...]
    humans: tuple[str, ...]
    house: House


class State(NamedTuple):
    company: Company
    round: int
    bank: int
    ages: Mapping[str, int]
    declared: Mapping[str, int]
    phase: Phase

    @property
    def house(self) -> House:
        return self.company.house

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

    @property
    def home(self) -> tuple[str, ...]:
        """Those at or past their original age."""
        return tuple([name for name, seat in self.company.seats.items() if self.ages[name] >= seat.original_age])

    @property
    def leaders(self) -> tuple[str, ...]:
        """Those who would win if the game ended now. In a race home, that is the nearest until somebody is there."""
        win = self.house.win
        return self.oldest if win == "oldest" else (win == "first" and self.home) or self.closest
