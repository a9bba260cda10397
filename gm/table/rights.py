"""What the sender of a line may do at a table that several people share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gm.core.errors import Forbidden
from gm.core.scene import Character
from gm.core.staging import Staging


@dataclass(frozen=True, slots=True)
class Rights:
    host: bool = False
    """The host may undo, and moves for whoever nobody else has claimed, NPCs included."""
    seats: tuple[str, ...] = ()
    others_seats: tuple[str, ...] = ()

    def among(self, names: Iterable[str]) -> tuple[str, ...]:
        """Those for whom the sender may move."""
        return tuple(name for name in names if name in self.seats or (self.host and name not in self.others_seats))

    def with_followers(self, leader: str, cast: Iterable[str]) -> "Rights":
        """The rest of the cast go with their leader's seat."""
        followers = [name for name in cast if name not in self.seats and name not in self.others_seats]
        if leader in self.seats:
            return replace(self, seats=(*self.seats, *followers))
        return replace(self, others_seats=(*self.others_seats, *followers))

    def speaker(self, named: str | None, waiting: Sequence[str]) -> str | None:
        """Who "me" and a bare number stand for. A screen that answers for everybody speaks as nobody."""
        if named:
            return named
        asked = self.among(waiting)
        if self.host and len(asked) == len(waiting):
            return None
        return next(iter(asked or self.seats), None)

    def check_may_speak(self) -> None:
        if not (self.host or self.seats):
            raise Forbidden("You are watching. Take a seat to play.")

    def check_may_undo(self) -> None:
        if not self.host:
            raise Forbidden("Only the host can undo.")

    def check_may_choose_dice(self, leader: str | None) -> None:
        if not (self.host or leader in self.seats):
            raise Forbidden("Only the host can change who rolls.")

    def check_may_stage(self, staging: Staging) -> None:
        if staging.scene and not self.host:
            raise Forbidden("Only the host can set the scene.")
        self.check_may_move([*staging.about, *staging.pronouns])

    def check_may_move(self, names: Iterable[str]) -> None:
        for name in names:
            if not self.among([name]):
                raise Forbidden(f"{'Somebody else' if name in self.others_seats else 'The host'} plays for {name}.")


def claimable(cast: Sequence[Character]) -> list[str]:
    """Where the whole cast is the game's own, people may adopt any of them."""
    return [each.name for each in cast if each.human] or [each.name for each in cast]


EVERY_RIGHT = Rights(host=True)
