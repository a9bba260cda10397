"""Receipt Wars' numbers, read from its rulebook."""

from enum import StrEnum, auto

from gm.core.rulebook import load_rulebook

RULEBOOK = load_rulebook("receipt-wars")


class Stat(StrEnum):
    SPEED = auto()
    MIGHT = auto()
    BRAIN = auto()

    @property
    def label(self) -> str:
        return self.capitalize()


STATS = tuple(Stat)
STAT_VALUES = range(1, 10)
COINS: int = RULEBOOK.numbers["coins"]
MOST_EXTRA_COINS: int = RULEBOOK.numbers["most_extra_coins"]
MIN_FIGHTERS: int = RULEBOOK.numbers["min_fighters"]
MAX_FIGHTERS: int = RULEBOOK.numbers["max_fighters"]
WEARS_DOWN = {stat: Stat(RULEBOOK.numbers["wears_down"][stat].lower()) for stat in STATS}
WORN_DOWN_BY = {worn: stat for stat, worn in WEARS_DOWN.items()}
