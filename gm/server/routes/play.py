"""Saying a line, and hearing what everybody else says."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response

from gm.core.text import excerpt
from gm.server import shapes
from gm.server.access import GameId, TheService, Token, Watcher, mover, service_of
from gm.server.errors import Refused
from gm.server.responses import EventStream
from gm.server.room import Room
from gm.server.stream import Stream
from gm.server.visitors import Visitor, digest
from gm.table.envelope import Envelope
from gm.table.reply import Reply

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])

_STATUS_OF_REFUSAL: dict[str | None, int] = {"forbidden": 403, "stale": 409}


@router.post(
    "/lines",
    response_model=shapes.Answer,
    responses={
        403: {"model": shapes.Answer | shapes.Problem, "description": "The line is somebody else's to say."},
        409: {"model": shapes.Answer | shapes.Problem, "description": "The game has moved on, to this position."},
    },
)
async def say(
    said: shapes.Saying,
    request: Request,
    game_id: GameId,
    token: Token,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> Response:
    """Takes whatever the terminal does: a move, a question, `roll` or `undo`. Or takes a move as data."""
    service, visitor = await service_of(request), await mover(request, game_id, token, afresh=said.seat is not None)
    reply = await _play(said, visitor, service.rooms[game_id], idempotency_key)
    if reply.refused_as == "forbidden" and visitor != (now := await mover(request, game_id, token, afresh=True)):
        reply = await _play(said, now, service.rooms[game_id], idempotency_key)
    answer = shapes.Answer.model_validate(reply).model_dump_json()
    return Response(answer, _STATUS_OF_REFUSAL.get(reply.refused_as, 200), media_type="application/json")


async def _play(said: shapes.Saying, visitor: Visitor, room: Room, idempotency_key: str | None) -> Reply:
    rights, speaker = visitor.rights, said.seat
    if (asked := speaker) is not None and asked not in rights.seats:
        character = await room.use(lambda table: table.history.character_called(asked))
        if character is None or not rights.among([character.name]):
            raise Refused(403, f"You do not play {excerpt(asked)}.")
        speaker = character.name
    key = digest(f"{visitor.id} {idempotency_key}") if idempotency_key else None
    envelope = Envelope(
        rights=rights, speaker=speaker, answering=said.answering, sender=visitor.id, before=said.before, key=key
    )
    return await room.play(said.said, envelope)


async def _room_for_a_stream(visitor: Watcher, service: TheService) -> AsyncIterator[None]:
    with (
        service.streams.holding(),
        service.streams_by_game.holding(visitor.game_id),
        service.streams_by_visitor.holding(visitor.id),
    ):
        yield


@router.get("/events", response_class=EventStream, dependencies=[Depends(_room_for_a_stream)])
async def events(
    visitor: Watcher,
    service: TheService,
    after: Annotated[int, Query(ge=-1, description="The last turn that the client has.")] = -1,
    last_event_id: Annotated[int | None, Header(ge=-1, description="Overrides `after`.")] = None,
) -> EventStream:
    """Server-sent events: `turn` (a Turn), `narration`, `narrator`, `seats` (a Company) and `closed` (a Problem)."""
    stream = Stream(service, visitor, after if last_event_id is None else last_event_id)
    return EventStream(stream.events(), headers={"X-Accel-Buffering": "no"})
