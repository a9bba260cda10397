"""What all of one worker's rooms share."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

from gm.narration.narrator import Narrator
from gm.server import limits
from gm.server.threads import Threads
from gm.table.store import Store


class House:
    def __init__(
        self, store: Store, threads: Threads, new_narrator: Callable[[], Narrator], shares_notices: bool
    ) -> None:
        self.store = store
        self.threads = threads
        self.new_narrator = new_narrator
        self.shares_notices = shares_notices
        """A notice may name the model's address, which is no business of a hosted server's players."""
        self.closing = False
        self._background: set[asyncio.Task[None]] = set()
        self._model_calls = 0

    def in_background(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def call_model(self, work: Callable[[], None]) -> None:
        """Runs `work` on a thread that no move needs and that shutdown need not wait for, or not at all if too busy."""
        if self.closing or self._model_calls >= limits.MAX_MODEL_CALLS:
            return
        loop, done = asyncio.get_running_loop(), asyncio.Event()

        def run() -> None:
            try:
                work()
            finally:
                with suppress(RuntimeError):  # The server has stopped meanwhile.
                    loop.call_soon_threadsafe(done.set)

        self._model_calls += 1
        try:
            threading.Thread(target=run, name="narrator", daemon=True).start()
            await done.wait()
        finally:
            self._model_calls -= 1

    async def hear_last_words(self, seconds: float) -> None:
        if self._background:
            await asyncio.wait(self._background, timeout=seconds)
