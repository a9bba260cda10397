"""The inputs of a campaign, besides a mission's own."""

from dataclasses import dataclass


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
