"""Takes in whatever a player offers as a fighter."""

import re

from gm.core.errors import SetupError
from gm.core.text import excerpt, fold
from gm.core.wishes import Wishes
from gm.games.receipt_wars import printed
from gm.games.receipt_wars.engine import check_stats
from gm.games.receipt_wars.state import Receipt, Stats

MADE_UP = "random"


def take_in(name: str, given: str, wishes: Wishes) -> Stats | Receipt | None:
    """None asks for a generated receipt."""
    if fold(given) == MADE_UP:
        return None
    if stats := re.fullmatch(r"(-?\d{1,9})[ ,/]+(-?\d{1,9})[ ,/]+(-?\d{1,9})", fold(given[:50]), re.ASCII):
        return check_stats(name, Stats(*map(int, stats.groups())))
    if receipt := printed.read_printed(given):
        return receipt
    raise SetupError(f"{excerpt(given)} is neither three stats nor a receipt's three numbers.")
