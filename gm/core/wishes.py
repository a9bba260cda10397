"""A game as somebody asked for it, before the game has checked it or the seed has filled the gaps."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, TypeVar

from gm.core.errors import Counteroffer, FairtaleError, SetupError
from gm.core.numerals import with_digits
from gm.core.staging import Staging
from gm.core.text import fold

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Wishes:
    players: Sequence[str] = ()
    """The humans, as `--player` takes them: `Ada:30`."""
    npcs: Sequence[str] = ()
    """The NPCs, as `--npc` takes them: `Mira:25:steady`."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The game's other flags, without their dashes."""
    may_read_files: bool = False
    """True only when whoever asks is at this machine's keyboard."""
    interviewer: "Interviewer | None" = None
    """Present when a person is there to confirm what is unsure."""
    staging: Staging = field(default_factory=Staging)

    def asking(self, interviewer: "Interviewer") -> "Wishes":
        return replace(self, interviewer=interviewer, may_read_files=True)

    def changed_by(self, later: "Wishes") -> "Wishes":
        """A seat takes the place of the one with its name, or else joins the table."""

        def merged(earlier: Sequence[str], newer: Sequence[str], elsewhere: Sequence[str]) -> list[str]:
            moved = {fold(name_of(seat)) for seat in elsewhere}
            by_name = {fold(name_of(seat)): seat for seat in (*earlier, *newer)}
            return [seat for name, seat in by_name.items() if name not in moved]

        players, npcs = merged(self.players, later.players, later.npcs), merged(self.npcs, later.npcs, later.players)
        options, staging = {**self.options, **later.options}, self.staging | later.staging
        return replace(later, players=players, npcs=npcs, options=options, staging=staging)

    def accepting(self, offer: Counteroffer) -> "Wishes":
        return replace(self, options={**self.options, **offer.options})


def name_of(seat: str) -> str:
    return seat.partition(":")[0].strip()


class Upload(NamedTuple):
    """What a game made of a file that somebody sent for a seat."""

    seat: str | None
    """What follows `NAME:` in `--player`, or None if some of it could not be read."""
    doubts: Mapping[str, str]
    """Why the player should check a field, by its name."""
    details: dict[str, Any]
    """The game's own account of what it found, for its own page."""


class Interviewer(Protocol):
    """Whatever can put a game's set-up questions to a person."""

    def ask(self, question: str, default: str = "") -> str: ...

    def tell(self, text: str) -> None: ...

    def working(self, text: str) -> AbstractContextManager[object]:
        """Shows that something slow is under way."""


def ask_until_valid(interviewer: Interviewer, question: str, default: str, read: Callable[[str], T]) -> T:
    """Repeats a question, with the reason, for as long as `read` refuses the answer."""
    while True:
        try:
            return read(interviewer.ask(question, default))
        except FairtaleError as error:
            interviewer.tell(str(error))


def agreed_to(wishes: Wishes, lay: Callable[[Wishes], T]) -> T:
    """Puts any counteroffer to the person who is there, and tries again on a yes."""
    try:
        return lay(wishes)
    except Counteroffer as offer:
        if not (person := wishes.interviewer):
            raise
        person.tell(offer.working)
        if person.ask(offer.question, "yes").lower().startswith("n"):
            raise SetupError("Then please check the numbers. No game has started.") from None
        return lay(wishes.accepting(offer))


def read_count(room: range, answer: str) -> int:
    number = re.sub("^(?:none|no|nobody)$", "0", with_digits(fold(answer).strip()))
    if number not in map(str, room):
        raise SetupError(f"Please give a number from {room[0]} to {room[-1]}.")
    return int(number)
