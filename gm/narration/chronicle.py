"""The story so far, folded from the same scenes as the game, so that undo and replay tell it the same way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gm.core.game import AnyGame
from gm.core.scene import Beat, Scene
from gm.narration.phrasebook import fill, load_phrasebook

_BEATS_IN_A_TURN = 6
_BEATS_IN_A_WHOLE_GAME = 24
_MOMENTS_KEPT = 10
_FIRST_KEPT_FOR_GOOD = 2
_LAST_WORDS = 8
"""The weight from which a beat of the last scene is always told."""


class Moment(NamedTuple):
    """Something that the table will remember."""

    words: str
    """Its phrasebook's `recall`, filled in: a clause in the past tense."""
    weight: int
    scene: Scene[Any, Any]
    times: int = 1


@dataclass(frozen=True, slots=True)
class Chronicle:
    beats: Sequence[Beat] = ()
    """Those of the latest scene."""
    dealt: Mapping[str, int] = field(default_factory=dict)
    """How many sentences had been drawn from each of the phrasebook's bags before that scene."""
    memory: Any = None
    moments: Sequence[Moment] = ()
    """The earliest first, up to the latest scene. They are few, however long the game."""

    def after(self, game: AnyGame, scene: Scene[Any, Any]) -> "Chronicle":
        dealt = dict(self.dealt)
        for beat in self.beats:
            dealt[bag_of(beat)] = dealt.get(bag_of(beat), 0) + 1
        beats, memory = game.story.beats(scene, self.memory)
        moments, recalls = self.moments, load_phrasebook(game).recalls
        for beat in beats:
            if beat.key in recalls and not beat.spoken:
                moments = _with(moments, Moment(fill(recalls[beat.key], beat, opens=False), beat.weight, scene))
        if game.engine.request(scene.after):
            return Chronicle(_heaviest(beats), dealt, memory, moments)
        told = _heaviest(beats, also=sum(beat.weight >= _LAST_WORDS for beat in beats) // 2)
        if early := max(self.moments[:_FIRST_KEPT_FOR_GOOD], key=lambda each: each.weight, default=None):
            told.insert(len(told) - 1, Beat("looking_back", slots={"moment": early.words}, weight=_LAST_WORDS))
        return Chronicle(told, dealt, memory, moments)


def bag_of(beat: Beat) -> str:
    return f"{beat.key}/{beat.who}" if beat.spoken else beat.key


def _heaviest(beats: Sequence[Beat], also: int = 0) -> list[Beat]:
    """Keeps their order. A scene may be one turn or, among NPCs alone, a whole game."""
    room = min(_BEATS_IN_A_TURN + also + len(beats) // 10, _BEATS_IN_A_WHOLE_GAME)
    kept = sorted(range(len(beats)), key=lambda place: -beats[place].weight)[:room]
    return [beats[place] for place in sorted(kept)]


def _with(moments: Sequence[Moment], new: Moment) -> Sequence[Moment]:
    """What happens again is counted, which makes it a grudge or a habit. The slightest and oldest is forgotten."""
    if any(each.words == new.words for each in moments):
        return [each._replace(times=each.times + 1) if each.words == new.words else each for each in moments]
    if len(moments) < _MOMENTS_KEPT:
        return [*moments, new]
    forgettable = range(_FIRST_KEPT_FOR_GOOD, len(moments) - 2)
    slightest = min(forgettable, key=lambda place: moments[place].weight + moments[place].times)
    return [*moments[:slightest], *moments[slightest + 1 :], new]
