"""The campaign's numbers, events and offers, read from the rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.core.data import load_data
from gm.games.expedition.dice import Pool
from gm.games.expedition.rules import RULEBOOK

_NUMBERS = RULEBOOK.numbers

PEOPLE: int = _NUMBERS["people"]
PEOPLE_PER_TEAM: int = _NUMBERS["people_per_team"]
TURNS: int = _NUMBERS["turns"]
BEACONS: int = _NUMBERS["beacons"]
APPETITE: int = _NUMBERS["appetite"]
RATIONS_EACH: int = _NUMBERS["rations_each"]
STARTING_MORALE: int = _NUMBERS["starting_morale"]
MAX_MORALE: int = _NUMBERS["max_morale"]
HIGH_MORALE: int = _NUMBERS["high_morale"]
LOW_MORALE: int = _NUMBERS["low_morale"]
ZONE_PLANTS: int = _NUMBERS["zone_plants"]
LOOKS: dict[str, float] = _NUMBERS["looks"]
LADDER: tuple[int, ...] = tuple(_NUMBERS["ladder"])
WEAR_PER_STEP: int = _NUMBERS["wear_per_step"]
FROST_TURN: int = _NUMBERS["frost_turn"]
TO_EXPLORE: int = _NUMBERS["to_explore"]
BEACON_DIE: int = _NUMBERS["beacon_die"]
TO_LIGHT: int = _NUMBERS["to_light"]
BEACON_MORALE: int = _NUMBERS["beacon_morale"]
PRACTICE_PER_RUNG: int = _NUMBERS["practice_per_rung"]
PRACTICE_PER_SIDE: int = _NUMBERS["practice_per_side"]
VARIED_TASTES: int = _NUMBERS["varied_tastes"]
DULL_TASTES: int = _NUMBERS["dull_tastes"]
HUNGER_PER_MORALE: int = _NUMBERS["hunger_per_morale"]
STATS: dict[str, int] = _NUMBERS["stats"]
MAX_STAT: int = _NUMBERS["max_stat"]
WORK_PER_LEVEL: int = _NUMBERS["work_per_level"]
MOST_OFFERS: int = _NUMBERS["most_offers"]
OFFER_EVERY: int = _NUMBERS["offer_every"]
OFFER_STANDS: int = _NUMBERS["offer_stands"]


@dataclass(frozen=True, slots=True)
class Incident:
    """One row of an event table."""

    key: str
    text: str
    food: int = 0
    work: int = 0
    morale: int = 0
    practice: int = 0
    ill: int = 0
    friendliness: bool = False


_EVENTS = load_data("rules/expedition-events.toml")
BLANKS: dict[str, int] = _EVENTS["blanks"]
TABLES = {table: {key: Incident(key, **row) for key, row in _EVENTS[table].items()} for table in BLANKS}


@dataclass(frozen=True, slots=True)
class Effects:
    food: int = 0
    morale: int = 0
    work: int = 0
    climb: int = 0
    wear: int = 0
    away: int = 0
    ill: int = 0
    cure: bool = False
    practice: int = 0
    bond: int = 0
    friendliness: bool = False
    whose: str = "both"


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """One kind of offer. Its file explains the fields."""

    key: str
    among: str
    task: str = ""
    by: str = "who"
    turns: Sequence[int]
    asks: str
    now: Effects
    after: int
    then: Effects
    unless: str | int = ""
    otherwise: Effects
    tale: Sequence[str]


OFFERS = {
    key: Terms(key=key, **row | {part: Effects(**row.get(part, {})) for part in ("now", "then", "otherwise")})
    for key, row in load_data("rules/expedition-offers.toml").items()
}


def one_size_up(pool: Pool) -> Pool:
    """E22: none, d4, d6 and so on. The top of the ladder stays as it is."""
    return next(((sides,) for sides in LADDER if not pool or sides > pool[0]), pool)


def practice_needed(pool: Pool) -> int | None:
    """E22: to raise a skill from `pool`. None at the top of the ladder."""
    return None if (larger := one_size_up(pool)) == pool else PRACTICE_PER_SIDE * larger[0]
