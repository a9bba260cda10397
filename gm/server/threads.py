"""Runs blocking work off the event loop, a few pieces at a time, and its solvers in other processes."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar, TypeVarTuple

from gm.core.effort import HELPER, Purpose
from gm.server.jobs import Lane

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_SECONDS_OF_QUICK_WORK = 0.1
_MOST_THREADS = 100


class Threads:
    """Many busy threads only fight over the interpreter, so that a burst would slow the work that clears it.

    Work that turns out to be slow gives up its place and runs on, and so cannot hold up other tables.
    """

    def __init__(self, at_once: int, solvers: Mapping[Purpose, Lane]) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._pool = ThreadPoolExecutor(_MOST_THREADS, "work")
        self._solvers = solvers

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self._places.acquire()
        loop, holding = asyncio.get_running_loop(), True

        def give_up_place() -> None:
            nonlocal holding
            if holding:
                holding = False
                self._places.release()

        def wait_for_a_solver(purpose: Purpose, job: Callable[..., Any], given: tuple[Any, ...]) -> Any:
            loop.call_soon_threadsafe(give_up_place)
            return asyncio.run_coroutine_threadsafe(self._solvers[purpose].run(job, *given), loop).result()

        (context := copy_context()).run(HELPER.set, wait_for_a_solver)
        patience = loop.call_later(_SECONDS_OF_QUICK_WORK, give_up_place)
        running = loop.run_in_executor(self._pool, lambda: context.run(work, *arguments))
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            await asyncio.wait([running])  # A thread cannot be stopped, and its caller's lock must outlast it.
            raise
        finally:
            patience.cancel()
            give_up_place()

    def close(self) -> None:
        self._pool.shutdown(wait=False)
