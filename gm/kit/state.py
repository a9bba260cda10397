"""A position in an installed game, and the inputs that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gm.kit.rules import Choose, Over, Roll

Parts = tuple[str | int, ...]
"""A choice as the reader knows it: its words in lower case, its numbers and its names."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    temperament: str | None = None
    """None for a human. It gives an NPC its voice."""


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    house_rules: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Pick:
    who: str
    choice: Parts


@dataclass(frozen=True, slots=True)
class Faces:
    who: str
    faces: tuple[int, ...]


Move = Pick | Faces


class State(NamedTuple):
    setup: Setup
    own: Any
    """The author's state."""
    asked: Choose | Roll | Over
    moves: int

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def humans(self) -> list[str]:
        return [seat.name for seat in self.setup.seats if not seat.temperament]


class Event(NamedTuple):
    """One of the author's, or of the kit's own, which `prompts/phrasebooks/kit.toml` lists."""

    key: str
    who: str
    fields: Mapping[str, Any]
    is_the_kits: bool = False
