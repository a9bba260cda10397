"""Where the game master's dice come from."""

import hashlib
import hmac
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck(ABC):
    """A source of fair draws."""

    @abstractmethod
    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""

    def roll(self, dice: Iterable[int]) -> tuple[int, ...]:
        return tuple([self.below(sides) + 1 for sides in dice])

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def chance(self, probability: float) -> bool:
        return self.below(2**32) < probability * 2**32

    def shuffled(self, items: Iterable[T]) -> list[T]:
        remaining = list(items)
        return [remaining.pop(self.below(len(remaining))) for _ in range(len(remaining))]


class QuickLuck(Luck):
    """For simulations, where nobody asks for proof."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)


class _KeyedLuck(Luck):
    def __init__(self, secret: str, place: str) -> None:
        self._key = secret.encode()
        self._place = place
        self._draws = 0

    def below(self, limit: int) -> int:
        digest = hmac.digest(self._key, f"{self._place}#{self._draws}".encode(), "sha256")
        self._draws += 1
        return int.from_bytes(digest) % limit


@dataclass(frozen=True, slots=True)
class Seed:
    """The secret behind one game's draws. Its hash is shown at the start, and the secret at the end."""

    secret: str = field(repr=False)

    @classmethod
    def new(cls, chosen: int | None = None) -> "Seed":
        return cls(secrets.token_hex(16) if chosen is None else f"chosen:{chosen}")

    @property
    def chosen(self) -> bool:
        """Whoever chose a seed could foresee its dice, so it proves nothing."""
        return self.secret.startswith("chosen:")

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.secret.encode()).hexdigest()

    def at(self, *place: object) -> Luck:
        """The draws for one place in the game: the same however often, and by whatever path, it is reached."""
        return _KeyedLuck(self.secret, "/".join(map(str, place)))
