"""Sets up the position that a test case describes: the arguments of `play`, and the lines typed so far."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import typer

from gm.cli import play
from gm.cli.options import wishes_from
from gm.core.errors import SetupError
from gm.core.request import DiceMode
from gm.core.text import excerpt
from gm.games import load_game
from gm.narration.narrator import Silence
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.store import Store
from gm.table.table import Table


def table_after(arguments: Sequence[str], lines: Sequence[str]) -> Table:
    """Played with manual dice, and saved nowhere."""
    try:
        flags = _play_command().make_context("play", list(arguments), help_option_names=[]).params
    except typer.TyperException as error:
        raise SetupError(f"Those are not arguments of play. {error.format_message()}") from error
    game, wishes = load_game(flags["game"]), wishes_from(flags)
    table = start_game(game, wishes, _scratch_store(), Silence(), DiceMode.MANUAL, flags["seed"] or 0)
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
