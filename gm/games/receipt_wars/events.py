"""What can happen in Receipt Wars. Events hold no wording."""

from collections.abc import Sequence
from typing import NamedTuple

from gm.games.receipt_wars.rules import Stat
from gm.games.receipt_wars.state import Toss


class FightOpened(NamedTuple):
    fighters: tuple[str, ...]


class RoundOpened(NamedTuple):
    round: int


class Aimed(NamedTuple):
    """An attack is named. `power` is its stat's current value."""

    who: str
    stat: Stat
    target: str
    power: int


class TossHeld(NamedTuple):
    """One toss, while others are still to come."""

    toss: Toss


class Strike(NamedTuple):
    """An attack with its coins."""

    who: str
    stat: Stat
    target: str
    power: int
    heads: int

    @property
    def total(self) -> int:
        return self.power + self.heads


class Clashed(NamedTuple):
    strikes: tuple[Strike, ...]


class Tied(NamedTuple):
    highest: tuple[str, ...]
    total: int


class Hit(NamedTuple):
    """The round's winner wears down `stat` of the target."""

    winner: Strike
    loser: Strike
    stat: Stat
    before: int
    after: int

    @property
    def damage(self) -> int:
        return self.winner.total - self.loser.total


class KnockedOut(NamedTuple):
    who: str
    stat: Stat
    standing: tuple[str, ...]


class FightWon(NamedTuple):
    winner: str


Event = FightOpened | RoundOpened | Aimed | TossHeld | Clashed | Tied | Hit | KnockedOut | FightWon


def without_superseded(events: Sequence[Event]) -> list[Event]:
    """Drops the attacks and tosses that a clash in the same scene repeats."""
    kept: list[Event] = []
    for event in events:
        while isinstance(event, Clashed) and kept and isinstance(kept[-1], Aimed | TossHeld):
            kept.pop()
        kept.append(event)
    return kept
