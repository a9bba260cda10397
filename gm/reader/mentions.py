"""Judges a number, name or word by the phrase around it: is it a move, or only talk?"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from gm.core.errors import Ambiguous
from gm.reader.line import Line

_ODD_WORDS_BEFORE_A_BARE_VALUE = 2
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
    PARALLEL = auto()
    """A move only beside a sure one."""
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
    is_rethought = any(at < cut and each is not Standing.NEVER for at, each in standings.items())
    standings = {at: each for at, each in standings.items() if at >= cut}
    fit = (Standing.SURE, Standing.SEATLESS, Standing.BARE, Standing.LIKELY)
    meant = {at: each is not Standing.LIKELY for at, each in standings.items() if each in fit}
    for at in meant:
        if standings[at] is Standing.BARE:
            meant[at] = not is_rethought and _stands_alone(line, at)
    stray = {Standing.STRANGE, Standing.LOOSE, Standing.FOREIGN} if not line.is_a_tale else set()
    if meant and {Standing.UNSURE, *stray} & set(standings.values()):
        raise Ambiguous(UNSURE)
    has_misgivings = any(found.span.start > min(meant) for found in line.find_all("misgivings")) if meant else False
    return dict.fromkeys(meant, False) if has_misgivings else meant


def _stands_alone(line: Line, at: int) -> bool:
    """A bare value is a move only where the line is little else, it is said aloud, or the line has led up to it."""
    aside = line.marked_off
    prose = [place for place in line.where("WORD") if place not in aside and place != at]
    is_little_else = len(prose) <= _ODD_WORDS_BEFORE_A_BARE_VALUE and all(place < at for place in prose)
    return is_little_else or at in aside or any(token.is_a("LEAD") for token in line.tokens[:at])
