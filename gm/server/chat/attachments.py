"""Reads the photos, files and pasted text that come with a set-up. Nothing is ever fetched, and nothing is kept."""

import base64
import re

from gm.core.errors import SetupError
from gm.core.text import count, one_line
from gm.server import slow_work
from gm.server.service import Service

MAX_ATTACHMENTS = 16

_LINES_OF_A_DOCUMENT = 3


def content_of(address: str) -> bytes:
    kind, comma, data = address.partition(",")
    if not (comma and kind.lower().startswith("data:")):
        raise SetupError("I never fetch a link. Please attach the photo itself, or type its numbers.")
    if not kind.lower().endswith(";base64"):
        raise SetupError("An attachment has to be a data URL in base64.")
    try:
        return base64.b64decode(f"{data}==", altchars=b"-_")
    except ValueError:
        raise SetupError("That attachment arrived damaged. Please attach it again.") from None


def split_pasted(said: str) -> tuple[str, list[str]]:
    """The sentence and the documents: each in a code block, or a single one below a first line without numbers."""
    if len(parts := said.split("```", 2 * MAX_ATTACHMENTS + 2)) > 2:
        return "\n".join(parts[::2]), [re.sub(r"\A\w*\n", "", block) for block in parts[1::2]]
    first, _, rest = said.partition("\n")
    is_document = len(rest.strip().splitlines()) >= _LINES_OF_A_DOCUMENT and re.search(r"\d[.,:]\d\d\b", rest)
    if is_document and first.strip() and not re.search(r"\d[.,:]|:\s*\Z", first):
        return first, [rest]
    return said, []


async def read_all(service: Service, game_name: str, contents: list[bytes]) -> tuple[list[str], list[str]]:
    """What each document gives its seat, and what the players should check."""
    if len(contents) > MAX_ATTACHMENTS:
        raise SetupError(f"I can read {count(MAX_ATTACHMENTS, 'attachment')} at most.")
    seats, notes = [], []
    for number, content in enumerate(contents, start=1):
        with service.uploads.queue.holding():
            seat, unsure, _ = await service.uploads.run(slow_work.read_upload, game_name, content)
        doubts = " ".join(f"The {field}: {one_line(why)}" for field, why in unsure.items())
        which = f"attachment {number}" if len(contents) > 1 else "the attachment"
        if seat is None:
            raise SetupError(f"I cannot use {which}. {doubts} Please type its numbers after the name.")
        seats.append(seat)
        if doubts:
            notes.append(f"Please check what I read in {which}. {doubts}")
    return seats, notes
