"""A chat completion as servers really send it, and what it adds up to."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from gm.narration.model.failures import filtered, reported


class _Part(BaseModel):
    type: str
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Details(BaseModel):
    reasoning_tokens: int | None = None


class _Usage(BaseModel):
    total_tokens: int | None = None
    completion_tokens_details: _Details | None = None


class Chunk(BaseModel):
    """The openai client validates nothing. This fits a piece of a stream, and a whole reply too."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


@dataclass(slots=True)
class Answer:
    """A reply as far as it has come."""

    text: str = ""
    refusal: str = ""
    ending: str = ""
    """The server's `finish_reason`, if it has given one."""
    reasoned: bool = False
    """The server showed, apart from the text, that the model had been thinking."""
    written: int = 0
    """Characters, the thoughts included."""
    counted: int = 0
    """The server's count of tokens, if it gives one."""
    prompt_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.counted or self.prompt_tokens + self.written // 3

    def add(self, chunk: Chunk) -> None:
        """Raises ModelFailure for a chunk that brings bad news."""
        if chunk.error:
            raise reported(chunk.error)
        choice, usage = (chunk.choices or [_Choice()])[0], chunk.usage or _Usage()
        delta = choice.delta or choice.message or _Delta()
        parts = delta.content if isinstance(delta.content, list) else [_Part(type="text", text=delta.content or "")]
        words = "".join(part.text for part in parts if part.type == "text")
        thought = delta.reasoning or delta.reasoning_content or ""
        self.text += words
        self.refusal += delta.refusal or ""
        self.ending = choice.finish_reason or self.ending
        self.reasoned |= bool(thought.strip()) or any(part.type == "thinking" for part in parts)
        self.reasoned |= bool((usage.completion_tokens_details or _Details()).reasoning_tokens)
        self.written += len(words) + len(thought) + len(delta.refusal or "")
        self.counted = usage.total_tokens or self.counted
        if self.ending.startswith("content_filter"):  # Gemini adds its reason after a colon.
            raise filtered(self.ending.partition(":")[2].strip())
