"""Small tools for wording, and for keeping other people's text harmless."""

import re
import unicodedata
from collections.abc import Iterable

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u00ad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\uf8ff\ufeff"
    "\ufff9-\ufffb\U000e0000-\U000e007f\U000f0000-\U0010ffff]"
)
_TYPOGRAPHY = str.maketrans("‘’ʼ`´“”„–−", "'''''\"\"\"--")


def printable(text: str) -> str:
    """Drops whatever could steer a terminal or hide itself: escapes, direction overrides, private characters."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())


def unaccented(text: str) -> str:
    """Plain quotes, plain digits and no accents, so that text compares as a reader would compare it."""
    if text.isascii():
        return text.replace("`", "'")
    decomposed = unicodedata.normalize("NFKD", text.translate(_TYPOGRAPHY))
    return "".join(char for char in decomposed if not unicodedata.category(char).startswith("M"))


def fold(text: str) -> str:
    return unaccented(text).casefold()


def listing(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def excerpt(text: str, length: int = 40) -> str:
    """Somebody's words, short and safe enough to quote in a message."""
    line = one_line(text[: length * 4])
    return f'"{line}"' if len(line) <= length else f'"{line[:length]}..."'


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
