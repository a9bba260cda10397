"""Returns amounts to their labels, where a tilted photo or a copy by columns has put them on other rows."""

import re
from collections.abc import Sequence
from itertools import groupby, product, takewhile

from gm.games.receipt_wars.receipts.reader.rows import Row, is_heading, with_amount_of

_SUMS = ("total", "due", "sub", "cash", "card", "change", "rounding", "tax", "discount", "service", "tip")
_LONGEST_SLIP = 30


def realigned(rows: Sequence[Row]) -> list[Row]:
    """Amounts stand below their labels or above them, whichever leaves fewer labels without one."""
    ways = [_realigned(list(rows), steps) for steps in ((-1, 1), (1, -1))]
    return min(ways, key=lambda way: sum(map(_is_lonely_label, way)))


def _realigned(rows: list[Row], steps: tuple[int, int]) -> list[Row]:
    _join_columns(rows)
    for reach, step, place in product((1, _LONGEST_SLIP), steps, range(len(rows))):
        if _is_bare_amount(rows[place]):
            _shift(rows, place, step, reach)
    return [row._replace(number=number) for number, row in enumerate(row for row in rows if row.text)]


def _join_columns(rows: list[Row]) -> None:
    """Several labels, and then at least as many amounts."""
    for lonely, run in groupby(list(rows), _is_lonely_label):
        labels = list(run)
        if lonely and len(labels) > 1:
            amounts = list(takewhile(_is_bare_amount, rows[labels[-1].number + 1 :]))
            if len(amounts) < len(labels):
                continue
            for label, amount in zip(labels, amounts[-len(labels) :], strict=True):
                rows[label.number], rows[amount.number] = with_amount_of(label, amount), with_amount_of(amount, None)


def _shift(rows: list[Row], start: int, step: int, reach: int) -> None:
    """Passes amounts along, from a bare one to a label that has none."""
    chain = [rows[start]]
    for row in (rows[start + 1 :] if step > 0 else rows[:start][::-1])[:reach]:
        chain.append(row)
        if _is_lonely_label(row):
            break
        if len(row.amounts) != 1 or _is_bare_amount(row) or not (step > 0 or _names_a_sum(row)):
            return
    through_items = not all(map(_names_a_sum, chain[1:]))
    if _is_lonely_label(chain[-1]) and (chain[-1].label.has("total", "due", "sub") or not through_items):
        for giver, taker in zip([None, *chain], chain, strict=False):
            rows[taker.number] = with_amount_of(taker, giver)


def _names_a_sum(row: Row) -> bool:
    return row.label.clean and row.label.has(*_SUMS) and not row.label.has("items", "column", "quantity")


def _is_lonely_label(row: Row) -> bool:
    numbered = re.search(r"\d{3}", row.figures)
    a_table_heading = row.label.has("tax") and len(row.label.ideas - {"filler", "currency", "with", "total"}) > 1
    return not row.amounts and _names_a_sum(row) and not (numbered or a_table_heading or is_heading(row))


def _is_bare_amount(row: Row) -> bool:
    if len(row.amounts) != 1 or re.search(r"[\d@~]", row.figures[: row.amounts[0].start]):
        return False
    return row.label.letters < 3 or row.label.ideas == {"currency"}
