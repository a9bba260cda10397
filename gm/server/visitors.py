"""Who has been let in to a game, and which seats they hold."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from gm.server import limits
from gm.server.errors import Refused
from gm.table.opening import drawn_id
from gm.table.rights import Rights
from gm.table.schema import arrivals, claims, games, invitations, lobbies, visitors
from gm.table.store import NoSuchGame, Store

CODE_LENGTH = 8
_SEAL = "chat:"

_holders = visitors.alias("holders")
_VISITOR = (
    select(
        visitors.c.token_hash,
        visitors.c.person,
        visitors.c.host,
        lobbies.c.id,
        claims.c.seat,
        claims.c.token_hash,
        _holders.c.host,
    )
    .select_from(visitors)
    .outerjoin(claims, claims.c.game_id == visitors.c.game_id)
    .outerjoin(_holders, _holders.c.token_hash == claims.c.token_hash)
    .outerjoin(lobbies, lobbies.c.follows == visitors.c.game_id)
    .where(visitors.c.game_id == bindparam("game"))
    .where((visitors.c.token_hash == bindparam("visitor")) | (visitors.c.person == bindparam("visitor")))
)


class Holder(NamedTuple):
    id: str
    host: bool


@dataclass(frozen=True, slots=True)
class Visitor:
    id: str
    game_id: str
    host: bool
    holders: Mapping[str, Holder]
    """Every claimed seat of the game."""
    person: str
    """What lobbies know them by. It is the same in every game that they go on to."""
    next_lobby: str | None

    @property
    def rights(self) -> Rights:
        """A host's screens share their seats, so that a host who changes browsers is not locked out."""
        mine = [seat for seat, by in self.holders.items() if by.id == self.id or (by.host and self.host)]
        return Rights(self.host, tuple(mine), tuple(seat for seat in self.holders if seat not in mine))


def stored_form(token: str) -> str:
    """A cookie holds the first digest, so not even the database's contents can watch a game."""
    return digest(digest(token))


def digest(secret: str) -> str:
    """A token's digest is its watching key, which can only read. That key's digest is what is stored."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def drawn_code() -> str:
    return drawn_id(CODE_LENGTH)


def shown_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}".upper()


def typed_code(typed: str) -> str:
    return re.sub(r"[^a-z0-9]", "", typed.lower())


class Visitors:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._changes = store.changes

    def admit(self, game_id: str, host: bool) -> str:
        """A new token. It cannot be shown again."""
        token = secrets.token_urlsafe(24)
        guests = select(func.count()).where(visitors.c.game_id == game_id, ~visitors.c.host)
        with self._database.transaction() as connection:
            lock_game(connection, game_id)
            if not host and connection.execute(guests).scalar_one() >= limits.MAX_GUESTS_PER_GAME:
                raise Refused(409, f"This game has had its {limits.MAX_GUESTS_PER_GAME} guests.")
            connection.execute(visitors.insert(), {"token_hash": stored_form(token), "game_id": game_id, "host": host})
        return token

    def find(self, game_id: str, visitor_id: str) -> Visitor:
        with self._database.reading() as connection:
            rows = connection.execute(_VISITOR, {"game": game_id, "visitor": visitor_id}).all()
            if not rows and not connection.scalar(select(games.c.id).where(games.c.id == game_id)):
                raise NoSuchGame
        if not rows:
            raise Refused(401, "This screen has no place at that table now. To come back, join with the host's code.")
        holders = {seat: Holder(holder, is_host) for *_, seat, holder, is_host in rows if seat}
        own_id, person, host, next_lobby = rows[0][:4]
        return Visitor(own_id, game_id, host, holders, person or own_id, next_lobby)

    def code(self, game_id: str) -> str:
        """The game's join code, drawn when it is first asked for."""
        while True:
            with self._database.reading() as connection:
                if code := connection.scalar(select(invitations.c.code).where(invitations.c.game_id == game_id)):
                    return shown_code(code)
            try:
                with self._database.transaction() as connection:
                    lock_game(connection, game_id)
                    connection.execute(invitations.insert(), {"game_id": game_id, "code": drawn_code()})
            except IntegrityError:
                continue

    def game_with_code(self, typed: str) -> str | None:
        code = typed_code(typed)
        with self._database.reading() as connection:
            found: str | None = connection.scalar(select(invitations.c.game_id).where(invitations.c.code == code))
        return found

    def claim(self, visitor: Visitor, seat: str) -> None:
        this_seat = select(claims.c.token_hash).where(claims.c.game_id == visitor.game_id, claims.c.seat == seat)
        try:
            with self._database.transaction() as connection:
                lock_game(connection, visitor.game_id)
                if connection.scalar(this_seat) != visitor.id:
                    row = {"game_id": visitor.game_id, "seat": seat, "token_hash": visitor.id}
                    connection.execute(claims.insert(), row)
                    self._changes.announce(connection, visitor.game_id)
        except IntegrityError:
            raise Refused(409, f"Somebody already plays {seat}. The host can free the seat.") from None

    def release(self, game_id: str, seat: str, holder: Holder) -> None:
        held = claims.c.game_id == game_id, claims.c.seat == seat, claims.c.token_hash == holder.id
        with self._database.transaction() as connection:
            connection.execute(claims.delete().where(*held))
            self._changes.announce(connection, game_id)

    def dismiss_guests(self, game_id: str) -> None:
        """Their tokens and the code stop working, and their seats go back to the host."""
        with self._database.transaction() as connection:
            lock_game(connection, game_id)
            connection.execute(visitors.delete().where(visitors.c.game_id == game_id, ~visitors.c.host))
            own_lobbies = select(lobbies.c.id).where((lobbies.c.became == game_id) | (lobbies.c.follows == game_id))
            connection.execute(arrivals.delete().where(arrivals.c.lobby_id.in_(own_lobbies), ~arrivals.c.host))
            connection.execute(
                lobbies.update()
                .where(lobbies.c.follows == game_id, lobbies.c.became.is_(None))
                .values(code=drawn_code())
            )
            connection.execute(invitations.delete().where(invitations.c.game_id == game_id))
            self._changes.announce(connection, game_id)


def seal_for(*causes: object) -> str:
    """The same causes give the same seal, which is how a regenerated set-up finds the game that it began."""
    return f"{_SEAL}{digest(repr(causes))}"[:64]


def is_a_seal(visitor_id: str) -> bool:
    return visitor_id.startswith(_SEAL)


class Seals:
    """A chat sits at a game as one of its hosts. Its seal is that visitor's id, which no bearer token can match."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def of_game(self, game_id: str) -> list[str]:
        query = select(visitors.c.token_hash).where(visitors.c.game_id == game_id, visitors.c.host)
        with self._database.reading() as connection:
            return sorted(filter(is_a_seal, connection.scalars(query)))

    def game_of(self, seal: str) -> str | None:
        with self._database.reading() as connection:
            game_id: str | None = connection.scalar(select(visitors.c.game_id).where(visitors.c.token_hash == seal))
        return game_id

    def attach(self, seal: str, game_id: str) -> bool:
        """False if the seal has meanwhile gone to another game."""
        try:
            with self._database.transaction() as connection:
                connection.execute(visitors.insert(), {"token_hash": seal, "game_id": game_id, "host": True})
        except IntegrityError:
            return False
        return True


def lock_game(connection: Connection, game_id: str) -> None:
    """Keeps the game from being deleted under this transaction."""
    if not connection.scalar(select(games.c.id).where(games.c.id == game_id).with_for_update()):
        raise NoSuchGame
