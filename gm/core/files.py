"""Reads the files that people bring, however their editor saved them."""

import codecs
from pathlib import Path

from gm.core.errors import DamagedError, SetupError
from gm.core.text import one_line

MAX_PIECES = 3_000_000
"""Lines, objects and lists in a JSON Lines file. Each takes far more memory than its few bytes."""

# UTF-32's marks come first, because one of them begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    name = one_line(str(path))
    try:
        with path.expanduser().open("rb") as file:
            content = b"" if (too_large := path.expanduser().stat().st_size > limit) else file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise SetupError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from error
    if too_large or len(content) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
        raise DamagedError(f"{name} is larger than the limit of {size}.")
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit))


def decode(content: bytes) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = announced_encoding(content)
    text = content.decode(encoding, errors="replace") if encoding else decode_unmarked(content)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def entries_of(text: str) -> list[tuple[int, str]]:
    """A JSON Lines file's numbered lines, less blank ones, comments and the fence of a pasted code block."""
    if sum(map(text.count, "\n{[")) > MAX_PIECES:
        raise DamagedError(f"The file has more than {MAX_PIECES:,} lines, objects and lists.")
    lines = enumerate(text.split("\n"), start=1)
    return [
        (number, line) for number, line in lines if line.strip() and not line.lstrip().startswith(("#", "//", "```"))
    ]


def announced_encoding(start: bytes) -> str | None:
    """The encoding that a byte-order mark names, or that the zero bytes of unmarked UTF-16 give away."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    sample = start[:200]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode_unmarked(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
