"""What can happen in Age-Shift. Events hold no wording."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gm.games.age_shift.state import ExchangeRoll, RetrievalRoll
from gm.games.age_shift.targeting import Motive


class SpellCast(NamedTuple):
    bank: int


class Resumed(NamedTuple):
    """In place of the spell, for a game that begins from a stated position."""

    round: int
    bank: int
    ages: Mapping[str, int]


class RoundOpened(NamedTuple):
    round: int
    bank: int


class Declared(NamedTuple):
    """One declaration, while others are still to come."""

    who: str
    years: int


class AllDeclared(NamedTuple):
    declared: Mapping[str, int]


class RollHeld(NamedTuple):
    """One roll, while others are still to come."""

    roll: RetrievalRoll | ExchangeRoll


class Retrieval(NamedTuple):
    """A retrieval roll resolved. `age` and `bank` are as they stood before it."""

    roll: RetrievalRoll
    years: int
    needed: int
    taken: int
    age: int
    bank: int

    @property
    def is_doubled(self) -> bool:
        return self.taken > self.years


class RollUnused(NamedTuple):
    roll: RetrievalRoll


class ExchangeRolled(NamedTuple):
    rolls: tuple[ExchangeRoll, ...]
    highest: tuple[str, ...]
    """One name wins the exchange, and several roll again."""
    tie_breaks: int


class Swapped(NamedTuple):
    who: str
    target: str
    ages: Mapping[str, int]
    """Everyone's, before the swap."""
    motive: Motive | None
    """Why an NPC had to pick this target. A human needs no reason."""


class Passed(NamedTuple):
    who: str


class GameEnded(NamedTuple):
    winners: tuple[str, ...]
    closest: tuple[str, ...]


Event = (
    SpellCast
    | Resumed
    | RoundOpened
    | Declared
    | AllDeclared
    | RollHeld
    | Retrieval
    | RollUnused
    | ExchangeRolled
    | Swapped
    | Passed
    | GameEnded
)


def without_superseded(events: Sequence[Event]) -> list[Event]:
    """Drops a declaration or roll that was only waiting for others, if they arrived in the same scene."""
    kept: list[Event] = []
    for event in events:
        if not isinstance(event, Declared | RollHeld):
            while kept and isinstance(kept[-1], Declared | RollHeld):
                kept.pop()
        kept.append(event)
    return kept
