"""What a game gives the reader, and what it gets back. Its wording is data, in `prompts/talk/`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from gm.core.text import fold
from gm.core.wishes import name_of

State = TypeVar("State")
Move = TypeVar("Move")


class Option(NamedTuple):
    """One legal answer to a request for a choice."""

    label: str
    line: str
    """The plainest way to type it."""
    moves: tuple[Any, ...]
    """The reader knows it by the values of the first one's fields: its numbers, names and words."""
    also: Collection[str | int] = ()
    """What else picks it out, such as "oldest"."""


class Throw(NamedTuple):
    """What somebody's own dice or coins showed."""

    total: int
    """For coins, the heads."""
    faces: tuple[int, ...] = ()
    """Empty if only the total was given."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """A question or an order that the game's wording has matched."""

    topic: str
    parts: Mapping[str, Sequence[str]]
    """Its words by their class, such as NAME, NUM or TEAM, and by the names that its pattern gives them."""
    asker: Sequence[str] = ()
    """Whoever "I" may be, if the line says so."""
    columns: int = 100
    """How wide a drawing in the answer may be. With none, as for a screen reader, the answer is all sentences."""
    typed: str = ""

    def __getitem__(self, part: str) -> Sequence[str]:
        return self.parts.get(part, ())

    @property
    def names(self) -> Sequence[str]:
        return self["NAME"] or self.asker

    @property
    def numbers(self) -> list[int]:
        return [int(number) for number in self["NUM"]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Talk(Generic[State, Move]):
    """What can be said at a game's table."""

    wording: tuple[str, ...]
    """Its files in `prompts/talk/`, by name. The first outranks the others, and all outrank `english`."""
    options: Callable[[State, str], Sequence[Option]] = lambda _state, _who: ()
    """The legal answers of one name of the request. Buttons, `choices` and the reader all go by them."""
    thrown: Callable[[State, str, Throw], Move]
    line: Callable[[Move], str]
    """The plainest way to type a move."""
    prompt: Callable[[State, Sequence[str]], str]
    """Asks those named for what is needed, with an example."""
    help: Callable[[State], str]
    """How to say this game's moves and questions. The table adds its own commands."""
    answer: Callable[[State, Phrase], str | None] = lambda _state, _question: None
    """For the topics of its own wording. None passes the question on to the next topic that fits."""
    things: Callable[[State], Mapping[str, Collection[str]]] = lambda _: {}
    """Words that change with the position, by their class: the names of teams. A mapping gives each its plain form."""
    chooses_by_phrase: bool = False
    """Each choice is a move whose `choice` is its words, numbers and names, and is matched whole."""
    orders: Callable[[State, Sequence[Phrase]], Sequence[Move]] | None = None
    """For a wording with a grammar of orders: the moves that they come to. Raises a Refusal rather than guess."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SetupTalk:
    """How one game is set up in words."""

    question: str = "Who is playing?"
    examples: Sequence[str] = ("Ada and Bo, with Mira as an NPC",)
    rewrites: Sequence[tuple[str, str]] = ()
    """Phrases and their plain form, as patterns. An option is written `name=value`."""
    detail_words: Collection[str] = ()
    """Words that belong to what a seat brings, as its numbers do."""
    temperaments: Collection[str] = ()
    needs: str = ""
    """What every seat must bring, if there is no doing without: "an age"."""
    brought: str = ""
    """What the players bring, if a rematch may ask for new ones: "receipts"."""
    by_seat: Mapping[str, str] = field(default_factory=dict)
    """For a `name=value` that is said of one seat, the option that gathers them all as `Ada:9,Mira:7`."""
    company: Sequence[str] = ()
    """The NPCs on offer to somebody who only says how many, as `--npc` takes them."""
    sizes: range = range(1, 2)
    """How many seats a table may have."""
    good_size: int = 0
    """The size to which NPCs fill a table by default."""

    def free_company(self, taken: Iterable[str]) -> list[str]:
        """Those of the company whose names are not taken."""
        names = set(map(fold, taken))
        return [npc for npc in self.company if fold(name_of(npc)) not in names]
