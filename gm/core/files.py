"""Reads the files that people bring, however their editor saved them."""

from collections.abc import Sequence
from pathlib import Path

from gm.core.errors import DamagedError, SetupError
from gm.core.text import one_line

MAX_PIECES = 3_000_000
"""Lines, objects and lists in a JSON Lines file. Each takes far more memory than its few bytes."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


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


def decode(content: bytes, rarer: Sequence[str] = ()) -> str:
    """Text with `\\n` line ends. Each of the `rarer` encodings makes a short text likelier to be mistaken."""
    text = content.decode(encoding_of(content, rarer), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def encoding_of(content: bytes, rarer: Sequence[str] = ()) -> str:
    import chardet

    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=(*_ENCODINGS, *rarer))
    return found["encoding"] or "utf-8"


def entries_of(text: str) -> list[tuple[int, str]]:
    """A JSON Lines file's numbered lines, less blank ones, comments and the fence of a pasted code block."""
    if sum(map(text.count, "\n{[")) > MAX_PIECES:
        raise DamagedError(f"The file has more than {MAX_PIECES:,} lines, objects and lists.")
    lines = enumerate(text.split("\n"), start=1)
    return [
        (number, line) for number, line in lines if line.strip() and not line.lstrip().startswith(("#", "//", "```"))
    ]
