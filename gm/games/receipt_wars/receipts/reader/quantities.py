"""The many ways in which a receipt's rows give a quantity."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from gm.games.receipt_wars.receipts.printed import plain_amount
from gm.games.receipt_wars.receipts.reader.labels import any_of
from gm.games.receipt_wars.receipts.reader.rows import Row

CENT = Decimal("0.011")
"""How far two sums may differ and be the same but for rounding."""
SMALLEST_PACK = 4

_NUMBER = r"(?<![\d.,])(?:\d{1,6}(?:[.,]\d{1,4})?|[.,]\d{2,3})(?![.,]?\d)"
_COUNT = r"(?<![\d.,/-])(\d{1,3})(?:[.,]0{1,3})?(?![.,]?\d)"
_MONEY = rf"(?:[$€£]|{any_of('currency')}\.?)? ?"
_HIGHEST_TAX = Decimal("1.11")
_MOST_FIGURES = 8


class _Figure(NamedTuple):
    """A number in a row, before it is known to be a quantity or a price."""

    match: re.Match[str]
    value: Decimal

    @property
    def is_plain(self) -> bool:
        return self.match[0].isdigit()

    @property
    def is_whole(self) -> bool:
        return not self.value % 1

    def is_followed_by(self, pattern: str) -> bool:
        return bool(re.match(pattern, self.match.string[self.match.end() :]))


class _Pair(NamedTuple):
    """One way to read two of a row's figures."""

    quantity: _Figure
    price: _Figure

    @property
    def product(self) -> Decimal:
        return self.quantity.value * self.price.value

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        """A quantity is plain, or else whole, or else first. Of two plain numbers it is the smaller."""
        quantity, price = self
        larger = quantity.is_plain and price.is_plain and quantity.value > price.value
        return not quantity.is_plain, not quantity.is_whole, larger, quantity.match.start() > price.match.start()

    @property
    def is_weighed(self) -> bool:
        """`0.245 kg`, or the same three decimals in a column of quantities."""
        quantity, price = self
        with_unit = quantity.is_followed_by(rf" ?{any_of('measures')}(?![a-z])")
        in_grams = re.search(r"[.,]\d{3}$", quantity.match[0]) and not quantity.is_whole and not price.is_plain
        return not quantity.is_plain and bool(with_unit or in_grams)

    @property
    def pieces(self) -> int:
        measured = self.quantity.is_followed_by(rf" ?{any_of('measures')}\b(?! [a-z])")
        return 1 if measured or not self.quantity.is_whole else int(self.quantity.value)

    @property
    def stand_together(self) -> bool:
        first, second = sorted((figure.match for figure in self), key=re.Match.start)
        return not re.search(r"[a-z]{5}", first.string[first.end() : second.start()])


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
        return _so_many(int(deal[1]), _value(deal[3]) / max(int(deal[2]), 1))
    weighed = re.search(rf"({_NUMBER}) ?{measure}(?![a-wyz]) ?(?:net)? ?[@x*a] ?{_MONEY}({_NUMBER})", text)
    if weighed and (is_nameless(row) or not weighed[1].isdigit()):
        return Multiple(1, None, _value(weighed[1]) * _value(weighed[2]))
    if re.search(rf"\d ?{_MONEY}/ ?{measure}", text) and len(row.amounts) < 2:
        return Multiple(1, None, None)
    if len(row.amounts) == 1 and (
        ahead := re.fullmatch(rf"(\d{{1,3}}) ?[@x*] ?{_MONEY}", text[: row.amounts[0].start])
    ):
        return _so_many(int(ahead[1]), row.amounts[0].value)
    if times := re.search(rf"({_NUMBER}) ?(?:{pieces}\.? ?)?[@x*] ?{_MONEY}(\d*[.,]\d{{2,3}})(?!\d)", text):
        first, second = _value(times[1]), _value(times[2])
        if is_nameless(row) or len(row.amounts) > 1 or "@" in times[0]:
            return Multiple(int(first) if first == int(first) else 1, second, first * second)
    if len(row.amounts) == 1 and re.search(rf"@ ?{_MONEY}$", text[: row.amounts[0].start]):
        return Multiple(1, row.amounts[0].value, None)
    if is_nameless(row) and len(row.amounts) == 1:
        each = row.amounts[0].value
        if after := re.search(r"\d[.,]\d\d ?[x*] ?(\d{1,3})$", text):
            return _so_many(int(after[1]), each)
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
    text, has_cents = row.figures[: row.amounts[-1].start], "." in row.amounts[-1].printed
    whole = re.search(r"(?:^| )(\d{1,3}) (\d{1,5}) $", text)
    if whole and has_cents and int(whole[1]) * int(whole[2]) == cost:
        return int(whole[1])  # A quantity, and a price without its cents.
    figures = [_figure(match, has_cents) for match in re.finditer(_NUMBER, text)][-_MOST_FIGURES:]
    prices = [figure for figure in figures if not (figure.is_plain and has_cents)]
    pairs = [_Pair(quantity, price) for price in prices for quantity in reversed(figures) if quantity is not price]
    pairs.sort(key=lambda pair: pair.unlikeliness)
    if any(pair.is_weighed and abs(pair.product - cost) < 2 * CENT for pair in pairs):
        return 1
    for pair in pairs:
        if pair.quantity.value and abs(pair.product - cost) <= CENT * (1 + pair.quantity.value / 2):
            return pair.pieces
    for pair in pairs:
        with_tax = pair.product < cost <= pair.product * _HIGHEST_TAX
        discounted = any(abs(pair.product - off.value - cost) < Decimal("0.02") for off in prices)
        if pair.quantity.value and pair.quantity.is_whole and pair.stand_together and (with_tax or discounted):
            return int(pair.quantity.value)
    if (multiple := multiple_in(row)) and multiple.cost == cost:
        return multiple.pieces  # A deal, such as `4 @ 4/1.00`.
    return 1 if any(price.value == cost for price in prices) else None


def marked_quantity(row: Row) -> int | None:
    """`2x Tea`, `2 QTY Onions`, `Tea *4`. A size such as `6x330ml` is none."""
    text, pieces = row.figures, any_of("pieces")
    forms = [rf"^\W*{_COUNT} ?(?:[x*@](?: |(?=[a-z]{{3}}))|{pieces}(?![a-z]))", r"\bqty\W*(\d{1,3})\b"]
    forms += [r"\* ?(\d{1,3}) [$€£]?\d*[.,]\d\d", r" (\d{1,2}) ?x [$€£]?\d*[.,]\d\d"] if row.amounts else []
    return next((int(match[1]) for form in forms if (match := re.search(form, text))), None)


def trailing_quantity(row: Row, has_other_multiples: bool) -> int | None:
    """`Tea x2`. `Eggs x6` is one box if the till has another way to say six, or if six cannot share the price."""
    if not row.amounts or not (match := re.search(r" x ?([1-9]\d{0,2}) [$€£]?\d*[.,]\d\d", row.figures)):
        return None
    number = int(match[1])
    is_a_pack = number >= SMALLEST_PACK and (has_other_multiples or row.amounts[-1].value * 100 % number)
    return 1 if is_a_pack else number


def leading_quantity(row: Row) -> int | None:
    match = re.match(r"[*#]? ?(\d{1,2})(?:[.,]00?0?)?(?: +(?![.,~])|(?=[a-z(]{3}))(?=.*[a-z]{2})", row.figures)
    return int(match[1]) if match else None


def column_quantity(row: Row) -> int | None:
    """A small number just before the row's prices."""
    if not row.amounts:
        return None
    before = row.figures[: row.amounts[0].start]
    match = re.search(rf"(?:^|[ a-z])(?<! x)(\d{{1,2}})(?:[.,]0+)? ?(?:{any_of('pieces')})? {_MONEY}$", before)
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


def _so_many(pieces: int, each: Decimal) -> Multiple:
    return Multiple(pieces, each, pieces * each)


def _figure(match: re.Match[str], has_cents: bool) -> _Figure:
    """On a receipt without cents, `3,100` is three thousand one hundred."""
    return _Figure(match, _value(match[0]) if has_cents else Decimal(plain_amount(match[0])))


def _value(printed: str) -> Decimal:
    return Decimal(printed.replace(",", "."))
