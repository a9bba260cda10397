"""R2: finds the sum due. A label proposes an amount, and the receipt's own arithmetic confirms it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from itertools import accumulate, combinations
from typing import NamedTuple

from gm.games.receipt_wars.receipts.reader.finding import Finding
from gm.games.receipt_wars.receipts.reader.labels import any_of
from gm.games.receipt_wars.receipts.reader.rows import Entry

_LARGEST_ROUNDING = Decimal("0.99")
_MOST_ADJUSTMENTS = 7
_MOST_SUMS = 40


class Role(Enum):
    DUE = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    CHARGE = auto()
    DISCOUNT = auto()
    ROUNDING = auto()
    CASH = auto()
    CARD = auto()
    CHANGE = auto()
    OTHER = auto()


class Sum(NamedTuple):
    role: Role
    entry: Entry

    @property
    def value(self) -> Decimal:
        return self.entry.amount.value

    @property
    def row(self) -> int:
        return self.entry.row.number


_WEIGHTS = {Role.DUE: 5.0, Role.TOTAL: 4.0, Role.SUBTOTAL: 1.5, Role.CARD: 1.5, Role.CASH: 0.5}
_PAYMENTS = (Role.CASH, Role.CARD)
TOTALS = (Role.DUE, Role.TOTAL, Role.SUBTOTAL)


def read_sums(entries: Sequence[Entry]) -> list[Sum]:
    return [Sum(role, entry) for entry in entries if (role := _role(entry))]


def _role(entry: Entry) -> Role | None:
    """None for an item, or anything else with an unknown label."""
    label, row = entry.label, entry.row
    summing = label.has("total", "due")
    if label.has("other") or (row.label.has("tip") and "%" in row.text and len(row.amounts) > 1):
        return Role.OTHER
    if label.has("quantity", "items") and not label.has("discount") and _counts_pieces(entry):
        return Role.OTHER
    if label.has("change") and not label.has("deposit") and (label.clean or not label.has("total")):
        return Role.CHANGE
    if label.has("rounding") or (label.has("due") and not label.has("total") and 0 < entry.amount.value < 0.05):
        is_the_rounded_sum = entry.amount.value > _LARGEST_ROUNDING and (summing or "." in entry.amount.printed)
        return Role.DUE if is_the_rounded_sum else Role.ROUNDING
    if label.has("discount") and not (summing and label.has("with", "without")):
        return Role.DISCOUNT
    if label.has("sub") and (label.clean or summing):
        return Role.SUBTOTAL
    if label.has("without") and (label.clean or summing) and not label.has("due"):
        return Role.OTHER if label.has("tax") and not summing else Role.SUBTOTAL
    if not summing and re.search(r"(?:tax|vat|[ghp]st) ?\d+[.,]\d+ ?%|% ?on ?\W?\d", row.text):
        return Role.CHARGE  # A rate shows a tax, whatever code its name is run into.
    inclusive_total = (
        summing and label.has("with") and not re.match(rf"\W*{any_of('tax')}\W*{any_of('with')}", row.text)
    )
    if label.has("tax", "service", "tip") and not inclusive_total and not label.has("card"):
        return Role.CHARGE if label.strange <= label.letters * 0.6 else None
    if label.has("cash", "card") and not label.has("due"):
        return Role.CARD if label.has("card") else Role.CASH
    if not summing or label.strange > label.letters / 2:
        return None
    return Role.DUE if label.has("due") else Role.TOTAL


def _counts_pieces(entry: Entry) -> bool:
    """`TOTAL QTY 3.00`, unlike `TOTAL QTY 3 12.00`."""
    alone = len(entry.row.amounts) == 1 and len(re.findall(r"[\d.,]*\d", entry.row.figures)) == 1
    return entry.label.clean and alone and not entry.amount.value % 1 and not re.search(r"[$€£]", entry.row.text)


def find_total(sums: Sequence[Sum], entries: Sequence[Entry], basket: Decimal) -> Finding:
    """`basket` is what the items add up to."""
    sums = sums[-_MOST_SUMS:]
    named = _named(sums)
    proofs = _proofs(sums, basket, entries)
    scores = {value: weight + sum(proofs[value].values()) for value, (weight, _) in named.items()}
    for entry in entries:
        # An amount whose label is lost can still be proved.
        if entry.amount.value not in named and (proved := sum(proofs[entry.amount.value].values())) >= 3:
            named[entry.amount.value], scores[entry.amount.value] = (0, entry), proved
    for each in (each for each in sums if each.role in TOTALS):
        # The rounded sum may be printed nowhere, and yet be what was paid.
        if (rounded := _after_rounding(each.value, sums)) and rounded not in named and "payment" in proofs[rounded]:
            return Finding(str(rounded), f"{each.entry.row.shown}, rounded")
    if not scores:
        return _largest(entries, sums)
    best, *rivals = sorted(scores, key=lambda value: (-scores[value], -value))
    weight, entry = named[best]
    doubt = ""
    if rivals and scores[best] - scores[rivals[0]] < 1.5:
        doubt = f"It might be {rivals[0]} instead."
    elif weight < 3 and (scores[best] < 4.5 or any(named[rival][0] >= 3 and rival > best for rival in rivals)):
        doubt = "No line plainly calls it the total."
    elif not proofs[best] and len(named) + any(proofs.values()) > 1:
        doubt = "The receipt's other sums do not confirm it."
    elif "payment" not in proofs[best] and any(abs(paid - best) >= Decimal("0.1") for paid in _paid(sums)[:1]):
        doubt = "" if "arithmetic" in proofs[best] and weight >= 3 else "It is not what was paid."
    elif (rounded := _after_rounding(best, sums)) and "payment" not in proofs[best]:
        doubt = f"With the rounding it might be {rounded}."
    return Finding(entry.amount.printed, entry.row.shown, doubt)


def _named(sums: Sequence[Sum]) -> dict[Decimal, tuple[float, Entry]]:
    """Each amount that a label puts forward, with the weight of its best label."""
    named: dict[Decimal, tuple[float, Entry]] = {}
    first_total = next((each.row for each in sums if each.role in (Role.DUE, Role.TOTAL)), 0)
    settled = next(
        (each.row for each in sums if each.role in (*_PAYMENTS, Role.CHANGE) and each.row > first_total), None
    )
    final = [each for each in sums if each.role is Role.DUE]
    anything_owed = any(each.value for each in sums if each.role in _WEIGHTS)
    for each in sums:
        weight, entry = _WEIGHTS.get(each.role, 0), each.entry
        if not weight or (anything_owed and not each.value):
            continue
        if each.role in TOTALS:
            weight -= 2 * (not entry.label.clean) + 1.5 * (not entry.amount.usual) + 2 * entry.amount.negative
            # Tax tables and savings follow the payment, and have totals of their own.
            if settled is not None and each.row > settled:
                weight -= 1.5 + 1.5 * (len(entry.amounts) > 1)
            weight -= 2 * (each.role is Role.SUBTOTAL and any(due.value > each.value for due in final))
            weight -= 1.5 * any(amount.value > each.value for amount in entry.amounts)
        if weight > named.get(each.value, (-1,))[0]:
            named[each.value] = weight, entry
    return named


def _proofs(sums: Sequence[Sum], basket: Decimal, entries: Sequence[Entry]) -> dict[Decimal, dict[str, float]]:
    """For each amount, the kinds of evidence that it is the sum due, and their weights."""
    proofs: dict[Decimal, dict[str, float]] = defaultdict(dict)
    for paid in _paid(sums):
        proofs[paid]["payment"] = 4
    totals = [each for each in sums if each.role in TOTALS]
    for each in sums:
        if each.role in _PAYMENTS and any(total.value == each.value for total in totals):
            proofs[each.value].setdefault("payment", 2.5)
    for place, total in enumerate(totals):
        later = [entry.amount.value for entry in entries if entry.row.number > total.row]
        for start, row in [(basket, -1), *((earlier.value, earlier.row) for earlier in totals[:place])]:
            between = [each for each in sums if row < each.row <= total.row]
            if start != total.value and total.value in _adjusted(start, between):
                proofs[total.value]["arithmetic"] = 3
                if row >= 0 and "payment" not in proofs[start]:
                    proofs[start]["superseded"] = -3
        if (rounded := _after_rounding(total.value, [each for each in sums if each.row > total.row])) in later:
            proofs[rounded or total.value].setdefault("arithmetic", 3)
        handed = [each.value for each in sums if each.role is Role.CASH and each.row > total.row]
        if any(cash > total.value and cash - total.value in later for cash in handed):
            proofs[total.value].setdefault("payment", 3)  # The change is there, under some other name.
        if sum(each.value == total.value for each in totals) > 1:
            proofs[total.value]["repeated"] = 0.5
    _prove_unlabelled(proofs, sums, entries)
    if basket:
        proofs[basket]["basket"] = 1.5
    return proofs


def _prove_unlabelled(proofs: dict[Decimal, dict[str, float]], sums: Sequence[Sum], entries: Sequence[Entry]) -> None:
    """Where the total's label is lost or in an unknown language, the shape of the sums may remain."""
    if any(each.role in (Role.DUE, Role.TOTAL) for each in sums):
        return
    values = [entry.amount.value for entry in entries[-_MOST_SUMS:]]
    for first, second, third in zip(values, values[1:], values[2:], strict=False):
        if third and first + third == second and not second % 1:
            proofs[first].setdefault("payment", 3)
        elif first + second == third and 0 < second < first / 3:
            proofs[third].setdefault("arithmetic", 3)
            proofs[first]["superseded"] = -3


def _paid(sums: Sequence[Sum]) -> list[Decimal]:
    """What was handed over, less the change."""
    change = next((each for each in sums if each.role is Role.CHANGE), None)
    payments = [each.value for each in sums if change and each.role in _PAYMENTS and each.row <= change.row + 1]
    if not change or not payments:
        return []
    distinct = list(dict.fromkeys(reversed(payments)))
    handed = distinct if change.value or len(distinct) == 1 else [max(distinct)]
    return [each - change.value for each in dict.fromkeys([*handed, sum(distinct, Decimal())]) if each > change.value]


def _adjusted(start: Decimal, between: Sequence[Sum]) -> set[Decimal]:
    """Whatever some of the taxes, discounts and rounding can make of `start`. Signs are too often lost to trust."""
    steps = [step for each in between for step in _steps(each) if step][-_MOST_ADJUSTMENTS:]
    return {start + sum(some) for size in range(1, len(steps) + 1) for some in combinations(steps, size)}


def _steps(each: Sum) -> Iterator[Decimal]:
    if each.role in (Role.CHARGE, Role.ROUNDING):
        yield each.value
    if each.role in (Role.DISCOUNT, Role.ROUNDING):
        yield -each.value


def _after_rounding(total: Decimal, sums: Sequence[Sum]) -> Decimal | None:
    """None unless a rounding line makes a rounder number of `total`."""
    if not total % Decimal("0.05"):
        return None
    steps = (step for each in sums if each.role is Role.ROUNDING for step in _steps(each))
    return next((total + step for step in steps if not (total + step) % Decimal("0.05")), None)


def _largest(entries: Sequence[Entry], sums: Sequence[Sum]) -> Finding:
    """The largest amount, unless nothing shows it to be more than the dearest item."""
    with_cents = [entry for entry in entries if "." in entry.amount.printed]
    if not (priced := with_cents or entries):
        return Finding()
    place, entry = max(enumerate(priced), key=lambda each: each[1].amount.value)
    running = list(accumulate(above.amount.value for above in reversed(priced[:place])))
    adds_up = entry.amount.value in running[1:]
    below_the_items = any(each.role is not Role.DISCOUNT and each.row <= entry.row.number for each in sums)
    # A whole number may be anything at all, so only arithmetic makes it a total.
    if not (adds_up or (with_cents and (len(priced) == 1 or below_the_items))):
        return Finding()
    return Finding(entry.amount.printed, entry.row.shown, "No line is called the total, so this is the largest amount.")
