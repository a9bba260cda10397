"""What can go wrong with a model's server, and what a person can do about it."""

import math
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

Outlook = Literal["unknown", "down", "lasting"]
"""A server that is down may be up at any moment. A lasting failure waits for somebody to change a setting."""


class ModelFailure(Exception):
    def __init__(self, message: str, outlook: Outlook = "unknown") -> None:
        super().__init__(message)
        self.outlook = outlook


def explained(error: Exception) -> ModelFailure:
    match error:
        case ModelFailure():
            return error
        case openai.APIStatusError(status_code=status) if status in _ADVICE:
            return ModelFailure(_ADVICE[status], "unknown" if status == 429 else "lasting")
        case openai.APIStatusError(status_code=status):
            words = f"The server answered {status}. {server_words(error.body)}".strip()
            return ModelFailure(words, "down" if status == 503 else "unknown")
        case openai.APITimeoutError() if _never_connected(error):
            return ModelFailure("The server does not take the connection. Check --base-url, and its http or https.")
        case openai.APITimeoutError():
            return out_of_time()
        case openai.APIConnectionError():
            return ModelFailure("The server cannot be reached. Check that it is running, and --base-url.", "down")
        case openai.APIError():
            return ModelFailure(f"The server reported an error. {server_words(error.body)}".strip())
    return ModelFailure("The server's reply is not a chat completion. Check that --base-url ends in /v1.")


def out_of_time() -> ModelFailure:
    return ModelFailure("The model did not answer in time. A slow one needs a longer --deadline.")


def blamed_on_the_judge(failure: ModelFailure) -> ModelFailure:
    words = str(failure).replace("--model", "--judge-model")
    return ModelFailure(f"The judge failed: {words[0].lower()}{words[1:]}", failure.outlook)


def server_words(body: object) -> str:
    return one_line(str(body.get("message", ""))) if isinstance(body, dict) else ""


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
