"""The dependencies that decide who may do what. Every router shares them."""

import hmac
import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_network
from typing import Annotated

from fastapi import Depends, Path, Request, Response
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from gm.server.errors import Refused
from gm.server.lobbies import Lobby
from gm.server.service import Service
from gm.server.visitors import Visitor, digest, stored_form

_COOKIE = "fairtale-watch"
_COOKIE_SECONDS = 90 * 24 * 3600

_key = HTTPBearer(scheme_name="key", description="The server's key. On loopback there is none.", auto_error=False)
_token = HTTPBearer(scheme_name="token", description="From creating, joining or resuming a game.", auto_error=False)
_cookie = APIKeyCookie(name=_COOKIE, scheme_name="cookie", description="It can only read.", auto_error=False)

_ID = r"^[0-9a-z]{1,16}$"
GameId = Annotated[str, Path(pattern=_ID)]
Token = Annotated[HTTPAuthorizationCredentials | None, Depends(_token)]


async def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(service_of)]


def client_of(request: Request) -> str:
    """An IPv6 subscriber has a whole /64 to send from, so it counts as one client."""
    address = request.client.host if request.client else ""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or ip_network((address, 64), strict=False))
    return address


async def check_key(service: Service, request: Request) -> None:
    """For the guard, which runs before any dependency."""
    await has_key(service, await _key(request))


async def has_key(service: TheService, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_key)]) -> None:
    key = service.config.key
    if key and not (given and hmac.compare_digest(digest(given.credentials), digest(key.get_secret_value()))):
        raise Refused(401, "This takes the server's key. Whoever runs the server has it.")


async def owns_the_machine(service: TheService, _: Annotated[None, Depends(has_key)]) -> None:
    if service.config.hosted:
        raise Refused(403, "On a hosted server, a game opens only with its own token or code.")


async def _player(request: Request, game_id: GameId, token: Token) -> Visitor:
    return await _visitor(request, game_id, digest(token.credentials) if token else None)


async def _watcher(
    request: Request, game_id: GameId, token: Token, cookie: Annotated[str | None, Depends(_cookie)]
) -> Visitor:
    return await _visitor(request, game_id, digest(token.credentials) if token else cookie)


async def mover(
    request: Request, game_id: str, token: HTTPAuthorizationCredentials | None, afresh: bool = False
) -> Visitor:
    """A player as this worker last knew them. It hears of another worker's change of seats a moment later."""
    room = (await service_of(request)).rooms.if_open(game_id)
    known, person = room.players if room else {}, stored_form(token.credentials) if token else ""
    if afresh or person not in known:
        known[person] = await _player(request, game_id, token)
    request.state.game_id = game_id
    return known[person]


Player = Annotated[Visitor, Depends(_player)]
Watcher = Annotated[Visitor, Depends(_watcher)]


async def _host(visitor: Player) -> Visitor:
    if not visitor.host:
        raise Refused(403, "Only the host can do that.")
    return visitor


Host = Annotated[Visitor, Depends(_host)]


async def _visitor(request: Request, game_id: str, watching_key: str | None) -> Visitor:
    if not watching_key:
        raise Refused(401, "This takes the game's token. Join the game with its code.")
    service = await service_of(request)
    visitor = await service.threads.run(service.visitors.find, game_id, digest(watching_key))
    request.state.game_id = game_id
    return visitor


async def _in_lobby(request: Request, lobby_id: Annotated[str, Path(pattern=_ID)], token: Token) -> Lobby:
    if not token:
        raise Refused(401, "This takes the lobby's token. Join with its code.")
    service = await service_of(request)
    return await service.threads.run(service.lobbies.find, lobby_id, stored_form(token.credentials))


InLobby = Annotated[Lobby, Depends(_in_lobby)]


async def _lobby_host(lobby: InLobby) -> Lobby:
    if not lobby.you.host:
        raise Refused(403, "Only the host can do that.")
    return lobby


LobbyHost = Annotated[Lobby, Depends(_lobby_host)]


async def check_guest(request: Request, lobby_id: str) -> None:
    """For the guard, as `check_key` is."""
    await _in_lobby(request, lobby_id if re.match(_ID, lobby_id) else "", await _token(request))


def let_browser_watch(request: Request, response: Response, game_id: str, token: str) -> None:
    """EventSource, images and links cannot send a header, and a token in an address would end up in logs."""
    response.set_cookie(
        _COOKIE,
        digest(token),
        max_age=_COOKIE_SECONDS,
        path=f"/api/games/{game_id}",
        httponly=True,
        samesite="strict",
        secure=request.scope["scheme"] == "https",
    )
