"""Picks the narrator that the settings ask for."""

from gm.core.settings import Settings
from gm.narration.narrator import Narrator, Silence
from gm.narration.storyteller import Storyteller


def choose_narrator(settings: Settings) -> Narrator:
    """One for each table: a model's narrator remembers how that table's narration has been going."""
    return Silence() if settings.narrator == "off" else Storyteller()
