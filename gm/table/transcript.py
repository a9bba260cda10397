"""Transcripts: the log as JSON Lines, and the checking of one by playing it again."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from gm.core.errors import DamagedError, SetupError
from gm.core.files import entries_of
from gm.core.luck import Seed
from gm.core.text import one_line
from gm.table.history import History
from gm.table.log import FORMAT_VERSION, Header, Record, Source, check_version, parse_object, validated

MAX_TRANSCRIPT_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class Replayed:
    history: History
    seed: Seed | None
    """None until the game has ended."""


def transcript_lines(history: History, seed: Seed | None, first_turn: int = 0) -> Iterator[str]:
    if first_turn == 0:
        needs_version_2 = history.asides or any(record.dice for record in history.records)
        yield _line(history.header.model_dump(mode="json") | ({"version": FORMAT_VERSION} if needs_version_2 else {}))
    for record in history.records[first_turn:]:
        entry = record.model_dump(mode="json", exclude_defaults=True)
        yield _line(entry | {"seed": seed.secret} if seed and record.turn == history.first_ending else entry)


def replay(text: str) -> Replayed:
    """Raises DamagedError for the first line that is damaged or breaks a rule."""
    if not (lines := entries_of(text)):
        raise DamagedError("The file is empty.")
    with _blaming(lines[0][0]):
        history = _begin(lines[0][1])
        if len(lines) == 1:
            raise DamagedError("The header is not followed by the game's opening.")
    seed = _revealed_seed(history.header, (line for _, line in lines))
    for number, line in lines[1:]:
        with _blaming(number):
            entry = _as_written(parse_object(line))
            history.replay(validated(Record, entry), seed)
            ends_the_game = history.first_ending == len(history.records) - 1
            if ends_the_game and (seed is None or entry.get("seed") != seed.secret):
                raise DamagedError("The game ends here, but the seed that matches the header's hash is missing.")
            _check_intact(entry)
    return Replayed(history, seed)


def moves_before(history: History, round_number: int) -> list[Any]:
    """The moves that lead to the opening of a round, leaving out whatever was undone."""
    turn = history.begin_turn(None)
    moves, last_round = history.moves_to(history.head), 1
    while turn.request and (last_round := turn.request.round) < round_number and (played := next(moves, None)):
        turn.make(Source.EARLIER_GAME, played.move)
    if turn.request is None or turn.request.round != round_number:
        raise SetupError(f"That game has rounds 1 to {last_round}, so it cannot continue from round {round_number}.")
    return [played.move for played in turn.played]


def _line(entry: dict[str, Any]) -> str:
    # ASCII only, so that no console or editor can re-encode a name.
    return json.dumps(entry | {"check": _checksum(entry)})


def _checksum(entry: dict[str, Any]) -> str:
    content = {name: value for name, value in entry.items() if name != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:8]


def _as_written(entry: dict[str, Any]) -> dict[str, Any]:
    """Some editors and file systems decompose accents, which changes no word."""
    if entry.get("check") == _checksum(entry):
        return entry
    return parse_object(unicodedata.normalize("NFC", json.dumps(entry, ensure_ascii=False)))


def _check_intact(entry: dict[str, Any]) -> None:
    if entry.get("check") != _checksum(entry):
        raise DamagedError("This line has been changed since it was written: its checksum does not match.")


@contextmanager
def _blaming(line_number: int) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise DamagedError(one_line(str(error)), line_number) from error


def _begin(line: str) -> History:
    entry = _as_written(parse_object(line)) if line.lstrip().startswith("{") else {}
    if entry.get("format") != "fairtale":
        raise DamagedError("This is not the header of a Fairtale transcript. `fairtale export ID` writes one.")
    check_version(entry.get("version"), "The transcript")
    history = History(validated(Header, entry))
    _check_intact(entry)
    return history


def _revealed_seed(header: Header, lines: Iterable[str]) -> Seed | None:
    """Looked for first, so that a fudged die is named at its own line."""
    offered = (Seed(secret) for line in lines for secret in re.findall(r'"seed"\s*:\s*"([\w:-]+)"', line))
    return next((seed for seed in offered if seed.hash == header.seed_hash), None)
