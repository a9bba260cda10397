"""Transcripts: the log as JSON Lines, and the checking of one by playing it again."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm.core.errors import DamagedError, SetupError
from gm.core.luck import Seed
from gm.core.text import one_line
from gm.table.history import History
from gm.table.log import Header, Record, check_version, read_move, validated

MAX_TRANSCRIPT_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class Replayed:
    history: History
    seed: Seed | None
    """None until the game has ended."""


def transcript_lines(history: History, seed: Seed, first_turn: int = 0) -> Iterator[str]:
    if first_turn == 0:
        yield _line(history.header.model_dump(mode="json"))
    for record in history.records[first_turn:]:
        entry = record.model_dump(mode="json", exclude_defaults=True)
        yield _line(entry | {"seed": seed.secret} if record.turn == history.first_ending else entry)


def replay(text: str) -> Replayed:
    """Raises DamagedError for the first line that is damaged or breaks a rule."""
    entries = [(number, _parsed(line)) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if not entries:
        raise DamagedError("The file is empty.")
    number, entry = entries[0]
    try:
        history = History(_header(entry))
        _check_intact(entry)
        seed = _revealed_seed(history.header, entries)
        for number, entry in entries[1:]:  # noqa: B007 - the handler reports the line
            if entry is None:
                raise DamagedError("This line is not a whole JSON object.")
            history.replay(validated(Record, entry), seed)
            ends_the_game = history.first_ending == len(history.records) - 1
            if ends_the_game and (seed is None or entry.get("seed") != seed.secret):
                raise DamagedError("The game ends here, but the seed that matches the header's hash is missing.")
            _check_intact(entry)
        if not history.records:
            raise DamagedError("The header is not followed by the game's opening.")
    except DamagedError as error:
        raise DamagedError(one_line(str(error)), number) from error
    return Replayed(history, seed)


def moves_before(history: History, round_number: int) -> list[Any]:
    """The moves that lead to the opening of a round, leaving out whatever was undone."""
    turn = history.begin_turn(None)
    path = reversed(list(history.path(history.head)))
    moves = (read_move(history.game, move) for position in path for move in history.records[position.turn].moves)
    last_round = 1
    while turn.request and (last_round := turn.request.round) < round_number and (played := next(moves, None)):
        turn.make(*played)
    if turn.request is None or turn.request.round != round_number:
        raise SetupError(f"That game has rounds 1 to {last_round}, so it cannot continue from round {round_number}.")
    return [played.move for played in turn.played]


def _line(entry: dict[str, Any]) -> str:
    # ASCII only, so that no console or editor can re-encode a name.
    return json.dumps(entry | {"check": _checksum(entry)})


def _checksum(entry: dict[str, Any]) -> str:
    content = {name: value for name, value in entry.items() if name != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:8]


def _check_intact(entry: dict[str, Any] | None) -> None:
    if entry is None or entry.get("check") != _checksum(entry):
        raise DamagedError("This line has been changed since it was written: its checksum does not match.")


def _parsed(line: str) -> dict[str, Any] | None:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None


def _header(entry: dict[str, Any] | None) -> Header:
    if entry is None or entry.get("format") != "fairtale":
        raise DamagedError("This is not the header of a Fairtale transcript. `fairtale export ID` writes one.")
    check_version(entry.get("version"), "The transcript")
    header: Header = validated(Header, entry)
    return header


def _revealed_seed(header: Header, entries: list[tuple[int, dict[str, Any] | None]]) -> Seed | None:
    offered = (Seed(one_line(str(entry["seed"]))) for _, entry in entries if entry and "seed" in entry)
    return next((seed for seed in offered if seed.hash == header.seed_hash), None)
