"""What one line caused, and the two things made from it: facts for the players and beats for the narrator."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

State = TypeVar("State")
Event = TypeVar("Event")
Look = Literal["plain", "good", "bad", "heading", "quiet"]


@dataclass(frozen=True, slots=True)
class Scene(Generic[State, Event]):
    before: State
    events: Sequence[Event]
    after: State


@dataclass(frozen=True, slots=True)
class Fact:
    """One result with its arithmetic."""

    text: str
    """A whole sentence. Scripts, screen readers and narrow screens get this."""
    rule: str = ""
    """The rule that `why` quotes."""
    because: str = ""
    """What `why` says besides, where the rule alone does not explain it."""
    cells: tuple[str, ...] = ()
    """The same in columns. Neighbours with as many cells are lined up as a table."""
    look: Look = "plain"


def split_closing_heading(facts: Sequence[Fact]) -> tuple[Sequence[Fact], Sequence[Fact]]:
    """A heading at the very end opens the next round, so it belongs after this turn's story."""
    return (facts[:-1], facts[-1:]) if facts and facts[-1].look == "heading" else (facts, ())


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    voice: str | None = None
    """The phrasebook voice that speaks for an NPC. Nobody speaks for a human."""
    about: str = ""
    """A few words for the model, beyond what the voice says."""
    pronoun: str = ""
    """He, she or they, where it is known."""
    epithet: str = ""
    """What they may be called in place of their name, such as "goblin"."""
    described: str = ""
    """The players' own words for them."""

    @property
    def human(self) -> bool:
        return self.voice is None


class Reason(NamedTuple):
    """Why an NPC did something, as it would tell whoever asks."""

    words: str
    """A clause in the first person, to follow "because"."""
    target: str = ""
    """Whom it was done to."""


@dataclass(frozen=True, slots=True)
class Beat:
    """One moment worth telling."""

    key: str
    """Names its sentences in the phrasebook."""
    who: str = ""
    slots: Mapping[str, str | int] = field(default_factory=dict)
    """What those sentences fill in, besides `{who}`."""
    deed: str = ""
    """The claim by which the validators know that a model has told it. A beat without one is only colour."""
    spoken: bool = False
    """A remark by `who`, taken from that character's voice."""
    weight: int = 1
    """When a scene has too many beats, the heaviest are told."""

    def concerns(self, name: str) -> bool:
        """A slot may list several names."""
        named = (value for value in self.slots.values() if isinstance(value, str) and name in value)
        return name == self.who or any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", value) for value in named)
