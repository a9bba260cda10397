"""Work that takes seconds runs in a process of its own, at low priority, so that no table waits behind it."""

import asyncio
import faulthandler
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

from gm.core.processes import follow_the_parent
from gm.server import limits
from gm.server.errors import Refused

T = TypeVar("T")
_LOWEST_PRIORITY = 19


class Lane:
    """One job at a time. Its process starts with the first."""

    def __init__(self, busy_message: str, most_queued: int = limits.MAX_JOBS_QUEUED) -> None:
        self._queue = limits.Quota(most_queued, busy_message)
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._process: BaseProcess | None = None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        with self._queue.holding():
            return await self._in_turn(job, *arguments)

    async def _in_turn(self, job: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            try:
                pool = self._pool or self._start()
                return await asyncio.wrap_future(pool.submit(_timed, limits.SECONDS_FOR_A_JOB, job, *arguments))
            except BrokenProcessPool:
                self.close()
                raise Refused(422, "That took more time or memory than this server allows.") from None

    def _start(self) -> ProcessPoolExecutor:
        others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_the_parent)
        self._pool.submit(os.getpid)  # A pool has no process until it has a job.
        for started in set(multiprocessing.active_children()) - others:
            self._process = started
            # From here and not from within, since its imports alone take a second of the tables' processor.
            if sys.platform != "win32" and started.pid:
                os.setpriority(os.PRIO_PROCESS, started.pid, _LOWEST_PRIORITY)
        return self._pool

    def close(self) -> None:
        if self._process:
            self._process.terminate()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = self._process = None


def _timed(seconds: float, job: Callable[..., T], *arguments: object) -> T:
    """This watchdog ends the process even while native code holds the interpreter."""
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            return job(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()
