"""Runs blocking work off the event loop, a few pieces at a time."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import to_thread

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_SECONDS_OF_QUICK_WORK = 0.1


class Threads:
    """Many busy threads only fight over the interpreter, so that a burst would slow the work that clears it.

    Work that turns out to be slow gives up its place and runs on, and so cannot hold up other tables.
    """

    def __init__(self, at_once: int) -> None:
        self._places = asyncio.Semaphore(at_once)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self._places.acquire()
        holding = True

        def give_up_place() -> None:
            nonlocal holding
            if holding:
                holding = False
                self._places.release()

        patience = asyncio.get_running_loop().call_later(_SECONDS_OF_QUICK_WORK, give_up_place)
        try:
            return await to_thread.run_sync(work, *arguments)
        finally:
            patience.cancel()
            give_up_place()
