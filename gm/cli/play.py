"""`play`, `resume`, `scenes` and `rules`."""

from typing import Annotated

import typer

from gm.cli import options as flag

commands = typer.Typer()


@commands.command(cls=flag.TakesGameOptions)
def play(
    context: typer.Context,
    game: flag.GameName,
    player: flag.Players = None,
    npc: flag.Npcs = None,
    option: flag.GameOptions = None,
    scene: flag.Scene = None,
    about: flag.About = None,
    pronoun: flag.Pronouns = None,
    dice: flag.Dice = None,
    seed: flag.ChosenSeed = None,
    transcript: flag.Transcript = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
    narrator: flag.NarratorName = None,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
    judge_model: flag.JudgeModel = None,
    style: flag.Style = None,
    length: flag.Length = None,
    reasoning: flag.Reasoning = None,
    tone: flag.Tone = None,
    deadline: flag.Deadline = None,
    token_cap: flag.TokenCap = None,
    show_rejected: flag.ShowRejected = False,
) -> None:
    """Start a game. Without seats, it asks who is playing."""
    from gm.cli.host import Host

    host = Host(flag.settings_from(context.params), as_json, plain, transcript, show_rejected)
    host.start(game, flag.wishes_from(context.params), dice, seed)


@commands.command()
def resume(
    context: typer.Context,
    game_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="By default, the one that changed last.")
    ] = None,
    scene: flag.Scene = None,
    about: flag.About = None,
    pronoun: flag.Pronouns = None,
    transcript: flag.Transcript = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
    narrator: flag.NarratorName = None,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
    judge_model: flag.JudgeModel = None,
    style: flag.Style = None,
    length: flag.Length = None,
    reasoning: flag.Reasoning = None,
    tone: flag.Tone = None,
    deadline: flag.Deadline = None,
    token_cap: flag.TokenCap = None,
    show_rejected: flag.ShowRejected = False,
) -> None:
    """Carry on with a saved game."""
    from gm.cli.host import Host

    host = Host(flag.settings_from(context.params), as_json, plain, transcript, show_rejected)
    host.resume(game_id, flag.staging_from(context.params))


@commands.command()
def scenes(plain: flag.Plain = False) -> None:
    """Show the ready-made scenes that --scene takes, with their casts."""
    from gm.cli.screen import Screen
    from gm.table.casting import ready_scenes

    screen = Screen(plain)
    for ready in ready_scenes().values():
        screen.say(f"{ready.name}: {ready.scene}", "bold")
        screen.say("\n".join(f"{part.name}, {part.about}" for part in ready.cast), "", "  ")
        screen.gap()


@commands.command()
def rules(game: flag.GameName, plain: flag.Plain = False) -> None:
    """Show a game's rulebook."""
    from gm.cli.screen import Screen
    from gm.games import load_game

    Screen(plain).say(load_game(game).rulebook.in_full())
