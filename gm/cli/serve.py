"""`serve`."""

import sys
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from typer import Option

from gm.cli import options as flag
from gm.core.errors import SetupError

if TYPE_CHECKING:
    from gm.server.config import ServerConfig

commands = typer.Typer()


@commands.command()
def serve(
    context: typer.Context,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    lan: Annotated[bool, Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[str | None, Option(metavar="ADDRESS", help="Listen there, not on loopback.")] = None,
    public_url: Annotated[str | None, Option(metavar="URL", help="Where a hosted server is reached.")] = None,
    workers: Annotated[int, Option(min=1, max=64, metavar="N", help="More than one needs PostgreSQL.")] = 1,
    rate: Annotated[int | None, Option(min=1, metavar="N", help="Requests a second from one address.")] = None,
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
) -> None:
    """Serve the table in a browser, and the HTTP API."""
    from gm.narration.choice import choose_narrator
    from gm.server import exposure, launch
    from gm.table.database import Database

    settings = flag.settings_from(context.params)
    if workers > 1 and not settings.database_url:
        raise SetupError("Several workers share PostgreSQL. Set FAIRTALE_DATABASE_URL, or leave out --workers.")
    # Whatever would stop a worker is said once, here, in plain words.
    choose_narrator(settings)
    Database.open(settings).close()
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with launch.listen(host, port) as listener:
        port = listener.getsockname()[1]
        config = exposure.configure(settings.home, host, port, public_url, rate)
        _greet(config, exposure.http_address(host, port))
        launch.run(listener, settings, config, workers, log_requests=config.hosted or not sys.stderr.isatty())


def _greet(config: "ServerConfig", listening_at: str) -> None:
    import segno

    print(f"Fairtale is at {config.address or listening_at}")
    if config.hosted:
        print(f"It listens on {listening_at}")
    elif not (config.exposed and config.key):
        print("Only this machine can reach it. To let phones join, add --lan.")
    elif sys.stdout.isatty():
        link = f"{config.address}/#key={quote(config.key.get_secret_value(), safe='')}"
        print(f"To start games, open this link or scan it. It holds the server's key.\n\n  {link}\n")
        segno.make_qr(link).terminal(compact=True, border=2)
        print("Players need only the code that a game shows.")
    else:
        # Output that is not a terminal is somebody's log.
        segno.make_qr(f"{config.address}/").terminal(compact=True, border=2)
        print("Starting a game takes the key: FAIRTALE_SERVER_KEY, or else server.key in Fairtale's home folder.")
    print("Ctrl-C stops it. Every game is saved.", flush=True)
