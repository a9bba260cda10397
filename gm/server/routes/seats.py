"""Joining a game, and taking or leaving a seat."""

from fastapi import APIRouter, Request, Response

from gm.core.text import excerpt, fold
from gm.server import shapes, views
from gm.server.access import Host, Player, TheService, Watcher, client_of
from gm.server.errors import Refused
from gm.server.responses import Svg
from gm.server.service import Service
from gm.server.visitors import Visitor

router = APIRouter(prefix="/api", tags=["seats"])


@router.post("/join")
async def join(
    asked: shapes.Joining, service: TheService, request: Request, response: Response
) -> shapes.Admission | shapes.LobbyAdmission:
    """Gives a guest's token, which watches until it claims a seat. A lobby's code admits to that lobby."""
    # Paid for in advance, so that guesses sent all at once are counted too.
    service.guesses.spend(client_of(request))
    if game_id := await service.threads.run(service.visitors.game_with_code, asked.code):
        service.guesses.refund(client_of(request))
        return await views.admit(service, request, response, game_id, host=False)
    if not (joined := await service.threads.run(service.lobbies.join, asked.code)):
        raise Refused(404, "No game has that code. Check it on the host's screen.")
    service.guesses.refund(client_of(request))
    return await views.admit_to_lobby(service, request, *joined)


@router.get("/games/{game_id}/qr.svg", response_class=Svg)
def qr_code(visitor: Watcher, service: TheService, request: Request) -> Svg:
    """The game's `join_url` as a QR code."""
    return views.qr_code(views.join_url(service, request, service.visitors.code(visitor.game_id)))


@router.put("/games/{game_id}/seats/{name}")
async def claim_seat(name: str, visitor: Player, service: TheService) -> shapes.Company:
    """One token may hold several seats."""
    seat = await _seat_called(name, visitor, service)
    if not seat.claimable:
        raise Refused(409, f"{seat.name} is an NPC.")
    if seat.holder != "you":
        await service.threads.run(service.visitors.claim, visitor, seat.name)
    return await _reseated(visitor, service)


@router.delete("/games/{game_id}/seats/{name}")
async def free_seat(name: str, visitor: Player, service: TheService) -> shapes.Company:
    """Gives a seat back to the host, who may also take it back."""
    seat = await _seat_called(name, visitor, service)
    if holder := visitor.holders.get(seat.name):
        if not (visitor.host or seat.holder == "you"):
            raise Refused(403, "Only the host can free somebody else's seat.")
        await service.threads.run(service.visitors.release, visitor.game_id, seat.name, holder)
    return await _reseated(visitor, service)


@router.delete("/games/{game_id}/guests")
async def dismiss_guests(visitor: Host, service: TheService) -> shapes.Company:
    """For a code that has got out: ends every guest's token, frees their seats, and changes the code."""
    await service.threads.run(service.visitors.dismiss_guests, visitor.game_id)
    return await _reseated(visitor, service)


async def _seat_called(name: str, visitor: Visitor, service: Service) -> shapes.Seat:
    company = await service.rooms[visitor.game_id].use(lambda table: views.company(table, visitor))
    for seat in company.seats:
        if fold(seat.name) == fold(name):
            return seat
    raise Refused(404, f"Nobody at this table is called {excerpt(name)}.")


async def _reseated(visitor: Visitor, service: Service) -> shapes.Company:
    room = service.rooms[visitor.game_id]
    room.reseat()
    visitor = await service.threads.run(service.visitors.find, visitor.game_id, visitor.id)
    return await room.use(lambda table: views.company(table, visitor), fresh=False)
