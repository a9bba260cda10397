"""Age-Shift's numbers, read from its rulebook, and what a table's house rules make of them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from gm.core.errors import SetupError
from gm.core.house_rules import Chosen, chosen_from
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


def declarations(bank: int) -> range:
    """A3, A4: the years that a seat may declare."""
    return range(1, min(len(NEEDED), bank) + 1)


class House(NamedTuple):
    """The rules at one table."""

    chosen: Chosen
    start: int
    needed: Mapping[int, int]
    doubles: bool
    may_pass: bool
    win: str
    """Oldest, closest or first."""

    @classmethod
    def of(cls, options: Mapping[str, str]) -> "House":
        """Raises SetupError."""
        chosen = chosen_from(options, RULEBOOK.house_rules)
        needs = [int(each) for each in chosen["needs"].split(",")] if "needs" in chosen else list(NEEDED.values())
        if needs != sorted(needs) or needs[0] < LOWEST_ROLL or needs[-1] > HIGHEST_ROLL:
            raise SetupError(
                f"Each roll needed is from {LOWEST_ROLL} to {HIGHEST_ROLL}, and none is lower than the one before (H2)."
            )
        start, needed = int(chosen.get("start", STARTING_AGE)), dict(enumerate(needs, start=1))
        return cls(chosen, start, needed, "doubles" in chosen, "swap" in chosen, chosen.get("win", "oldest"))

    def opening_bank(self, original_ages: Iterable[int]) -> int:
        """A1, H1: every year that the spell took."""
        return sum(age - self.start for age in original_ages)

    def gains(self, years: int) -> dict[int, Fraction]:
        """The chance of each gain from a declaration, if the bank has enough."""
        won = [faces for faces, total in THROWS.items() if total >= self.needed[years]]
        doubled = sum(self.doubles and first == second for first, second in won)
        ways = {0: len(THROWS) - len(won), years: len(won) - doubled, years + 1: doubled}
        return {gain: Fraction(each, len(THROWS)) for gain, each in ways.items()}
