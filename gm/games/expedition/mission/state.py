"""A position in one mission, and the inputs that change it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from gm.games.expedition.dice import Pool
from gm.games.expedition.people import Bonds, Person, Skill, pair
from gm.games.expedition.plants import Plant
from gm.games.expedition.rules import RUNGS


@dataclass(frozen=True, slots=True)
class PoolRoll:
    who: str
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finds:
    who: str
    finds: tuple[tuple[str, int], ...]
    """Each plant's name, with its quantity."""


class Stage(StrEnum):
    OWN = auto()
    TEAMWORK = auto()
    ASSIST = auto()
    BOND = auto()


class Contest(NamedTuple):
    stage: Stage
    who: str
    """The member who is trying, or the ally from the teamwork roll on."""
    member: str
    """The member whose turn it is."""
    pool: Pool
    against: Pool


class Party(NamedTuple):
    """Who has set out, and on what: the part of a mission that never changes."""

    people: Mapping[str, Person]
    """In team order."""
    skill: Skill
    difficulty: Pool
    plants: tuple[Plant, ...]
    """What can be found. Explorers find none."""


class Mission(NamedTuple):
    party: Party
    bonds: Bonds
    successes: int = 0
    exhausted: tuple[str, ...] = ()
    contest: Contest | None = None
    """None once every member has had a turn."""
    faces: tuple[int, ...] | None = None
    """The acting side's roll, while its opposition is awaited."""
    finds: tuple[tuple[str, int], ...] = ()

    @property
    def finds_due(self) -> bool:
        return bool(self.contest is None and self.successes and self.party.plants and not self.finds)

    @property
    def over(self) -> bool:
        return self.contest is None and not self.finds_due

    @property
    def dice(self) -> Pool:
        """The pool that is to be rolled next."""
        if self.contest is None:
            return ()
        return self.contest.pool if self.faces is None else self.contest.against

    def bond(self, one: str, other: str) -> Pool:
        return RUNGS[self.bonds.get(pair(one, other), 0)]

    def awaiting(self, contest: Contest, faces: tuple[int, ...] | None = None) -> "Mission":
        """Spelled out, since `_replace` would slow every roll of a simulation."""
        return Mission(self.party, self.bonds, self.successes, self.exhausted, contest, faces)
