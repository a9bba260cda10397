"""Standard input and output, on any console and in any encoding."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator

from gm.core.files import decode, encoding_of
from gm.core.text import printable, unaccented

MAX_INPUT_LINE = 64 * 2**10

_STAND_INS = {"→": "->", "✓": "yes", "✗": "no", "★": "*", "·": "-", "—": "-", "…": "...", "×": "x"}


def prepare_streams() -> None:
    codecs.register_error("stand_ins", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_ins")


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def input_lines() -> Iterator[str]:
    """Each line as soon as it arrives. Of an overlong line only the start is kept, which is enough to refuse it."""
    if sys.stdin is None:
        return
    raw = sys.stdin.buffer
    start = raw.peek() if isinstance(raw, io.BufferedReader) else b""
    # Only UTF-16 and UTF-32 must be known before lines can be cut. Latin-1 keeps the bytes of any other for later.
    wide = encoding_of(start[:256]) if b"\0" in start[:4] else None
    text = io.TextIOWrapper(raw, wide or "latin-1", errors="replace")
    try:
        while line := text.readline(MAX_INPUT_LINE):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_INPUT_LINE)
            yield (line if wide or line.isascii() else decode(line.encode("latin-1"))).strip().lstrip("\ufeff")
    finally:
        if not raw.closed:
            text.detach()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    plain = _STAND_INS.get(char) or unaccented(char)
    return plain if plain.isascii() else "?", error.start + 1


def print_file(lines: Iterable[str]) -> None:
    """In UTF-8 if it is going to a file, whatever the console's own encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    for line in lines:
        print(line)
