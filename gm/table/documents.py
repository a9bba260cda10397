"""The documents that come with a set-up sentence, pasted into it or attached."""

import re
from collections.abc import Sequence
from typing import TypeVar

from gm.core.errors import SetupError
from gm.core.text import count, one_line
from gm.core.wishes import Upload

T = TypeVar("T")

MAX_ATTACHMENTS = 16

_LINES_OF_A_DOCUMENT = 3


def split_pasted(said: str) -> tuple[str, list[str]]:
    """The sentence and the documents: each in a code block, or a single one below a first line without numbers."""
    if len(parts := said.split("```", 2 * MAX_ATTACHMENTS + 2)) > 2:
        return "\n".join(parts[::2]), [re.sub(r"\A\w*\n", "", block) for block in parts[1::2]]
    first, _, rest = said.partition("\n")
    is_document = len(rest.strip().splitlines()) >= _LINES_OF_A_DOCUMENT and re.search(r"\d[.,:]\d\d\b", rest)
    if is_document and first.strip() and not re.search(r"\d[.,:]|:\s*\Z", first):
        return first, [rest]
    return said, []


def within_the_limit(documents: Sequence[T]) -> Sequence[T]:
    if len(documents) > MAX_ATTACHMENTS:
        raise SetupError(f"I can read {count(MAX_ATTACHMENTS, 'attachment')} at most.")
    return documents


def seats_and_notes(uploads: Sequence[Upload]) -> tuple[list[str], list[str]]:
    """What each document gives its seat, and what the players should check."""
    seats, notes = [], []
    for number, upload in enumerate(uploads, start=1):
        doubts = " ".join(f"The {field}: {one_line(why)}" for field, why in upload.doubts.items())
        which = f"attachment {number}" if len(uploads) > 1 else "the attachment"
        if upload.seat is None:
            raise SetupError(f"I cannot use {which}. {doubts} Please type its numbers after the name.")
        seats.append(upload.seat)
        if doubts:
            notes.append(f"Please check what I read in {which}. {doubts}")
    return seats, notes
