"""Keeps the file of `--transcript` up to date as a game is played."""

import json
import os
from pathlib import Path

from gm.cli.streams import complain
from gm.core.errors import SetupError
from gm.core.files import decode
from gm.table.table import Table
from gm.table.transcript import transcript_lines

_ENOUGH_FOR_A_HEADER = 2**21


def check_transcript_path(path: Path | None, game_id: str | None = None) -> None:
    """A transcript may replace an earlier one of the same game, and nothing else."""
    if path is None:
        return
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise SetupError(f"Cannot write a transcript to {path}.")
    if path.is_file() and path.stat().st_size and (game_id is None or _id_in(path) != game_id):
        raise SetupError(f"{path} already holds something else. Name another file, or remove that one.")


class TranscriptFile:
    def __init__(self, path: Path | None, table: Table) -> None:
        self._path = path
        self._table = table
        self._turns_written = 0

    def update(self) -> None:
        history = self._table.history
        if self._path is None or self._turns_written == len(history.records):
            return
        lines = transcript_lines(history, self._table.seed, self._turns_written)
        try:
            with self._path.open("a" if self._turns_written else "w", encoding="utf-8", newline="\n") as file:
                file.writelines(f"{line}\n" for line in lines)
            self._turns_written = len(history.records)
        except OSError as error:
            complain(f"Cannot write {self._path}: {error.strerror}. `fairtale export {self._table.id}` has it all.")
            self._path = None


def _id_in(path: Path) -> object:
    with path.open("rb") as file:
        first_line = decode(file.read(_ENOUGH_FOR_A_HEADER)).lstrip().partition("\n")[0]
    try:
        return json.loads(first_line)["id"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
