"""R2: finds the number of items, where the receipt prints it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm.games.receipt_wars.receipts.reader.basket import Basket
from gm.games.receipt_wars.receipts.reader.finding import Finding
from gm.games.receipt_wars.receipts.reader.labels import Label, read_label
from gm.games.receipt_wars.receipts.reader.rows import Row


class _Count(NamedTuple):
    value: int
    rank: int
    """2 for a count of pieces, 1 for one of items, 0 for a bare number beside a total."""
    row: Row


def find_items(rows: Sequence[Row], basket: Basket) -> Finding:
    counts = [count for row in rows for count in _counts(row, row.number > basket.last_row) if count.value]
    if not counts:
        return basket.finding()
    best = max(counts, key=lambda count: (count.rank, count.value == basket.pieces))
    if rivals := [count.value for count in counts if count.rank and count.value != best.value]:
        return Finding(best.value, best.row.shown, f"The receipt also counts {rivals[0]}.")
    if not best.rank and best.value != basket.pieces:
        if basket.pieces and not basket.doubt:
            return basket.finding()._replace(doubt=f"The {best.value} beside the total may be the count.")
        return Finding(best.value, best.row.shown, "The number has no label, and the lines add up differently.")
    if basket.pieces and not basket.doubt and best.value not in (basket.pieces, len(basket.lines)):
        return Finding(best.value, best.row.shown, f"The lines add up to {basket.pieces}.")
    return Finding(best.value, best.row.shown)


def _counts(row: Row, below_the_items: bool) -> Iterator[_Count]:
    if not row.label.has("items", "quantity", "total", "sub", "due") and not re.search("item|qty|arti", row.text):
        return
    numbers = list(re.finditer(r"\d+(?:[.,]\d+)*|[.,]\d+|~+", row.figures))
    edges = [0, *(edge for number in numbers for edge in number.span()), len(row.figures)]
    labels = [read_label(row.figures[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    taken = False
    for place, number in enumerate(numbers):
        whole = re.fullmatch(r"0*(\d{1,4})([.,]0+)?", number[0])
        before, after = labels[place], labels[place + 1]
        if not before.clean and (ending := re.search(r"[a-z()]+ ?[:=] ?$", row.figures[: number.start()])):
            before = read_label(ending[0])
        follows_its_label, taken = _is_a_count(before, below_the_items) and not taken, False
        if not whole or re.search(r"(?:item|art\w*|qty)\W*(?:no|nr|number|#)\W*$", row.figures[: number.start()]):
            continue
        if follows_its_label and (not whole[2] or before.has("quantity", "number")):
            yield _Count(int(whole[1]), 1 + before.has("quantity"), row)
        elif whole[2]:
            continue
        elif _is_a_count(after, below_the_items) and (not before.letters or before.has("total", "sub", "due")):
            taken = True
            yield _Count(int(whole[1]), 1 + after.has("quantity"), row)
        elif below_the_items and len(numbers) == 2 and not place and _stands_beside_a_total(number, row):
            yield _Count(int(whole[1]), 0, row)


def _is_a_count(label: Label, below_the_items: bool) -> bool:
    counts = label.has("items", "quantity") and not label.has("discount", "column", "void", "other", "tax")
    summing = label.has("number", "total")
    return counts and (label.clean or label.has("number")) and (below_the_items or summing)


def _stands_beside_a_total(number: re.Match[str], row: Row) -> bool:
    apart = len(number[0]) <= 3 and not re.search(r"[a-z/#]$", row.figures[: number.start()])
    plain = row.label.clean and row.label.ideas <= {"total", "sub", "due", "currency", "filler"}
    return apart and plain and len(row.amounts) == 1 and row.amounts[0].usual
