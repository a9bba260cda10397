"""`mcp`."""

from contextlib import suppress
from importlib.util import find_spec

import typer

from gm.cli import options as flag
from gm.core.errors import SetupError, install_advice

commands = typer.Typer()


@commands.command()
def mcp(context: typer.Context, narrator: flag.NarratorName = None) -> None:
    """Let an assistant host a game: an MCP server on stdio."""
    if not find_spec("mcp"):
        raise SetupError(f"The MCP server needs the mcp extra. {install_advice('mcp')}")
    from gm.mcp_server import create_server
    from gm.narration.choice import choose_narrator

    settings = flag.settings_from(context.params)
    choose_narrator(settings)  # A bad setting is said once, here, and not at every call.
    with suppress(KeyboardInterrupt):
        create_server(settings.narrator).run()
