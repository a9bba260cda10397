"""`games`, `export` and `delete`."""

import sys
from dataclasses import asdict
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

import typer

from gm.cli import options as flag
from gm.cli.streams import print_file, print_json
from gm.core.errors import SetupError

if TYPE_CHECKING:
    from gm.table.store import Store

commands = typer.Typer()

GameId = Annotated[str, typer.Argument(metavar="ID", help="As `fairtale games` lists it.")]


class Format(StrEnum):
    JSONL = auto()
    MD = auto()


@commands.command()
def games(as_json: flag.Json = False) -> None:
    """List the saved games, the latest first."""
    from gm.games import game_names

    saved_games = open_store().games()
    for saved in saved_games:
        if as_json:
            print_json(asdict(saved) | {"changed": f"{saved.changed:%Y-%m-%dT%H:%M:%SZ}"})
        else:
            glance = saved.glance if saved.game in game_names() else "(this game is not installed)"
            print(f"{saved.id}  {saved.changed.astimezone():%Y-%m-%d %H:%M}  {saved.game:<12}  {glance}")
    if not saved_games and not as_json:
        print("There is no saved game yet. `fairtale` starts one.")


@commands.command()
def export(
    game_id: GameId,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False, help="md is the tale.")] = Format.JSONL,
    as_json: flag.Json = False,
) -> None:
    """Print a game's transcript, or its tale in Markdown."""
    from gm.narration.narrator import Silence
    from gm.table.opening import resume_game
    from gm.table.tale import tale_lines
    from gm.table.transcript import transcript_lines

    if as_json and form is Format.MD:
        raise SetupError("The tale is Markdown, not JSON. Leave out --json or --format.")
    table = resume_game(game_id, open_store(), Silence())
    history = table.history
    print_file(tale_lines(history, table.revealed_seed) if form is Format.MD else transcript_lines(history, table.seed))


@commands.command()
def delete(
    game_id: GameId, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False
) -> None:
    """Remove a saved game for good."""
    if not yes and sys.stdin.isatty() and not typer.confirm("Delete this game for good?"):
        return
    open_store().delete(game_id)
    print("Deleted.")


def open_store() -> "Store":
    from gm.core.settings import load_settings
    from gm.table.database import Database
    from gm.table.store import Store

    return Store(Database.open(load_settings()))
