"""Tries a model step by step and auditions it, for `fairtale doctor`."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

from gm.core.errors import SetupError
from gm.core.settings import Settings, Style, without_password
from gm.core.text import count, excerpt, listing
from gm.narration.model.auditions import keep_audition
from gm.narration.model.brief import colour_brief
from gm.narration.model.client import ModelClient, patience
from gm.narration.model.desk import Desk
from gm.narration.model.errand import Errand
from gm.narration.model.failures import ModelFailure, blamed_on_the_judge, out_of_time
from gm.narration.model.tale import Tale
from gm.narration.narrator import Cue, Prose, Rejected

_MODELS_LISTED = 12
_SECONDS_TO_LIST = 10
_ROOM_FOR_A_LINE = 200
_SLIPS_FORGIVEN = 1


def check_up(settings: Settings, auditions: Sequence[Cue]) -> Iterator[str]:
    """Yields what it finds, and raises SetupError for the first thing that stops the model."""
    if not settings.base_url and not settings.api_key:
        raise SetupError(
            "No server is set up, so the built-in storyteller narrates. "
            "For a model, give --base-url (Ollama's is http://localhost:11434/v1) or set OPENAI_API_KEY."
        )
    settings = settings.model_copy(update={"token_cap": None})
    writer = ModelClient(settings, settings.model or "")
    address = without_password(settings.base_url or "https://api.openai.com/v1")
    yield f"Server: {address}, {'with a' if settings.api_key else 'no'} key."
    offered: list[str] = []
    with suppress(Exception):  # Not every server lists its models. The real request below finds any real fault.
        offered = [str(each.id) for each in writer.api.models.list(timeout=patience(_SECONDS_TO_LIST)).data]
    menu = f" The server offers {listing(offered[:_MODELS_LISTED])}." if offered else ""
    if not settings.model:
        raise SetupError(f"No model is named. Name one with --model or FAIRTALE_MODEL.{menu}")
    for client in (writer, *([ModelClient(settings, settings.judge_model)] if settings.judge_model else [])):
        listed = any(client.model in (name, name.removesuffix(":latest")) for name in offered)
        yield f"Asking {client.model} for a line, and waiting up to {settings.deadline:g} s."
        try:
            yield f"{'Model' if client is writer else 'Judge'}: {_trial(client, settings, auditions[0])}"
        except ModelFailure as failure:
            blamed = failure if client is writer else blamed_on_the_judge(failure)
            raise SetupError(f"{blamed}{'' if listed else menu}") from failure
        if offered and not listed:  # llama.cpp answers to any name.
            yield f"{client.model} is not listed, so another model may have answered.{menu}"
        yield from client.habits.described()
    style = yield from _audition(writer, settings, auditions)
    keep_audition(settings, writer.model, style)
    if settings.style not in (None, style):
        yield f"The saved setting style = {settings.style} outranks that."
    yield "All is well."


def _trial(client: ModelClient, settings: Settings, cue: Cue) -> str:
    speaker = next(each for each in cue.game.story.cast(cue.scene.after) if not each.human)
    brief, started = colour_brief(cue, settings, speaker, "glad to see everybody", 0), time.monotonic()
    line = Errand(settings, 0).text(client, brief, _ROOM_FOR_A_LINE).strip('"')
    return f"{client.model} answered in {time.monotonic() - started:.1f} s: {excerpt(line, 100)}"


def _audition(writer: ModelClient, settings: Settings, cues: Sequence[Cue]) -> Generator[str, None, Style]:
    yield f"Auditioning it on up to {count(len(cues), 'turn')}."
    slips = 0
    for cue in cues:
        title = cue.game.rulebook.title
        try:
            pieces = list(Tale(Desk(cue, settings, Errand(settings, 0), writer)).write(mend=False))
        except ModelFailure as failure:
            if failure.cause != out_of_time().cause:
                raise SetupError(str(failure)) from failure
            yield "Style: colour, since a whole paragraph takes it too long. A longer --deadline may change that."
            return "colour"
        if lie := next((piece for piece in pieces if isinstance(piece, Rejected) and piece.is_false), None):
            slips += 1
            yield f"{title}: refused {excerpt(lie.text, 160)} {' '.join(lie.reasons)}"
        elif shown := " ".join(piece.text for piece in pieces if isinstance(piece, Prose)):
            yield f"{title}: nothing false in {excerpt(shown, 160)}"
        else:
            reasons = dict.fromkeys(each for piece in pieces if isinstance(piece, Rejected) for each in piece.reasons)
            yield f"{title}: nothing false, but nothing fit to show. {' '.join(reasons)}"
        if slips > _SLIPS_FORGIVEN:
            yield "Style: colour, since it gets the facts wrong. The storyteller tells them, and it adds the reactions."
            return "colour"
    yield "Style: tale. It tells each turn in its own words."
    return "tale"
