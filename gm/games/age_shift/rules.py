"""Age-Shift's numbers, read from its rulebook."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from gm.core.rulebook import load_rulebook

RULEBOOK = load_rulebook("age-shift")

STARTING_AGE: int = RULEBOOK.numbers["starting_age"]
MAX_AGE: int = RULEBOOK.numbers["max_age"]
MIN_SEATS: int = RULEBOOK.numbers["min_seats"]
MAX_SEATS: int = RULEBOOK.numbers["max_seats"]
DICE: tuple[int, ...] = tuple(RULEBOOK.numbers["dice"])
NEEDED: dict[int, int] = dict(enumerate(RULEBOOK.numbers["needed"], start=1))

THROWS = {faces: sum(faces) for faces in product(*(range(1, sides + 1) for sides in DICE))}
"""Every way that the dice can fall, with its total."""
LOWEST_ROLL, HIGHEST_ROLL = len(DICE), sum(DICE)


def ways_to_reach(total: int) -> int:
    return sum(thrown >= total for thrown in THROWS.values())


CHANCE = {years: Fraction(ways_to_reach(needed), len(THROWS)) for years, needed in NEEDED.items()}


def opening_bank(original_ages: Iterable[int]) -> int:
    """A1: every year that the spell took."""
    return sum(age - STARTING_AGE for age in original_ages)


def declarations(bank: int) -> range:
    """A3, A4: the years that a seat may declare."""
    return range(1, min(len(NEEDED), bank) + 1)
