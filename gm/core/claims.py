"""What a game tells the validators: how its claims are worded, and which of them are true."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vocabulary:
    pass


@dataclass(slots=True)
class Truth:
    pass
