"""A fighter's three numbers as a person types them: `3,5,2`, or `21:36:45, 12, $23.96 @ Corner Shop`."""

import re
import unicodedata

from gm.core.errors import SetupError
from gm.core.numerals import with_digits
from gm.core.text import excerpt, fold, one_line
from gm.games.receipt_wars.state import Receipt, Stats

MAX_SHOP_LENGTH = 40
EXAMPLE = "21:36:45, 12, $23.96"

_TIME = r"([01]?\d|2[0-4]) ?[:h.] ?([0-5]\d)(?: ?[:.] ?([0-5]\d))?(?: ?[ap]\.?m\b\.?| ?uhr\b| ?h\b)?"
_ITEMS = r"(\d{1,4})(?: ?[^\W\d]+\.?)?"
_GROUPED = r"\d{1,3}(?:[ ,.']\d{3}){1,3}(?:[.,]\d{1,2})?|\d{1,2}(?:,\d\d){1,3},\d{3}(?:\.\d\d)?"
_AMOUNT = rf"{_GROUPED}|\d{{0,12}}[.,]\d{{1,3}}|\d{{1,12}}"
_CURRENCY = r"(?:[a-z]{0,3}¤|[a-z]{1,7}\.?)?"
_TOTAL = rf"-? ?{_CURRENCY} ?-?({_AMOUNT})(?:[.,]?-)? ?{_CURRENCY}"
_BETWEEN = r"(?: ?[,;/|] ?| )(?:and )?"


def read_typed_stats(text: str) -> Stats | None:
    """Speed, Might and Brain, in range or not. None if it is something else."""
    match = re.fullmatch(r"(-?\d{1,9})[ ,/]+(-?\d{1,9})[ ,/]+(-?\d{1,9})", fold(text[:50]).strip(), re.ASCII)
    return Stats(*map(int, match.groups())) if match else None


def write_stats(stats: Stats) -> str:
    return ",".join(map(str, stats))


def read_printed(text: str) -> Receipt | None:
    """The time, the items and the total in that order, with any shop first, or after `@` or "from"."""
    if text.strip().count("\n") > 2:
        return None
    numbers, shop = re.split(r"@| (?:from|at) (?=\D)|$", one_line(text[:200]), maxsplit=1)
    if not shop and (named := re.fullmatch(r"([^\W\d][^,;:]*?)[,;:]? (\d\d?[:h.]\d\d.*)", numbers)):
        shop, numbers = named.groups()
    pattern = rf"(?P<time>{_TIME}){_BETWEEN}(?P<items>{_ITEMS}){_BETWEEN}(?P<total>{_TOTAL})"
    if not (match := re.fullmatch(pattern, _plain(numbers), re.ASCII)):
        return None
    return Receipt(read_time(match["time"]), read_items(match["items"]), read_total(match["total"]), shop_name(shop))


def write_printed(receipt: Receipt) -> str:
    """What `read_printed` reads back."""
    return f"{receipt.time}, {receipt.items}, {receipt.total}" + (f" @ {receipt.shop}" if receipt.shop else "")


def is_time(text: str) -> bool:
    return ":" in text and bool(re.fullmatch(_TIME, _plain(text), re.ASCII))


def read_time(text: str) -> str:
    if not (match := re.fullmatch(_TIME, _plain(text), re.ASCII)):
        raise SetupError(f"A time looks like 21:36 or 9:36:45 PM, and {excerpt(text)} does not.")
    return ":".join(filter(None, match.groups()))


def read_items(text: str) -> int:
    if not (match := re.fullmatch(_ITEMS, with_digits(_plain(text)), re.ASCII)):
        raise SetupError(f"The number of items is a whole number such as 12, and {excerpt(text)} is not.")
    return int(match[1])


def read_total(text: str) -> str:
    if not (match := re.fullmatch(_TOTAL, _plain(text), re.ASCII)):
        raise SetupError(f"A total looks like $23.96 or 23,96 €, and {excerpt(text)} does not.")
    return plain_amount(match[1])


def plain_amount(printed: str) -> str:
    """With a decimal point and no thousands separator. The digits, and so the root, stay as they are."""
    marks = re.findall(r"[.,]", printed)
    whole, _, decimals = printed.rpartition(marks[-1]) if marks else (printed, "", "")
    only_groups_thousands = len(decimals) == 3 and whole.strip("0") and len(set(marks)) == 1
    if only_groups_thousands or re.search(r"[ ']\d", decimals):
        whole, decimals = whole + decimals, ""
    return (re.sub(r"\D", "", whole).lstrip("0") or "0") + (f".{decimals}" if decimals else "")


def shop_name(text: str) -> str:
    """Words alone, so that no card or telephone number can be kept as part of a name."""
    words = re.sub(r"[^\w&'. -]|_", " ", one_line(text[: MAX_SHOP_LENGTH * 4])).split()
    if sum(char.isdigit() for word in words for char in word) > 3:
        words = [word for word in words if not any(map(str.isdigit, word))]
    return " ".join(words)[:MAX_SHOP_LENGTH].strip(" .-&'")


def _plain(text: str) -> str:
    return "".join("¤" if unicodedata.category(char) == "Sc" else char for char in fold(one_line(text[:200])))
