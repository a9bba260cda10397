"""`replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import options as flag
from gm.cli.streams import print_json
from gm.core.errors import DamagedError

commands = typer.Typer()


@commands.command()
def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A transcript, or the id of a saved game.")],
    pace: Annotated[float | None, typer.Option(metavar="SECONDS", min=0, max=600, help="Between turns.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter between turns.")] = False,
    continue_from: Annotated[int | None, typer.Option(metavar="ROUND", help="Start a new game from there.")] = None,
    dice: flag.Dice = None,
    transcript: flag.Transcript = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
    narrator: flag.NarratorName = None,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
) -> None:
    """Check a transcript against the rules, and play its story back."""
    from gm.cli.playback import load_game_record, play_back, verdict

    try:
        replayed = load_game_record(file)
    except DamagedError as error:
        if not as_json:
            raise DamagedError(f"{file}, line {error.line}: {error}") from error
        print_json({"valid": False, "line": error.line, "message": str(error)})
        raise typer.Exit(1) from error
    if continue_from is not None:
        from gm.cli.host import Host

        host = Host(flag.settings_from(context.params), as_json, plain, transcript)
        host.continue_from(replayed.history, continue_from, dice)
    elif as_json:
        print_json(verdict(replayed))
    else:
        play_back(replayed, pace, step, plain)
