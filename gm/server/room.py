"""One game as a worker holds it: its table, a queue for its lines, and the streams that watch it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from typing import TypeVar

from gm.analysis.review import Review
from gm.core.errors import StorageError
from gm.narration.narrator import Narrator, Notice, Prose
from gm.narration.storyteller import Storyteller
from gm.server import limits, shapes
from gm.server.errors import Refused
from gm.server.house import House
from gm.server.visitors import Visitor
from gm.server.waiting_list import WaitingList
from gm.table.envelope import Envelope
from gm.table.opening import resume_game
from gm.table.reply import Reply
from gm.table.table import Table
from gm.table.taps import Tap

log = logging.getLogger(__name__)

T = TypeVar("T")

TURNS_STILL_BEING_TOLD = 50
"""How far back a slow narration is looked for."""


class Room:
    """Only a cache and a meeting place. The database decides, so any worker may hold a room for any game."""

    def __init__(self, game_id: str, house: House, table: Table | None = None) -> None:
        self.id = game_id
        self.watchers: set[asyncio.Event] = set()
        self.seatings = 0
        """Goes up whenever seats or tokens may have changed."""
        self.players: dict[str, Visitor] = {}
        """Those who have moved since then, by their token's stored form, which spares each move a query."""
        self.review: tuple[int, Review] | None = None
        """With the number of turns that it covers. A whole table asks for it at once."""
        self.tellings: set[int] = set()
        """The turns that this worker has yet to finish narrating."""
        self.notices: Sequence[str] = ()
        """The narrator's latest news."""
        self._house = house
        self._table = table
        self._playing = asyncio.Lock()
        self._waiting_list = WaitingList()
        self._reread_from: int | None = None
        self._latest: shapes.Turn | None = None

    async def use(self, work: Callable[[Table], T], fresh: bool = True) -> T:
        """Runs `work` on a thread, with the table to itself, so that a slow line holds up this game alone."""
        async with self._playing:
            reread_from, self._reread_from = self._reread_from, None
            try:
                return await self._house.threads.run(lambda: work(self._opened(reread_from, fresh)))
            except (StorageError, asyncio.CancelledError):
                # A commit whose answer was lost may still have happened.
                self._note_unread(self._first_recent_turn() if reread_from is None else reread_from)
                raise

    def table_if_nothing_to_work_out(self, first_turn: int) -> Table | None:
        """Lets a stream that lacks only the turn just played here do without a thread."""
        if self._table is None or self._reread_from is not None or self._playing.locked():
            return None
        unsent = range(first_turn, len(self._table.history.records))
        return self._table if all(self._latest and turn == self._latest.turn for turn in unsent) else None

    def turn_view(self, table: Table, turn: int) -> shapes.Turn:
        """The latest is made once for all the watchers."""
        view = self._latest
        if view is None or view.turn != turn:
            view = shapes.Turn.of(table.reply_to_turn(turn), table.history)
        view.narration = table.history.records[turn].narration
        if turn == len(table.history.records) - 1:
            self._latest = view
        return view

    async def play(self, line: str | Tap, envelope: Envelope) -> Reply:
        """Commits a line and tells the watchers. A model's narration of a new turn follows in the background."""

        def resolve(table: Table) -> Reply:
            if (turns := len(table.history.records)) >= limits.MAX_TURNS_PER_GAME:
                raise Refused(
                    422, f"A served game may have {limits.MAX_TURNS_PER_GAME:,} turns. Go on in the terminal."
                )
            request = table.history.head.request_id if envelope.answering is None else envelope.answering
            reply = table.play(line, replace(envelope, answering=request))
            if reply.changed and self.watchers and reply.turn == turns:  # A correction makes two turns.
                self._latest = shapes.Turn.of(reply, table.history)
            return self._told_if_quick(table, reply)

        reply = await self.use(resolve, fresh=envelope.answering is None)
        if reply.is_recorded:
            self.wake()
        # A repeat's narration is already on its way from whichever worker took the first copy.
        if reply.cue and not reply.repeated:
            telling = self._begin_telling(reply)
            if not reply.changed:
                await asyncio.shield(telling)
        return reply

    async def open(self) -> Reply:
        """The first reply of a new game, narrated as a line's would be."""
        reply = await self.use(lambda table: self._told_if_quick(table, table.opening()), fresh=False)
        if reply.cue:
            self._begin_telling(reply)
        return reply

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def reseat(self) -> None:
        self.seatings += 1
        self.players = {}
        self.wake()

    def changed_elsewhere(self, turn: int | None) -> None:
        if turn is None:
            self.reseat()
        self._note_unread(self._first_recent_turn() if turn is None else turn)
        self.wake()

    def _first_recent_turn(self) -> int:
        return max(0, len(self._table.history.records) - TURNS_STILL_BEING_TOLD) if self._table else 0

    def _note_unread(self, turn: int) -> None:
        self._reread_from = turn if self._reread_from is None else min(turn, self._reread_from)

    def _opened(self, reread_from: int | None, fresh: bool) -> Table:
        if self._table is None:
            self._table = resume_game(self.id, self._house.store, self._house.new_narrator())
        elif fresh or reread_from is not None:
            self._table.catch_up(reread_from)
        return self._table

    def _told_if_quick(self, table: Table, reply: Reply) -> Reply:
        if not table.narrator.is_slow:
            self._narrate(table, reply, None, lambda: None)
        return reply

    def _begin_telling(self, reply: Reply) -> asyncio.Task[None]:
        if reply.is_recorded:
            self.tellings.add(reply.turn)
        return self._house.in_background(self._tell(reply))

    async def _tell(self, reply: Reply) -> None:
        """When the model is behind or fully booked, the storyteller steps in. Talk waits behind nothing."""
        table, loop = self._table, asyncio.get_running_loop()
        assert table and reply.cue

        def narrate(stand_in: Narrator | None) -> None:
            self._narrate(table, reply, stand_in, lambda: loop.call_soon_threadsafe(self.wake))

        try:
            wait = nullcontext(True) if reply.cue.is_talk else self._waiting_list.turn(reply.cue.weight)
            async with wait as has_the_model:
                if has_the_model:
                    await self._house.call_model(lambda: narrate(None))
            if reply.cue:
                await self._house.threads.run(narrate, Storyteller())
        finally:
            if reply.is_recorded:
                self.tellings.discard(reply.turn)
            self.wake()

    def _narrate(self, table: Table, reply: Reply, stand_in: Narrator | None, on_prose: Callable[[], object]) -> None:
        """The move is already committed, so nothing that goes wrong here may fail it."""
        try:
            with closing(table.narrate(reply, stand_in)) as pieces:
                for piece in pieces:
                    if isinstance(piece, Prose):
                        on_prose()
                    elif isinstance(piece, Notice):
                        log.warning("the narrator has a notice", extra={"game": self.id, "notice": piece.text})
                        if self._house.shares_notices:
                            self.notices = reply.notices = (*reply.notices, piece.text)
        except StorageError as error:
            log.warning("a narration was not kept", extra={"game": self.id, "cause": str(error)})
        except Exception:
            log.exception("a narration failed", extra={"game": self.id})
