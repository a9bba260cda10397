"""Chances, as people read them."""

from typing import SupportsFloat

_CERTAIN = 1e-12


def percent(chance: SupportsFloat, places: int = 1) -> str:
    """Rounding never makes a possible thing look impossible, nor a likely one certain."""
    share, least = float(chance), 10**-places / 100
    if share < _CERTAIN or share > 1 - _CERTAIN:
        return f"{abs(share):.0%}"
    if share < least / 2:
        return f"under {least:.{places}%}"
    return f"over {1 - least:.{places}%}" if share >= 1 - least / 2 else f"{share:.{places}%}"
