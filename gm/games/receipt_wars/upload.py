"""What the service makes of a file or pasted text that somebody sends for a seat."""

from typing import Any

from gm.games.receipt_wars.printed import write_printed
from gm.games.receipt_wars.reader.document import read_document
from gm.games.receipt_wars.state import Receipt


def read_upload(content: bytes) -> tuple[str | None, dict[str, Any]]:
    """What to put after the seat's name, if all of it could be read, and the reading to check it by."""
    reading = read_document(content)
    found = reading.to_json()
    if not all(map(reading.root, reading.findings)):
        return None, found
    return write_printed(Receipt(found["time"], found["items"], found["total"], reading.shop)), found
