"""One game in progress: a line in, a reply out. Every door calls this, and holds no rules of its own."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gm import reader
from gm.core.errors import Ambiguous, DamagedError, Illegal, Refusal, Stale, StorageError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.staging import Staging
from gm.core.text import listing, one_line
from gm.games import game_to_start
from gm.narration.narrator import Cue, Narrator, Notice, Piece
from gm.reader.meaning import Change, Command, Correction, Floor, Meaning, Moves, Question, Remark, Suggestion, Undo
from gm.table import fairness, questions
from gm.table.asides import Asides
from gm.table.casting import notes_on, temperaments_shown
from gm.table.envelope import Envelope
from gm.table.history import History, Position
from gm.table.log import Record, write_move
from gm.table.moving import Mover, Step, floor_at
from gm.table.reply import Reply, reply_at
from gm.table.sequel import Sequel, how_to_begin, read_with_sequels
from gm.table.store import Overtaken, Store, Stored
from gm.table.taps import Tap
from gm.table.telling import Telling, cue_for, told_at_once

_FROM_THE_HOST = Envelope()
_IN_SECRET = "(in secret)"
_MOVED_ON = "The game has moved on somewhere else, so please look again."


class Table:
    """Not thread-safe, but any number of tables, in any number of processes, may share one saved game."""

    def __init__(self, history: History, seed: Seed, store: Store, narrator: Narrator) -> None:
        self.history = history
        self.seed = seed
        self._store = store
        self.narrator = narrator
        self.columns = 100
        """How wide the door can show a drawing, if at all."""
        self.notes: Sequence[str] = ()
        """What was assumed in laying it, for the players to check."""
        self._takes = 0
        self._turn_by_key: dict[str, int] = {}
        self._offers: dict[str | None, tuple[int, str]] = {}
        """For each sender whose last line was answered with an offer: the request that it met, and that line."""

    @property
    def id(self) -> str:
        return self.history.header.id

    @property
    def game(self) -> AnyGame:
        return self.history.game

    @property
    def tokens(self) -> int:
        """What the game has spent on models, at every table that shares it."""
        return self._store.model_use(self.id)[0]

    @property
    def revealed_seed(self) -> Seed | None:
        return None if self.history.first_ending is None else self.seed

    def opening(self) -> Reply:
        """The first reply of a new game."""
        reply = self.reply_to_turn(0)
        reply.message = "\n".join(self.advice())
        return reply

    def advice(self) -> list[str]:
        """What the players should know before they begin."""
        return [*self.notes, *self.game.seating.advice(self.history.setup), *self.staging_notes()]

    def staging_notes(self) -> list[str]:
        """What came of the scene and the characters that the game began with."""
        given = self.history.header.staging or Staging()
        return [*temperaments_shown(self.history), *notes_on(given, self.history, self.narrator, is_the_first=True)]

    def look(self) -> Reply:
        """Where the game stands."""
        return reply_at(self.history, self.history.head, message=self.game.report.status(self.history.head.state))

    def welcome_back(self) -> Reply:
        """The same after a short recap, for somebody who has just come back to it."""
        reply = self.look()
        if story := questions.story_so_far(self.history, self.history.head, short=True):
            reply.message = f"{story}\n\n{reply.message}"
        return reply

    def say(self, typed: str, **envelope: Any) -> Reply:
        """`play`, and then the whole of its narration."""
        return self.narrated(self.play(typed, Envelope(**envelope)))

    def play(self, said: str | Tap, envelope: Envelope = _FROM_THE_HOST) -> Reply:
        """Resolves and commits a line. A slow narrator tells it afterwards, so that nobody waits for the facts."""
        answering, last_seen = envelope.answering, self.history.head
        offered = self._offers.pop(envelope.sender, None)
        # A record cannot be written over another table's, so a line that makes one has had no need to look first.
        if answering == last_seen.request_id and envelope.at is None:
            reply = self._resolve(said, envelope, last_seen, offered)
            if reply.is_recorded or not self.catch_up():
                return reply
        else:
            self.catch_up()
        return self._resolve(said, envelope, last_seen, offered)

    def _resolve(
        self, said: str | Tap, envelope: Envelope, last_seen: Position, offered: tuple[int, str] | None
    ) -> Reply:
        answering = envelope.answering
        while True:
            position = self.history.head if envelope.at is None else self.history.positions[envelope.at]
            moved_on = position is not last_seen if answering is None else answering != position.request_id
            stale = envelope.at is None and moved_on
            before = offered[1] if offered and offered[0] == position.request_id else envelope.before
            try:
                if envelope.key in self._turn_by_key:
                    return self._repeat(self._turn_by_key[envelope.key], str(said))
                reply = self._answer(said, position, replace(envelope, before=before), stale)
                if envelope.key and reply.is_recorded:
                    self._turn_by_key[envelope.key] = reply.turn
                return reply
            except Overtaken:
                # The other writer may only have answered another part of the same batch.
                if not self.catch_up():
                    raise DamagedError("The saved game has a gap in its turns.") from None
            except StorageError as error:
                raise StorageError(f"{error} Nothing has changed.") from error
            except Refusal as refusal:
                message = f"{refusal} Nothing has changed."
                return reply_at(self.history, position, refused_as=refusal.kind, message=message)

    def restage(self, given: Staging) -> list[str]:
        """Changes the scene or some characters, and gives what the players should know of that. Raises SetupError."""
        return Asides(self.history, self.seed, self._store, self.narrator).restage(given)

    def narrate(self, reply: Reply, stand_in: Narrator | None = None) -> Generator[Piece, None, None]:
        """Streams a reply's narration. If the reader stops early, the storyteller's words complete what is kept.

        One thread may narrate while another plays on.
        """
        return Telling(reply, self.history, self._store).pieces(stand_in or self.narrator)

    def narrated(self, reply: Reply) -> Reply:
        reply.notices = tuple(piece.text for piece in self.narrate(reply) if isinstance(piece, Notice))
        return reply

    def catch_up(self, reread_from: int | None = None) -> bool:
        """Plays whatever other tables have added to this game, and says whether there was any.

        From the turn `reread_from` on, it also takes in the narration that they have added since.
        """
        known = len(self.history.records)
        for stored in self._store.records(self.id, known if reread_from is None else min(reread_from, known)):
            # A model that was writing before this table opened has most likely been stopped since.
            record = stored.record if known else stored.completed
            if record.turn >= known:
                self.history.replay(record)
            elif not self.history.records[record.turn].narration.startswith(record.narration):
                self.history.records[record.turn] = record
            if stored.key:
                self._turn_by_key[stored.key] = record.turn
        return len(self.history.records) > known

    def reply_to_turn(self, turn: int) -> Reply:
        """The reply that a recorded turn got. It is still to be narrated if it has no narration yet."""
        record, position = self.history.records[turn], self.history.positions[turn]
        if record.aside:
            return reply_at(self.history, position, turn, aside=True, narration=record.narration)
        facts = fairness.facts_of_turn(self.history, turn, self.seed)
        cue = None if record.undo or record.narration else self._cue(position)
        return reply_at(self.history, position, turn, changed=True, facts=facts, narration=record.narration, cue=cue)

    def _repeat(self, turn: int, typed: str) -> Reply:
        if self.history.records[turn].said not in (one_line(typed), _IN_SECRET) and not reader.is_assent(typed):
            raise Illegal("That idempotency key has been used for another line.")
        return replace(self.reply_to_turn(turn), repeated=True)

    def _answer(self, said: str | Tap, position: Position, envelope: Envelope, is_stale: bool) -> Reply:
        typed, rights = str(said), self.history.rights_of(envelope.rights)
        if note := isinstance(said, str) and questions.about_other_games(self.history, position, typed):
            return reply_at(self.history, position, message=note, asks_to_start=game_to_start(typed))
        asides = Asides(self.history, self.seed, self._store, self.narrator, envelope.key)
        floor = self.floor(position, rights.speaker(envelope.speaker, position.waiting))
        try:
            meaning, is_agreed = self._meaning(said, floor, position, envelope.before)
        except Refusal as refusal:  # It may have been a good answer to the request that its sender saw.
            raise Stale(_MOVED_ON) if is_stale else refusal from None
        match meaning:
            case Sequel():
                message = how_to_begin(meaning, self.history, position)
                return reply_at(self.history, position, refused_as=Illegal.kind, message=message, sequel=meaning)
            case Command("quit"):
                return reply_at(self.history, position, message="The game is saved.", quitting=True)
            case Command():
                rights.check_may_speak()
                return reply_at(self.history, position, cue=self._cue(position, take=self._next_take()))
            case Question():
                return reply_at(
                    self.history, position, message=self._answer_to(meaning, position, floor) or questions.UNKNOWN
                )
            case Remark():
                rights.check_may_speak()
                return asides.talk(meaning, typed, floor, position)
            case Staging():
                rights.check_may_stage(meaning)
                return asides.noted(meaning, typed, position)
        if is_stale:
            raise Stale(_MOVED_ON)
        return self._move(meaning, is_agreed, typed, position, floor, envelope)

    def _move(
        self,
        meaning: Change | Suggestion,
        is_agreed: bool,
        typed: str,
        position: Position,
        floor: Floor,
        envelope: Envelope,
    ) -> Reply:
        mover = Mover(self.history, position, self.history.rights_of(envelope.rights), self.seed)
        step = mover.step(meaning.meaning if isinstance(meaning, Suggestion) else meaning)
        needs_a_yes = isinstance(meaning, Suggestion) or bool(step.lost)
        if is_agreed and not needs_a_yes:
            raise Illegal("I have offered nothing to say yes to.")
        if needs_a_yes and not is_agreed:
            self._offers |= {} if envelope.sender is None else {envelope.sender: (position.request_id, typed)}
            return self._offer(step, position)
        answered = self.history.positions[step.parent].request
        said = _IN_SECRET if step.turn and answered and answered.secret else (is_agreed and envelope.before) or typed
        reply = self._commit(step, position, said, envelope.key)
        if isinstance(meaning, Moves) and meaning.question:
            reply.message = self._answer_to(meaning.question, self.history.head, floor) or ""
        return reply

    def _meaning(
        self, said: str | Tap, floor: Floor, position: Position, before: str | None
    ) -> tuple[Meaning | Sequel, bool]:
        """A yes stands for the sender's line before it, if that was answered with an offer."""
        if isinstance(said, Tap):
            return said.meaning(self.game, position), False
        if before and reader.is_assent(said):
            with suppress(Refusal):
                if isinstance(offered := reader.read(before, floor), Suggestion | Correction | Undo):
                    return offered, True
        return read_with_sequels(said, floor, self.history, position), False

    def floor(self, position: Position | None = None, speaker: str | None = None) -> Floor:
        """The table as the reader sees it."""
        return floor_at(self.history, position or self.history.head, speaker, self.columns)

    def _answer_to(self, question: Question, position: Position, floor: Floor) -> str | None:
        return questions.Answers(self.history, position, floor.speaker, lambda: self.tokens).to(question)

    def _offer(self, step: Step, position: Position) -> Reply:
        lines = listing((f'"{line}"' for line in step.lines), "and then")
        asking = f"That would lose {listing(step.lost)}. Shall I go ahead?" if step.lost else f"Do you mean {lines}?"
        message = f"{asking} Nothing changes until you say yes."
        return reply_at(self.history, position, refused_as=Ambiguous.kind, message=message, suggested=tuple(step.lines))

    def _commit(self, step: Step, position: Position, typed: str, key: str | None) -> Reply:
        """A correction's undo and replay are saved together, or not at all."""
        history, number = self.history, len(self.history.records)
        reached, stored = history.positions[step.parent], []
        if step.parent != position.turn:
            stored.append((Stored(Record(turn=number, parent=step.parent, undo=True, said=typed)), reached))
        if step.turn:
            moves = [write_move(self.game, played) for played in step.turn.played]
            dice = None if step.turn.dice is reached.dice else step.turn.dice
            record = Record(turn=number + len(stored), parent=step.parent, said=typed, moves=moves, dice=dice)
            reached = history.reached_by(record, step.turn)
            narration, understudy = told_at_once(self._cue(reached), self.narrator)
            stored.append((Stored(record.model_copy(update={"narration": narration}), None, understudy), reached))
        entries = [*(each for each, _ in stored[:-1]), stored[-1][0]._replace(key=key)]
        self._store.append(self.id, entries, self.game.report.glance(reached.state), reached.request is None)
        for each, arrived_at in stored:
            history.arrive(each.record, arrived_at)
        reply = self.reply_to_turn(entries[-1].record.turn)
        reply.facts = (*(fairness.facts_of_turn(history, number, self.seed) if stored[1:] else ()), *reply.facts)
        return reply

    def _cue(self, position: Position, take: int = 0) -> Cue:
        return cue_for(self.history, position, self.seed, take)

    def _next_take(self) -> int:
        self._takes += 1
        return self._takes
