"""Gathers the commands."""

from typing import Annotated

import typer

from gm.cli import analysis, mcp, narrating, play, receipt, replay, saves, serve
from gm.cli.options import Plain
from gm.games import game_to_explain, game_to_start

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (play, saves, replay, receipt, analysis, narrating, serve, mcp):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def fairtale(
    context: typer.Context,
    plain: Plain = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A game master that cannot cheat. With no command, it offers to resume or start a game."""
    if version:
        from importlib.metadata import version as installed

        print(f"fairtale {installed('fairtale')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from gm.cli.welcome import welcome

        welcome(plain)


def _command_names() -> set[str]:
    return set(typer.main.get_group(app).commands)


def spoken_arguments(arguments: list[str]) -> list[str]:
    """Lets `fairtale start the age-shift game` and `fairtale age-shift rules` work as they do in the chat."""
    words = next((place for place, argument in enumerate(arguments) if argument.startswith("-")), len(arguments))
    phrase, flags = " ".join(arguments[:words]), arguments[words:]
    if game := game_to_start(phrase) or (
        words == 1 and phrase not in _command_names() and game_to_start(f"play {phrase}")
    ):
        return ["play", game, *flags]
    if game := game_to_explain(phrase):
        return ["rules", game, *flags]
    return arguments
