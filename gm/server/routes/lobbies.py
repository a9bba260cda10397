"""Gathering before a game, and going on together to the next."""

from fastapi import APIRouter, Depends, Request, Response

from gm.core.wishes import Wishes
from gm.games import load_game
from gm.server import shapes, views
from gm.server.access import Host, InLobby, LobbyHost, TheService, has_key
from gm.server.errors import Refused
from gm.server.responses import Svg
from gm.server.routes.catalogue import ANY_FILE, read_for_a_seat
from gm.table.opening import check_player
from gm.table.table import Table

router = APIRouter(prefix="/api", tags=["lobbies"])


@router.post("/lobbies", status_code=201, dependencies=[Depends(has_key)])
async def open_lobby(asked: shapes.Choice, service: TheService, request: Request) -> shapes.LobbyAdmission:
    """Gives a code that guests can join with before there is a game, and the host's token."""
    lobby_id, token = await service.threads.run(service.lobbies.open, load_game(asked.game).name)
    return await views.admit_to_lobby(service, request, lobby_id, token)


@router.post("/games/{game_id}/lobby")
async def open_next_lobby(visitor: Host, service: TheService, request: Request) -> shapes.Lobby:
    """The lobby after a game. It takes over that game's code, tokens and seats."""
    lobby_id = await service.rooms.open_lobby_after(visitor.game_id)
    return views.lobby_view(service, request, await service.threads.run(service.lobbies.find, lobby_id, visitor.person))


@router.post("/games/{game_id}/rematch", status_code=201)
async def rematch(
    visitor: Host, service: TheService, request: Request, response: Response, changes: shapes.Rematch | None = None
) -> shapes.Admission:
    """The same table with new dice, or a campaign in a new world. The code, every token and every seat carry over.

    A game has one sequel, so asking again gives that one.
    """
    rooms, changes = service.rooms, changes or shapes.Rematch.model_validate({})
    # The table is laid first, so that changes which are refused send no guest to a lobby.
    room = await rooms.rematch(rooms[visitor.game_id], changes.sequel, changes.dice)
    lobby_id = await rooms.open_lobby_after(visitor.game_id)
    if game_id := (await service.threads.run(service.lobbies.find, lobby_id, visitor.person)).became:
        asked, begun = [await each.use(_asked_for) for each in (room, rooms[game_id])]
        await rooms.delete(room.id)
        if asked != begun and changes != shapes.Rematch.model_validate({}):
            raise Refused(409, "Another game has followed this one already.")
    else:
        await rooms.seat_from(lobby_id, room)
        await room.open()
        game_id = room.id
    return await views.admit(service, request, response, game_id, host=True)


def _asked_for(table: Table) -> Wishes | None:
    return table.game.seating.asked_for(table.history.setup)


@router.get("/lobbies/{lobby_id}")
async def look_at_lobby(lobby: InLobby, service: TheService, request: Request) -> shapes.Lobby:
    """Who has come. Once `game_id` is set, the same token opens that game."""
    return views.lobby_view(service, request, lobby)


@router.put("/lobbies/{lobby_id}/game", status_code=204)
async def choose_game(asked: shapes.Choice, lobby: LobbyHost, service: TheService) -> None:
    """Tells the guests which game to bring something for."""
    await service.threads.run(service.lobbies.choose, lobby.id, load_game(asked.game).name)


@router.put("/lobbies/{lobby_id}/me", status_code=204)
async def introduce(said: shapes.Introduction, lobby: InLobby, service: TheService) -> None:
    """A guest's name, and what they bring to the game being laid. The seat of that name will be theirs."""
    name = await service.threads.run(check_player, load_game(lobby.game), said.name, said.brings)
    brings = {lobby.game: said.brings} if said.brings else {}
    await service.threads.run(service.lobbies.introduce, lobby.id, lobby.you.person, name, brings)


@router.post("/lobbies/{lobby_id}/readings", openapi_extra=ANY_FILE)
async def read_guests_upload(lobby: InLobby, request: Request, service: TheService) -> shapes.Reading:
    """As the catalogue's readings, for a guest, who has no key."""
    if lobby.became:
        raise Refused(409, "That game has already begun.")
    return await read_for_a_seat(lobby.game, request, service)


@router.get("/lobbies/{lobby_id}/qr.svg", response_class=Svg)
def lobby_qr_code(lobby: InLobby, service: TheService, request: Request) -> Svg:
    """The lobby's `join_url` as a QR code."""
    return views.qr_code(views.join_url(service, request, lobby.code or ""))
