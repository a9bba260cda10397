"""The NPCs at a new table: how many, of what temperaments, and how hard to beat."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum, auto
from itertools import cycle

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.core.talk import SetupTalk
from gm.core.text import excerpt, fold, listing
from gm.core.wishes import Wishes, name_of


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


GOOD_TABLE = 3
USUAL_TEMPERAMENTS = ("bold", "cautious", "spiteful", "steady")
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


def rivals_for(wishes: Wishes, talk: SetupTalk) -> Sequence[str]:
    """Those asked for. Somebody who names a difficulty and no NPC gets enough of the game's own for a good table."""
    if wishes.npcs or "difficulty" not in wishes.options:
        return wishes.npcs
    return talk.free_company(map(name_of, wishes.players))[: max(talk.good_size - len(wishes.players), 1)]


def dealt(npcs: Sequence[str], temperaments: Sequence[str], luck: Luck) -> list[tuple[str, str]]:
    """Each with a temperament. They are dealt like cards, so that a small table never gets the same one twice."""
    return list(zip(npcs, cycle(luck.shuffled(temperaments)), strict=False))


def check_temperament(word: str, known: Collection[str]) -> str:
    if word not in known:
        raise SetupError(f"{excerpt(word)} is no temperament. Choose {listing(known, 'or')}.")
    return word
