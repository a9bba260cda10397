"""`odds`, `simulate` and `review`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import options as flag
from gm.cli.streams import print_json
from gm.core.errors import DamagedError, SetupError

MAX_GAMES = 10**9
MAX_WORKERS = 61  # The most that Windows can wait for.

commands = typer.Typer()
odds = typer.Typer(help="Work out exact odds.", no_args_is_help=True)
commands.add_typer(odds, name="odds")

Pool = Annotated[str, typer.Argument(help="Dice, such as d12+d4, 2d8 or none.")]
Fighter = Annotated[str, typer.Argument(help="Speed, Might and Brain, such as 3,5,2.")]


@odds.command()
def contest(pool: Pool, against: Pool, as_json: flag.Json = False) -> None:
    """One pool of dice against another, in Expedition."""
    from gm.games.expedition.contest_odds import describe, fractions
    from gm.games.expedition.dice import read_pool

    pools = read_pool(pool), read_pool(against)
    print_json(fractions(*pools)) if as_json else print(describe(*pools))


@odds.command()
def duel(first: Fighter, second: Fighter, as_json: flag.Json = False) -> None:
    """One fighter against another, in Receipt Wars."""
    from gm.games.receipt_wars.odds import describe_duel, duel_chances, read_stats

    fighters = read_stats("The first fighter", first), read_stats("The second fighter", second)
    print_json(duel_chances(*fighters)) if as_json else print(describe_duel(*fighters))


@commands.command(cls=flag.TakesGameOptions)
def simulate(
    context: typer.Context,
    game: flag.GameName,
    player: flag.Players = None,
    npc: flag.Npcs = None,
    option: flag.GameOptions = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_GAMES, help="How many to play.")] = 1000,
    seed: flag.ChosenSeed = None,
    workers: Annotated[int | None, typer.Option(metavar="N", min=1, max=MAX_WORKERS, help="One for each core.")] = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
) -> None:
    """Play a table many times, and count who wins."""
    from gm.cli.simulating import run_simulation

    run_simulation(game, flag.wishes_from(context.params), games, seed, workers, as_json, plain)


@commands.command()
def review(
    source: Annotated[
        Path | None, typer.Argument(metavar="[GAME]", help="An id or a transcript. By default, the last to finish.")
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the chart there as well.")] = None,
    as_json: flag.Json = False,
    plain: flag.Plain = False,
) -> None:
    """Go over a finished game: chances, mistakes and luck."""
    from gm.analysis.review_text import review_text
    from gm.analysis.svg import review_svg
    from gm.cli.playback import load_game_record
    from gm.cli.screen import Screen
    from gm.table.review import review_of

    if svg and svg.suffix.lower() != ".svg" and svg.is_file():
        raise SetupError(f"{svg} exists and is no SVG file, so I will not write over it.")
    source = source or Path(_last_to_finish())
    try:
        reviewed = review_of(load_game_record(source).history)
    except DamagedError as error:
        raise DamagedError(f"{source}, line {error.line}: {error}") from error
    if svg:
        try:
            svg.write_text(review_svg(reviewed), encoding="utf-8")
        except OSError as error:
            raise SetupError(f"Cannot write {svg}: {error.strerror}.") from error
    if as_json:
        print_json(reviewed.to_json())
    else:
        screen = Screen(plain)
        screen.say(review_text(reviewed, screen.columns_for_drawing if "utf" in sys.stdout.encoding.lower() else 0))


def _last_to_finish() -> str:
    from gm.cli.saves import open_store
    from gm.games import load_game, playable_names

    for saved in open_store().games():
        if saved.over and saved.game in playable_names() and load_game(saved.game).analysis.solver:
            return saved.id
    raise SetupError("There is no finished game to review yet. `fairtale games` lists the saved ones.")
