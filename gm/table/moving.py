"""Works out what a move, an undo or a correction does to a game. Nothing here is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from gm.core.errors import Illegal
from gm.core.luck import Seed
from gm.core.request import DiceMode
from gm.core.text import count, excerpt
from gm.reader.meaning import Change, Correction, Entry, Floor, HandOver, Moves, Undo, values_of
from gm.table.fairness import WHO_ROLLS
from gm.table.history import History, Position
from gm.table.log import Source, read_move
from gm.table.rights import Rights
from gm.table.turn import Turn

_MOST_LINES_MENDED = 40


class Step(NamedTuple):
    """What is to be committed: a return to `parent` if the game is past it, and then any turn from there."""

    parent: int
    turn: Turn | None
    lines: Sequence[str] = ()
    """The plain lines that would do the same."""
    lost: Sequence[str] = ()
    """Later moves that a correction leaves no place for."""


@dataclass(frozen=True, slots=True)
class Mover:
    history: History
    position: Position
    rights: Rights
    seed: Seed

    def step(self, meaning: Change) -> Step:
        self.rights.check_may_speak()
        match meaning:
            case Moves(moves, hand_over):
                return self._played(moves, hand_over)
            case DiceMode():
                return self._with_dice(meaning)
            case Undo(lines, whose):
                return self._undone(lines, whose)
        return self._corrected(meaning)

    def _played(self, moves: Sequence[object], hand_over: HandOver | None) -> Step:
        turn = self.history.begin_turn(self.position.turn)
        if (request := turn.request) is None:
            raise Illegal("The game is over.")
        turn.take_from_people(moves)
        self.rights.check_may_move(played.move.who for played in turn.played)
        lines = [", ".join(map(self.history.game.talk.line, moves))] if moves else []
        if hand_over and turn.request and turn.request.place == request.place:
            names = hand_over.names or self.rights.among(turn.waiting) or turn.waiting
            self.rights.check_may_move(names)
            turn.roll_for(names, self.seed)
            lines.append("roll")
            if hand_over.keeps_rolling:
                self.rights.check_may_move(character.name for character in self.history.cast(self.position))
                turn.roll_on(self.seed, request.round)
        turn.play_on(self.seed)
        return Step(self.position.turn, turn, lines)

    def _with_dice(self, dice: DiceMode) -> Step:
        self.rights.check_may_choose_dice(self.history.game.seating.leader(self.history.setup))
        if self.position.request is None:
            raise Illegal("The game is over.")
        if dice is self.position.dice:
            raise Illegal(f"That is how we play already. {WHO_ROLLS[dice]}")
        turn = self.history.begin_turn(self.position.turn, dice)
        turn.play_on(self.seed)
        return Step(self.position.turn, turn)

    def _undone(self, lines: int, whose: str | None) -> Step:
        if whose:
            entry = next(
                (entry for entry in recent_entries(self.history, self.position) if entry.move.who == whose), None
            )
            if entry is None:
                raise Illegal(f"{whose} has entered nothing that can still be taken back by name.")
            return self._corrected(Correction([(entry, None)]))
        self.rights.check_may_undo()
        earlier = list(islice(self.history.path(self.position), 1, lines + 1))
        if not 0 < lines == len(earlier):
            raise Illegal(
                f"There {'is' if len(earlier) == 1 else 'are'} {count(len(earlier), 'line')} to undo."
                if earlier
                else "There is nothing to undo."
            )
        return Step(earlier[-1].turn, None)

    def _corrected(self, correction: Correction) -> Step:
        """An undo, and then everything since played again. A change to None leaves its entry out."""
        for entry, _ in correction.changes:
            if not (entry.is_held and self.rights.among([entry.move.who])):
                self.rights.check_may_undo()
        first = min(entry.turn for entry, _ in correction.changes)
        since = [entry for entry in reversed(recent_entries(self.history, self.position)) if entry.turn >= first]
        later = {each.turn for each in takewhile(lambda each: each.turn >= first, self.history.path(self.position))}
        if later - {entry.turn for entry in since} or any(self.history.records[turn].dice for turn in later):
            raise Illegal("More than rolls and choices has been said since then, so please go back with undo.")
        parent = self.history.positions[first].previous
        assert parent is not None
        turn, line = self.history.begin_turn(parent), self.history.game.talk.line
        batches: dict[object, list[str]] = {}
        lost = []
        for entry in since:
            changed = [move for old, move in correction.changes if (old.turn, old.move) == (entry.turn, entry.move)]
            if (move := changed[0] if changed else entry.move) is None:
                continue
            if self._replay(turn, entry, move, must=bool(changed)):
                batches.setdefault(entry.request.place, []).append(line(move) if entry.by_a_person else "roll")
            else:
                lost.append(excerpt(line(move)))
        undos = ["undo"] * len({entry.turn for entry in since})
        return Step(parent, turn if turn.played else None, [*undos, *map(", ".join, batches.values())], lost)

    def _replay(self, turn: Turn, entry: Entry, move: object, must: bool) -> bool:
        """Says whether the move still has its place."""
        if not (turn.request and turn.request.place == entry.request.place and entry.move.who in turn.waiting):
            return False
        try:
            turn.make(Source.PLAYER if entry.by_a_person else Source.GAME_MASTER, move)
        except Illegal:
            if must:
                raise
            return False
        turn.play_on(self.seed)
        return True


def floor_at(history: History, position: Position, speaker: str | None = None, columns: int = 100) -> Floor:
    cast = history.cast(position)
    return Floor(
        talk=history.game.talk,
        state=position.state,
        request=position.request,
        names=[character.name for character in cast],
        humans=[character.name for character in cast if character.human],
        waiting=position.waiting,
        speaker=speaker,
        columns=columns,
        staging=history.staging,
        entries=cache(partial(recent_entries, history, position)),
    )


def recent_entries(history: History, position: Position) -> list[Entry]:
    """What people entered or handed over in the present batch and the one before it, the latest first."""
    steps = list(islice(pairwise(history.path(position)), _MOST_LINES_MENDED))
    now = position.request_id
    batches = (now, next((before.request_id for _, before in steps if before.request_id != now), now))
    recent = takewhile(lambda step: step[1].request_id in batches, steps)
    entries = (
        entry
        for after, before in recent
        for entry in reversed(list(_entries_of(history, after, before, before.request_id == now)))
    )
    return [entry for entry in entries if values_of(entry.move)]


def _entries_of(history: History, after: Position, before: Position, is_held: bool) -> Iterator[Entry]:
    turn = history.begin_turn(before.turn)
    for written in history.records[after.turn].moves:
        by, move = read_move(history.game, written)
        if not (turn.request and before.request and turn.request.place == before.request.place and turn.waiting):
            return
        yield Entry(after.turn, turn.state, turn.request, move, is_held, by is Source.PLAYER)
        turn.make(by, move)
