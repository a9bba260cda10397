"""Judges a number, name or word by the phrase around it: is it a move, or only talk?"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from gm.core.errors import Ambiguous
from gm.reader.line import Line

UNSURE = "I cannot be sure what you mean."


class Standing(StrEnum):
    """Each is a section of the wording, and the first that fits decides."""

    NEVER = auto()
    ASKED = auto()
    UNSURE = auto()
    UNREAL = auto()
    FOREIGN = auto()
    SEATLESS = auto()
    """Said of somebody who holds a die and has no seat, where that is allowed."""
    STRANGE = auto()
    SURE = auto()
    BARE = auto()
    LIKELY = auto()
    LOOSE = auto()


DOUBTS = (Standing.ASKED, Standing.UNSURE, Standing.UNREAL)


class Heard(NamedTuple):
    moves: Sequence[Any]
    sure: bool


def standing_of(line: Line, at: int, kinds: Sequence[str], among: Iterable[Standing] = Standing) -> Standing:
    """`kinds` are the groups of sections that apply, such as `roll` and `exchange_rolls`."""
    fitting = (each for each in among if line.around(at, *(f"{kind}.{each}" for kind in (*kinds, "any"))))
    return next(fitting, Standing.LOOSE)


def retracted_before(line: Line) -> int:
    """Whatever stands before this place has been taken back."""
    return max((found.span.start for found in line.find_all("retractions")), default=0)


def weighed(line: Line, standings: dict[int, Standing]) -> dict[int, bool]:
    """The places that are meant as moves, each with whether it surely is."""
    cut = retracted_before(line)
    has_second_thoughts = any(at < cut and each is not Standing.NEVER for at, each in standings.items())
    standings = {at: each for at, each in standings.items() if at >= cut}
    # A bare value is a move only where the line is little else, or plainly about one.
    trusts_bare = not has_second_thoughts and (line.is_marked or not line.is_a_tale or line.has("TOPIC"))
    sure = {Standing.SURE: True, Standing.SEATLESS: True, Standing.BARE: trusts_bare, Standing.LIKELY: False}
    meant = {at: sure[each] for at, each in standings.items() if each in sure}
    stray = {Standing.STRANGE, Standing.LOOSE, Standing.FOREIGN} if not line.is_a_tale else set()
    if meant and {Standing.UNSURE, *stray} & set(standings.values()):
        raise Ambiguous(UNSURE)
    return meant
