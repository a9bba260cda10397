"""The games that one worker has open."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from gm.core.game import AnyGame
from gm.narration.narrator import Narrator
from gm.server import limits
from gm.server.room import Room
from gm.server.threads import Threads
from gm.table.changes import Change
from gm.table.lobby import Order
from gm.table.opening import rematch, start_game
from gm.table.store import Store

_ROOMS_KEPT = 2_000
_SECONDS_FOR_LAST_WORDS = 5


class Rooms:
    def __init__(
        self, store: Store, threads: Threads, new_narrator: Callable[[], Narrator], shares_notices: bool
    ) -> None:
        self.store = store
        self.threads = threads
        self.new_narrator = new_narrator
        self.shares_notices = shares_notices
        """A notice may name the model's address, which is no business of a hosted server's players."""
        self.closing = False
        # A room lives for as long as it is recent, or a stream or a request holds it.
        self._live: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()
        self._background: set[asyncio.Task[None]] = set()
        self._model_calls = 0

    def __getitem__(self, game_id: str) -> Room:
        return self._keep(self._live.get(game_id) or Room(game_id, self))

    async def start(self, game: AnyGame, order: Order) -> Room:
        """Lays a new table. `Room.open` then gives its first reply."""
        table = await self.threads.run(
            lambda: start_game(game, order.wishes, self.store, self.new_narrator(), order.dice, order.seed)
        )
        return self._keep(Room(table.id, self, table))

    async def rematch(self, earlier: Room) -> Room:
        table = await earlier.use(lambda table: rematch(table.history, self.store, self.new_narrator()), fresh=False)
        return self._keep(Room(table.id, self, table))

    async def delete(self, game_id: str) -> None:
        await self.threads.run(self.store.delete, game_id)
        self._recent.pop(game_id, None)
        if room := self._live.pop(game_id, None):
            room.reseat()

    def in_background(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def call_model(self, work: Callable[[], None]) -> None:
        """Runs `work` on a thread that no move needs and that shutdown need not wait for, or not at all if too busy."""
        if self.closing or self._model_calls >= limits.MAX_MODEL_CALLS:
            return
        loop, done = asyncio.get_running_loop(), asyncio.Event()

        def run() -> None:
            try:
                work()
            finally:
                with suppress(RuntimeError):  # The server has stopped meanwhile.
                    loop.call_soon_threadsafe(done.set)

        self._model_calls += 1
        try:
            threading.Thread(target=run, name="narrator", daemon=True).start()
            await done.wait()
        finally:
            self._model_calls -= 1

    def end_streams(self) -> None:
        self.closing = True
        self._hear(Change(None))

    @asynccontextmanager
    async def following_others(self) -> AsyncIterator[None]:
        """While this is open, whatever another worker or a terminal does reaches the streams here."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def follow() -> None:
            for change in self.store.changes.follow(stop):
                loop.call_soon_threadsafe(self._hear, change)

        follower = threading.Thread(target=follow, name="changes", daemon=True)
        follower.start()
        try:
            yield
        finally:
            self.end_streams()
            stop.set()
            if self._background:
                await asyncio.wait(self._background, timeout=_SECONDS_FOR_LAST_WORDS)
            await self.threads.run(follower.join, _SECONDS_FOR_LAST_WORDS)

    def _hear(self, change: Change) -> None:
        for game_id in [change.game_id] if change.game_id else list(self._live):
            if room := self._live.get(game_id):
                room.changed_elsewhere(change.turn)

    def _keep(self, room: Room) -> Room:
        self._live[room.id] = self._recent[room.id] = room
        self._recent.move_to_end(room.id)
        if len(self._recent) > _ROOMS_KEPT:
            self._recent.popitem(last=False)
        return room
