"""OpenAI's chat format: what is read of a request, and how an answer is written, whole or as a stream."""

import json
import math
import secrets
import time
from collections.abc import AsyncIterator
from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

MAX_MESSAGES = 50_000
MAX_PARTS = 64

_CHARACTERS_PER_TOKEN = 4


class Picture(BaseModel):
    url: str


class File(BaseModel):
    file_data: str = ""


class Part(BaseModel):
    type: str = "text"
    text: str | None = None
    image_url: Picture | str | None = None
    file: File | None = None


class Message(BaseModel):
    role: str
    content: Annotated[list[Part], Field(max_length=MAX_PARTS)] = []

    @field_validator("content", mode="before", json_schema_input_type=str | list[Part] | None)
    @classmethod
    def _as_parts(cls, content: object) -> object:
        return [{"text": content}] if content is None or isinstance(content, str) else content

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content if part.text)

    @property
    def attachments(self) -> list[str]:
        """Each as the address that it came with."""
        sent = [part.file.file_data if part.file else part.image_url for part in self.content]
        return [each.url if isinstance(each, Picture) else each for each in sent if each is not None]


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Any other parameter is ignored."""

    model: str
    messages: Annotated[list[Message], Field(min_length=1, max_length=MAX_MESSAGES)]
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class Completion:
    def __init__(self, request: ChatRequest, model: str) -> None:
        self._request = request
        self._heading = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": model}

    async def whole(self, pieces: AsyncIterator[str]) -> dict[str, Any]:
        content = "".join([piece async for piece in pieces])
        message = {"role": "assistant", "content": content, "refusal": None}
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": "stop"}
        return {**self._heading, "object": "chat.completion", "choices": [choice], "usage": self._usage(len(content))}

    async def events(self, pieces: AsyncIterator[str]) -> AsyncIterator[str]:
        """An empty piece becomes a comment, which keeps a waiting connection open."""
        yield self._chunk({"role": "assistant", "content": ""})
        length = 0
        async for piece in pieces:
            length += len(piece)
            yield self._chunk({"content": piece}) if piece else ": waiting\n\n"
        if self._request.stream_options and self._request.stream_options.include_usage:
            yield self._chunk({}, "stop")
            yield self._chunk(None, usage=self._usage(length))
        else:
            # A client that has not asked for the chunk without choices may trip over it.
            yield self._chunk({}, "stop", self._usage(length))
        yield "data: [DONE]\n\n"

    def _chunk(self, delta: dict[str, str] | None, finish: str | None = None, usage: object = None) -> str:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}]
        chunk = {**self._heading, "object": "chat.completion.chunk", "choices": choices, "usage": usage}
        return f"data: {json.dumps(chunk)}\n\n"

    def _usage(self, written: int) -> dict[str, int]:
        """Estimated from length, since no tokenizer is involved."""
        read = sum(len(message.text) for message in self._request.messages)
        prompt, completion = (math.ceil(length / _CHARACTERS_PER_TOKEN) for length in (read, written))
        return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}
