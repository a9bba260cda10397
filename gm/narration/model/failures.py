"""What can go wrong with a model's server, and what a person can do about it."""

import json
import math
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal

import openai

from gm.core.text import one_line

_ADVICE = {
    401: "The server refused the key. Check OPENAI_API_KEY.",
    402: "The account has no credit left.",
    403: "The key may not use this model. Check OPENAI_API_KEY and --model.",
    404: "The server does not know this model or address. Check --model, and that --base-url ends in /v1.",
    429: "The server is limiting requests, or the account's quota is used up.",
}
_FILTER = "The server's content filter stopped the story."
# Azure's code, and the field that OpenRouter adds to a 403 when it is for moderation.
_FILTER_MARKS = ("content_filter", "flagged_input")
_DEEPEST_REASON = 8

Outlook = Literal["unknown", "down", "lasting"]
"""A server that is down may be up at any moment. A lasting failure waits for somebody to change a setting."""


class ModelFailure(Exception):
    def __init__(self, cause: str, outlook: Outlook = "unknown", words: str = "") -> None:
        """`words` are the server's own, which may differ each time that the same thing goes wrong."""
        super().__init__(f"{cause} It says: {words}" if words else cause)
        self.cause, self.outlook, self.words = cause, outlook, words


def explained(error: Exception) -> ModelFailure:
    match error:
        case ModelFailure():
            return error
        case openai.APITimeoutError() if _never_connected(error):
            return ModelFailure("The server does not take the connection. Check --base-url, and its http or https.")
        case openai.APITimeoutError():
            return out_of_time()
        case openai.APIConnectionError():
            return ModelFailure("The server cannot be reached. Check that it is running, and --base-url.", "down")
        case openai.APIError():
            return reported(error.body, getattr(error, "status_code", None))
    return ModelFailure("The server's reply is not a chat completion. Check that --base-url ends in /v1.")


def reported(body: object, status: int | None = None) -> ModelFailure:
    """An error that the server put into words. One inside a reply has no status."""
    words = server_words(body)
    if any(mark in str(body) for mark in _FILTER_MARKS):
        return filtered(words)
    if status == 400 and re.search(r"\bAPI key\b", words):  # As Gemini refuses one.
        status = 401
    if status in _ADVICE:
        return ModelFailure(_ADVICE[status], "unknown" if status == 429 else "lasting", words)
    cause = f"The server answered {status}." if status else "The server reported an error."
    return ModelFailure(cause, "down" if status == 503 else "unknown", words)


def filtered(words: str = "") -> ModelFailure:
    return ModelFailure(_FILTER, words=words)


def out_of_time() -> ModelFailure:
    return ModelFailure("The model did not answer in time. A slow one needs a longer --deadline.")


def blamed_on_the_judge(failure: ModelFailure) -> ModelFailure:
    cause = failure.cause.replace("--model", "--judge-model")
    return ModelFailure(f"The judge failed: {cause[0].lower()}{cause[1:]}", failure.outlook, failure.words)


def server_words(body: object, depth: int = _DEEPEST_REASON) -> str:
    """The innermost reason in an error. Gemini wraps it in a list, and OpenRouter quotes its provider's JSON."""
    match body if depth else None:
        case str(text):
            with suppress(ValueError, RecursionError):
                return server_words(json.loads(text), depth - 1)
            return "" if text.lstrip().startswith("<") else one_line(text)
        case list(parts):
            return " ".join(filter(None, (server_words(part, depth - 1) for part in parts)))
        case {"loc": [*_, field], "msg": problem}:  # FastAPI's, whose message does not name the field.
            return one_line(f"{field}: {problem}")
        case {"metadata": {"raw": raw}} if words := server_words(raw, depth - 1):
            return words
        case dict(fields):
            reasons = (server_words(fields.get(key), depth - 1) for key in ("message", "detail", "error"))
            return next(filter(None, reasons), "")
    return ""


def ran_out_of_room(error: Exception) -> bool:
    """OpenAI may answer 400, and not an empty reply, when reasoning has taken all the room."""
    return "output limit was reached" in explained(error).words


def is_passing(error: BaseException) -> bool:
    if isinstance(error, openai.APIStatusError):
        return (error.status_code in (408, 429) or error.status_code >= 500) and error.code != "insufficient_quota"
    return isinstance(error, openai.APIConnectionError) and not _never_connected(error)


def _never_connected(error: BaseException) -> bool:
    """By name, because the HTTP library under the openai client is not one of ours."""
    return type(error.__cause__).__name__ == "ConnectTimeout"


def retry_after(error: BaseException | None) -> float | None:
    """RFC 9110 allows seconds or a date."""
    header = error.response.headers.get("retry-after", "") if isinstance(error, openai.APIStatusError) else ""
    with suppress(ValueError):
        return max(float(header), 0) if math.isfinite(float(header)) else None
    with suppress(ValueError, TypeError):
        return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
    return None
