"""Streams one reply from an OpenAI-compatible server, within a deadline and whatever the server does."""

import queue
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cache, partial
from typing import Any

import openai
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_before_delay

from gm.core.settings import Settings
from gm.core.text import one_line
from gm.narration.model.answer import Answer, Chunk
from gm.narration.model.failures import ModelFailure, explained, is_passing, out_of_time, ran_out_of_room, retry_after
from gm.narration.model.habits import Habits, Message
from gm.narration.narrator import NARRATOR_HEADER

MAX_REPLY_LENGTH = 48_000
_LONGEST_COMPLAINT = 300
_ATTEMPTS = 3
_FIRST_WAIT = 0.25
_SECONDS_TO_CONNECT = 5.0


def estimate_tokens(messages: Sequence[Message]) -> int:
    return sum(len(message["content"].encode(errors="replace")) // 3 + 4 for message in messages)


def patience(seconds: float) -> openai.Timeout:
    """A model may be slow to answer, but a server that is slow to connect is at the wrong address."""
    return openai.Timeout(seconds, connect=_SECONDS_TO_CONNECT)


class ModelClient:
    def __init__(self, settings: Settings, model: str) -> None:
        self.model = model
        self.habits = Habits(settings.reasoning)
        self._key = settings.api_key.get_secret_value() if settings.api_key else ""
        self._base_url = settings.base_url

    @property
    def api(self) -> openai.OpenAI:
        return _openai_client(self._base_url, self._key)

    def without_key(self, text: str) -> str:
        """Servers quote a key that they refuse. A short one is a local server's dummy, and may be any word."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    def stream(
        self, messages: Sequence[Message], answer: Answer, deadline: float, room: int, **wanted: Any
    ) -> Generator[None, None, None]:
        """Adds to `answer`, and yields whenever its text has grown. Raises ModelFailure."""
        try:
            for chunk in _within(deadline, partial(self._open, messages, room, wanted, deadline)):
                known = len(answer.text)
                answer.prompt_tokens = answer.prompt_tokens or estimate_tokens(messages)
                answer.add(chunk)
                if answer.written > MAX_REPLY_LENGTH:
                    raise ModelFailure("The server's reply is too long.")
                if len(answer.text) > known:
                    yield
            if answer.refusal:
                raise ModelFailure("The model refused to tell the story.", words=answer.refusal)
        except Exception as error:  # Whatever it is, the game goes on.
            if ran_out_of_room(error):
                answer.ending, answer.counted = "length", estimate_tokens(messages) + room + self.habits.reasoning_room
                return
            failure = explained(error)
            words = self.without_key(one_line(failure.words))[:_LONGEST_COMPLAINT]
            raise ModelFailure(failure.cause, failure.outlook, words) from None

    def _open(
        self, messages: Sequence[Message], room: int, wanted: dict[str, Any], deadline: float
    ) -> openai.Stream[Any]:
        while True:
            sent = self.habits.request(messages, room, wanted)
            try:
                # The body says whether the server streams. `stream` here only leaves its reply unread.
                return self.api.chat.completions.create(
                    model=self.model,
                    messages=[],
                    stream=True,
                    extra_body={"stream": False} | sent,
                    timeout=patience(_seconds_until(deadline)),
                )
            except openai.APIStatusError as error:
                if not self.habits.adapt(error, sent):
                    raise


@cache
def _openai_client(base_url: str | None, key: str) -> openai.OpenAI:
    """Shared by every table. The client will not start without a key, though a local server needs none."""
    return openai.OpenAI(
        base_url=base_url, api_key=key or "none", max_retries=0, default_headers={NARRATOR_HEADER: "1"}
    )


def _within(deadline: float, opening: Callable[[], openai.Stream[Any]]) -> Iterator[Chunk]:
    """Reads on a thread, because the client's timeouts never fire on a server that only drips keep-alives."""
    arrivals: queue.SimpleQueue[Chunk | Exception | None] = queue.SimpleQueue()
    abandoned = threading.Event()

    def read() -> None:
        try:
            with _retrying(deadline, abandoned)(opening) as stream:
                for chunk in _chunks(stream):
                    if abandoned.is_set():
                        return
                    arrivals.put(chunk)
            arrivals.put(None)
        except Exception as error:
            arrivals.put(error)

    threading.Thread(target=read, daemon=True).start()
    try:
        while arrival := arrivals.get(timeout=_seconds_until(deadline)):
            if isinstance(arrival, Exception):
                raise arrival
            yield arrival
    except queue.Empty:
        raise out_of_time() from None
    finally:
        abandoned.set()


def _retrying(deadline: float, abandoned: threading.Event) -> Retrying:
    def wait(state: RetryCallState) -> float:
        asked = retry_after(state.outcome.exception() if state.outcome else None)
        return _FIRST_WAIT * 2.0 ** (state.attempt_number - 1) if asked is None else asked

    return Retrying(
        retry=retry_if_exception(lambda error: is_passing(error) and not abandoned.is_set()),
        wait=wait,
        stop=stop_after_attempt(_ATTEMPTS) | stop_before_delay(_seconds_until(deadline)),
        reraise=True,
    )


def _chunks(stream: openai.Stream[Any]) -> Iterator[Chunk]:
    if "event-stream" in stream.response.headers.get("content-type", ""):
        yield from (Chunk.model_validate(chunk, from_attributes=True) for chunk in stream)
        return
    body = bytearray()
    for part in stream.response.iter_bytes():
        body += part
        if len(body) > 8 * MAX_REPLY_LENGTH:
            raise ModelFailure("The server's reply is too long.")
    yield Chunk.model_validate_json(body)


def _seconds_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise out_of_time()
    return left
