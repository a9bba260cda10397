"""What a game needs next, as data. The reader, the buttons and the game master's own moves all go by it."""

from collections.abc import Collection, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class DiceMode(StrEnum):
    """Which rolls people make themselves."""

    MANUAL = auto()
    MINE = auto()
    AUTO = auto()


class Need(Enum):
    CHOICE = auto()
    """A decision, by a person or an NPC."""
    ROLL = auto()
    """Dice or coins, which people may throw themselves."""
    DRAW = auto()
    """Chance that the game master always draws."""


class Tally(StrEnum):
    """What people report of a roll."""

    TOTAL = auto()
    HEADS = auto()
    FACES = auto()
    """Of a pool, whose dice differ from one roll to the next."""


class Request(NamedTuple):
    kind: str
    need: Need
    round: int
    who: tuple[str, ...]
    """Everyone whose input is still missing, in seat order. A draw that is nobody's takes any name: "the tide"."""
    humans: Collection[str]
    """Those for whom this input is a person's own: their choice, or their roll under `--dice mine`."""
    dice: tuple[int, ...] = ()
    """The sides of each die in one roll. A coin has two."""
    step: int | str = 0
    """Tells apart requests of one kind in one round, such as tie-breaks."""
    tally: Tally = Tally.TOTAL
    party: Collection[str] = ()
    """For a pool: those who roll at other times, so that a line which names one of them is a mistake."""
    own_dice: Mapping[str, tuple[int, ...]] = {}
    """For whoever rolls other dice than the rest."""
    secret: bool = False
    """What was said in answer is kept nowhere, since every screen would show it."""

    def of(self, who: str) -> "Request":
        """As it is put to one roller."""
        return self._replace(dice=self.own_dice[who]) if who in self.own_dice else self

    @property
    def pooled(self) -> bool:
        return self.tally is Tally.FACES

    @property
    def place(self) -> tuple[int, str, int | str]:
        """Where in the game this is. It keys the game master's dice, and holds until the batch resolves."""
        return self.round, self.kind, self.step

    def asked_of_people(self, mode: DiceMode) -> tuple[str, ...]:
        """Those of `who` for whom the table waits. Once there are none, the game master moves for the rest."""
        if self.need is Need.DRAW or (self.need is Need.ROLL and mode is DiceMode.AUTO):
            return ()
        if self.need is Need.ROLL and mode is DiceMode.MANUAL:
            return self.who
        return tuple(name for name in self.who if name in self.humans)
