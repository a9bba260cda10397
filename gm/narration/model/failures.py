"""What can go wrong with a model's server, and what a person can do about it."""

import math
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import openai

from gm.core.text import one_line

_ADVICE = {
    401: "The server refused the key. Check OPENAI_API_KEY.",
    402: "The account has no credit left.",
    403: "The key may not use this model. Check OPENAI_API_KEY and --model.",
    404: "The server does not know this model or address. Check --model, and that --base-url ends in /v1.",
    429: "The server is limiting requests, or the account's quota is used up.",
}


class ModelFailure(Exception):
    def __init__(self, message: str, lasting: bool = False) -> None:
        super().__init__(message)
        self.lasting = lasting
        """Trying again will not help until somebody changes a setting."""


def explained(error: Exception) -> ModelFailure:
    match error:
        case ModelFailure():
            return error
        case openai.APIStatusError(status_code=status) if status in _ADVICE:
            return ModelFailure(_ADVICE[status], lasting=status != 429)
        case openai.APIStatusError(status_code=status):
            return ModelFailure(f"The server answered {status}. {server_words(error.body)}".strip())
        case openai.APITimeoutError():
            return out_of_time()
        case openai.APIConnectionError():
            return ModelFailure("The server cannot be reached. Check that it is running, and --base-url.")
        case openai.APIError():
            return ModelFailure(f"The server reported an error. {server_words(error.body)}".strip())
    return ModelFailure("The server's reply is not a chat completion. Check that --base-url ends in /v1.")


def out_of_time() -> ModelFailure:
    return ModelFailure("The model did not answer in time. A slow one needs a longer --deadline.")


def server_words(body: object) -> str:
    return one_line(str(body.get("message", ""))) if isinstance(body, dict) else ""


def is_passing(error: BaseException) -> bool:
    if isinstance(error, openai.APIStatusError):
        return (error.status_code in (408, 429) or error.status_code >= 500) and error.code != "insufficient_quota"
    return isinstance(error, openai.APIConnectionError)


def retry_after(error: BaseException | None) -> float | None:
    """RFC 9110 allows seconds or a date."""
    header = error.response.headers.get("retry-after", "") if isinstance(error, openai.APIStatusError) else ""
    with suppress(ValueError):
        return max(float(header), 0) if math.isfinite(float(header)) else None
    with suppress(ValueError, TypeError):
        return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
    return None
