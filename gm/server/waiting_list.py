"""The turns of one game that wait for a slow model."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from gm.server import limits


class _Waiter(NamedTuple):
    weight: int
    gets_the_model: asyncio.Future[bool]


class WaitingList:
    """The turn that matters most goes next. Those before it are left to the storyteller, so the tale stays in order."""

    def __init__(self) -> None:
        self._waiting: list[_Waiter] = []
        self._busy = False

    @asynccontextmanager
    async def turn(self, weight: int) -> AsyncIterator[bool]:
        """Waits, and says whether this one is to have the model."""
        waiter = _Waiter(weight, asyncio.get_running_loop().create_future())
        self._waiting.append(waiter)
        self._move_up()
        if not await asyncio.shield(waiter.gets_the_model):
            yield False
            return
        try:
            yield True
        finally:
            self._busy = False
            self._move_up()

    def _move_up(self) -> None:
        if self._waiting and not self._busy:
            self._busy, heaviest = True, max(self._waiting, key=lambda each: each.weight)
            for waiter in self._waiting[: self._waiting.index(heaviest) + 1]:
                self._answer(waiter, waiter is heaviest)
        if self._waiting and len(self._waiting) >= limits.MAX_NARRATIONS_QUEUED_PER_GAME:
            self._answer(min(self._waiting, key=lambda each: each.weight), False)

    def _answer(self, waiter: _Waiter, gets_the_model: bool) -> None:
        self._waiting.remove(waiter)
        waiter.gets_the_model.set_result(gets_the_model)
