"""Saved games. A record is committed before anyone is told of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.exc import IntegrityError

from gm.core.errors import SetupError, Stale
from gm.core.luck import Seed
from gm.core.text import excerpt, one_line
from gm.table.changes import NOTIFY, Changes
from gm.table.database import Database
from gm.table.log import Header, Record, check_version, parse_object, validated
from gm.table.schema import games, records

# Built once: composing a statement costs more than running it.
_THIS_GAME = games.c.id == bindparam("game_key")
_ITS_RECORDS = records.c.game_id == bindparam("game_key")
_RECORDS_FROM = (
    select(records.c.record, records.c.idempotency_key, records.c.understudy)
    .where(_ITS_RECORDS, records.c.turn >= bindparam("first"))
    .order_by(records.c.turn)
)
_UPDATE_GAME = games.update().where(_THIS_GAME)
_UPDATE_RECORD = records.update().where(_ITS_RECORDS, records.c.turn == bindparam("turn_key"))
_INSERT_RECORD = records.insert()

# PostgreSQL takes a whole move as one statement: one round trip, where a transaction would make five.
_RECORD_FIELDS = (records.c.turn, records.c.record, records.c.idempotency_key, records.c.understudy)
_STAMPED = (
    _UPDATE_GAME.values({name: bindparam(f"new_{name}") for name in ("glance", "over", "changed", "writer")})
    .returning(games.c.id)
    .cte()
)
_NEW_RECORD = select(_STAMPED.c.id, *(bindparam(f"new_{each.name}", type_=each.type) for each in _RECORD_FIELDS))
_ADDED = _INSERT_RECORD.from_select([records.c.game_id, *_RECORD_FIELDS], _NEW_RECORD).returning(records.c.turn).cte()
_APPEND_AND_NOTIFY = NOTIFY.select_from(_ADDED)


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: str
    game: str
    glance: str
    over: bool
    changed: datetime


class Stored(NamedTuple):
    record: Record
    key: str | None = None
    """The idempotency key that came with its line. It is no part of a transcript."""
    understudy: str = ""
    """The storyteller's words for whatever a model has yet to tell of the turn."""

    @property
    def completed(self) -> Record:
        """As it reads if the model never finishes."""
        narration = f"{self.record.narration} {self.understudy}".strip()
        return self.record.model_copy(update={"narration": narration}) if self.understudy else self.record


class IdTaken(Exception):
    pass


class Overtaken(Stale):
    """Another writer took the turn's number first."""


class NoSuchGame(SetupError):
    pass


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.changes = Changes(database)

    def create(self, header: Header, seed: Seed, opening: Stored, glance: str, over: bool) -> None:
        row = {"id": header.id, "game": header.game, "header": header.model_dump_json(), "seed": seed.secret}
        try:
            with self.database.transaction() as connection:
                connection.execute(
                    games.insert(), row | {"glance": glance, "over": over, "tokens": 0} | self.changes.stamp()
                )
                connection.execute(_INSERT_RECORD, _row(header.id, opening))
        except IntegrityError as error:
            raise IdTaken from error

    def append(self, game_id: str, stored: Sequence[Stored], glance: str, over: bool) -> None:
        """The turn's number is the key, so of two writers who saw the same position only one succeeds."""
        summary = {"glance": glance, "over": over} | self.changes.stamp()
        write = self._append_in_steps if self.database.is_sqlite or stored[1:] else self._append_at_once
        try:
            if not write(game_id, summary, [_row(game_id, each) for each in stored]):
                raise NoSuchGame(f"The game {game_id} has been deleted.")
        except IntegrityError as error:
            raise Overtaken("The game has just moved on somewhere else.") from error

    def _append_in_steps(self, game_id: str, summary: dict[str, Any], rows: list[dict[str, Any]]) -> bool:
        with self.database.transaction() as connection:
            if exists := connection.execute(_UPDATE_GAME, {"game_key": game_id} | summary).rowcount > 0:
                connection.execute(_INSERT_RECORD, rows)
                if not self.database.is_sqlite:
                    self.changes.announce(connection, game_id, rows[0]["turn"])
        return exists

    def _append_at_once(self, game_id: str, summary: dict[str, Any], rows: list[dict[str, Any]]) -> bool:
        (row,) = rows
        values = {f"new_{name}": value for name, value in (summary | row).items()}
        values |= {"game_key": game_id} | self.changes.notice(game_id, row["turn"])
        with self.database.autocommitting() as connection:
            return connection.execute(_APPEND_AND_NOTIFY, values).first() is not None

    def has_turn(self, game_id: str, turn: int) -> bool:
        query = select(records.c.turn).where(_ITS_RECORDS, records.c.turn == turn)
        with self.database.reading() as connection:
            return connection.execute(query, {"game_key": game_id}).first() is not None

    def add_narration(self, game_id: str, record: Record, understudy: str = "") -> None:
        with self.database.transaction() as connection:
            changes = {"record": record.model_dump_json(), "understudy": understudy or None}
            connection.execute(_UPDATE_RECORD, {"game_key": game_id, "turn_key": record.turn} | changes)
            self.changes.announce(connection, game_id, record.turn)

    def add_tokens(self, game_id: str, tokens: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(_UPDATE_GAME.values(tokens=games.c.tokens + tokens), {"game_key": game_id})

    def demote(self, game_id: str, model: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(_UPDATE_GAME, {"game_key": game_id, "demoted": model})

    def model_use(self, game_id: str) -> tuple[int, str | None]:
        """The tokens spent so far, and the model that has been demoted, if any has."""
        query = select(games.c.tokens, games.c.demoted).where(_THIS_GAME)
        with self.database.reading() as connection:
            row = connection.execute(query, {"game_key": game_id}).first()
        return (row.tokens, row.demoted) if row else (0, None)

    def load(self, game_id: str) -> tuple[Header, Seed]:
        with self.database.reading() as connection:
            row = connection.execute(select(games).where(_THIS_GAME), {"game_key": _key(game_id)}).first()
        if row is None:
            raise _unknown(game_id)
        written = parse_object(row.header)
        check_version(written.get("version"), "It")
        return validated(Header, written), Seed(str(row.seed))

    def records(self, game_id: str, first: int = 0) -> list[Stored]:
        with self.database.reading() as connection:
            rows = connection.execute(_RECORDS_FROM, {"game_key": game_id, "first": first}).all()
        return [Stored(validated(Record, parse_object(text)), key, one_line(rest or "")) for text, key, rest in rows]

    def games(self, limit: int | None = None, only: str | None = None) -> list[SavedGame]:
        """The one that changed last comes first."""
        query = select(games.c.id, games.c.game, games.c.glance, games.c.over, games.c.changed).order_by(
            games.c.changed.desc()
        )
        with self.database.reading() as connection:
            rows = connection.execute(query.where(games.c.id == only) if only else query.limit(limit)).all()
        return [
            SavedGame(one_line(row.id), one_line(row.game), one_line(row.glance), row.over, _moment(row.changed))
            for row in rows
        ]

    def delete(self, game_id: str) -> None:
        with self.database.transaction() as connection:
            if not connection.execute(games.delete().where(_THIS_GAME), {"game_key": _key(game_id)}).rowcount:
                raise _unknown(game_id)
            self.changes.announce_deletion(connection, _key(game_id))


def _row(game_id: str, stored: Stored) -> dict[str, object]:
    record, key, understudy = stored
    row = {"game_id": game_id, "turn": record.turn, "record": record.model_dump_json()}
    return row | {"idempotency_key": key, "understudy": understudy or None}


def _key(typed: str) -> str:
    return one_line(typed).lower()


def _moment(seconds_since_1970: float) -> datetime:
    return datetime.fromtimestamp(int(seconds_since_1970), UTC)


def _unknown(game_id: str) -> NoSuchGame:
    return NoSuchGame(f"There is no saved game {excerpt(game_id)}. `fairtale games` lists them.")
