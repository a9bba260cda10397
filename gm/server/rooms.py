"""The games that one worker has open."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from gm.core.game import AnyGame
from gm.core.request import DiceMode
from gm.core.wishes import Upload
from gm.server.errors import Refused
from gm.server.house import House
from gm.server.lobbies import Lobbies
from gm.server.room import Room
from gm.table.changes import Change
from gm.table.opening import rematch, start_as_ordered
from gm.table.orders import Order
from gm.table.rights import claimable
from gm.table.sequel import Sequel, order_for
from gm.table.store import NoSuchGame
from gm.table.table import Table

_ROOMS_KEPT = 2_000
_SECONDS_FOR_LAST_WORDS = 5


class Rooms:
    def __init__(self, house: House, lobbies: Lobbies) -> None:
        self.house = house
        self._store, self._threads, self._lobbies = house.store, house.threads, lobbies
        # A room lives for as long as it is recent, or a stream or a request holds it.
        self._live: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    def __getitem__(self, game_id: str) -> Room:
        return self._keep(self._live.get(game_id) or Room(game_id, self.house))

    def if_open(self, game_id: str) -> Room | None:
        return self._live.get(game_id)

    async def start(self, game: AnyGame, order: Order, after: str | None = None) -> Room:
        """Lays a new table, with the score of the game that it comes `after`. `Room.open` gives its first reply."""
        wins = None
        with suppress(NoSuchGame):
            wins = await self[after].use(lambda table: table.history.wins()) if after else None
        table = await self._threads.run(
            lambda: start_as_ordered(game, order, self._store, self.house.new_narrator(), wins)
        )
        return self._keep(Room(table.id, self.house, table))

    async def rematch(
        self, earlier: Room, sequel: Sequel, dice: DiceMode | None = None, uploads: Sequence[Upload] = (), at: int = -1
    ) -> Room:
        """`at` is the turn from which it was asked for."""

        def lay(old: Table) -> Table:
            order = order_for(sequel, old.history, old.history.positions[at], uploads)
            return rematch(old.history, self._store, self.house.new_narrator(), order, dice)

        table = await earlier.use(lay)
        return self._keep(Room(table.id, self.house, table))

    async def open_lobby_after(self, game_id: str) -> str:
        room = self[game_id]
        lobby_id = await room.use(lambda table: self._lobbies.open_after(game_id, table.game.name))
        room.reseat()
        return lobby_id

    async def seat_from(self, lobby_id: str, room: Room) -> None:
        """Of two games begun from one lobby at once, the second is taken back."""
        try:
            await room.use(lambda table: self._lobbies.begin(lobby_id, room.id, claimable(table.history.cast())))
        except Refused:
            await self.delete(room.id)
            raise

    async def delete(self, game_id: str) -> None:
        await self._threads.run(self._store.delete, game_id)
        self._recent.pop(game_id, None)
        if room := self._live.pop(game_id, None):
            room.reseat()

    def end_streams(self) -> None:
        self.house.closing = True
        self._hear(Change(None))

    @asynccontextmanager
    async def following_others(self) -> AsyncIterator[None]:
        """While this is open, whatever another worker or a terminal does reaches the streams here."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def follow() -> None:
            for change in self._store.changes.follow(stop):
                loop.call_soon_threadsafe(self._hear, change)

        follower = threading.Thread(target=follow, name="changes", daemon=True)
        follower.start()
        try:
            yield
        finally:
            self.end_streams()
            stop.set()
            await self.house.hear_last_words(_SECONDS_FOR_LAST_WORDS)
            await self._threads.run(follower.join, _SECONDS_FOR_LAST_WORDS)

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
