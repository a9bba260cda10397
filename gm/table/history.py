"""Every position that a game has reached, folded from its log. Undo and branching erase none of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from gm.core.errors import DamagedError, Refusal, SetupError
from gm.core.luck import Seed
from gm.core.request import DiceMode, Request
from gm.core.scene import Character, Scene
from gm.core.staging import MAX_DESCRIPTION_LENGTH, MAX_SCENE_LENGTH, PRONOUNS, Staging
from gm.core.text import fold
from gm.narration.chronicle import Chronicle
from gm.narration.own_words import colour_of
from gm.narration.recap import plainly
from gm.table.log import Header, Played, Record, Source, game_of, read_move, read_setup
from gm.table.rights import Rights
from gm.table.turn import Turn

_TURNS_REMEMBERED = 600
_NARRATIONS_REMEMBERED = 120
_SCENES_RECALLED = 12


@dataclass(frozen=True, slots=True)
class Position:
    turn: int
    """The turn that led here. An undo returns to a position without making a new one."""
    previous: int | None
    scene: Scene[Any, Any]
    request: Request | None
    waiting: tuple[str, ...]
    request_id: int
    """The turn that opened the request. It holds until the whole batch is in."""
    chronicle: Chronicle
    dice: DiceMode

    @property
    def state(self) -> Any:
        return self.scene.after


class History:
    def __init__(self, header: Header) -> None:
        self.header = header
        try:
            named = game_of(header)
            self.setup = read_setup(named, header)
            self.game = named.form_for(self.setup)
            self.game.seating.check(self.setup)
            self._start = self.game.engine.start(self.setup)
            self.staging = self._checked(header.staging) if header.staging else Staging()
        except SetupError as error:
            raise DamagedError(str(error)) from error
        self.records: list[Record] = []
        self.positions: list[Position] = []
        self.first_ending: int | None = None
        """The turn that first ended the game, and so revealed the seed."""
        self.asides: dict[int, list[int]] = {}
        """The turns that are talk, by the position at which it was said."""
        self._colour: tuple[Staging, Staging] | None = None
        self._cast: tuple[Position | None, Sequence[Character]] = None, ()

    @property
    def head(self) -> Position:
        return self.positions[-1]

    @property
    def colour(self) -> Staging:
        """What a narrator may know of the staging."""
        if self._colour is None or self._colour[0] is not self.staging:
            state, events = self._start
            self._colour = self.staging, colour_of(self.staging, self.game, Scene(state, events, state))
        return self._colour[1]

    def cast(self, position: Position | None = None) -> Sequence[Character]:
        """Remembered for one position, since every line and every screen asks, and a cast may be hundreds."""
        position = position or self.head
        known_at, cast = self._cast
        if known_at is not position:
            cast = self.game.story.cast(position.state)
            self._cast = position, cast
        return cast

    def wins(self, position: Position | None = None) -> Counter[str]:
        """The evening's score, with this game if it is over. A shared win counts for each."""
        return Counter(self.header.wins) + Counter(self.game.engine.winners((position or self.head).state))

    def character_called(self, name: str) -> Character | None:
        return next((each for each in self.cast() if fold(each.name) == fold(name)), None)

    def rights_of(self, given: Rights) -> Rights:
        leader = self.game.seating.leader(self.setup)
        is_claimed = leader in given.seats or leader in given.others_seats
        return given.with_followers(leader, [each.name for each in self.cast()]) if leader and is_claimed else given

    def begin_turn(self, parent: int | None, dice: DiceMode | None = None) -> Turn:
        if parent is None:
            return Turn(self.game, dice or self.header.dice, *self._start)
        return Turn(self.game, dice or self.positions[parent].dice, self.positions[parent].state)

    def reached_by(self, record: Record, turn: Turn | None) -> Position:
        """Where a turn that was just played, or an undo, leads."""
        parent = None if record.parent is None else self.positions[record.parent]
        position = self._after(record.turn, turn, parent) if turn else parent
        assert position
        return position

    def add(self, record: Record, turn: Turn | None) -> None:
        self.arrive(record, self.reached_by(record, turn))

    def arrive(self, record: Record, position: Position) -> None:
        self.records.append(record)
        self.positions.append(position)
        if record.aside:
            self.asides.setdefault(position.turn, []).append(record.turn)
        if record.staging:
            self.staging |= record.staging
        if position.request is None and self.first_ending is None:
            self.first_ending = record.turn

    def replay(self, record: Record, seed: Seed | None = None) -> None:
        """Adds a stored record by playing it again. With the seed, the game master's dice are checked too."""
        self._check_place(record)
        if record.undo or record.aside:
            return self.add(record, None)
        turn = self.begin_turn(record.parent, record.dice)
        try:
            for written in record.moves:
                by, move = read_move(self.game, written)
                if by is Source.EARLIER_GAME and (record.turn or (turn.played and turn.played[-1].by is not by)):
                    raise DamagedError("Only the start of a game can come from an earlier one.")
                before = turn.state
                turn.make(by, move)
                if seed and by is Source.GAME_MASTER:
                    self._check_dice(move, before, seed)
        except Refusal as refusal:
            raise DamagedError(f"This breaks a rule. {refusal}") from refusal
        if turn.request and not turn.waiting:
            raise DamagedError("The game master's moves stop short.")
        return self.add(record, turn)

    def path(self, position: Position) -> Iterator[Position]:
        """From `position` back to the opening, leaving out whatever was undone."""
        yield position
        while position.previous is not None:
            position = self.positions[position.previous]
            yield position

    def moves_to(self, position: Position) -> Iterator[Played]:
        path = reversed(list(self.path(position)))
        return (read_move(self.game, move) for each in path for move in self.records[each.turn].moves)

    def recent_narration(self, position: Position) -> list[str]:
        """`position` may be one that is not recorded yet."""
        path = islice(self.path(position), _TURNS_REMEMBERED)
        turns = (turn for each in path for turn in (*reversed(self.asides.get(each.turn, ())), each.turn))
        told = (self.records[turn].narration for turn in turns if turn < len(self.records))
        return list(islice(filter(None, told), _NARRATIONS_REMEMBERED))

    def scenes_before(self, position: Position) -> list[Scene[Any, Any]]:
        """The latest first, and then those of the moments that are remembered."""
        latest = [each.scene for each in islice(self.path(position), 1, 1 + _SCENES_RECALLED)]
        remembered = (moment.scene for moment in position.chronicle.moments if moment.scene is not position.scene)
        return list({id(scene): scene for scene in (*latest, *remembered)}.values())

    def latest_news(self, position: Position) -> str:
        """The last thing to have been decided, in plain words."""
        told = (plainly(self.game, each.chronicle.beats) for each in islice(self.path(position), _SCENES_RECALLED))
        return next(filter(None, told), "Nothing has been decided yet.")

    def _checked(self, staging: Staging) -> Staging:
        """A stored one is held to its shape alone, so that no change to what is thought unfit locks out a game."""
        if not set(staging.pronouns.values()) <= PRONOUNS.keys():
            raise DamagedError("A pronoun is not one that Fairtale writes.")
        if len(staging.scene) > MAX_SCENE_LENGTH or any(
            len(t) > MAX_DESCRIPTION_LENGTH for t in staging.about.values()
        ):
            raise DamagedError("A scene or a description is longer than Fairtale writes them.")
        return staging

    def _after(self, number: int, turn: Turn, parent: Position | None) -> Position:
        scene = turn.scene
        same_batch = parent and parent.request and turn.request and parent.request.place == turn.request.place
        return Position(
            turn=number,
            previous=parent.turn if parent else None,
            scene=scene,
            request=turn.request,
            waiting=turn.waiting,
            request_id=parent.request_id if parent and same_batch else number,
            chronicle=(parent.chronicle if parent else Chronicle()).after(self.game, scene),
            dice=turn.dice,
        )

    def _check_place(self, record: Record) -> None:
        if record.turn != len(self.records):
            raise DamagedError(f"Turn {len(self.records)} should come here, not turn {record.turn}.")
        if (record.parent is None) != (record.turn == 0) or (record.parent or 0) >= max(record.turn, 1):
            raise DamagedError("This turn does not follow from an earlier one.")
        if record.aside and (record.undo or record.moves or not self.records or record.parent != self.head.turn):
            raise DamagedError("An aside has no moves, and is said where the game stands.")
        if record.staging:
            self._checked(record.staging)
        if record.undo and (record.moves or record.turn == 0):
            raise DamagedError("An undo has no moves, and cannot open a game.")

    def _check_dice(self, move: Any, state: object, seed: Seed) -> None:
        if move != Turn(self.game, self.header.dice, state).drawn(move.who, seed):
            raise DamagedError(f"The game master's roll for {move.who} is not the one that the seed gives.")
