"""Takes in whatever a player offers as a fighter: stats, a receipt's numbers, its text or its file."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from gm.core.errors import DamagedError, SetupError
from gm.core.files import read_bytes
from gm.core.text import excerpt, fold, listing, word_set
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.receipt_wars.engine import check_stats
from gm.games.receipt_wars.receipts import printed
from gm.games.receipt_wars.receipts.fighters import FIELDS, root_of, stats_of
from gm.games.receipt_wars.receipts.reader.finding import Reading
from gm.games.receipt_wars.state import Receipt, Stats

MADE_UP = "random"

_READERS: dict[str, Callable[[str], str | int]] = {
    "time": printed.read_time,
    "items": printed.read_items,
    "total": printed.read_total,
}
_QUESTIONS = {
    "time": "What is the latest time on it?",
    "items": "How many items are on it?",
    "total": "What is the final price?",
}
_AGREEMENT = word_set("yes y yep yeah ok okay right correct sure")
_FORMS = f"three stats (3,5,2), a receipt's time, items and total ({printed.EXAMPLE}), its text"


def take_in(name: str, given: str, wishes: Wishes) -> Stats | Receipt | None:
    """None asks for a generated receipt."""
    if fold(given[:10]) == MADE_UP:
        return None
    if stats := printed.read_typed_stats(given):
        return check_stats(name, stats)
    if receipt := _as_printed(name, given):
        return receipt
    if wishes.interviewer and printed.is_time(given):
        return _completed({"time": _checked("time", given)}, ["items", "total"], "", wishes.interviewer)
    reading = _read(name, given, wishes)
    return _confirmed(reading, wishes.interviewer) if wishes.interviewer else as_read(name, reading)


def _as_printed(name: str, given: str) -> Receipt | None:
    """Three fields with a fault in one are refused by that field."""
    receipt, fields = printed.read_printed(given), re.split("; ?|, ", given[:200].partition("@")[0])
    try:
        if receipt:
            stats_of(receipt)  # Refuses a number without a root (R2).
        elif len(fields) == len(FIELDS) and "\n" not in given and re.search(r"\d", fields[0] + fields[1]):
            for field, text in zip(FIELDS, fields, strict=True):
                _checked(field, text.strip())
    except SetupError as error:
        raise SetupError(f"{name}'s receipt: {error}") from error
    return receipt


def as_read(name: str, reading: Reading) -> Receipt:
    """With nobody to ask, a doubtful number stands with a warning, and a missing one is an error."""
    instead = f"Give the three stats instead, such as {name}:3,5,2, or the numbers, such as {name}:{printed.EXAMPLE}."
    values = {field: finding.value for field, finding in reading.findings.items()}
    if unread := [field for field, value in values.items() if value is None]:
        raise SetupError(f"I cannot read the {listing(unread)} on {name}'s receipt. {instead}")
    if zeros := [field for field in FIELDS if not reading.root(field)]:
        raise SetupError(f"The {listing(zeros)} on {name}'s receipt is all zeros, and has no root (R2). {instead}")
    return _receipt(values, reading.shop, tuple(reading.unsure))


def read_file(path: Path, interviewer: Interviewer | None = None) -> Reading:
    from gm.games.receipt_wars.receipts.reader.document import MAX_FILE_SIZE, needs_ocr, read_document

    content = read_bytes(path, MAX_FILE_SIZE)
    with interviewer.working("Reading the receipt...") if interviewer and needs_ocr(content) else nullcontext():
        return read_document(content)


def _read(name: str, given: str, wishes: Wishes) -> Reading:
    try:
        if "\n" in given:
            from gm.games.receipt_wars.receipts.reader.document import read_pasted

            return read_pasted(given)
        if wishes.may_read_files and (path := _file_meant(given)):
            return read_file(path, wishes.interviewer)
    except DamagedError as error:
        raise SetupError(f"{name}'s receipt: {error}") from error
    problem = f"I cannot make a fighter of {excerpt(given)}" if given else f"{name} needs a receipt"
    raise SetupError(f"{problem}. Give {_FORMS}{', its file' * wishes.may_read_files} or the word {MADE_UP}.")


def _file_meant(given: str) -> Path | None:
    """A file dragged into a terminal arrives quoted, escaped or as a URL."""
    bare = given.strip("'\"")
    for spelling in (given, bare, re.sub(r"\\(.)", r"\1", bare), unquote(bare.removeprefix("file://"))):
        if spelling and os.path.exists(os.path.expanduser(spelling)):  # noqa: PTH110, PTH111 - these never raise
            return Path(spelling)
    return Path(bare) if re.search(r"\.[a-zA-Z]{3,4}$|^[.~]?/", bare) else None


def _confirmed(reading: Reading, interviewer: Interviewer) -> Receipt:
    interviewer.tell(str(reading))
    values = {field: finding.value for field, finding in reading.findings.items() if reading.root(field)}
    to_ask = reading.unsure
    if not to_ask and fold(interviewer.ask("Are all three right?", "yes")).strip(" .!") not in _AGREEMENT:
        to_ask = list(FIELDS)
    return _completed(values, to_ask, reading.shop, interviewer)


def _completed(values: Mapping[str, object], to_ask: list[str], shop: str, interviewer: Interviewer) -> Receipt:
    for field in to_ask:
        offered = str(values.get(field, ""))
        answer = ask_until_valid(interviewer, _QUESTIONS[field], offered, partial(_checked, field, offered=offered))
        values = {**values, field: answer}
    return _receipt(values, shop)


def _checked(field: str, answer: str, offered: str = "") -> str | int:
    value = _READERS[field](offered if offered and fold(answer) in _AGREEMENT else answer)
    root_of(field, value)  # Refuses a number without a root (R2).
    return value


def _receipt(values: Mapping[str, object], shop: str, unsure: tuple[str, ...] = ()) -> Receipt:
    return Receipt(str(values["time"]), int(str(values["items"])), str(values["total"]), shop, unsure)
