"""Runs a simulation from the command line, and shows what came of it."""

import secrets
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter

from gm.analysis.simulation import Estimate, Results
from gm.analysis.workers import simulate
from gm.cli.streams import print_json
from gm.core.luck import Seed
from gm.core.text import count
from gm.core.wishes import Wishes
from gm.games import load_game


def run_simulation(
    name: str, wishes: Wishes, games: int, seed: int | None, workers: int | None, as_json: bool, plain: bool
) -> None:
    """Whatever the flags leave open is drawn once, just as `play` draws it with the same seed."""
    game = load_game(name)
    seed = secrets.randbelow(10**6) if seed is None else seed
    setup = game.arrange(wishes, Seed.new(seed))
    game = game.form_for(setup)
    began = perf_counter()
    with _progress_bar(games, shown=sys.stderr.isatty() and not plain) as progress:
        results = simulate(game, setup, games, seed, workers, progress)
    seconds = perf_counter() - began
    contenders = game.analysis.contenders(game.engine.start(setup)[0]) or {name: "" for name, _ in sorted(results.wins)}
    if as_json:
        print_json(
            {"games": results.games, "steps": results.steps, "seconds": round(seconds, 6), "seed": seed}
            | _figures(results, contenders)
        )
        return
    print(f"{game.rulebook.title}: {count(results.games, 'game')} with seed {seed}, in {seconds:.1f} seconds.")
    for name, about in contenders.items():
        rate, low, high = results.win_rate(name)
        print(f"  {rate:6.1%}  ({low:.1%} to {high:.1%})  {name}{f', {about}' if about else ''}")
    for name, (mean, low, high) in results.means.items():
        print(f"  {mean:6.3f}  ({low:.3f} to {high:.3f})  {name.replace('_', ' ')} on average")
    print(f"{'A percentage is a share of the wins. ' * bool(contenders)}Brackets hold the 95% confidence interval.")


def _figures(results: Results, contenders: Mapping[str, str]) -> dict[str, object]:
    def interval(estimate: Estimate) -> list[float]:
        return [round(estimate.low, 6), round(estimate.high, 6)]

    rates = {name: results.win_rate(name) for name in contenders}
    figures: dict[str, object] = {
        "seats": contenders,
        "win_rate": {name: rate.value for name, rate in rates.items()},
        "win_rate_interval": {name: interval(rate) for name, rate in rates.items()},
    }
    for name, mean in results.means.items():
        figures |= {f"mean_{name}": mean.value, f"mean_{name}_interval": interval(mean)}
    return figures


@contextmanager
def _progress_bar(games: int, shown: bool) -> Iterator[Callable[[int], object]]:
    if not shown:
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress("Playing", *columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)
