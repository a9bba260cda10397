"""Runs the workers."""

import asyncio
import gc
import json
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from threading import Thread
from types import FrameType
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import SecretStr
from uvicorn.supervisors import Multiprocess

from gm.core.errors import FairtaleError, SetupError
from gm.core.settings import Settings
from gm.games import BUILT_IN, load_game
from gm.reader.grammar import grammar_of
from gm.server.app import create_app
from gm.server.config import ServerConfig
from gm.server.logs import log_config
from gm.server.service import Service

SECONDS_TO_FINISH_REQUESTS = 10
_SECONDS_TO_KEEP_ALIVE = 75
_OPEN_FILES = 10_240
_HANDOVER = "FAIRTALE_WORKER"


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0].rstrip(".")
        raise SetupError(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.") from error
    # Connections inherit it. Without it a reply's body waits some 40 ms for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, settings: Settings, config: ServerConfig, workers: int, log_requests: bool) -> None:
    os.environ[_HANDOVER] = json.dumps([settings.model_dump(), config.model_dump()], default=_revealed)
    _allow_many_streams()
    options = uvicorn.Config(
        f"{__name__}:{worker.__name__}",
        factory=True,
        workers=workers,
        ws="none",
        http="h11",  # Uvicorn would prefer httptools where it is installed, and that reads headers of any size.
        log_config=log_config("INFO" if log_requests else "WARNING"),
        access_log=False,
        server_header=False,
        proxy_headers=config.hosted,
        timeout_keep_alive=_SECONDS_TO_KEEP_ALIVE,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(options, sockets=[listener]).run()
        else:
            # Uvicorn raises the signal again once it has stopped, and a clean stop should exit with 0.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            uvicorn.Server(options).run([listener])


def worker() -> FastAPI:
    """Uvicorn calls this in each process."""
    settings, config = json.loads(os.environ[_HANDOVER])
    try:
        service = Service(Settings.model_validate(settings), ServerConfig.model_validate(config))
    except FairtaleError as error:
        # The supervisor starts another, so a worker lost while the database is away comes back with it.
        logging.getLogger(__name__).error("a worker cannot start", extra={"cause": str(error)})
        sys.exit(1)
    app = create_app(service)
    serving = app.router.lifespan_context

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with serving(app):
            _on_stop_signal(service.rooms.end_streams)
            _prepare_to_read()
            _favour_short_waits()
            yield

    app.router.lifespan_context = lifespan
    return app


def _on_stop_signal(act: Callable[[], None]) -> None:
    """Uvicorn waits for open responses before it tells the application to stop, and a stream never ends by itself."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):

        def handle(number: int, frame: FrameType | None, uvicorns: Any = signal.getsignal(number)) -> None:  # noqa: B008
            loop.call_soon_threadsafe(act)
            uvicorns(number, frame)

        signal.signal(number, handle)


def _prepare_to_read() -> None:
    """A game's first typed line would hold up every table for a fifth of a second while its patterns compile."""
    wordings = [load_game(name).talk.wording for name in BUILT_IN]
    Thread(target=lambda: [grammar_of(*wording).compile_all() for wording in wordings], daemon=True).start()


def _favour_short_waits() -> None:
    # A move hands the interpreter over many times, and each time would wait 5 ms behind a thinking NPC.
    sys.setswitchinterval(0.0005)
    # A full collection walks every open table while all of them wait, and play makes little cyclic garbage.
    gc.freeze()
    # Young objects are collected in small, frequent steps: in large ones they held every table for over 100 ms.
    gc.set_threshold(500, 1, 5_000)


def _allow_many_streams() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _revealed(value: object) -> str:
    return value.get_secret_value() if isinstance(value, SecretStr) else str(value)
