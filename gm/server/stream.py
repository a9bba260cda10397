"""One client's events. A stream keeps only its place in the game, so a slow reader costs no memory."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress

from fastapi.sse import format_sse_event
from pydantic import BaseModel

from gm.core.errors import DamagedError, StorageError
from gm.core.scene import Character
from gm.core.staging import Staging
from gm.server import shapes
from gm.server.errors import Refused, as_refusal
from gm.server.room import TURNS_STILL_BEING_TOLD
from gm.server.service import Service
from gm.server.views import company
from gm.server.visitors import Visitor
from gm.table.store import NoSuchGame
from gm.table.table import Table

SECONDS_BETWEEN_PINGS = 15
_SECONDS_BEFORE_RETRY = 1
_TURNS_AT_ONCE = 50


class Stream:
    def __init__(self, service: Service, visitor: Visitor, after: int) -> None:
        self._service = service
        self._visitor = visitor
        self._room = service.rooms[visitor.game_id]
        self._next = after + 1
        self._told: dict[int, str] = {}
        self._cast: tuple[Sequence[Character], Staging] | None = None
        self._seated = b""
        self._seatings: int | None = None
        self._behind = True
        self._writing = False
        self._notices: Sequence[str] = ()
        """Those last sent. A client that connects late still hears the narrator's latest news."""

    async def events(self) -> AsyncIterator[bytes]:
        woken = asyncio.Event()
        self._room.watchers.add(woken)
        try:
            yield format_sse_event(comment="open", retry=_SECONDS_BEFORE_RETRY * 1000)
            while not self._service.rooms.house.closing:
                woken.clear()
                try:
                    if news := await self._news() + self._narrators_news():
                        yield news
                except StorageError:
                    await asyncio.sleep(_SECONDS_BEFORE_RETRY)
                except (NoSuchGame, DamagedError, Refused) as error:
                    yield _event("closed", shapes.Problem(message=as_refusal(error).detail))
                    return
                else:
                    while not (self._behind or await _within(SECONDS_BETWEEN_PINGS, woken)):
                        yield format_sse_event(comment="ping")
        finally:
            self._room.watchers.discard(woken)

    async def _news(self) -> bytes:
        if (seatings := self._room.seatings) != self._seatings:
            self._visitor = await self._service.threads.run(
                self._service.visitors.find, self._room.id, self._visitor.id
            )
            self._seatings, self._cast = seatings, None
        if not self._behind and (table := self._room.table_if_nothing_to_work_out(self._next)):
            return b"".join(self._unsent(table))
        return await self._room.use(lambda table: b"".join(self._unsent(table)), fresh=self._behind)

    def _narrators_news(self) -> bytes:
        writing, notices = bool(self._room.tellings), self._room.notices
        unheard = list(notices) if self._visitor.host and notices is not self._notices else []
        unchanged = writing == self._writing and not unheard
        self._writing, self._notices = writing, notices
        return b"" if unchanged else _event("narrator", shapes.NarratorNews(writing=writing, notices=unheard))

    def _unsent(self, table: Table) -> Iterator[bytes]:
        records = table.history.records
        self._next = min(self._next, len(records))
        if (cast := (table.history.cast(), table.history.staging)) != self._cast:
            self._cast = cast
            if (seated := _event("seats", company(table, self._visitor))) != self._seated:
                self._seated = seated
                yield seated
        # A client that was away may have missed the telling of a turn that it did see.
        recent = range(max(0, self._next - TURNS_STILL_BEING_TOLD), self._next)
        told = {turn: records[turn].narration for turn in recent}
        for turn, narration in told.items():
            if narration != self._told.get(turn, ""):
                yield _event("narration", shapes.Narration(turn=turn, narration=narration))
        for turn in range(self._next, min(self._next + _TURNS_AT_ONCE, len(records))):
            view = self._room.turn_view(table, turn)
            told[turn], self._next = view.narration, turn + 1
            yield _event("turn", view, str(turn))
        self._told, self._behind = told, self._next < len(records)


def _event(name: str, data: BaseModel, event_id: str | None = None) -> bytes:
    return format_sse_event(data_str=data.model_dump_json(), event=name, id=event_id)


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
