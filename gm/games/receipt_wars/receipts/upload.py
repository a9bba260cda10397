"""What the service makes of a file or pasted text that somebody sends for a seat."""

from gm.core.wishes import Upload
from gm.games.receipt_wars.receipts.printed import write_printed
from gm.games.receipt_wars.state import Receipt


def read_upload(content: bytes) -> Upload:
    from gm.games.receipt_wars.receipts.reader.document import (
        read_document,
    )  # Slow to load, and most fights need no reader.

    reading = read_document(content)
    found = reading.to_json()
    is_whole = all(map(reading.root, reading.findings))
    seat = write_printed(Receipt(found["time"], found["items"], found["total"], reading.shop)) if is_whole else None
    return Upload(seat, found["doubts"], found)
