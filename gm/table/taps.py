"""A move that comes as data, from a button, and so is never read."""

from dataclasses import dataclass

from gm.core.errors import Illegal
from gm.core.game import AnyGame
from gm.core.request import Need, Tally
from gm.core.talk import Throw
from gm.core.text import excerpt
from gm.reader.meaning import Moves
from gm.table.history import Position


@dataclass(frozen=True, slots=True)
class Tap:
    who: str
    choice: str | None = None
    """The `line` of one of the request's options."""
    faces: tuple[int, ...] = ()
    total: int | None = None
    """In place of the faces. For coins, the heads."""

    def __str__(self) -> str:
        """As the transcript keeps it."""
        return self.choice or f"{self.who} {'+'.join(map(str, self.faces)) or self.total}"

    def meaning(self, game: AnyGame, position: Position) -> Moves:
        request, state = position.request, position.state
        if request is None or self.who not in position.waiting:
            raise Illegal(f"I am not waiting for {excerpt(self.who)} just now.")
        if request.need is Need.CHOICE:
            options = {option.line: option for option in game.talk.options(state, self.who)}
            if self.choice not in options:
                raise Illegal(f"That is not one of {self.who}'s choices.")
            return Moves(options[self.choice].moves)
        has_its_form = {
            Tally.TOTAL: bool(self.faces) or self.total is not None,
            Tally.HEADS: self.total is not None and not self.faces,
            Tally.FACES: bool(self.faces),
        }
        if self.choice or not has_its_form[request.tally]:
            raise Illegal(f"It is time for {self.who}'s roll, given as its {'faces' if request.pooled else 'total'}.")
        throw = Throw(sum(self.faces) if self.total is None else self.total, self.faces)
        return Moves([game.talk.thrown(state, self.who, throw)])
