"""What one client, one game and one worker may use."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gm.server.errors import Refused

MAX_BODY_BYTES = 64 * 2**10
MAX_UPLOAD_BYTES = 25 * 2**20
SECONDS_TO_SEND_A_BODY = 60

REQUESTS_PER_SECOND = 30
REQUESTS_PER_SECOND_ON_LOOPBACK = 500
SECONDS_OF_BURST = 5
WRONG_CODES_PER_MINUTE = 10

MAX_GUESTS_PER_GAME = 200
MAX_TURNS_PER_GAME = 20_000
MAX_STREAMS_PER_VISITOR = 8
MAX_STREAMS_PER_GAME = 64
MAX_STREAMS = 5_000

TOKENS_PER_GAME = 200_000
"""The cap on model spending where an exposed server is given none."""
MAX_MODEL_CALLS = 16
MAX_NARRATIONS_QUEUED_PER_GAME = 3
MAX_JOBS_QUEUED = 8
MAX_NPCS_THINKING = 64
SECONDS_FOR_A_JOB = 120

_CLIENTS_REMEMBERED = 50_000


class RateLimit:
    """A token bucket for each client."""

    def __init__(self, per_second: float, burst: float, message: str, clock: Callable[[], float] = time.monotonic):
        self._per_second = per_second
        self._burst = burst
        self._message = message
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str) -> None:
        if (left := self._left(client)) < 1:
            raise Refused(429, self._message, retry_after=math.ceil((1 - left) / self._per_second))
        self._set(client, left - 1)

    def refund(self, client: str) -> None:
        self._set(client, self._left(client) + 1)

    def _left(self, client: str) -> float:
        now = self._clock()
        left, then = self._buckets.get(client, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)

    def _set(self, client: str, left: float) -> None:
        self._buckets[client] = left, self._clock()
        self._buckets.move_to_end(client)
        if len(self._buckets) > _CLIENTS_REMEMBERED:
            self._buckets.popitem(last=False)


class Quota:
    """How many of something may be open at once, for each owner."""

    def __init__(self, most: int, message: str) -> None:
        self._most = most
        self._message = message
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, owner: str = "") -> Iterator[None]:
        if self._open[owner] >= self._most:
            raise Refused(429, self._message, retry_after=5)
        self._open[owner] += 1
        try:
            yield
        finally:
            self._open[owner] -= 1
            if not self._open[owner]:
                del self._open[owner]
