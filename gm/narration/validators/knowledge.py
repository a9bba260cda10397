"""What the table knows when a scene is told: what is true of it, and what was true before."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from gm.core.claims import Truth
from gm.core.game import AnyGame
from gm.core.scene import Scene


class Knowledge:
    def __init__(self, game: AnyGame, scene: Scene[Any, Any], earlier: Sequence[Scene[Any, Any]]) -> None:
        self._game = game
        self._scenes = (scene, *earlier)
        self.now = self._truth_of(scene)

    @cached_property
    def ever(self) -> Truth:
        """What a callback may say. Most sentences make none, so it is worked out when first needed."""
        known = Truth()
        for truth in map(self._truth_of, self._scenes):
            known.deeds |= truth.deeds
            for (kind, who), values in truth.numbers.items():
                known.count(kind, values, who)
        return known

    def _truth_of(self, scene: Scene[Any, Any]) -> Truth:
        truth, engine = self._game.story.truth(scene), self._game.engine
        if engine.request(scene.after):
            truth.did("goes_on")
        else:
            truth.did("over")
            winners = engine.winners(scene.after)
            for person in self._game.story.cast(scene.after) if winners else ():
                truth.did("won" if person.name in winners else "lost", person.name)
        return truth
