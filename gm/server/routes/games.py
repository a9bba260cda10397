"""Creating, finding, resuming and deleting games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from gm.core.staging import Staging
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.server import shapes, views
from gm.server.access import GameId, Host, TheService, Watcher, has_key, let_browser_watch, owns_the_machine
from gm.server.errors import Refused
from gm.server.visitors import stored_form
from gm.table.orders import order_in_words
from gm.table.store import NoSuchGame

router = APIRouter(prefix="/api/games", tags=["games"])


@router.post("", status_code=201, dependencies=[Depends(has_key)])
async def create_game(
    asked: shapes.NewGame, service: TheService, request: Request, response: Response
) -> shapes.Admission:
    """Lays a table, and gives the host's token."""
    game, staging = load_game(asked.game), Staging(asked.scene, asked.about, asked.pronouns)
    flags = Wishes(asked.players, asked.npcs, asked.options, staging=staging)
    order = (await service.threads.run(order_in_words, game, asked.setup)).with_flags(flags, asked.dice, asked.seed)
    lobby = None
    if asked.lobby:
        lobby = await service.threads.run(service.lobbies.find, asked.lobby.id, stored_form(asked.lobby.token))
        if not lobby.you.host:
            raise Refused(403, "Only the host can begin the game.")
    room = await service.rooms.start(game, order, lobby.follows if lobby else None)
    if asked.lobby:
        await service.rooms.seat_from(asked.lobby.id, room)
    await room.open()
    return await views.admit(service, request, response, room.id, host=True)


@router.get("", dependencies=[Depends(owns_the_machine)])
def saved_games(service: TheService, limit: Annotated[int, Query(ge=1, le=1000)] = 50) -> shapes.SavedGames:
    """This machine's games, the latest first, wherever they were begun."""
    return shapes.SavedGames(games=[shapes.Saved.model_validate(saved) for saved in service.store.games(limit)])


@router.post("/{game_id}/resume", dependencies=[Depends(owns_the_machine)])
async def resume_game(game_id: GameId, service: TheService, request: Request, response: Response) -> shapes.Admission:
    """Gives a host's token for one of this machine's games. Earlier tokens stay good."""
    return await views.admit(service, request, response, game_id, host=True)


@router.get("/{game_id}")
async def look(visitor: Watcher, service: TheService, request: Request, response: Response) -> shapes.Game:
    """Where the game stands, and who sits where."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and token:
        let_browser_watch(request, response, visitor.game_id, token.strip())
    return await views.game_view(service, request, visitor)


@router.get("/{game_id}/summary")
def summary(visitor: Watcher, service: TheService) -> shapes.Saved:
    """Its line in a list of games, without opening it."""
    for saved in service.store.games(only=visitor.game_id):
        return shapes.Saved.model_validate(saved)
    raise NoSuchGame


@router.delete("/{game_id}", status_code=204)
async def delete_game(visitor: Host, service: TheService) -> None:
    """Removes the game for good."""
    await service.rooms.delete(visitor.game_id)
