"""The cases of `fairtale check`: the arguments of `play`, the lines typed so far, and a narration to judge."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import typer
from pydantic import BaseModel

from gm.cli import play
from gm.cli.options import wishes_from
from gm.cli.streams import complain
from gm.core.errors import DamagedError, FairtaleError, SetupError
from gm.core.files import entries_of, read_text
from gm.core.request import DiceMode
from gm.core.text import excerpt
from gm.games import load_game
from gm.narration.narrator import Silence
from gm.narration.validators import Verdict, verdicts
from gm.table.database import Database
from gm.table.log import parse_object, validated
from gm.table.opening import start_game
from gm.table.store import Store
from gm.table.table import Table

MAX_CASES_BYTES = 16 * 2**20


class _Case(BaseModel):
    id: str | int
    play: list[str]
    lines: list[str] = []
    text: str


def judge_cases(path: Path) -> Iterator[dict[str, Any]]:
    """A case that cannot be played gets a verdict that says so, and the others are still judged."""
    text = read_text(path, MAX_CASES_BYTES)
    if text.lstrip().startswith("["):
        raise DamagedError(f"{path} is one JSON array. Put each case on a line of its own, with no commas between.")
    if not (lines := entries_of(text)):
        raise DamagedError(f"{path} holds no cases.")
    for number, line in lines:
        case_id: str | int = f"line {number}"
        try:
            written = parse_object(line)
            case_id = written.get("id", case_id)
            case: _Case = validated(_Case, written)
            table = table_after(case.play, case.lines)
        except FairtaleError as error:
            complain(f"{path}, line {number}: {error}")
            yield {"id": case_id, "ok": False, "reasons": [str(error)], "refused": [], "error": True}
        else:
            refused = {written: verdict for written, verdict in verdicts_at(table, case.text) if verdict.reasons}
            reasons = [reason for verdict in refused.values() for reason in verdict.reasons]
            yield {"id": case_id, "ok": not reasons, "reasons": reasons, "refused": list(refused)}


def verdicts_at(table: Table, text: str) -> list[tuple[str, Verdict]]:
    """Each sentence of `text`, judged as the narration of the table's last turn."""
    head = table.history.head
    return verdicts(table.game, head.scene, text, table.history.scenes_before(head))


def table_after(arguments: Sequence[str], lines: Sequence[str], dice: DiceMode = DiceMode.MANUAL) -> Table:
    """Saved nowhere."""
    try:
        flags = _play_command().make_context("play", list(arguments), help_option_names=[]).params
    except typer.TyperException as error:
        raise SetupError(f"Those are not arguments of play. {error.format_message()}") from error
    game, wishes = load_game(flags["game"]), wishes_from(flags)
    table = start_game(game, wishes, _scratch_store(), Silence(), dice, flags["seed"] or 0)
    for line in lines:
        if not (reply := table.play(line)).accepted:
            raise SetupError(f"The line {excerpt(line)} is refused. {reply.message}")
    return table


@cache
def _play_command() -> Any:
    group: Any = typer.main.get_group(play.commands)
    return group.commands["play"]


@cache
def _scratch_store() -> Store:
    return Store(Database.in_memory())
