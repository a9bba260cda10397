"""What can happen on a mission. Events hold no wording."""

from typing import NamedTuple

from gm.games.expedition.dice import Outcome, outcome, score
from gm.games.expedition.mission.state import Contest, Party
from gm.games.expedition.plants import Plant


class SetOut(NamedTuple):
    party: Party


class Rolled(NamedTuple):
    """Both sides of a contest."""

    contest: Contest
    faces: tuple[int, ...]
    against: tuple[int, ...]

    @property
    def margin(self) -> int:
        return score(self.faces) - score(self.against)

    @property
    def outcome(self) -> Outcome:
        return outcome(self.margin)


class Tried(NamedTuple):
    """A skill against the difficulty: a member's own attempt, or an ally's assist."""

    roll: Rolled
    added: int
    successes: int


class SteppedIn(NamedTuple):
    who: str
    member: str


class TeamworkRolled(NamedTuple):
    roll: Rolled
    passed: bool


class BondTested(NamedTuple):
    roll: Rolled
    deepened: bool
    rung: int
    """As it stands after the test."""


class NobodyLeft(NamedTuple):
    member: str


class Returned(NamedTuple):
    successes: int


class Found(NamedTuple):
    plant: Plant
    quantities: tuple[int, ...]
    """One for each find of this plant."""


MissionEvent = SetOut | Tried | SteppedIn | TeamworkRolled | BondTested | NobodyLeft | Returned | Found
