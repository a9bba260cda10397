"""One game in progress: a line in, a reply out. Every door calls this, and holds no rules of its own."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gm import reader
from gm.core.errors import Ambiguous, DamagedError, Illegal, Refusal, SetupError, Stale, StorageError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.request import Need
from gm.core.staging import Staging
from gm.core.text import listing, one_line
from gm.core.wishes import Wishes
from gm.games import game_to_start
from gm.narration.narrator import Cue, Narrator, Notice, Piece
from gm.narration.own_words import gives_an_order
from gm.reader.meaning import Command, Correction, Floor, Meaning, Moves, Question, Remark, Suggestion, Undo
from gm.table import fairness, questions
from gm.table.casting import notes_on, temperaments_shown, with_ready_scene
from gm.table.envelope import Envelope
from gm.table.history import History, Position
from gm.table.log import Record, write_move
from gm.table.moving import Mover, Step, floor_at
from gm.table.reply import Awaiting, Reply
from gm.table.store import Overtaken, Store, Stored
from gm.table.talking import cue_for_talk
from gm.table.taps import Tap
from gm.table.telling import Telling, cue_for, told_at_once

_FROM_THE_HOST = Envelope()
_NO_MOVE = "The table listens. There was no move in that, so nothing has changed."


class Table:
    """Not thread-safe, but any number of tables, in any number of processes, may share one saved game."""

    def __init__(self, history: History, seed: Seed, store: Store, narrator: Narrator) -> None:
        self.history = history
        self.seed = seed
        self._store = store
        self.narrator = narrator
        self.columns = 100
        """How wide the door can show a drawing, if at all."""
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
        reply.message = "\n".join([*self.game.seating.advice(self.history.setup), *self.staging_notes()])
        return reply

    def staging_notes(self) -> list[str]:
        """What came of the scene and the characters that the game began with."""
        given = self.history.header.staging or Staging()
        return [*temperaments_shown(self.history), *notes_on(given, self.history, self.narrator, is_the_first=True)]

    def look(self) -> Reply:
        """Where the game stands."""
        return self._reply(self.history.head, message=self.game.report.status(self.history.head.state))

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
        self.catch_up()
        offered = self._offers.pop(envelope.sender, None)
        while True:
            position = self.history.head if envelope.at is None else self.history.positions[envelope.at]
            moved_on = position is not last_seen if answering is None else answering != position.request_id
            stale = envelope.at is None and moved_on
            before = offered[1] if offered and offered[0] == position.request_id else envelope.before
            try:
                if envelope.key in self._turn_by_key:
                    return self._repeat(self._turn_by_key[envelope.key], str(said))
                return self._answer(said, position, replace(envelope, before=before), stale)
            except Overtaken:
                # The other writer may only have answered another part of the same batch.
                if not self.catch_up():
                    raise DamagedError("The saved game has a gap in its turns.") from None
            except StorageError as error:
                raise StorageError(f"{error} Nothing has changed.") from error
            except Refusal as refusal:
                return self._reply(position, refused_as=refusal.kind, message=f"{refusal} Nothing has changed.")

    def restage(self, given: Staging, typed: str = "", key: str | None = None) -> list[str]:
        """Changes the scene or some characters, and gives what the players should know of that. Raises SetupError."""
        history, names = self.history, [character.name for character in self.history.cast()]
        given = with_ready_scene(self.game, Wishes(staging=given)).staging.checked(names)
        is_the_first = not (history.staging.scene or history.staging.about)
        self._set_aside(Stored(self._aside(typed, staging=given), key))
        return list(notes_on(given, history, self.narrator, is_the_first))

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
            return self._reply(position, turn=turn, aside=True, narration=record.narration)
        facts = fairness.facts_of_turn(self.history, turn, self.seed)
        cue = None if record.undo or record.narration else self._cue(position)
        return self._reply(position, turn=turn, changed=True, facts=facts, narration=record.narration, cue=cue)

    def _repeat(self, turn: int, typed: str) -> Reply:
        if self.history.records[turn].said != one_line(typed):
            raise Illegal("That idempotency key has been used for another line.")
        return replace(self.reply_to_turn(turn), repeated=True)

    def _answer(self, said: str | Tap, position: Position, envelope: Envelope, is_stale: bool) -> Reply:
        typed, rights = str(said), envelope.rights
        if note := isinstance(said, str) and questions.about_other_games(self.history, position, typed):
            return self._reply(position, message=note, asks_to_start=game_to_start(typed))
        mover = Mover(self.history, position, rights, self.seed)
        floor = self.floor(position, rights.speaker(envelope.speaker, position.waiting))
        meaning, is_agreed = self._meaning(said, floor, position, envelope.before)
        match meaning:
            case Command("quit"):
                return self._reply(position, message="The game is saved.", quitting=True)
            case Command():
                rights.check_may_speak()
                return self._reply(position, cue=self._cue(position, take=self._next_take()))
            case Question():
                return self._reply(position, message=self._answer_to(meaning, position, floor) or questions.UNKNOWN)
            case Remark():
                rights.check_may_speak()
                return self._talk(meaning, typed, floor, position, envelope.key)
            case Staging():
                return self._restage(meaning, typed, position, envelope)
        if is_stale:
            raise Stale("The game has moved on somewhere else, so please look again.")
        step = mover.step(meaning.meaning if isinstance(meaning, Suggestion) else meaning)
        needs_a_yes = isinstance(meaning, Suggestion) or bool(step.lost)
        if is_agreed and not needs_a_yes:
            raise Illegal("I have offered nothing to say yes to.")
        if needs_a_yes and not is_agreed:
            self._offers |= {} if envelope.sender is None else {envelope.sender: (position.request_id, typed)}
            return self._offer(step, position)
        reply = self._commit(step, position, typed, envelope.key)
        if isinstance(meaning, Moves) and meaning.question:
            reply.message = self._answer_to(meaning.question, self.history.head, floor) or ""
        return reply

    def _meaning(self, said: str | Tap, floor: Floor, position: Position, before: str | None) -> tuple[Meaning, bool]:
        """A yes stands for the sender's line before it, if that was answered with an offer."""
        if isinstance(said, Tap):
            return said.meaning(self.game, position), False
        if before and reader.is_assent(said):
            with suppress(Refusal):
                if isinstance(offered := reader.read(before, floor), Suggestion | Correction | Undo):
                    return offered, True
        return reader.read(said, floor), False

    def floor(self, position: Position | None = None, speaker: str | None = None) -> Floor:
        """The table as the reader sees it."""
        return floor_at(self.history, position or self.history.head, speaker, self.columns)

    def _answer_to(self, question: Question, position: Position, floor: Floor) -> str | None:
        return questions.Answers(self.history, position, floor.speaker, lambda: self.tokens).to(question)

    def _offer(self, step: Step, position: Position) -> Reply:
        lines = listing((f'"{line}"' for line in step.lines), "and then")
        asking = f"That would lose {listing(step.lost)}. Shall I go ahead?" if step.lost else f"Do you mean {lines}?"
        message = f"{asking} Nothing changes until you say yes."
        return self._reply(position, refused_as=Ambiguous.kind, message=message, suggested=tuple(step.lines))

    def _talk(self, remark: Remark, typed: str, floor: Floor, position: Position, key: str | None) -> Reply:
        if not (remark.kind or gives_an_order(typed)):
            return self._reply(position, message=_NO_MOVE)
        cue = cue_for_talk(self.history, position, self.seed, remark, one_line(typed), floor.me)
        narration, understudy = told_at_once(cue, self.narrator)
        unnarrated = "That is colour only, and changes no rule." if remark.kind == "power" else _NO_MOVE
        message = "" if narration or understudy else unnarrated
        if position is not self.history.head:  # A chat's edit of an old message must not move the game back.
            return self._reply(position, cue=cue, message=message)
        turn = self._set_aside(Stored(self._aside(typed, narration=narration), key, understudy))
        cue_left = cue if self.narrator.is_slow else None
        return self._reply(position, turn=turn, aside=True, narration=narration, cue=cue_left, message=message)

    def _restage(self, given: Staging, typed: str, position: Position, envelope: Envelope) -> Reply:
        try:
            envelope.rights.check_may_stage(given)
            notes = self.restage(given, typed, envelope.key)
        except SetupError as error:
            raise Illegal(str(error)) from error
        noted = "The scene is set." if given.scene else "So noted, and the tale will follow suit."
        return self._reply(position, turn=len(self.history.records) - 1, aside=True, message="\n".join([noted, *notes]))

    def _aside(self, typed: str, **fields: Any) -> Record:
        return Record(turn=len(self.history.records), parent=self.history.head.turn, aside=True, said=typed, **fields)

    def _set_aside(self, stored: Stored) -> int:
        head = self.history.head
        self._store.append(self.id, [stored], self.game.report.glance(head.state), head.request is None)
        self.history.arrive(stored.record, head)
        if stored.key:
            self._turn_by_key[stored.key] = stored.record.turn
        return stored.record.turn

    def _commit(self, step: Step, position: Position, typed: str, key: str | None) -> Reply:
        """A correction's undo and replay are saved together, or not at all."""
        history, number = self.history, len(self.history.records)
        reached, stored = history.positions[step.parent], []
        if step.parent != position.turn:
            stored.append((Stored(Record(turn=number, parent=step.parent, undo=True, said=typed)), reached))
        if step.turn:
            moves = [write_move(self.game, played) for played in step.turn.played]
            record = Record(turn=number + len(stored), parent=step.parent, said=typed, moves=moves)
            reached = history.reached_by(record, step.turn)
            narration, understudy = told_at_once(self._cue(reached), self.narrator)
            stored.append((Stored(record.model_copy(update={"narration": narration}), None, understudy), reached))
        entries = [*(each for each, _ in stored[:-1]), stored[-1][0]._replace(key=key)]
        self._store.append(self.id, entries, self.game.report.glance(reached.state), reached.request is None)
        for each, arrived_at in stored:
            history.arrive(each.record, arrived_at)
        if key:
            self._turn_by_key[key] = entries[-1].record.turn
        reply = self.reply_to_turn(entries[-1].record.turn)
        reply.facts = (*(fairness.facts_of_turn(history, number, self.seed) if stored[1:] else ()), *reply.facts)
        return reply

    def _cue(self, position: Position, take: int = 0) -> Cue:
        return cue_for(self.history, position, self.seed, take)

    def _next_take(self) -> int:
        self._takes += 1
        return self._takes

    def _reply(self, position: Position, turn: int | None = None, **fields: Any) -> Reply:
        return Reply(
            id=self.id,
            turn=position.turn if turn is None else turn,
            awaiting=self._awaiting(position),
            state=self.game.report.view(position.state),
            glance=self.game.report.glance(position.state),
            winners=tuple(self.game.engine.winners(position.state)),
            **fields,
        )

    def _awaiting(self, position: Position) -> Awaiting | None:
        if (request := position.request) is None:
            return None
        talk, who = self.game.talk, position.waiting
        choosing = who if request.need is Need.CHOICE else ()
        options = {name: tuple(talk.options(position.state, name)) for name in choosing}
        prompt = talk.prompt(position.state, who)
        return Awaiting(request.kind, who, request.dice, request.pooled, position.request_id, prompt, options)
