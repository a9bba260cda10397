"""R1: from a receipt's three numbers to a fighter's stats, and from the stats to its character."""

from bisect import bisect

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.games.receipt_wars.rules import RULEBOOK, Stat
from gm.games.receipt_wars.state import Receipt, Stats

FIELDS = {"time": Stat.SPEED, "items": Stat.MIGHT, "total": Stat.BRAIN}
"""Each of a receipt's numbers, and the stat that it gives."""

_CALLINGS_RISE_AT = (5, 8)
_QUIRKS_SOFTEN_AT = (3, 6)


def digital_root(printed: str | int) -> int | None:
    """None for a number whose digits are all zero (R2)."""
    digit_sum = sum(_digits(printed))
    return (digit_sum - 1) % 9 + 1 if digit_sum else None


def working(printed: str | int) -> str:
    """`2+3+9+6 = 20 → 2`."""
    digits = _digits(printed)
    steps = [sum(digits)]
    while steps[-1] > 9:
        steps.append(sum(_digits(steps[-1])))
    addition = f"{'+'.join(map(str, digits))} = " if len(digits) > 1 else ""
    return addition + " → ".join(map(str, steps))


def root_of(field: str, printed: str | int) -> int:
    if (root := digital_root(printed)) is None:
        raise SetupError(f"The {field} {printed} is all zeros, so it has no root and another number is needed (R2).")
    return root


def stats_of(receipt: Receipt) -> Stats:
    return Stats(*(root_of(field, getattr(receipt, field)) for field in FIELDS))


def generated_receipt(luck: Luck) -> Receipt:
    """Every stat is equally likely to be any of 1 to 9, near enough."""
    items = 1 + luck.below(18)
    pennies = sum(49 + luck.below(600) for _ in range(items))
    time = f"{7 + luck.below(16):02}:{luck.below(60):02}:{luck.below(60):02}"
    return Receipt(time, items, f"{pennies // 100}.{pennies % 100:02}", luck.pick(RULEBOOK.tables["shops"]))


def character(stats: Stats) -> str:
    """Such as "a dawdling crate heaver"."""
    even = max(stats) - min(stats) <= 1
    calling = RULEBOOK.tables["callings"]["even" if even else stats.best][bisect(_CALLINGS_RISE_AT, max(stats))]
    quirk = RULEBOOK.tables["quirks"]["even" if even else stats.worst][bisect(_QUIRKS_SOFTEN_AT, min(stats))]
    return f"{'an' if quirk[0] in 'aeiou' else 'a'} {quirk} {calling}"


def _digits(printed: str | int) -> list[int]:
    return [int(char) for char in str(printed) if char in "0123456789"]
