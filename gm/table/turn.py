"""Plays one turn: a person's moves, then the game master's until a person is needed again."""

from collections.abc import Iterable
from typing import Any

from gm.core.errors import AuthorsMistake, Illegal
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.request import DiceMode, Need, Request
from gm.core.scene import Scene
from gm.table.log import Played, Source


class Turn:
    """A turn in the making. Until it is recorded it has changed nothing."""

    def __init__(self, game: AnyGame, dice: DiceMode, state: object, events: Iterable[object] = ()) -> None:
        self._engine = game.engine
        self.dice = dice
        self._before = self.state = state
        self._events = list(events)
        self.played: list[Played] = []
        self.request: Request | None = self._engine.request(state)

    @property
    def scene(self) -> Scene[Any, Any]:
        return Scene(self._before, tuple(self._events), self.state)

    @property
    def waiting(self) -> tuple[str, ...]:
        return self.request.asked_of_people(self.dice) if self.request else ()

    def make(self, by: Source, move: Any) -> None:
        self._check_right_to_move(by, move.who)
        self.state, events = self._engine.apply(self.state, move)
        self.request = self._engine.request(self.state)
        self._events += events
        self.played.append(Played(by, move))

    def take_from_people(self, moves: Iterable[Any]) -> None:
        """One line answers one request, so a surplus entry cannot spill into the next."""
        answered = self.request and self.request.place
        for move in moves:
            if self.request is None or self.request.place != answered:
                raise Illegal(f"I am not waiting for {move.who} just now.")
            self.make(Source.PLAYER, move)

    def roll_for(self, names: Iterable[str], seed: Seed) -> None:
        for name in names:
            if name not in self.waiting:
                raise Illegal(f"I am not waiting for {name} just now.")
            self.make(Source.GAME_MASTER, self.drawn(name, seed))

    def roll_on(self, seed: Seed, this_round: int) -> None:
        while self.request and self.request.need is not Need.CHOICE and self.request.round == this_round:
            self.roll_for(self.waiting, seed)
            self.play_on(seed)

    def play_on(self, seed: Seed) -> None:
        while self.request and not self.waiting:
            if not self.request.who:
                raise AuthorsMistake(f"The request {self.request.kind} names nobody. Even a draw needs a name.")
            name = self.request.who[0]
            if self.request.need is Need.CHOICE:
                self.make(Source.NPC, self._engine.choose(self.state, name, seed.at(*self.request.place, name)))
            else:
                self.make(Source.GAME_MASTER, self.drawn(name, seed))

    def drawn(self, name: str, seed: Seed) -> Any:
        """The game master's roll for `name`. It depends on the place in the game alone, so undo cannot change it."""
        assert self.request
        return self._engine.roll(self.state, name, seed.at(*self.request.place, name))

    def _check_right_to_move(self, by: Source, who: str) -> None:
        if self.request is None:
            raise Illegal("The game is over.")
        if who not in self.request.who:
            raise Illegal(f'I am not waiting for {who} just now. To mend an entry, start with "sorry", or type undo.')
        choice = self.request.need is Need.CHOICE
        if by is Source.PLAYER and who not in self.waiting:
            raise Illegal(f"The game master {'chooses' if choice else 'rolls'} for {who} in this game.")
        if by is Source.NPC and (not choice or who in self.request.humans):
            raise Illegal(f"That is not an NPC's choice for {who} to make.")
        if by is Source.GAME_MASTER and choice:
            raise Illegal(f"There is nothing to roll: {who} has a choice to make.")
