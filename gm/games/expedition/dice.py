"""E1, E2: pools of dice, and the contest between two of them."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto

from gm.core.errors import SetupError
from gm.core.rulebook import load_rulebook
from gm.core.text import excerpt, fold

_NUMBERS = load_rulebook("expedition").numbers
MAX_SIDES: int = _NUMBERS["max_sides"]
CRITICAL_MARGIN: int = _NUMBERS["critical_margin"]
MAX_DICE = 50

Pool = tuple[int, ...]
"""The sides of each die, from the largest down."""


class Outcome(StrEnum):
    CRITICAL_SUCCESS = auto()
    WIN = auto()
    TIE = auto()
    LOSS = auto()
    CRITICAL_FAILURE = auto()


def score(faces: Sequence[int]) -> int:
    """E1: a pool scores its highest die, and an empty pool scores 1."""
    return max(faces) if faces else 1


def outcome(margin: int) -> Outcome:
    """E2: how a contest ends when the acting side scores `margin` more than its opposition."""
    if margin > 0:
        return Outcome.CRITICAL_SUCCESS if margin >= CRITICAL_MARGIN else Outcome.WIN
    if margin < 0:
        return Outcome.CRITICAL_FAILURE if -margin >= CRITICAL_MARGIN else Outcome.LOSS
    return Outcome.TIE


def joined(*pools: Pool) -> Pool:
    return tuple(sorted(sum(pools, ()), reverse=True))


def read_pool(text: str) -> Pool:
    """Reads `d12+d4`, `D12 + D4`, `2d8` or `none`. Raises SetupError."""
    plain = fold(text).strip()
    if plain in ("", "none"):
        return ()
    dice: list[int] = []
    for term in plain.split("+", MAX_DICE):
        if not (match := re.fullmatch(r"([1-9]\d{0,5})? ?d ?(\d{1,6})", term.strip(), re.ASCII)):
            raise SetupError(f"{excerpt(text)} is no pool of dice. Write one like d4, d12+d4, 2d8 or none.")
        dice += [int(match[2])] * min(int(match[1] or 1), MAX_DICE + 1)
    return check_pool(joined(tuple(dice)))


def check_pool(pool: Pool) -> Pool:
    if len(pool) > MAX_DICE:
        raise SetupError(f"A pool may hold up to {MAX_DICE} dice.")
    for sides in pool:
        if not 1 <= sides <= MAX_SIDES:
            raise SetupError(f"There is no d{sides}: a die has 1 to {MAX_SIDES} sides (E1).")
    if pool != joined(pool):
        raise SetupError("A pool's dice run from the largest down.")
    return pool


def spell_pool(pool: Pool, empty: str = "none") -> str:
    return "+".join(f"d{sides}" for sides in pool) or empty
