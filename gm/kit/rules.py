"""The terms in which an author writes a game's rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeVar

from gm.core.luck import Luck

State = TypeVar("State")

Choice = str | int | tuple[str | int, ...]
"""A few words, a number, a seat's name, or a tuple of those: "hold", 3, "Mira", ("take", 2)."""


@dataclass(frozen=True, slots=True)
class Table:
    """What a game starts from."""

    names: tuple[str, ...]
    """In seat order: the people, and then the NPCs."""
    numbers: Mapping[str, Any]
    """The rulebook's `[numbers]`, with whatever the players have changed by its `[options]`."""
    npcs: Mapping[str, str] = field(default_factory=dict)
    """Each NPC's temperament: steady, cautious, bold, spiteful or cunning."""


@dataclass(frozen=True, slots=True)
class Choose:
    """Asks one seat for a decision."""

    who: str
    choices: Sequence[Choice]
    _: KW_ONLY
    round: int = 1
    question: str = ""
    """Follows the name in the prompt: "how many will you take?"."""
    secret: bool = False
    """No fact says what was chosen, until an event of the game's own does."""


@dataclass(frozen=True, slots=True)
class Roll:
    """Asks for one seat's dice."""

    who: str
    dice: Sequence[int] = (6,)
    """The sides of each die."""
    _: KW_ONLY
    round: int = 1
    secret: bool = False
    """The game master always rolls it, and shows nobody. That is how a card is drawn."""


@dataclass(frozen=True, slots=True)
class Over:
    """Ends the game. Several winners share the win, and there may be none."""

    winners: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Chose:
    """The answer to a `Choose`. It is always one of the choices."""

    who: str
    choice: Choice


@dataclass(frozen=True, slots=True)
class Rolled:
    """The answer to a `Roll`. It always has a possible face for each die."""

    who: str
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)


@dataclass(frozen=True, slots=True)
class Game(Generic[State]):
    """What the entry point names. Its functions are pure: no clock, files or randomness, and no state is changed."""

    package: str
    """The one that holds `rules.toml`. In its own `__init__.py`, that is `__name__`."""
    start: Callable[[Table], State]
    ask: Callable[[State], Choose | Roll | Over]
    apply: Callable[[State, Chose | Rolled], tuple[State, Iterable[object]]]
    """Gives the new state and its events, each of them a dataclass or a named tuple."""
    _: KW_ONLY
    npc: Callable[[State, Choose, Luck], Choice] | None = None
    """By default an NPC chooses at random."""
    view: Callable[[State], Mapping[str, object]] | None = None
    """What everyone may see. By default it is each field of the state whose name does not begin with `_`."""
