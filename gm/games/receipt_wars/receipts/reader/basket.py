"""R2: adds up the quantities, for a receipt that prints no count."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from gm.core.text import count
from gm.games.receipt_wars.receipts.reader.finding import Finding
from gm.games.receipt_wars.receipts.reader.labels import mentions
from gm.games.receipt_wars.receipts.reader.quantities import (
    CENT,
    SMALLEST_PACK,
    Multiple,
    column_quantity,
    is_a_topping,
    is_nameless,
    leading_quantity,
    marked_quantity,
    multiple_in,
    proved_quantity,
    quantities_align,
    quantities_lead,
    trailing_quantity,
)
from gm.games.receipt_wars.receipts.reader.rows import Row, is_heading
from gm.games.receipt_wars.receipts.reader.totals import TOTALS, Role, Sum

_TERMS_SHOWN = 20
_MOST_SECTIONS = 6
_LINES_OF_ONE_DISH = 4
_LEAST_SHARE = Decimal("0.7")  # Of the total, which the items make up before tax and service.
_NEVER_GOODS = (Role.DISCOUNT, Role.OTHER)


class _Layout(NamedTuple):
    """Where one till puts its quantities."""

    leading: bool
    in_a_column: bool
    has_multiples: bool
    """Whether any is given as `2 @ 0.85`."""


@dataclass(slots=True)
class _Line:
    row: Row
    quantity: int
    price: Decimal | None
    proved: bool = False


@dataclass(slots=True)
class Basket:
    lines: list[_Line] = field(default_factory=list)
    refunds: list[_Line] = field(default_factory=list)
    last_row: int = 0
    doubt: str = ""

    @property
    def pieces(self) -> int:
        return sum(line.quantity for line in self.lines)

    @property
    def cost(self) -> Decimal:
        return sum((line.price or 0 for line in self.lines), Decimal()) - self.discounts

    @property
    def discounts(self) -> Decimal:
        return sum((line.price for line in self.refunds if line.price), Decimal())

    def finding(self) -> Finding:
        terms = [str(line.quantity) for line in self.lines if line.quantity]
        if not terms:
            return Finding()
        shown = "+".join(terms[:_TERMS_SHOWN]) + "+…" * (len(terms) > _TERMS_SHOWN)
        return Finding(self.pieces, f"the quantities on {count(len(terms), 'line')}, {shown}", self.doubt)


def read_basket(rows: Sequence[Row], sums: Sequence[Sum]) -> Basket:
    """The items run down to the first total, or to a later one if the receipt is in sections."""
    if sum(each.role in TOTALS for each in sums) > 1:
        sums = [each for each in sums if not _is_fuel(each.entry.row)]
    closing = [each.row for each in sums if each.role in (*TOTALS, Role.CHANGE) and each.entry.label.clean]
    closing = closing or [each.row for each in sums if each.role in (Role.CASH, Role.CARD) and each.entry.label.clean]
    first = next((row.number for row in rows if row.amounts and row.number not in closing), len(rows))
    end, *later_ends = [row for row in closing if row > first][:_MOST_SECTIONS] or [len(rows)]
    basket = _basket_in(rows[:end], first, sums)
    if not _adds_up(basket, sums) and _adds_up(named_like_sums := _basket_in(rows[:end], first, sums, ()), sums):
        basket = named_like_sums  # Such as "Regular Fries" or "Promo Meal".
    largest = max((each.value for each in sums if each.role in TOTALS), default=0)
    for longer in (_basket_in(rows[:end], first, sums) for end in later_ends):
        added = longer.lines[len(basket.lines) :]
        called_for = basket.cost < largest * _LEAST_SHARE or all(
            line.proved and line.row.label.is_name for line in added
        )
        if added and called_for and _adds_up(longer, sums):
            basket = longer
    if not _adds_up(basket, sums) or basket.cost + basket.discounts < largest * _LEAST_SHARE:
        _drop_unlabelled_sums(basket, sums)
        basket.doubt = "No count is printed, and the lines that I read do not add up to the total."
    basket.last_row = max((line.row.number for line in basket.lines if line.price), default=0)
    return basket


def _basket_in(
    rows: Sequence[Row], first: int, sums: Sequence[Sum], never_goods: Collection[Role] = _NEVER_GOODS
) -> Basket:
    """From the column headings, or else from the first price."""
    heading = next((row for row in rows if is_heading(row) and any(r.amounts for r in rows[row.number :])), None)
    while 0 < first < len(rows) and _may_be_unpriced_item(rows[first - 1]):
        first -= 1
    # Above the total, "gift card" and "bar" are things to buy.
    unpaid = [each for each in sums if each.role not in (Role.CASH, Role.CARD)]
    roles = {each.row: each.role for each in unpaid if each.entry.label.clean or each.role in never_goods}
    roles |= {each.row: each.role for each in unpaid if each.role is Role.CHARGE and "%" in each.entry.row.text}
    basket, goods = Basket(), []
    for row in rows[heading.number + 1 if heading else first :]:
        if row.amounts and (row.amounts[-1].negative or roles.get(row.number) is Role.DISCOUNT):
            off = re.search(r"\d ?off ?\W?\d", row.text)  # `1.90 off 18.99`
            basket.refunds.append(_Line(row, 0, row.amounts[0 if off else -1].value))
        elif row.number not in roles and (_is_fuel(row) or not (row.label.clean and row.label.has("number", "total"))):
            goods.append(row)
        is_returned_deposit = row.label.has("deposit") and row.amounts and row.amounts[-1].negative
        if row.label.has("void", "deposit") and not is_returned_deposit:
            basket.doubt = "A deposit or a cancelled line may not count."
    _fill(basket, goods, heading)
    return basket


def _is_fuel(row: Row) -> bool:
    """A pump's sum is worded like a total, and is one item of the receipt."""
    return mentions(row.text, "pumped")


def _drop_unlabelled_sums(basket: Basket, sums: Sequence[Sum]) -> None:
    """Once the lines add up to a total, or to the next line, what follows is no item."""
    totals, running = {each.value for each in sums if each.role in TOTALS}, -basket.discounts
    for place, line in enumerate(basket.lines):
        if line.price and place and (running in totals or (place > 1 and running == line.price)):
            del basket.lines[place:]
            return
        running += line.price or 0


def _may_be_unpriced_item(row: Row) -> bool:
    return (leading_quantity(row) or 10) < 10 and not re.search(r"\d{3}|~|,", row.figures) and not row.label.clean


def _fill(basket: Basket, goods: Sequence[Row], heading: Row | None) -> None:
    layout = _layout(goods, heading)
    details: list[tuple[Row, Multiple]] = []
    for row in goods:
        price = row.amounts[-1].value if row.amounts else None
        multiple, proved = multiple_in(row), proved_quantity(row)
        if proved:
            if not (multiple and _describes_line_above(basket, row, price, proved)):
                basket.lines.append(_Line(row, proved, price, proved=True))
        elif multiple:
            details.append((row, multiple))
        elif _alters_line_above(basket, row, price) or (price == 0 and layout.leading and not leading_quantity(row)):
            basket.lines.append(_Line(row, 0, price))
            basket.doubt = basket.doubt or ("A line that looks like a topping is not counted." if price else "")
        else:
            _add_unproved(basket, row, price, layout)
    for row, multiple in details:
        _attach(basket, row, multiple)
    _join_split_lines(basket)


def _layout(goods: Sequence[Row], heading: Row | None) -> _Layout:
    leading = quantities_lead(goods)
    in_a_column = not leading and (bool(heading and heading.label.has("quantity")) or quantities_align(goods))
    return _Layout(leading, in_a_column, any(multiple.pieces > 1 for row in goods if (multiple := multiple_in(row))))


def _add_unproved(basket: Basket, row: Row, price: Decimal | None, layout: _Layout) -> None:
    """With no unit price to check it by, a quantity is known only by its mark or its place."""
    trailing = trailing_quantity(row, layout.has_multiples)
    given = marked_quantity(row) or trailing
    given = given or (leading_quantity(row) if layout.leading else column_quantity(row) if layout.in_a_column else None)
    if price is not None or given:
        basket.lines.append(_Line(row, given or 1, price))
    if trailing and trailing >= SMALLEST_PACK:
        basket.doubt = f"The x{trailing} may be the size of one pack."
    elif is_a_topping(row):
        basket.doubt = "A line that may be a topping is counted."
    elif price and not given:
        is_unmarked = layout.leading and row.label.is_name
        if is_unmarked or (leading_quantity(row) or column_quantity(row) or 1) > 1:
            basket.doubt = "The quantities on some lines are unclear."


def _alters_line_above(basket: Basket, row: Row, price: Decimal | None) -> bool:
    """ "Extra cheese" costs less than what it tops, where "Extra virgin olive oil" need not."""
    dearest_above = max((line.price or 0 for line in basket.lines[-_LINES_OF_ONE_DISH:]), default=0)
    return is_a_topping(row) and (not price or price < dearest_above)


def _describes_line_above(basket: Basket, row: Row, price: Decimal | None, quantity: int) -> bool:
    above = basket.lines[-1] if basket.lines else None
    if not above or above.proved or above.price != price or not is_nameless(row) or row.number - above.row.number > 1:
        return False
    above.quantity, above.proved = quantity, True
    return True


def _attach(basket: Basket, row: Row, multiple: Multiple) -> None:
    """`2 @ 0.85` on a row of its own belongs to the neighbour that costs 1.70."""
    near = [
        line for line in basket.lines + basket.refunds if abs(line.row.number - row.number) <= 2 and not line.proved
    ]
    for line in sorted(near, key=lambda line: abs(line.row.number - row.number)):
        if line.price and multiple.cost and abs(line.price - multiple.cost) <= CENT * 2:
            line.quantity, line.proved = multiple.pieces, True
            return
        if line.price and multiple.each and not multiple.cost and not line.price % multiple.each:
            line.quantity, line.proved = int(line.price / multiple.each), True
            return
    if multiple.cost and multiple.each and row.amounts:
        basket.lines.append(_Line(row, multiple.pieces, row.amounts[-1].value if row.amounts[1:] else multiple.cost))
        basket.lines.sort(key=lambda line: line.row.number)
    elif multiple.each is None and row.amounts:
        basket.lines.append(_Line(row, 1, row.amounts[-1].value))
    elif multiple.pieces > 1:
        basket.doubt = "A quantity does not match any price."


def _join_split_lines(basket: Basket) -> None:
    """A quantity and a name on one row, and the price on the row above or below, are one item."""
    for line in [line for line in basket.lines if line.price is None and line.quantity]:
        for other in reversed(basket.lines):
            bare = other.price is not None and is_nameless(other.row) and other.quantity
            if bare and abs(other.row.number - line.row.number) == 1:
                line.quantity = other.quantity if other.proved else line.quantity
                line.price, other.price, other.quantity = other.price, None, 0
                break
        else:
            above = [other.row for other in basket.lines if other.price and other.row.number < line.row.number]
            if above and line.row.indent > above[-1].indent:
                line.quantity = 0  # Set in under an item, it is part of that item: "2 Cream".
            else:
                basket.doubt = basket.doubt or "A line without a price is counted."


def _adds_up(basket: Basket, sums: Sequence[Sum]) -> bool:
    totals = [each.value for each in sums if each.role in TOTALS]
    charges = sum(each.value for each in sums if each.role is Role.CHARGE)
    # A line that only boasts of a saving has no sign, where a coupon has one.
    boasts = sum(line.price or 0 for line in basket.refunds if not line.row.amounts[-1].negative)
    costs = [basket.cost + back + extra for back in (0, boasts, basket.discounts) for extra in (0, charges)]
    return any(abs(total - cost) <= CENT * 3 for total in totals for cost in costs)
