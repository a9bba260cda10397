"""Streams one reply from an OpenAI-compatible server, within a deadline and whatever the server does."""

import queue
import re
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import openai
from pydantic import BaseModel
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_before_delay

from gm.core.settings import Settings
from gm.narration.model.failures import ModelFailure, explained, is_passing, out_of_time, retry_after, server_words
from gm.narration.narrator import NARRATOR_HEADER

Message = dict[str, str]

MAX_REPLY_LENGTH = 32_000
_LONGEST_COMPLAINT = 400
_ATTEMPTS = 3
_FIRST_WAIT = 0.25
_ROOM_TO_REASON = 2000
_SECONDS_TO_CONNECT = 5.0


class _Delta(BaseModel):
    content: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int = 0


class _Chunk(BaseModel):
    """The openai client validates nothing. This also fits a whole reply from a server that ignores `stream`."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


@dataclass(slots=True)
class Answer:
    """A reply as far as it has come."""

    text: str = ""
    finished: bool = False
    """The model ended it, rather than a token limit or a broken stream."""
    tokens: int = 0
    """The server's count or, where it gives none, an estimate."""


def estimate_tokens(messages: Sequence[Message]) -> int:
    return sum(len(message["content"]) // 3 + 4 for message in messages)


def patience(seconds: float) -> openai.Timeout:
    """A model may be slow to answer, but a server that is slow to connect is at the wrong address."""
    return openai.Timeout(seconds, connect=_SECONDS_TO_CONNECT)


class ModelClient:
    def __init__(self, settings: Settings, model: str) -> None:
        self.model = model
        self._key = settings.api_key.get_secret_value() if settings.api_key else ""
        self._base_url = settings.base_url
        self._refused: set[str] = set()
        self.reasoning_room = 0
        """Tokens allowed on top of the reply, once the model turns out to think before it speaks."""

    @property
    def api(self) -> openai.OpenAI:
        return _openai_client(self._base_url, self._key)

    def without_key(self, text: str) -> str:
        """Servers quote a key that they refuse. A short one is a local server's dummy, and may be any word."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    def stream(
        self, messages: Sequence[Message], answer: Answer, deadline: float, max_tokens: int, **wanted: Any
    ) -> Generator[None, None, None]:
        """Adds to `answer`, and yields whenever it has grown. Raises ModelFailure."""
        prompt_tokens, written = estimate_tokens(messages), 0
        parameters = {"max_tokens": max_tokens + self.reasoning_room, "stream_options": {"include_usage": True}}
        for chunk in self._within(deadline, messages, parameters | wanted):
            choice = (chunk.choices or [_Choice()])[0]
            delta = choice.delta or choice.message or _Delta()
            thought = delta.reasoning or delta.reasoning_content or ""
            answer.text += delta.content or ""
            answer.finished |= choice.finish_reason == "stop"
            written += len(delta.content or "") + len(thought)
            answer.tokens = (chunk.usage and chunk.usage.total_tokens) or max(
                answer.tokens, prompt_tokens + written // 3
            )
            if thought or answer.text.lstrip().startswith("<think"):
                self.reasoning_room = _ROOM_TO_REASON
            if written > MAX_REPLY_LENGTH:
                return
            if delta.content:
                yield

    def _within(self, deadline: float, messages: Sequence[Message], parameters: dict[str, Any]) -> Iterator[_Chunk]:
        """Reads on a thread, because the client's timeouts never fire on a server that only drips keep-alives."""
        arrivals: queue.SimpleQueue[_Chunk | Exception | None] = queue.SimpleQueue()
        abandoned = threading.Event()

        def read() -> None:
            try:
                with self._retrying(deadline, abandoned)(self._open, messages, parameters, deadline) as stream:
                    for chunk in _chunks(stream):
                        if abandoned.is_set():
                            return
                        arrivals.put(chunk)
                arrivals.put(None)
            except Exception as error:  # Whatever it is, the game goes on.
                arrivals.put(error)

        threading.Thread(target=read, daemon=True).start()
        try:
            while arrival := arrivals.get(timeout=_seconds_until(deadline)):
                if isinstance(arrival, Exception):
                    failure = explained(arrival)
                    raise ModelFailure(self.without_key(str(failure))[:_LONGEST_COMPLAINT], failure.outlook)
                yield arrival
        except queue.Empty:
            raise out_of_time() from None
        finally:
            abandoned.set()

    def _retrying(self, deadline: float, abandoned: threading.Event) -> Retrying:
        def wait(state: RetryCallState) -> float:
            asked = retry_after(state.outcome.exception() if state.outcome else None)
            return _FIRST_WAIT * 2.0 ** (state.attempt_number - 1) if asked is None else asked

        return Retrying(
            retry=retry_if_exception(lambda error: is_passing(error) and not abandoned.is_set()),
            wait=wait,
            stop=stop_after_attempt(_ATTEMPTS) | stop_before_delay(_seconds_until(deadline)),
            reraise=True,
        )

    def _open(self, messages: Sequence[Message], parameters: dict[str, Any], deadline: float) -> openai.Stream[Any]:
        """Servers differ in the parameters that they take. One that is refused by name is not sent again."""
        while True:
            sent: dict[str, Any] = {name: value for name, value in parameters.items() if name not in self._refused}
            if "max_tokens" in self._refused and "max_completion_tokens" not in self._refused:
                sent["max_completion_tokens"] = parameters["max_tokens"]
            timeout = patience(_seconds_until(deadline))
            request: dict[str, Any] = {"model": self.model, "messages": messages, "timeout": timeout}
            try:
                stream: openai.Stream[Any] = self.api.chat.completions.create(stream=True, **request, **sent)
                return stream
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not (named := re.search(rf"\b(?:{'|'.join(sent) or '(?!)'})\b", f"{error.param} {error.body}")):
                    raise
                self._refused.add(named[0])


@cache
def _openai_client(base_url: str | None, key: str) -> openai.OpenAI:
    """Shared by every table. The client will not start without a key, though a local server needs none."""
    return openai.OpenAI(
        base_url=base_url, api_key=key or "none", max_retries=0, default_headers={NARRATOR_HEADER: "1"}
    )


def _chunks(stream: openai.Stream[Any]) -> Iterator[_Chunk]:
    if "event-stream" in stream.response.headers.get("content-type", ""):
        yield from (_Chunk.model_validate(chunk, from_attributes=True) for chunk in stream)
        return
    body = b""
    for part in stream.response.iter_bytes():
        if len(body := body + part) > 8 * MAX_REPLY_LENGTH:
            raise ModelFailure("The server's reply is too long.")
    whole = _Chunk.model_validate_json(body)
    if whole.error:
        raise ModelFailure(f"The server reported an error. {server_words(whole.error)}".strip())
    yield whole


def _seconds_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise out_of_time()
    return left
