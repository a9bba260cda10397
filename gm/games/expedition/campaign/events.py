"""What can happen in the campaign. Events hold no wording."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gm.games.expedition.campaign.rules import Incident
from gm.games.expedition.campaign.state import Base, Command, Day, Offer, Outing, Trip
from gm.games.expedition.dice import Pool
from gm.games.expedition.mission.events import MissionEvent
from gm.games.expedition.people import Skill
from gm.games.expedition.plants import Plant
from gm.games.expedition.setup import Zone


class Befriended(NamedTuple):
    team: str
    who: str
    friend: str
    rung: int


class Explored(NamedTuple):
    team: str
    zone: Zone


class BeaconLit(NamedTuple):
    team: str
    zone: str


class HalfwayUp(NamedTuple):
    team: str
    zone: str


class Discovered(NamedTuple):
    team: str
    plant: Plant


class Poisoned(NamedTuple):
    who: str
    plant: Plant
    turns: int


class Improved(NamedTuple):
    who: str
    skill: Skill
    pool: Pool
    teacher: str
    """The closest friend who went along, if any did."""


class Happened(NamedTuple):
    incident: Incident
    who: str
    friend: str
    ill: int
    """In turns, after the base's healing."""
    friendliness: Pool = ()
    """The friend's, as it now stands."""
    again: bool = False
    """Whether the same has happened before in this campaign."""


class Built(NamedTuple):
    stat: str
    level: int


class WornOut(NamedTuple):
    zone: str
    die: int


class Frost(NamedTuple):
    turn: int


class Supper(NamedTuple):
    tastes: tuple[str, ...]
    dish: str
    """The plant that gave the most food, if any was served."""
    unfed: int


class CameBack(NamedTuple):
    offer: Offer
    outcome: Literal["then", "otherwise", "declined"]


LandNews = Explored | HalfwayUp | BeaconLit | Built | WornOut | Frost
News = Befriended | Discovered | Poisoned | Improved | Happened | Supper | CameBack | LandNews


class Landed(NamedTuple):
    base: Base


class Commanded(NamedTuple):
    command: Command
    base: Base


class Departed(NamedTuple):
    """The team whose dice the player may roll. Its mission's events follow."""

    outing: Outing


class TurnPlayed(NamedTuple):
    before: Base
    trips: tuple[Trip, ...]
    news: tuple[News, ...]
    supper: Supper
    morale: Mapping[str, int]
    """Each cause, with its change."""
    after: Base


class RunStopped(NamedTuple):
    cause: str


Event = Landed | Commanded | Departed | MissionEvent | TurnPlayed | RunStopped


class Campaign(NamedTuple):
    """The whole position."""

    base: Base
    day: Day | None = None
    """None between turns."""
    last_turn: TurnPlayed | None = None
