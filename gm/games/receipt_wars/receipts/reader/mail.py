"""The parts of a mail that may be its receipt."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import groupby

from gm.core.errors import DamagedError

MAX_PARTS = 50

_FIELD = re.compile(r"[>\s*]*(from|to|cc|reply-to|subject|date|sent)\*?:", re.IGNORECASE)


def is_a_mail(content: bytes) -> bool:
    head = re.split(rb"\n\r?\n", content[: 2**16], maxsplit=1)[0]
    return bool(re.search(rb"(?im)^(?:mime-version|content-type):", head))


def parts_of(content: bytes) -> Iterator[str | bytes]:
    """Its bodies as text, and then its attachments. A mail's own logos are left out."""
    if len(re.findall(rb"(?im)^content-type:", content)) > MAX_PARTS:
        raise DamagedError(f"That mail has more than the limit of {MAX_PARTS} parts.")
    message = message_from_bytes(content.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)
    parts = [part for part in message.walk() if not part.is_multipart()]
    yield from (_text_of(part) for part in parts if part.get_content_maintype() == "text")
    for part in parts:
        is_a_logo = part["content-id"] and not (part.is_attachment() or part.get_content_maintype() == "application")
        if part.get_content_maintype() != "text" and not is_a_logo:
            yield part.get_payload(decode=True)  # type: ignore[misc]  # Bytes, for a part that has no parts.


def without_headers(text: str) -> str:
    """A mail that is pasted or forwarded begins with its fields, and their date is not the sale's."""
    kept: list[str] = []
    for is_a_field, group in groupby(text.splitlines(), lambda line: bool(_FIELD.match(line))):
        lines = list(group)
        fields = {match[1].lower() for line in lines if (match := _FIELD.match(line))}
        kept += [] if is_a_field and {"from", "subject"} <= fields else lines
    return "\n".join(kept)


def _text_of(part: EmailMessage) -> str:
    try:
        return str(part.get_content())
    except LookupError:
        raise DamagedError("That mail is in a character set that I do not know. Paste its text instead.") from None
