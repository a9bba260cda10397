"""Tries a model step by step, for `fairtale doctor`."""

import time
from collections.abc import Iterator
from contextlib import suppress

from gm.core.errors import SetupError
from gm.core.settings import Settings, without_password
from gm.core.text import excerpt, listing
from gm.narration.model import brief
from gm.narration.model.client import Answer, ModelClient, patience
from gm.narration.model.failures import ModelFailure, blamed_on_the_judge
from gm.narration.model.replies import sentences_as_they_come

_MODELS_LISTED = 12
_SECONDS_TO_LIST = 10


def check_up(settings: Settings) -> Iterator[str]:
    """Yields what is well, and raises SetupError for the first thing that is not."""
    if not settings.base_url and not settings.api_key:
        raise SetupError(
            "No server is set up, so the built-in storyteller narrates. "
            "For a model, give --base-url (Ollama's is http://localhost:11434/v1) or set OPENAI_API_KEY."
        )
    client = ModelClient(settings, settings.model or "")
    address = without_password(settings.base_url or "https://api.openai.com/v1")
    yield f"Server: {address}, {'with a' if settings.api_key else 'no'} key."
    offered: list[str] = []
    with suppress(Exception):  # Not every server lists its models. The real request below finds any real fault.
        offered = [str(each.id) for each in client.api.models.list(timeout=patience(_SECONDS_TO_LIST)).data]
    menu = f" The server offers {listing(offered[:_MODELS_LISTED])}." if offered else ""
    if not settings.model:
        raise SetupError(f"No model is named. Name one with --model or FAIRTALE_MODEL.{menu}")
    for role, model in (("Model", settings.model), ("Judge", settings.judge_model)):
        if not model:
            continue
        listed = any(model in (name, name.removesuffix(":latest")) for name in offered)
        yield f"Asking {model} for a line, and waiting up to {settings.deadline:g} s."
        try:
            yield f"{role}: {_trial(ModelClient(settings, model), settings.deadline)}"
        except ModelFailure as failure:
            blamed = blamed_on_the_judge(failure) if role == "Judge" else failure
            raise SetupError(f"{blamed}{'' if listed else menu}") from failure
        if offered and not listed:  # llama.cpp answers to any name.
            yield f"{model} is not listed, so another model may have answered.{menu}"
    yield "All is well."


def _trial(client: ModelClient, seconds: float) -> str:
    started = time.monotonic()
    sentence = _first_sentence(client, started + seconds)
    if sentence is None and client.reasoning_room:
        sentence = _first_sentence(client, started + seconds)
    if sentence is None:
        raise ModelFailure("The model answered, but with no whole sentence. Try a chat or instruct model.")
    return f"{client.model} answered in {time.monotonic() - started:.1f} s: {excerpt(sentence, 100)}"


def _first_sentence(client: ModelClient, deadline: float) -> str | None:
    occasion = {"speaker": "The host", "manner": "cheerful", "occasion": "greets the table", "memory": "", "heard": ""}
    messages, answer = brief.messages("colour", tone=brief.prompts()["tones"]["storybook"], **occasion), Answer()
    sentence = next(sentences_as_they_come(answer, client.stream(messages, answer, deadline, 80)), None)
    return sentence and client.without_key(sentence.strip('"'))
