"""Reads a receipt's text."""

import re
from collections.abc import Collection, Sequence

from gm.core.errors import DamagedError
from gm.core.text import fold, one_line
from gm.games.receipt_wars.receipts.printed import shop_name
from gm.games.receipt_wars.receipts.reader.basket import read_basket
from gm.games.receipt_wars.receipts.reader.counts import find_items
from gm.games.receipt_wars.receipts.reader.finding import NothingFound, Reading
from gm.games.receipt_wars.receipts.reader.labels import any_of, mentions
from gm.games.receipt_wars.receipts.reader.mail import without_headers
from gm.games.receipt_wars.receipts.reader.rows import Row, read_entries, read_rows
from gm.games.receipt_wars.receipts.reader.slips import realigned
from gm.games.receipt_wars.receipts.reader.times import find_time
from gm.games.receipt_wars.receipts.reader.totals import find_total, read_sums

MAX_TEXT_LENGTH = 50_000
MAX_LINES = 600
_MASTHEAD = 4


def read_text(text: str, faint: Collection[str] = ()) -> Reading:
    """Raises DamagedError for what is no receipt. A field that cannot be read is no error.

    `faint` holds the lines that OCR was unsure of.
    """
    if len(text) > MAX_TEXT_LENGTH or sum(bool(line.strip()) for line in text.splitlines()) > MAX_LINES:
        limit = f"{MAX_LINES} lines or {MAX_TEXT_LENGTH:,} characters"
        raise DamagedError(f"That is too long for a receipt: the limit is {limit}.")
    lines = without_headers(text).splitlines()
    # What one page hands to the next is neither an item nor a total.
    rows = realigned(read_rows("\n".join(line for line in lines if not mentions(fold(line), "carried"))))
    entries = read_entries(rows)
    sums = read_sums(entries)
    basket = read_basket(rows, sums)
    total, time = find_total(sums, entries, basket.cost), find_time(rows)
    items = find_items(rows, basket)
    if total.value is None and time.value is None and items.value is None:
        raise NothingFound("That does not look like a receipt: I can find no total and no time in it.")
    findings = {"time": time, "items": items, "total": total}
    faint = set(map(one_line, faint))
    hard_to_read = {row.shown for row in rows if row.printed in faint}
    for field, finding in findings.items():
        if finding.line in hard_to_read and not finding.doubt:
            findings[field] = finding._replace(doubt="That line is hard to make out in the picture.")
    return Reading(findings, _shop(rows))


def _shop(rows: Sequence[Row]) -> str:
    """The first row at the top that is words alone. It only decorates the fighter's card."""
    for row in rows[:_MASTHEAD]:
        if row.amounts or re.search(r"\d{4}|[:@~]|x{4}|\*{4} ?\d|www|\.com", re.sub(r"\(.*", "", row.figures)):
            continue
        greeting = re.match(rf"\W*(?:{any_of('greeting')}\W*)+", row.text)
        name = shop_name(re.sub(r"\(.*", "", row.printed[greeting.end() if greeting else 0 :]))
        if sum(map(str.isalpha, name)) >= 3 and not row.label.has("card"):
            return name
    return ""
