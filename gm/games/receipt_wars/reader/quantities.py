"""The many ways in which a receipt's rows give a quantity."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from gm.games.receipt_wars.reader.labels import any_of
from gm.games.receipt_wars.reader.rows import Row

_NUMBER = r"(?<![\d.,])(?:\d{1,6}(?:[.,]\d{1,4})?|[.,]\d{2,3})(?![.,]?\d)"
_COUNT = r"(?<![\d.,/-])(\d{1,3})(?:[.,]0{1,3})?(?![.,]?\d)"
_MONEY = rf"(?:[$€£]|{any_of('currency')}\.?)? ?"
_CENT = Decimal("0.011")
_HIGHEST_TAX = Decimal("1.11")


class Multiple(NamedTuple):
    """`2 @ 0.85`, `1.95 lb @ .30/lb` or a bare `@ 2.79`."""

    pieces: int
    each: Decimal | None
    cost: Decimal | None


def multiple_in(row: Row) -> Multiple | None:
    text, measure, pieces = row.figures, any_of("measures"), any_of("pieces")
    if re.search(rf"\d ?{measure} ?@ ?1 ?{measure}", text):
        return Multiple(1, None, None)
    if deal := re.search(rf"{_COUNT} ?(?:@|at) ?(\d{{1,2}}) ?(?:/|for) ?{_MONEY}({_NUMBER})", text):
        each = _value(deal[3]) / max(int(deal[2]), 1)
        return Multiple(int(deal[1]), each, each * int(deal[1]))
    weighed = re.search(rf"({_NUMBER}) ?{measure}(?![a-wyz]) ?(?:net)? ?[@x*a] ?{_MONEY}({_NUMBER})", text)
    if weighed and (is_nameless(row) or not weighed[1].isdigit()):
        return Multiple(1, None, _value(weighed[1]) * _value(weighed[2]))
    if re.search(rf"\d ?{_MONEY}/ ?{measure}", text) and len(row.amounts) < 2:
        return Multiple(1, None, None)
    if times := re.search(rf"({_NUMBER}) ?(?:{pieces}\.? ?)?[@x*] ?{_MONEY}(\d*[.,]\d{{2,3}})(?!\d)", text):
        first, second = _value(times[1]), _value(times[2])
        if is_nameless(row) or len(row.amounts) > 1 or "@" in times[0]:
            return Multiple(int(first) if first == int(first) else 1, second, first * second)
    if len(row.amounts) == 1 and re.search(rf"@ ?{_MONEY}$", text[: row.amounts[0].start]):
        return Multiple(1, row.amounts[0].value, None)
    if is_nameless(row) and len(row.amounts) == 1:
        each = row.amounts[0].value
        if after := re.search(r"\d[.,]\d\d ?[x*] ?(\d{1,3})$", text):
            return Multiple(int(after[1]), each, each * int(after[1]))
        if re.search(r"\d ?/? ?(?:ea|each)(?![a-z])", text):
            return Multiple(1, each, None)
    return None


def is_nameless(row: Row) -> bool:
    """Whether the row holds only numbers, units and codes."""
    units = rf"(?<![a-wyz])(?:{any_of('pieces')}|{any_of('measures')}|{any_of('currency')}|for|at|net)(?![a-wyz])"
    return not re.search(r"[a-z]{3}", re.sub(units, " ", row.figures))


def proved_quantity(row: Row) -> int | None:
    """A quantity that, times a price in the row, makes the row's last amount. A weight counts 1."""
    if not row.amounts or not (cost := row.amounts[-1].value):
        return None
    text = row.figures[: row.amounts[-1].start]
    numbers = list(re.finditer(_NUMBER, text))[-8:]
    prices = [number for number in numbers if not number[0].isdigit() or "." not in row.amounts[-1].printed]
    if (whole := re.search(r"(?:^| )(\d{1,3}) (\d{1,5}) $", text)) and int(whole[1]) * int(whole[2]) == cost:
        return int(whole[1])  # A quantity, and a price without its cents.
    pairs = [(number, price) for price in prices for number in reversed(numbers) if number is not price]
    products = [(_value(number[0]), _value(number[0]) * _value(price[0]), number, price) for number, price in pairs]
    # In `2.00 3.00 6.00` the quantity is the first, and beside a plain `3` no price is one.
    weights = {
        number.start() for number in numbers if re.match(rf" ?{any_of('measures')}(?![a-z])", text[number.end() :])
    }
    if any(
        not number[0].isdigit() and number.start() in weights and abs(product - cost) < _CENT * 2
        for _, product, number, _ in products
    ):
        return 1
    products.sort(
        key=lambda each: (not each[2][0].isdigit(), each[0] != int(each[0]), each[2].start() > each[3].start())
    )
    for quantity, product, number, _ in products:
        if abs(product - cost) <= _CENT * (1 + quantity / 2) and quantity:
            weighed = re.match(rf" ?{any_of('measures')}\b(?! [a-z])", text[number.end() :])
            return 1 if weighed or quantity != int(quantity) else int(quantity)
    for quantity, product, number, price in products:
        beside = not re.search(r"[a-z]{5}", text[min(number.end(), price.end()) : max(number.start(), price.start())])
        with_tax = product < cost <= product * _HIGHEST_TAX
        discounted = any(abs(product - _value(other[0]) - cost) < Decimal("0.02") for other in prices)
        if quantity and quantity == int(quantity) and beside and (with_tax or discounted):
            return int(quantity)
    return 1 if any(_value(price[0]) == cost for price in prices) else None


def marked_quantity(row: Row) -> int | None:
    """`2x Tea`, `2 QTY Onions`, `Tea x2`, `Tea *4`. A size such as `6x330ml` is none."""
    text, pieces = row.figures, any_of("pieces")
    forms = [rf"^\W*{_COUNT} ?(?:[x*@](?: |(?=[a-z]{{3}}))|{pieces}(?![a-z]))", r"\bqty\W*(\d{1,3})\b"]
    forms += [r"(?: x|\*) ?(\d{1,3}) [$€£]?\d*[.,]\d\d", r" (\d{1,2}) ?x [$€£]?\d*[.,]\d\d"] if row.amounts else []
    return next((int(match[1]) for form in forms if (match := re.search(form, text))), None)


def leading_quantity(row: Row) -> int | None:
    match = re.match(r"[*#]? ?(\d{1,2})(?:[.,]00?0?)?(?: +(?![.,~])|(?=[a-z(]{3}))(?=.*[a-z]{2})", row.figures)
    return int(match[1]) if match else None


def column_quantity(row: Row) -> int | None:
    """A small number just before the row's prices."""
    if not row.amounts:
        return None
    before = row.figures[: row.amounts[0].start]
    match = re.search(rf"(?:^|[ a-z])(\d{{1,2}})(?:[.,]0+)? ?(?:{any_of('pieces')})? {_MONEY}$", before)
    return int(match[1]) if match else None


def quantities_lead(goods: Sequence[Row]) -> bool:
    """Whether most lines begin with a quantity, and not with a product's or a line's number."""
    named = [row for row in goods if row.label.is_name and not multiple_in(row)]
    priced = [row for row in named if row.amounts] or named
    leads = [lead for row in named if (lead := leading_quantity(row))]
    numbered = len(leads) > 2 and leads == list(range(1, len(leads) + 1))
    return not numbered and sum(bool(leading_quantity(row)) for row in priced) > len(priced) / 2


def quantities_align(goods: Sequence[Row]) -> bool:
    """Whether every price has a small number before it, some of them 1, as in a column whose heading is lost."""
    column = [column_quantity(row) for row in goods if row.amounts]
    return len(column) > 1 and all(column) and 1 in column


def is_a_topping(row: Row) -> bool:
    word, free = any_of("topping"), bool(row.amounts) and not row.amounts[-1].value
    forms = rf"\+ ?[a-z]|[-=]*>|w/|{word}{' ?' if free else ' '}[a-z]|(?:add|e?xtra)[a-z]{{3}}"
    return bool(re.match(rf"(?:\d ?x? ?)?(?:{forms})", row.text))


def _value(printed: str) -> Decimal:
    return Decimal(printed.replace(",", "."))
