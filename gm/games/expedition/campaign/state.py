"""A position in the campaign, and the inputs that change it besides a mission's own."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from gm.games.expedition.campaign import grid, rules
from gm.games.expedition.mission.events import BondTested, MissionEvent, Rolled, Tried
from gm.games.expedition.mission.state import Finds, Mission, PoolRoll, Stage
from gm.games.expedition.people import Pair, Person, Skill, pair
from gm.games.expedition.plants import Plant
from gm.games.expedition.setup import Team, Zone


@dataclass(frozen=True, slots=True)
class Order:
    who: str
    team: str
    task: str
    """forage, explore or rest."""
    zone: str = ""


@dataclass(frozen=True, slots=True)
class Invest:
    who: str
    stat: str


@dataclass(frozen=True, slots=True)
class Transfer:
    who: str
    person: str
    team: str = ""
    """Empty for the base."""


@dataclass(frozen=True, slots=True)
class Swap:
    who: str
    person: str
    other: str


@dataclass(frozen=True, slots=True)
class Rename:
    who: str
    team: str
    name: str


@dataclass(frozen=True, slots=True)
class TakeDice:
    who: str
    team: str


@dataclass(frozen=True, slots=True)
class Answer:
    who: str
    offer: str
    accepted: bool


@dataclass(frozen=True, slots=True)
class Proceed:
    who: str
    turns: int = 1


@dataclass(frozen=True, slots=True)
class Halt:
    """Ends a run with the turn that is under way."""

    who: str
    """Whoever is being rolled for."""


@dataclass(frozen=True, slots=True)
class EventDraw:
    who: str
    event: str = ""
    """Empty for a blank."""


Command = Order | Invest | Transfer | Swap | Rename | TakeDice | Answer
"""Whatever the leader may do between turns."""
Move = Command | Proceed | Halt | EventDraw | PoolRoll | Finds


class Ending(StrEnum):
    RESCUED = auto()
    DESPAIR = auto()
    WINTER = auto()


class Outing(NamedTuple):
    """What an order comes to in one turn."""

    team: str
    task: str
    """forage, explore or climb."""
    zone: str
    die: int
    members: tuple[str, ...]

    @property
    def skill(self) -> Skill:
        return "foraging" if self.task == "forage" else "exploring"


class Occasion(NamedTuple):
    """E27: the table of events that a team draws from, and for whom."""

    table: str
    ally: str
    member: str


class Trip(NamedTuple):
    """An outing, and its mission so far."""

    outing: Outing
    mission: Mission
    log: tuple[MissionEvent, ...]
    event: str = ""

    @property
    def own_tries(self) -> list[Rolled]:
        tries = (event.roll for event in self.log if isinstance(event, Tried))
        return [roll for roll in tries if roll.contest.stage is Stage.OWN]

    @property
    def assists(self) -> list[Pair]:
        """Each successful assist: the ally, then the member."""
        tries = (event.roll.contest for event in self.log if isinstance(event, Tried) and event.added)
        return [(contest.who, contest.member) for contest in tries if contest.stage is Stage.ASSIST]

    @property
    def deepened(self) -> list[BondTested]:
        return [event for event in self.log if isinstance(event, BondTested) and event.deepened]

    @property
    def occasion(self) -> Occasion | None:
        if deepened := self.deepened:
            contest = max(deepened, key=lambda event: event.rung).roll.contest
            return Occasion("bond", contest.who, contest.member)
        return Occasion("assist", *assists[0]) if (assists := self.assists) else None


class Offer(NamedTuple):
    """E28."""

    terms: rules.Terms
    turn: int
    """The one that ended with it."""
    who: str
    friend: str
    team: str
    skill: Skill
    zone: str
    tower: str
    plant: str = ""

    def named(self, whose: str) -> list[str]:
        """Empty for the whole team."""
        return {"who": [self.who], "friend": [self.friend], "both": [self.who, self.friend], "team": []}[whose]

    @property
    def asker(self) -> str:
        return self.who if self.terms.by == "who" else self.friend


class Promise(NamedTuple):
    """An answered offer that has yet to come back."""

    offer: Offer
    accepted: bool
    due: int
    """The turn in whose evening it does."""


@dataclass(slots=True)
class Base:
    """Everything that lasts from turn to turn. Only a fresh `copy` is ever changed."""

    leader: str
    zones: Mapping[str, Zone]
    plants: Mapping[str, Plant]
    people: dict[str, Person]
    teams: dict[str, Team]
    bonds: dict[Pair, int]
    rations: int
    dice_team: str
    turn: int = 1
    morale: int = rules.STARTING_MORALE
    stats: dict[str, int] = field(default_factory=lambda: dict(rules.STATS))
    project: str = next(iter(rules.STATS))
    work: int = 0
    stores: Counter[str] = field(default_factory=Counter)
    known_plants: set[str] = field(default_factory=set)
    explored: set[str] = field(default_factory=lambda: {grid.HOME})
    lit: set[str] = field(default_factory=set)
    progress: Counter[str] = field(default_factory=Counter)
    """Towards exploring a zone, and after that towards lighting its beacon."""
    wear: Counter[str] = field(default_factory=Counter)
    practice: Counter[tuple[str, Skill]] = field(default_factory=Counter)
    ill: dict[str, int] = field(default_factory=dict)
    """The turns that each patient has still to miss."""
    assists: Counter[Pair] = field(default_factory=Counter)
    incidents: set[str] = field(default_factory=set)
    """Those that have happened, so that none is told twice."""
    away: dict[str, int] = field(default_factory=dict)
    """The turns that each person has still to spend on an offer."""
    offer: Offer | None = None
    """The one that is open."""
    offered: tuple[Offer, ...] = ()
    promises: tuple[Promise, ...] = ()
    climb: Counter[str] = field(default_factory=Counter)
    """What offers have added to the successes that a tower needs, or taken off."""
    ending: Ending | None = None

    def copy(self) -> "Base":
        return replace(self, **{each.name: copy(getattr(self, each.name)) for each in fields(self)})

    @property
    def scale(self) -> int:
        """E14: how many times the usual size this base is."""
        return max(len(self.people) // rules.PEOPLE, 1)

    @property
    def turns_left(self) -> int:
        """This one included."""
        return rules.TURNS + 1 - self.turn

    @property
    def beacons(self) -> list[str]:
        return sorted(name for name, zone in self.zones.items() if zone.beacon)

    @property
    def unlit(self) -> list[str]:
        return [name for name in self.beacons if name not in self.lit]

    @property
    def has_explorers(self) -> bool:
        return any(team.task == "explore" for team in self.teams.values())

    @property
    def supper(self) -> int:
        """E23: the food that a turn takes."""
        return rules.APPETITE * len(self.people)

    @property
    def food(self) -> int:
        return self.rations + self.food_from(self.stores.items())

    @property
    def outings(self) -> tuple[Outing, ...]:
        return tuple(outing for team in self.teams.values() if (outing := self.outing(team)))

    @property
    def seen_plants(self) -> set[str]:
        """E18: those that grow in explored zones, whether or not anybody has found them."""
        return {plant for zone in self.explored for plant in self.zones[zone].plants}

    @property
    def work_rate(self) -> int:
        """E26: the work of one turn."""
        resting = sum(team.task == "rest" for team in self.teams.values())
        return (2 if self.morale >= rules.HIGH_MORALE else 1) * self.scale + resting

    @property
    def work_per_level(self) -> int:
        return rules.WORK_PER_LEVEL * self.scale

    def headway(self, successes: int) -> int:
        """E26: scouting adds to an exploring team's successes, if it made any."""
        return successes + self.stats["scouting"] if successes else 0

    def food_in(self, plant: Plant) -> int:
        """E23: what one portion gives."""
        worth_cooking = plant.cooking_value > 0 and self.stats["cooking"] >= plant.cooking_difficulty
        return max(plant.cooked if worth_cooking else plant.nutrition, 0)

    def food_from(self, portions: Iterable[tuple[str, int]]) -> int:
        return sum(self.food_in(self.plants[name]) * number for name, number in portions)

    def illness_from(self, plant: Plant) -> int:
        """E25: in turns."""
        return max(-plant.nutrition - self.stats["healing"], 0)

    def forage_die(self, zone: str) -> int:
        """E19: wear and frost make a zone harder."""
        steps = self.wear[zone] // (rules.WEAR_PER_STEP * self.scale) + (self.turn >= rules.FROST_TURN)
        return rules.LADDER[min(rules.LADDER.index(self.zones[zone].difficulty) + steps, len(rules.LADDER) - 1)]

    def is_worn(self, zone: str) -> bool:
        return self.wear[zone] >= rules.WEAR_PER_STEP * self.scale

    def needed(self, zone: str) -> int:
        """E20, E21: the successes that explore a zone, or that then light its beacon."""
        return (
            rules.TO_LIGHT * self.scale + self.climb[zone] if zone in self.explored else rules.TO_EXPLORE * self.scale
        )

    def can_go(self, person: str) -> bool:
        return person not in self.ill and person not in self.away

    def can_explore(self, zone: str) -> bool:
        return zone not in self.explored or (self.zones[zone].beacon and zone not in self.lit)

    def outing(self, team: Team) -> Outing | None:
        """E17, E20, E21. None for a team that stays at home."""
        members = tuple(name for name in team.members if self.can_go(name))
        if team.task == "rest" or not members:
            return None
        if team.task == "forage":
            return Outing(team.name, "forage", team.zone, self.forage_die(team.zone), members)
        if team.zone in self.explored:
            return Outing(team.name, "climb", team.zone, rules.BEACON_DIE, members)
        zone = grid.next_on_the_way(team.zone, self.explored)
        return Outing(team.name, "explore", zone, self.zones[zone].difficulty, members)

    def bonds_among(self, names: tuple[str, ...]) -> dict[Pair, int]:
        pairs = (pair(*two) for two in combinations(names, 2))
        return {friends: self.bonds[friends] for friends in pairs if friends in self.bonds}

    def team_of(self, person: str) -> Team | None:
        return next((team for team in self.teams.values() if person in team.members), None)


class Day(NamedTuple):
    """A turn under way."""

    trip: Trip
    waiting: tuple[Outing, ...]
    done: tuple[Trip, ...]
    turns_to_run: int
    """This one included."""
