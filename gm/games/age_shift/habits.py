"""How the temperaments declare, when they go by habit rather than by working it out."""

from collections.abc import Callable
from typing import NamedTuple

FAR = 25
"""No habit tells one gap or bank from another beyond this many years."""


class Sight(NamedTuple):
    """All that a habit looks at."""

    behind: int
    """Years behind the oldest rival. Negative for a seat that leads."""
    bank: int
    seats: int
    leader_declared: int
    """0 until the oldest seat has declared."""

    @property
    def end_is_near(self) -> bool:
        return self.bank <= 2 * self.seats


Habit = Callable[[Sight], tuple[int, ...]]
"""The declarations that it would like, each as likely as the next. The bank may allow less."""


def steady(sight: Sight) -> tuple[int, ...]:
    return (2,)


def cautious(sight: Sight) -> tuple[int, ...]:
    return (2,) if sight.behind >= (1 if sight.end_is_near else 3) else (1,)


def bold(sight: Sight) -> tuple[int, ...]:
    if sight.end_is_near:
        return (max(2, min(sight.behind + 1, 4)),)
    if sight.behind >= 4:
        return (4, 3, 3)
    return (2,) if sight.behind <= -3 else (3,)


def spiteful(sight: Sight) -> tuple[int, ...]:
    if sight.end_is_near:
        # Ahead, it hurries the end. Behind, it leaves the years in the bank rather than end the game for a rival.
        return (2,) if sight.behind < sight.bank else (1,)
    if sight.behind <= 0:
        return (2,)
    return (3,) if sight.leader_declared >= 2 else (2,)


def shrewd(sight: Sight) -> tuple[int, ...]:
    """Nobody's temperament: it stands in for a thinking seat in the playouts of a large table."""
    if sight.bank > 1.5 * sight.seats or sight.behind <= 1:
        return (2,)
    return (3,) if sight.behind <= 3 else (4,)


HABITS: dict[str | None, Habit] = {"steady": steady, "cautious": cautious, "bold": bold, "spiteful": spiteful}
