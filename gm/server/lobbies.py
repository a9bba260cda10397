"""Where a company gathers before its game, and between one game and the next."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, Row, func, select
from sqlalchemy.exc import IntegrityError

from gm.core.names import check_names
from gm.core.text import fold
from gm.server import limits
from gm.server.errors import Refused
from gm.server.visitors import digest, drawn_code, is_a_seal, lock_game, shown_code, stored_form, typed_code
from gm.table.opening import drawn_id
from gm.table.schema import arrivals, claims, invitations, lobbies, visitors
from gm.table.store import Store

_SECONDS_KEPT = 7 * 24 * 3600
_GONE = "That table is no longer being laid. Ask the host for the code."


@dataclass(frozen=True, slots=True)
class Arrival:
    person: str
    """The stored form of their token, which also opens the game that the lobby becomes."""
    host: bool
    name: str = ""
    brings: Mapping[str, str] = field(default_factory=dict)
    """By game, what follows `NAME:` in `--player`."""
    seats: Sequence[str] = ()
    """Those that they held in the game before."""


@dataclass(frozen=True, slots=True)
class Lobby:
    id: str
    code: str | None
    """It passes to the game once that begins."""
    game: str
    follows: str | None
    became: str | None
    arrivals: Sequence[Arrival]
    you: Arrival


class Lobbies:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._changes = store.changes

    def open(self, game: str) -> tuple[str, str]:
        """A new lobby's id, and its host's token."""
        with self._database.transaction() as connection:
            lobby_id = _insert_lobby(connection, game, drawn_code())
            return lobby_id, _admit(connection, lobby_id, host=True)

    def open_after(self, game_id: str, game: str) -> str:
        """A game has one sequel, which takes over its code and its visitors."""
        with self._database.transaction() as connection:
            lock_game(connection, game_id)
            if known := connection.scalar(select(lobbies.c.id).where(lobbies.c.follows == game_id)):
                return str(known)
            taken = invitations.delete().where(invitations.c.game_id == game_id).returning(invitations.c.code)
            lobby_id = _insert_lobby(connection, game, connection.scalar(taken) or drawn_code(), game_id)
            _carry_over(connection, game_id, lobby_id)
            self._changes.announce(connection, game_id)
        return lobby_id

    def join(self, code: str) -> tuple[str, str] | None:
        """The id of the lobby with that code, and a guest's token."""
        with self._database.transaction() as connection:
            found = select(lobbies.c.id).where(lobbies.c.code == typed_code(code)).with_for_update()
            lobby_id = connection.scalar(found)
            return lobby_id and (lobby_id, _admit(connection, lobby_id, host=False))

    def find(self, lobby_id: str, person: str) -> Lobby:
        with self._database.reading() as connection:
            row, present = _lobby_row(connection, lobby_id), _arrivals(connection, lobby_id)
        if person not in present and row.follows and not row.became:
            with self._database.transaction() as connection:  # They may have joined the earlier game since.
                _lobby_row(connection, lobby_id, locked=True)
                _carry_over(connection, row.follows, lobby_id)
                present = _arrivals(connection, lobby_id)
        if person not in present:
            raise Refused(401, "This screen has no place at that table. Join with the code on the host's screen.")
        code = row.code and shown_code(row.code)
        return Lobby(row.id, code, row.game, row.follows, row.became, list(present.values()), present[person])

    def choose(self, lobby_id: str, game: str) -> None:
        with self._database.transaction() as connection:
            _unbegun(connection, lobby_id)
            connection.execute(lobbies.update().where(lobbies.c.id == lobby_id).values(game=game))

    def introduce(self, lobby_id: str, person: str, name: str, brings: Mapping[str, str]) -> None:
        """Raises SetupError for a name that another phone has taken."""
        with self._database.transaction() as connection:
            _unbegun(connection, lobby_id)
            present = _arrivals(connection, lobby_id)
            own = present.pop(person)
            check_names([*{fold(each.name): each.name for each in present.values() if each.name}.values(), name])
            seats = [seat for seat in own.seats if seat != own.name or seat == name]
            changes = {"name": name, "brings": {**own.brings, **brings}, "seats": seats}
            connection.execute(
                arrivals.update().where(arrivals.c.lobby_id == lobby_id, arrivals.c.person == person), changes
            )

    def begin(self, lobby_id: str, game_id: str, claimable: Collection[str]) -> None:
        """Everyone's token now opens the game, and each holds the seat of their name."""
        try:
            with self._database.transaction() as connection:
                code, present = _unbegun(connection, lobby_id).code, _arrivals(connection, lobby_id).values()
                connection.execute(lobbies.update().where(lobbies.c.id == lobby_id).values(became=game_id, code=None))
                connection.execute(invitations.insert(), {"game_id": game_id, "code": code})
                ids = {each.person: digest(f"{each.person} {game_id}") for each in present}
                for each in present:
                    row = {"token_hash": ids[each.person], "person": each.person, "host": each.host}
                    connection.execute(visitors.insert(), row | {"game_id": game_id})
                holders = {fold(seat): each.person for each in present for seat in each.seats}
                holders |= {fold(each.name): each.person for each in present}
                for seat in (seat for seat in claimable if fold(seat) in holders):
                    row = {"game_id": game_id, "seat": seat, "token_hash": ids[holders[fold(seat)]]}
                    connection.execute(claims.insert(), row)
        except IntegrityError:
            raise Refused(409, "That game could not take over its table. Please begin it again.") from None


def _insert_lobby(connection: Connection, game: str, code: str, follows: str | None = None) -> str:
    connection.execute(lobbies.delete().where(lobbies.c.opened < time.time() - _SECONDS_KEPT))
    lobby_id = drawn_id(16)
    row = {"id": lobby_id, "code": code, "game": game, "follows": follows, "opened": time.time()}
    connection.execute(lobbies.insert(), row)
    return lobby_id


def _lobby_row(connection: Connection, lobby_id: str, locked: bool = False) -> Row[*tuple[str, ...]]:
    query = select(lobbies).where(lobbies.c.id == lobby_id)
    if (row := connection.execute(query.with_for_update() if locked else query).first()) is None:
        raise Refused(404, _GONE)
    return row


def _unbegun(connection: Connection, lobby_id: str) -> Row[*tuple[str, ...]]:
    if (row := _lobby_row(connection, lobby_id, locked=True)).became:
        raise Refused(409, "That game has already begun.")
    return row


def _arrivals(connection: Connection, lobby_id: str) -> dict[str, Arrival]:
    rows = connection.execute(select(arrivals).where(arrivals.c.lobby_id == lobby_id).order_by(arrivals.c.person))
    return {row.person: Arrival(row.person, row.host, row.name, row.brings, row.seats) for row in rows}


def _add(connection: Connection, lobby_id: str, arrival: Arrival) -> None:
    row = {"person": arrival.person, "host": arrival.host, "name": arrival.name, "seats": list(arrival.seats)}
    connection.execute(arrivals.insert(), row | {"lobby_id": lobby_id, "brings": {}})


def _admit(connection: Connection, lobby_id: str, host: bool) -> str:
    present = select(func.count()).where(arrivals.c.lobby_id == lobby_id)
    if connection.execute(present).scalar_one() > limits.MAX_GUESTS_PER_GAME:
        raise Refused(409, f"This table has had its {limits.MAX_GUESTS_PER_GAME} guests.")
    token = secrets.token_urlsafe(24)
    _add(connection, lobby_id, Arrival(stored_form(token), host))
    return token


def _carry_over(connection: Connection, game_id: str, lobby_id: str) -> None:
    """Somebody who only watched, as all but the leader of a campaign do, keeps the name that they came with."""
    held: dict[str, list[str]] = {}
    for seat, holder in connection.execute(
        select(claims.c.seat, claims.c.token_hash).where(claims.c.game_id == game_id)
    ):
        held.setdefault(holder, []).append(seat)
    came_with = select(arrivals.c.person, arrivals.c.name).join(lobbies).where(lobbies.c.became == game_id)
    names, present = dict(connection.execute(came_with).all()), _arrivals(connection, lobby_id)
    for visitor in connection.execute(select(visitors).where(visitors.c.game_id == game_id)).all():
        person, seats = visitor.person or visitor.token_hash, sorted(held.get(visitor.token_hash, ()))
        if person in present or is_a_seal(person):
            continue
        name = names.get(person, "")
        is_taken = any(name in theirs for theirs in held.values() if theirs != seats)
        _add(
            connection,
            lobby_id,
            Arrival(person, visitor.host, name if name and not is_taken else "".join(seats[:1]), {}, seats),
        )
