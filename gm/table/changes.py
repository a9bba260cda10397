"""Tells one process which games the others have changed. It is only a nudge: the news itself is in the database."""

import secrets
import time
from collections.abc import Iterator
from threading import Event
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select, union_all

from gm.core.errors import DamagedError, StorageError
from gm.table.database import Database
from gm.table.schema import deletions, games

_CHANNEL = "fairtale"
_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_A_COMMIT_MAY_LAG = 10

NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_STAMP = games.update().where(games.c.id == bindparam("game_key"))
_CHANGED_BY_OTHERS = union_all(
    *(
        select(row.id, row.changed).where(row.changed > bindparam("since"), row.writer != bindparam("me"))
        for row in (games.c, deletions.c)
    )
)


class Change(NamedTuple):
    game_id: str | None
    """None if any game may have changed unseen."""
    turn: int | None = None
    """The turn that was added or narrated, where that is all that happened."""


class Changes:
    """PostgreSQL delivers them by LISTEN and NOTIFY. On SQLite each game's row names its last writer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._me = secrets.token_hex(8)

    def stamp(self) -> dict[str, Any]:
        return {"changed": time.time(), "writer": self._me}

    def notice(self, game_id: str, turn: int | None) -> dict[str, str]:
        """The parameters of `NOTIFY`."""
        return {"payload": f"{self._me} {game_id} {'' if turn is None else turn}"}

    def announce(self, connection: Connection, game_id: str, turn: int | None = None) -> None:
        """Part of the change's own transaction, so nobody hears of what was not committed."""
        if not self._database.is_sqlite:
            connection.execute(NOTIFY, self.notice(game_id, turn))
        else:
            connection.execute(_STAMP, {"game_key": game_id} | self.stamp())

    def announce_deletion(self, connection: Connection, game_id: str) -> None:
        self.announce(connection, game_id)
        if self._database.is_sqlite:
            connection.execute(deletions.delete().where(deletions.c.changed < time.time() - _SECONDS_A_COMMIT_MAY_LAG))
            connection.execute(deletions.insert(), {"id": game_id} | self.stamp())

    def follow(self, stop: Event) -> Iterator[Change]:
        """Blocks between changes, and outlasts a restart of the database."""
        while not stop.is_set():
            try:
                yield from self._poll(stop) if self._database.is_sqlite else self._listen(stop)
            except (StorageError, DamagedError):
                stop.wait(_SECONDS_BETWEEN_LOOKS)

    def _poll(self, stop: Event) -> Iterator[Change]:
        yield Change(None)
        seen: set[Any] = set()
        looked = time.time()
        while not stop.wait(_SECONDS_BETWEEN_LOOKS):
            since, looked = looked - _SECONDS_A_COMMIT_MAY_LAG, time.time()
            with self._database.reading() as connection:
                recent = set(connection.execute(_CHANGED_BY_OTHERS, {"since": since, "me": self._me}))
            yield from (Change(row.id) for row in recent - seen)
            seen = recent

    def _listen(self, stop: Event) -> Iterator[Change]:
        import psycopg

        address = self._database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        try:
            with psycopg.connect(address, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                yield Change(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_SECONDS_BETWEEN_LOOKS):
                        match notice.payload.split():
                            case [writer, game_id, *turn] if writer != self._me:
                                yield Change(game_id, int(turn[0]) if turn else None)
        except psycopg.Error as error:
            raise StorageError("The database has stopped answering.") from error
