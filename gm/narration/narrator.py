"""What any narrator is given, and what it gives back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.scene import Character, Scene
from gm.core.staging import Staging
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
    earlier: Sequence[Scene[Any, Any]] = ()
    """The scenes before this one, the latest first, which a narrator may recall."""
    take: int = 0
    """Above zero when the same scene is to be told in new words."""
    staging: Staging = field(default_factory=Staging)
    """Only its colour."""
    said: str = ""
    """The player's own words: with a move, or as talk."""
    speaker: str = ""
    is_talk: bool = False
    """Nothing has happened, and the one beat is an answer."""
    is_opening: bool = False
    tokens_spent: int = 0
    demoted: str | None = None
    """The model, if any, that has been found too often false in this game."""

    @property
    def cast(self) -> list[Character]:
        return [self.staging.dressed(character) for character in self.game.story.cast(self.scene.after)]

    @property
    def weight(self) -> int:
        """How much the scene matters."""
        return max((beat.weight for beat in self.chronicle.beats), default=0)


@dataclass(frozen=True, slots=True)
class Prose:
    """Words that may be shown."""

    text: str
    by_model: bool = False
    rest: str = field(default="", compare=False)
    """What the storyteller would add, if the telling were broken off here."""


@dataclass(frozen=True, slots=True)
class Rejected:
    """Words of a model's that were not shown."""

    text: str
    reasons: tuple[str, ...]
    is_false: bool = field(default=False, compare=False)
    """They contradict the game or invent a rule, and are not merely out of place."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the player should know about the narrator. It is not part of the tale."""

    text: str


@dataclass(frozen=True, slots=True)
class Spent:
    tokens: int


@dataclass(frozen=True, slots=True)
class Demoted:
    model: str


Piece = Prose | Rejected | Notice | Spent | Demoted


class Narrator(Protocol):
    is_slow: bool
    """Whether it may keep a reader waiting."""

    def tell(self, cue: Cue) -> Iterator[Piece]: ...


class Silence:
    is_slow = False

    def tell(self, cue: Cue) -> Iterator[Piece]:
        return iter(())
