"""Everything that a game of Expedition starts from. It is stored, so no later generator changes an old game."""

from dataclasses import dataclass

from gm.games.expedition.dice import Pool
from gm.games.expedition.people import Bond, Person
from gm.games.expedition.plants import Plant


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    """Its column and row: B3."""
    terrain: str
    difficulty: int
    """The sides of its die."""
    plants: tuple[str, ...]
    looks: str
    """lean, fair or rich."""
    beacon: bool = False


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    members: tuple[str, ...]
    task: str = "rest"
    zone: str = ""

    def has_order(self, task: str, zone: str) -> bool:
        return (self.task, self.zone) == (task, zone)


@dataclass(frozen=True, slots=True)
class World:
    leader: str
    zones: tuple[Zone, ...]
    teams: tuple[Team, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    people: tuple[Person, ...]
    plants: tuple[Plant, ...]
    bonds: tuple[Bond, ...] = ()
    difficulty: Pool = ()
    """Of a single mission."""
    world: World | None = None
    """None for a single mission."""
