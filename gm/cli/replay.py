"""`replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import options as flag
from gm.cli.saves import Format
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
    retell: Annotated[bool, typer.Option("--retell", help="Tell it anew. A narrator or a scene implies this.")] = False,
    form: Annotated[Format | None, typer.Option("--format", case_sensitive=False, help="Print it as a file.")] = None,
    scene: flag.Scene = None,
    about: flag.About = None,
    pronoun: flag.Pronouns = None,
    dice: flag.Dice = None,
    transcript: flag.Transcript = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
    narrator: flag.NarratorName = None,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
    style: flag.Style = None,
    length: flag.Length = None,
    reasoning: flag.Reasoning = None,
    tone: flag.Tone = None,
    deadline: flag.Deadline = None,
    token_cap: flag.TokenCap = None,
) -> None:
    """Check a transcript against the rules, and play its story back."""
    from gm.cli.playback import Playback, load_game_record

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
        return
    playback, staging = Playback(replayed), flag.staging_from(context.params)
    # A script that passes --narrator with --json wants the verdict, and no model's bill.
    if retell or staging or tone or ((narrator or model) and not as_json):
        playback.retell(flag.settings_from(context.params), staging)
    if as_json:
        playback.print_verdict()
    elif form:
        playback.print_file(as_tale=form is Format.MD)
    else:
        playback.play(pace, step, plain)
