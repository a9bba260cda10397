"""`/v1/models` and `/v1/chat/completions`."""

from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from gm.core.errors import DamagedError, SetupError
from gm.core.game import AnyGame
from gm.games import load_game, playable_names
from gm.narration.narrator import NARRATOR_HEADER
from gm.server.access import TheService, has_key
from gm.server.chat.conversation import read_conversation
from gm.server.chat.dialogue import Dialogue
from gm.server.chat.wire import ChatRequest, Completion
from gm.server.errors import Refused, as_refusal
from gm.server.responses import EventStream

_LOOP = "This is Fairtale itself, which cannot be its own narrator. Point --base-url at a language model."


class OpenAiRoute(APIRoute):
    """OpenAI's clients expect 400 for a bad request. They retry a 409, which cannot mend a damaged game."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_openai_would(request: Request) -> Response:
            try:
                return await handle(request)
            except (RequestValidationError, DamagedError) as error:
                raise Refused(400, as_refusal(error).detail) from None

        return handle_as_openai_would


async def _is_no_narrator(request: Request) -> None:
    if NARRATOR_HEADER in request.headers:
        raise Refused(400, _LOOP)


async def _room_for_an_answer(service: TheService) -> AsyncIterator[None]:
    with service.streams.holding():
        yield


router = APIRouter(
    prefix="/v1", tags=["chat"], route_class=OpenAiRoute, dependencies=[Depends(_is_no_narrator), Depends(has_key)]
)


@router.get("/models")
async def models() -> dict[str, Any]:
    """One model for each game."""
    return {"object": "list", "data": [await model(name) for name in playable_names()]}


@router.get("/models/{name}")
async def model(name: str) -> dict[str, Any]:
    """One game, as a model."""
    book = _game(name).rulebook
    about = {"name": book.title, "description": book.premise}
    return {"id": book.name, "object": "model", "created": 0, "owned_by": "fairtale", **about}


@router.post("/chat/completions", dependencies=[Depends(_room_for_an_answer)])
async def chat_completions(asked: ChatRequest, service: TheService, request: Request) -> Response:
    """Plays the last user message, from the position that the last token in the history names."""
    address = service.config.address or str(request.base_url).rstrip("/")
    game = _game(asked.model)
    dialogue, completion = Dialogue(service, address, game), Completion(asked, game.name)
    speech = await dialogue.answer(await to_thread.run_sync(read_conversation, asked.messages))
    if asked.stream:
        return EventStream(completion.events(speech), headers={"X-Accel-Buffering": "no"})
    return JSONResponse(await completion.whole(speech))


def _game(model_name: str) -> AnyGame:
    try:
        return load_game(model_name[:100])
    except SetupError as error:
        raise Refused(404, f"Each model here is a game. {error}", code="model_not_found") from None
