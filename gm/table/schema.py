"""The database's tables, and how an older database catches up with them."""

from pathlib import Path

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    inspect,
    select,
)

from gm.core.errors import DamagedError

REVISION = "0003"
_MIGRATIONS = Path(__file__).parent / "migrations"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("header", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("glance", Text, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("changed", Double, nullable=False, index=True),
    Column("writer", String(16), nullable=False),
    # The model that has been found too often false in this game.
    Column("demoted", Text),
)

records = Table(
    "records",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
    Column("idempotency_key", String(64)),
    # While a model tells the turn, the storyteller's words for the rest of it.
    Column("understudy", Text),
)

# SQLite has no NOTIFY, so a deleted game leaves its id here for a moment, for a running server to see.
deletions = Table(
    "deletions",
    metadata,
    Column("id", String(16), nullable=False),
    Column("changed", Double, nullable=False),
    Column("writer", String(16), nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
)

visitors = Table(
    "visitors",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("host", Boolean, nullable=False),
    # For somebody who came through a lobby, the stored form of their token.
    Column("person", String(64)),
)

claims = Table(
    "claims",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("token_hash", ForeignKey("visitors.token_hash", ondelete="CASCADE"), nullable=False, index=True),
)

lobbies = Table(
    "lobbies",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("code", String(16), unique=True),
    Column("game", String(32), nullable=False),
    Column("follows", ForeignKey("games.id", ondelete="SET NULL"), unique=True),
    Column("became", ForeignKey("games.id", ondelete="CASCADE"), unique=True),
    Column("opened", Double, nullable=False),
)

arrivals = Table(
    "arrivals",
    metadata,
    Column("lobby_id", ForeignKey("lobbies.id", ondelete="CASCADE"), primary_key=True),
    Column("person", String(64), primary_key=True),
    Column("host", Boolean, nullable=False),
    Column("name", Text, nullable=False),
    Column("brings", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
)

# Alembic's own table, named here so that a new or current database opens without importing Alembic.
_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def is_current(connection: Connection) -> bool:
    return _revision(connection) == REVISION


def bring_up_to_date(connection: Connection) -> None:
    """Call this under a lock, since two processes may open a new database at once."""
    revision = _revision(connection)
    if revision is None:
        if set(inspect(connection).get_table_names()) & set(metadata.tables):
            raise DamagedError("The database has lost its format version. It has been left untouched.")
        metadata.create_all(connection)
        _version.create(connection, checkfirst=True)
        connection.execute(_version.insert().values(version_num=REVISION))
    elif revision != REVISION:
        if not any(path.name.startswith(f"{revision}_") for path in (_MIGRATIONS / "versions").iterdir()):
            raise DamagedError("The saved games are from a newer Fairtale. Upgrade to open them; they are untouched.")
        migrate(connection)


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_version.name):
        return None
    revision: str | None = connection.scalar(select(_version.c.version_num))
    return revision
