"""What the reader is told of the table, and the things that a line can mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from gm.core.request import DiceMode, Request
from gm.core.staging import Staging
from gm.core.talk import Phrase, Talk


def values_of(move: Any) -> dict[str, Any]:
    return {each.name: getattr(move, each.name) for each in fields(move) if each.name != "who"}


def parts_of(move: Any) -> set[Any]:
    """A roll's total and faces, or a choice's numbers, names and words."""
    return {part for value in values_of(move).values() for part in (value if isinstance(value, tuple) else [value])}


class Entry(NamedTuple):
    """Something that was entered lately, and may yet be corrected."""

    turn: int
    state: Any
    """The position in which it was made."""
    request: Request
    move: Any
    is_held: bool
    """Whether its batch is still open."""
    by_a_person: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Floor:
    """The table, as a line meets it."""

    talk: Talk[Any, Any]
    state: Any
    request: Request | None
    names: Sequence[str]
    humans: Sequence[str]
    waiting: Sequence[str]
    """Those whom the table is asking, in seat order."""
    speaker: str | None = None
    """Who typed the line, where the door knows."""
    columns: int = 100
    staging: Staging = field(default_factory=Staging)
    entries: Callable[[], Sequence[Entry]] = tuple
    """Those of the present batch and of the one before it, the latest first."""

    @property
    def me(self) -> Sequence[str]:
        return [self.speaker] if self.speaker else self.humans


@dataclass(frozen=True, slots=True)
class Question:
    topics: Sequence[Phrase]
    """Each that fits, the best first."""


@dataclass(frozen=True, slots=True)
class HandOver:
    names: Sequence[str] = ()
    """Those for whom the game master is to roll. With none, whoever is left."""
    keeps_rolling: bool = False
    """Until the round ends or somebody has a choice to make."""


@dataclass(frozen=True, slots=True)
class Moves:
    moves: Sequence[Any] = ()
    hand_over: HandOver | None = None
    question: Question | None = None


@dataclass(frozen=True, slots=True)
class Correction:
    changes: Sequence[tuple[Entry, Any]]
    """Each entry, with the move that it should have been."""


@dataclass(frozen=True, slots=True)
class Undo:
    lines: int = 1
    whose: str | None = None


@dataclass(frozen=True, slots=True)
class Suggestion:
    """What the line probably meant. It is played only after a yes."""

    meaning: Moves | Correction


@dataclass(frozen=True, slots=True)
class Remark:
    """Roleplay or chatter, which changes nothing."""

    kind: str = ""
    """As `prompts/talk/remarks.toml` names it. Empty for chatter that is no part of the tale."""
    to: str | None = None
    about: str | None = None
    """Whoever else it names."""


@dataclass(frozen=True, slots=True)
class Command:
    name: Literal["quit", "retell"]


Change = Moves | Correction | Undo | DiceMode
Meaning = Change | Suggestion | Question | Remark | Staging | Command
