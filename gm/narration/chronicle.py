"""The story so far, folded from the same scenes as the game, so that undo and replay tell it the same way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gm.core.game import AnyGame
from gm.core.scene import Beat, Scene

_BEATS_IN_A_TURN = 6
_BEATS_IN_A_WHOLE_GAME = 24


@dataclass(frozen=True, slots=True)
class Chronicle:
    beats: Sequence[Beat] = ()
    """Those of the latest scene."""
    dealt: Mapping[str, int] = field(default_factory=dict)
    """How many sentences had been drawn from each of the phrasebook's bags before that scene."""
    memory: Any = None

    def after(self, game: AnyGame, scene: Scene[Any, Any]) -> "Chronicle":
        dealt = dict(self.dealt)
        for beat in self.beats:
            dealt[bag_of(beat)] = dealt.get(bag_of(beat), 0) + 1
        beats, memory = game.story.beats(scene, self.memory)
        return Chronicle(_heaviest(beats), dealt, memory)


def bag_of(beat: Beat) -> str:
    return f"{beat.key}/{beat.who}" if beat.spoken else beat.key


def _heaviest(beats: Sequence[Beat]) -> list[Beat]:
    """Keeps their order. A scene may be one turn or, among NPCs alone, a whole game."""
    room = min(_BEATS_IN_A_TURN + len(beats) // 10, _BEATS_IN_A_WHOLE_GAME)
    kept = sorted(range(len(beats)), key=lambda place: -beats[place].weight)[:room]
    return [beats[place] for place in sorted(kept)]
