"""How hard the NPCs are to beat. Each game decides what cast a level means."""

from collections.abc import Mapping
from enum import StrEnum, auto

from gm.core.errors import SetupError
from gm.core.text import excerpt, fold, listing


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


DIFFICULTY = {"difficulty": f"{listing(Level, 'or')}: picks the NPCs"}


def level_of(options: Mapping[str, str]) -> Level:
    asked = options.get("difficulty", Level.NORMAL)
    try:
        return Level(fold(asked).strip().replace("medium", Level.NORMAL))
    except ValueError:
        raise SetupError(f"{excerpt(asked)} is no difficulty. Choose {listing(Level, 'or')}.") from None


def without_level(options: Mapping[str, str]) -> dict[str, str]:
    """For a table that wants no NPCs, which a level would otherwise supply."""
    return {name: value for name, value in options.items() if name != "difficulty"}
