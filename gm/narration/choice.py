"""Picks the narrator that the settings ask for."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from gm.core.errors import SetupError
from gm.core.settings import Settings
from gm.narration.narrator import Cue, Narrator, Piece, Silence
from gm.narration.storyteller import Storyteller

if TYPE_CHECKING:
    from gm.narration.model.narrator import ModelNarrator


def choose_narrator(settings: Settings) -> Narrator:
    """One for each table: a model's narrator remembers how that table's narration has been going."""
    if not settings.uses_model:
        return (
            Silence()
            if settings.narrator == "off"
            else Storyteller(settings.tone != Settings.model_fields["tone"].default)
        )
    if not settings.model:
        raise SetupError("The narrator llm needs a model. Name one with --model or FAIRTALE_MODEL.")
    return _ModelOnDemand(settings, settings.model)


class _ModelOnDemand:
    """Puts off the slow imports until the first facts are on the screen."""

    is_slow = True

    def __init__(self, settings: Settings, model: str) -> None:
        self._settings = settings
        self._model = model

    def tell(self, cue: Cue) -> Iterator[Piece]:
        return self._narrator.tell(cue)

    @cached_property
    def _narrator(self) -> "ModelNarrator":
        from gm.narration.model.narrator import ModelNarrator

        return ModelNarrator(self._settings, self._model)
