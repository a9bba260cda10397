"""One game in progress: a line in, a reply out. Every door calls this, and holds no rules of its own."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from gm.core.errors import DamagedError, Illegal, Refusal, Stale, StorageError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.request import Need
from gm.core.scene import Beat, Scene
from gm.core.talk import commands
from gm.core.talk.line import Line, read_line
from gm.core.text import one_line
from gm.games import game_to_start
from gm.narration.narrator import Cue, Narrator, Notice, Piece
from gm.table import fairness, questions
from gm.table.envelope import Envelope
from gm.table.history import History, Position
from gm.table.log import Record
from gm.table.moving import change_made_by
from gm.table.reply import Awaiting, Reply
from gm.table.rights import Rights
from gm.table.store import Overtaken, Store, Stored
from gm.table.telling import Telling, cue_for, told_at_once
from gm.table.turn import Turn

_FROM_THE_HOST = Envelope()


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

    def opening(self) -> Reply:
        """The first reply of a new game."""
        reply = self.reply_to_turn(0)
        reply.message = "\n".join(self.game.seating.advice(self.history.setup))
        return reply

    def look(self) -> Reply:
        """Where the game stands, for somebody who has just come back to it."""
        return self._reply(self.history.head, message=self.game.report.status(self.history.head.state))

    def say(self, typed: str, **envelope: Any) -> Reply:
        """`play`, and then the whole of its narration."""
        return self.narrated(self.play(typed, Envelope(**envelope)))

    def play(self, typed: str, envelope: Envelope = _FROM_THE_HOST) -> Reply:
        """Resolves and commits a line. A slow narrator tells it afterwards, so that nobody waits for the facts."""
        rights, answering, key = envelope.rights, envelope.answering, envelope.key
        moved_elsewhere = self.catch_up()
        while True:
            position = self.history.head if envelope.at is None else self.history.positions[envelope.at]
            stale = envelope.at is None and (moved_elsewhere if answering is None else answering != position.request_id)
            try:
                if key in self._turn_by_key:
                    return self._repeat(self._turn_by_key[key], typed)
                line = self._read(typed, position, rights.speaker(envelope.speaker, position.waiting))
                if reply := self._converse(line, position, rights):
                    return reply
                if stale:
                    raise Stale("The game has moved on somewhere else, so please look again.")
                return self._commit(*change_made_by(line, self.history, position, rights, self.seed), key)
            except Overtaken:
                # The other writer may only have answered another part of the same batch.
                if not (moved_elsewhere := self.catch_up()):
                    raise DamagedError("The saved game has a gap in its turns.") from None
            except StorageError as error:
                raise StorageError(f"{error} Nothing has changed.") from error
            except Refusal as refusal:
                return self._reply(position, refused_as=refusal.kind, message=f"{refusal} Nothing has changed.")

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
        facts = fairness.facts_of_turn(self.history, turn, self.seed)
        cue = None if record.undo or record.narration else self._cue(position)
        return self._reply(position, turn=turn, changed=True, facts=facts, narration=record.narration, cue=cue)

    def _repeat(self, turn: int, typed: str) -> Reply:
        if self.history.records[turn].said != one_line(typed):
            raise Illegal("That idempotency key has been used for another line.")
        return replace(self.reply_to_turn(turn), repeated=True)

    def _read(self, typed: str, position: Position, speaker: str | None) -> Line:
        cast = self.history.cast(position)
        humans = [character.name for character in cast if character.human]
        names = [character.name for character in cast]
        line = read_line(typed, self.game.talk.dialect, names, humans, position.waiting, speaker)
        return replace(line, columns=self.columns)

    def _converse(self, line: Line, position: Position, rights: Rights) -> Reply | None:
        """The reply to a line that changes nothing, if it is one."""
        if commands.wants_to_quit(line):
            return self._reply(position, message="The game is saved.", quitting=True)
        if commands.wants_undo(line) or commands.hands_over_dice(line):
            return None
        if commands.wants_retelling(line):
            rights.check_may_speak()
            return self._reply(position, cue=self._cue(position, take=self._next_take()))
        npc = commands.addressee(line)
        if npc and position.request and not self._means_a_move(line, position):
            rights.check_may_speak()
            return self._banter(npc, line, position)
        answer = questions.answer(self.history, position, line, lambda: self.tokens)
        return (
            None if answer is None else self._reply(position, message=answer, asks_to_start=game_to_start(line.typed))
        )

    def _means_a_move(self, line: Line, position: Position) -> bool:
        """ "Mira, please" picks her, and "Mira, you'll pay for that" only threatens."""
        try:
            return not line.has("you|you'll|you're|your") and bool(self.game.talk.read(position.state, line))
        except Refusal:
            return False

    def _banter(self, npc: str, line: Line, position: Position) -> Reply:
        rival = line.speaker or (line.humans[0] if len(line.humans) == 1 else "friend")
        cue = self._cue(position, take=self._next_take())
        still: Scene[Any, Any] = Scene(position.state, (), position.state)
        chronicle = replace(position.chronicle, beats=[Beat("banter", npc, {"rival": rival}, spoken=True)])
        return self._reply(position, cue=replace(cue, scene=still, chronicle=chronicle, heard=line.typed))

    def _commit(self, record: Record, turn: Turn | None, key: str | None) -> Reply:
        reached = self.history.reached_by(record, turn)
        narration, understudy = told_at_once(self._cue(reached), self.narrator) if turn else ("", "")
        record = record.model_copy(update={"narration": narration})
        glance = self.game.report.glance(reached.state)
        self._store.append(self.id, Stored(record, key, understudy), glance, reached.request is None)
        self.history.arrive(record, reached)
        if key:
            self._turn_by_key[key] = record.turn
        return self.reply_to_turn(record.turn)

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
