"""A receipt's text as rows, each with its sums of money and the label before each."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from gm.core.text import fold, one_line
from gm.games.receipt_wars.receipts.printed import plain_amount
from gm.games.receipt_wars.receipts.reader.labels import Label, any_of, read_label

MAX_ROW_LENGTH = 200

DATE = (
    r"(?<![\d.,])(?:(?:19|20)\d\d(?P<iso>[-/.]) ?[01]?\d(?P=iso) ?[0-3]?\d"
    r"|[0-3]?\d ?(?P<mark>[-/.]) ?[0-3]?\d ?(?P=mark) ?(?:(?:19|20)\d\d(?!:)|\d\d(?![.,]\d\d\b)))"
)
_CLOCK = r"\d?\d ?: ?[0-5]\d(?: ?: ?[0-5]\d)?(?![.,]?\d)|\d?\d\.[0-5]\d ?(?:[ap]m|uhr)\b"
_PERCENTAGE = r"(?<![\d.,])\d{1,2}(?:[.,]\d{1,3})? ?%|(?<=\d[.,]\d\d)\d\d%"
_PUNCTUATION = str.maketrans("‚—–×·", ",--x.")
_SIGNS = "$€£¥₹"
_CENTS = r"(?:\d{1,3}(?:[,.']\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}|\d{1,7})?[.,]\d\d"
_WHOLE = r"\d{1,3}(?:[,.']\d{3})+|\d{1,7}(?:[.,]\d{1,3})?"


class Amount(NamedTuple):
    printed: str
    """With a decimal point, and no sign or thousands separator."""
    negative: bool
    start: int
    end: int
    usual: bool = True
    """False when it lacks the decimals that the receipt's other amounts have."""

    @property
    def value(self) -> Decimal:
        return Decimal(self.printed)


class Row(NamedTuple):
    number: int
    printed: str
    text: str
    """Folded, and with split numbers mended."""
    figures: str
    """`text` with its dates, times and percentages blanked out."""
    amounts: tuple[Amount, ...]
    label: Label
    indent: int = 0

    @property
    def shown(self) -> str:
        """For the player's own eyes, and even so without anything that could be a card's number."""
        return re.sub(r"\d{4}(?:[ -]\d{4}){2,}|\d{9,}|(?<=[*xX]{3}) ?\d{3,}", "…", self.printed)


class Entry(NamedTuple):
    """A label and the amounts after it. `TAX .52 BAL 41.88` is two."""

    row: Row
    label: Label
    amounts: tuple[Amount, ...]

    @property
    def amount(self) -> Amount:
        return self.amounts[-1]


def read_rows(text: str) -> list[Row]:
    raw_lines = [raw for whole in text.splitlines() if one_line(raw := whole[: MAX_ROW_LENGTH * 4])]
    lines = [one_line(raw)[:MAX_ROW_LENGTH] for raw in raw_lines]
    folded = [fold(line.translate(_PUNCTUATION)) for line in lines]
    drops_zeros = any(re.search(r"[a-z@] \.\d\d\b", line) for line in folded)
    mended = [_mended(line, drops_zeros) for line in folded]
    figures = [re.sub(f"{DATE}|{_CLOCK}|{_PERCENTAGE}", lambda found: "~" * len(found[0]), line) for line in mended]
    in_cents = sum(len(_amounts(line, _CENTS)) for line in figures) >= 2
    rows = []
    for number, (raw, line, plain, figure) in enumerate(zip(raw_lines, lines, mended, figures, strict=True)):
        label = read_label(figure)
        amounts = _amounts(figure, _CENTS) or _whole_amounts(figure, label, in_cents)
        rows.append(Row(number, line, plain, figure, amounts, label, indent=len(raw) - len(raw.lstrip())))
    return rows


def with_amount_of(row: Row, giver: Row | None) -> Row:
    """The row without its own amount, and with the giver's."""
    end = row.amounts[0].start if row.amounts else len(row.text)
    text, figures = row.text[:end].rstrip(f" -{_SIGNS}"), row.figures[:end].rstrip(f" -{_SIGNS}")
    if giver is None:
        return row._replace(text="", figures="", amounts=(), label=read_label(""))
    given = giver.amounts[0]
    printed = "-" * given.negative + given.printed
    amount = given._replace(start=len(text) + 1 + given.negative, end=len(text) + 1 + len(printed))
    words = re.sub(rf"[-{_SIGNS} ]*\d*[.,]? ?\d+\D*$", "", row.printed) if row.amounts else row.printed
    return Row(
        row.number, f"{words} {printed}", f"{text} {printed}", f"{figures} {printed}", (amount,), read_label(figures)
    )


def read_entries(rows: Sequence[Row]) -> list[Entry]:
    return [entry for row in rows for entry in _entries(row)]


def _mended(line: str, drops_zeros: bool) -> str:
    """OCR reads `14.87` as `14 . 87`, and `10.50` as `1O.5O`."""
    line = re.sub(r"(?<=\d)o(?=o?[.,][\do]{2})|(?<=\d[.,])o(?=[\do]\b)", "0", line)
    line = re.sub(r"(?<=\d[.,]\d)o\b", "0", line)
    line = re.sub(r"^\W*t ?o ?t ?a ?[l1i](?![a-z\d.,])", "total", line)
    line = re.sub(r"(?<![a-z])(rs|rp|kr)\.(?=\d)", r"\1 ", line)  # The point of `Rs.399` is no decimal point.
    line = re.sub(r"(?<=\d) ?([.,]) (\d\d)(?=\W*(?:[a-z]{1,3}\W*)?$| \d+[.,])", r"\1\2", line)
    line = re.sub(r"(?<= \.) (?=\d\d$)", "", line)
    before = rf"[{_SIGNS}] ?" if drops_zeros else r"(?<![\d.,])"
    line = re.sub(rf"({before}\d{{1,4}}) ([.,]\d\d)(?!\d)", r"\1\2", line)
    if re.match(any_of("total"), line):
        return re.sub(r"(?<![\d.,])(\d{1,3}) (\d{3},\d\d)(?!\d)", r"\1.\2", line)
    return line


def _amounts(figures: str, shape: str, usual: bool = True) -> tuple[Amount, ...]:
    found = []
    for match in re.finditer(rf"(?<!\d)(?<!\d[.,])(?:{shape})(?![.,]?\d)", figures):
        before, after = figures[: match.start()], figures[match.end() :]
        if not match[0][0].isdigit() and re.search(r"[a-z.]$", before) and not re.search(r"\brm$", before):
            continue  # "No.12" is no price.
        measure = any_of("measures")
        if re.match(rf" ?(?=[a-z]{{2}}){measure}(?![a-wyz])|l ?[\d@x]| ?{any_of('currency')}? ?/ ?{measure}", after):
            continue  # Nor is a weight, or the price of a kilo.
        minus = re.search(rf"(?<![-\d])-(?:[{_SIGNS}] ?|rm ?)?$", before)
        negative = bool(
            minus or re.match(r"-(?![-\d])| -[a-z]?$", after) or (before.endswith("(") and after[:1] == ")")
        )
        found.append(Amount(plain_amount(match[0]), negative, *match.span(), usual))
    return tuple(found)


def _whole_amounts(figures: str, label: Label, in_cents: bool) -> tuple[Amount, ...]:
    """Amounts without cents stand at the end of a row. Among prices with cents, only a labelled one is believed."""
    labelled = label.clean and label.has("total", "due", "cash", "change", "sub", "currency")
    if (in_cents and not labelled) or (label.clean and label.has("items", "quantity", "number") and in_cents):
        return ()
    ending = rf"(?:[.,/]?[-=]| ?[{_SIGNS}円*]| ?{any_of('currency')}| [a-z])?"
    tail = re.search(rf"(?:(?:^|[ :=@x{_SIGNS}]|(?<=[a-z]))-?(?:{_WHOLE}))+{ending}$", figures)
    if not tail or not (labelled or re.search(rf"\d\d|[{_SIGNS}]", tail[0])):
        return ()
    amounts = _amounts(" " * tail.start() + tail[0].replace(".-", "").replace(",-", ""), _WHOLE, usual=not in_cents)
    return tuple(amount for amount in amounts if amount is amounts[-1] or amount.value >= 20)


def _entries(row: Row) -> Iterator[Entry]:
    entry, start = None, 0
    for amount in row.amounts:
        label = read_label(row.figures[start : amount.start])
        if entry and (label.letters < 3 or label.ideas == {"currency"}):
            entry = entry._replace(amounts=(*entry.amounts, amount))
        else:
            yield from [entry] if entry else []
            entry = Entry(row, label, (amount,))
        start = amount.end
    if entry:
        # "23.96 TOTAL" has its label last.
        label_last = len(row.amounts) == 1 and not entry.label.letters and row.label.clean
        yield entry._replace(label=row.label) if label_last else entry


def is_heading(row: Row) -> bool:
    """Such as `QTY ITEM PRICE AMOUNT`."""
    kinds = row.label.ideas & {"column", "quantity", "items", "total"}
    wordy = row.label.strange <= row.label.letters / 2 and not re.search(r"\d", row.figures)
    return wordy and not row.label.has("number") and len(kinds) >= 2 + bool(re.match(any_of("total"), row.text))
