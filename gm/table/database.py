"""Opens the database, and turns its failures into errors that a person can act on."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError, IntegrityError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolExhausted

from gm.core.errors import DamagedError, SetupError, StorageError, install_advice
from gm.core.settings import Settings
from gm.core.text import one_line
from gm.table import schema

_SECONDS_TO_WAIT_FOR_A_LOCK = 5
_CONNECTIONS = 10
_SCHEMA_LOCK = 0x6661_6972
# Without these, a database that has silently gone away holds its callers for minutes.
_PATIENCE = {"connect_timeout": "5", "keepalives_idle": "15", "keepalives_interval": "5", "tcp_user_timeout": "30000"}
_SIGNS_OF_DAMAGE = (
    "not a database",
    "malformed",
    "no such table",
    "no such column",
    "no column named",
    "Could not decode",
)
_POSTGRES_DAMAGE = ("42P01", "42703", "XX001", "XX002")  # A missing table or column; corrupt data or index.


class Database:
    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self.name = name
        """Where it is, without any password."""
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite takes one writer at a time and makes the others sleep and poll. A lock hands over at once.
        self._turn_to_write: AbstractContextManager[object] = threading.RLock() if self.is_sqlite else nullcontext()
        self._writer = engine if self.is_sqlite else engine.execution_options(isolation_level="READ COMMITTED")
        self._prepare()

    @classmethod
    def open(cls, settings: Settings) -> "Database":
        if settings.database_url:
            return cls(_postgres(settings.database_url.get_secret_value()), "FAIRTALE_DATABASE_URL")
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"Cannot keep games in {settings.home}: {error.strerror}. Set FAIRTALE_HOME.") from error
        path = str(settings.home / "games.db")
        return cls(_sqlite(URL.create("sqlite", database=path)), path)

    @classmethod
    def in_memory(cls) -> "Database":
        return cls(_sqlite(URL.create("sqlite"), poolclass=StaticPool), "memory")

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._explaining_failure(), self._writer.connect() as connection, self._turn_to_write, connection.begin():
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """For single queries, which need no transaction and wait for no writer."""
        with self._explaining_failure(), self.engine.connect() as connection:
            yield connection

    def autocommitting(self) -> AbstractContextManager[Connection]:
        """For a write of one statement, which PostgreSQL commits by itself."""
        return self.transaction() if self.is_sqlite else self.reading()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except PoolExhausted as error:
            raise StorageError(f"The saved games at {self.name} are too busy.") from error
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = one_line(str(error.orig))
            if (
                any(sign in cause for sign in _SIGNS_OF_DAMAGE)
                or getattr(error.orig, "sqlstate", "") in _POSTGRES_DAMAGE
            ):
                raise DamagedError(f"{self.name} is damaged ({cause}). It has been left untouched.") from error
            raise StorageError(f"Cannot use the saved games at {self.name}: {cause}.") from error

    def _prepare(self) -> None:
        with self.reading() as connection:
            if schema.is_current(connection):
                return
        with self.transaction() as connection:
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"
            )
            schema.bring_up_to_date(connection)
        if self.is_sqlite:
            # The mode is kept in the file. If another process holds it just now, that one sets it.
            with suppress(OperationalError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _sqlite(url: URL, **options: Any) -> Engine:
    arguments = {"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK, "check_same_thread": False}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgres(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise SetupError("FAIRTALE_DATABASE_URL must look like postgresql://user:password@host/database.")
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query}),
            isolation_level="AUTOCOMMIT",
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
            hide_parameters=True,
        )
    except ImportError as error:
        raise SetupError(f"PostgreSQL needs the postgres extra. {install_advice('postgres')}") from error

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        """Notices a restart as a ping would, without the round trip: one read for the farewell, one for the close."""
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except connection.OperationalError as error:
            raise DisconnectionError from error

    return engine
