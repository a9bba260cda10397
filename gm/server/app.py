"""Assembles the application."""

import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from gm.core.errors import FairtaleError
from gm.games import load_game, playable_names, troubles
from gm.server import shapes
from gm.server.access import TheService
from gm.server.chat import routes as chat
from gm.server.errors import handle_error
from gm.server.guard import Guard
from gm.server.routes import catalogue, games, lobbies, play, records, reviews, seats
from gm.server.service import Service

ROUTERS = (
    play.router,
    games.router,
    seats.router,
    lobbies.router,
    records.router,
    reviews.router,
    catalogue.router,
    chat.router,
)
"""The guard limits their rate. One that needs the server's key depends on `access.has_key`."""

_PAGE = Path(__file__).parent / "web"
_PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_PROBLEM = {"application/json": {"schema": {"$ref": f"#/components/schemas/{shapes.Problem.__name__}"}}}
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"content": _PROBLEM, "description": "Refused, and nothing has changed."},
    "503": {"content": _PROBLEM, "description": "Try again, with the same idempotency key."},
}


def create_app(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        for name in playable_names():
            load_game(name)
        for trouble in troubles():
            logging.getLogger(__name__).warning("an installed game is broken", extra={"cause": trouble})
        async with service.rooms.following_others():
            yield
        service.close()

    app = FastAPI(
        title="Fairtale",
        summary="A game master that cannot cheat.",
        version=version("fairtale"),
        lifespan=lifespan,
        docs_url=None,  # Both viewers load their scripts from another host.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.add_middleware(Guard, service=service)
    for kind in (HTTPException, RequestValidationError, FairtaleError):
        app.add_exception_handler(kind, handle_error)
    for router in ROUTERS:
        app.include_router(router, responses=_PROBLEMS)
    app.get("/healthz", tags=["service"], responses={503: _PROBLEMS["503"]})(health)
    app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)(page)
    # A Windows registry may call a script plain text, and a browser would then refuse to run it.
    for ending, media_type in _PAGE_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.get("/web/installed/{game}/{file}", include_in_schema=False)(installed_board)
    app.mount("/web", StaticFiles(directory=_PAGE, check_dir=False))
    return app


def health(service: TheService) -> dict[str, str]:
    """Whether this worker can reach its database."""
    service.store.games(limit=1)
    return {"status": "ok"}


async def installed_board(game: str, file: str) -> FileResponse:
    if not (path := catalogue.board_files(game).get(file)):
        raise HTTPException(404, "That game has no such file.")
    return FileResponse(path)


async def page() -> FileResponse:
    return FileResponse(_PAGE / "index.html")
