"""What any narrator is given, and what it gives back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.scene import Scene
from gm.narration.chronicle import Chronicle

NARRATOR_HEADER = "X-Fairtale-Narrator"
"""Sent with every request to a model, so that a Fairtale server can tell that it is being asked to narrate."""


@dataclass(frozen=True, slots=True)
class Cue:
    game: AnyGame
    scene: Scene[Any, Any]
    chronicle: Chronicle
    seed: Seed
    recent: Sequence[str] = ()
    """Earlier narration, the latest first."""
    take: int = 0
    """Above zero when the same scene is to be told in new words."""
    heard: str = ""
    """What a player said to an NPC."""
    tokens_spent: int = 0


@dataclass(frozen=True, slots=True)
class Prose:
    """A sentence that may be shown."""

    text: str
    by_model: bool = False


@dataclass(frozen=True, slots=True)
class Rejected:
    """A sentence that the validators stopped."""

    text: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the player should know about the narrator. It is not part of the tale."""

    text: str


@dataclass(frozen=True, slots=True)
class Spent:
    tokens: int


Piece = Prose | Rejected | Notice | Spent


class Narrator(Protocol):
    is_slow: bool
    """Whether it may keep a reader waiting."""

    def tell(self, cue: Cue) -> Iterator[Piece]: ...


class Silence:
    is_slow = False

    def tell(self, cue: Cue) -> Iterator[Piece]:
        return iter(())
