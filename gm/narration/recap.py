"""Tells what has happened from the events alone, for a player who asks and for a model's memory."""

from collections.abc import Sequence

from gm.core.game import AnyGame
from gm.core.numerals import spell
from gm.core.scene import Beat
from gm.narration.chronicle import Chronicle, Moment
from gm.narration.phrasebook import fill, load_phrasebook

_LINKS = ("Then", "After that,", "Later,", "Next,", "Further on,")
_BEATS_OF_THE_LAST_TURN = 4


def moments_in_words(moments: Sequence[Moment]) -> list[str]:
    """A sentence for each."""
    links = ["Early on,", *(_LINKS[place % len(_LINKS)] for place in range(len(moments)))]
    return [f"{link} {each.words}{_how_often(each.times)}." for link, each in zip(links, moments, strict=False)]


def plainly(game: AnyGame, beats: Sequence[Beat]) -> str:
    """The last beats of a scene, with no colour."""
    book = load_phrasebook(game)
    briefs = [(beat, book.beats[beat.key].get("brief")) for beat in beats if not beat.spoken and beat.deed]
    return " ".join([fill(brief, beat) for beat, brief in briefs if brief][-_BEATS_OF_THE_LAST_TURN:])


def recap(game: AnyGame, chronicle: Chronicle, latest: str, most: int | None = None) -> str:
    """With `most`, only that many of the weightiest moments."""
    weightiest = sorted(chronicle.moments, key=lambda each: each.weight + each.times)[-(most or 0) :]
    past = moments_in_words([each for each in chronicle.moments if any(each is kept for kept in weightiest)])
    return "\n".join(filter(None, (" ".join(past), latest and f"Just now: {latest}")))


def _how_often(times: int) -> str:
    return "" if times == 1 else ", and that has happened " + ("twice" if times == 2 else f"{spell(times)} times")
