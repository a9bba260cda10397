"""Work that takes seconds runs in a process of its own, at low priority, so that no table waits behind it."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gm.core.processes import follow_the_parent
from gm.server import limits
from gm.server.errors import Refused

T = TypeVar("T")


class Lane:
    """One job at a time. Its process starts with the first."""

    def __init__(self, busy_message: str, most_queued: int = limits.MAX_JOBS_QUEUED) -> None:
        self._queue = limits.Quota(most_queued, busy_message)
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._process_id: int | None = None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        with self._queue.holding():
            return await self._in_turn(job, *arguments)

    async def _in_turn(self, job: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            try:
                if self._pool is None:
                    self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)
                    self._process_id = await asyncio.wrap_future(self._pool.submit(os.getpid))
                return await asyncio.wrap_future(self._pool.submit(_timed, limits.SECONDS_FOR_A_JOB, job, *arguments))
            except BrokenProcessPool:
                self._process_id = None
                self.close()
                raise Refused(422, "That took more time or memory than this server allows.") from None

    def close(self) -> None:
        if self._process_id:
            with suppress(OSError):
                os.kill(self._process_id, signal.SIGTERM)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = self._process_id = None


def _settle_in() -> None:
    follow_the_parent()
    if hasattr(os, "nice"):
        os.nice(10)


def _timed(seconds: float, job: Callable[..., T], *arguments: object) -> T:
    """This watchdog ends the process even while native code holds the interpreter."""
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            return job(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()
