"""Spreads a simulation over the cores. The clock sizes the batches, and has no say in any result."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from time import perf_counter

from gm.analysis.simulation import Results, play_games
from gm.core.errors import SetupError
from gm.core.game import AnyGame
from gm.core.processes import follow_the_parent
from gm.games import load_game

_SECONDS_A_BATCH = 0.1
_SECONDS_WORTH_SHARING = 1.0

Batch = tuple[Results, float]
"""With the seconds that it took."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    game: AnyGame,
    setup: object,
    games: int,
    seed: int,
    workers: int | None = None,
    progress: Callable[[int], object] = lambda _: None,
) -> Results:
    """By default it uses every core, unless the job would be done before they had started."""
    game.seating.check(setup)
    game.engine.start(setup)
    job, results = _Job(game, setup, games, seed), Results()
    for batch in job.run(workers):
        results.add(batch)
        progress(results.games)
    return results


class _Job:
    def __init__(self, game: AnyGame, setup: object, games: int, seed: int) -> None:
        self._game, self._setup, self._seed = game, setup, seed
        self._left = range(games)
        self._size = 1
        self._seconds_a_game = 0.0

    def run(self, workers: int | None) -> Iterator[Results]:
        if workers is None:
            began = perf_counter()
            while self._left and not self._is_worth_sharing(perf_counter() - began):
                yield self._play_here()
        if (workers := min(workers or cores(), len(self._left))) > 1 and (pool := _open_pool(workers)):
            yield from self._play_in(pool, workers)
        while self._left:
            yield self._play_here()

    def _is_worth_sharing(self, seconds_so_far: float) -> bool:
        # The first game may have paid for a solver's warming up, so it says little about the rest.
        is_warm = self._left.start > 1 and seconds_so_far > _SECONDS_A_BATCH
        return is_warm and self._seconds_a_game * len(self._left) > _SECONDS_WORTH_SHARING

    def _play_here(self) -> Results:
        return self._noted(_timed(self._game, self._setup, self._seed, self._next_numbers()))

    def _play_in(self, pool: ProcessPoolExecutor, workers: int) -> Iterator[Results]:
        """Only a few batches are ever waiting, however many games there are."""
        running: set[Future[Batch]] = set()
        try:
            while self._left or running:
                while self._left and len(running) < 2 * workers:
                    running.add(pool.submit(_work, self._game.name, self._setup, self._seed, self._next_numbers()))
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (self._noted(future.result()) for future in done)
        except BrokenExecutor as error:
            raise SetupError("A worker stopped before its games were done. Try again with --workers 1.") from error
        finally:
            pool.shutdown(cancel_futures=True)

    def _next_numbers(self) -> range:
        numbers, self._left = self._left[: self._size], self._left[self._size :]
        return numbers

    def _noted(self, batch: Batch) -> Results:
        results, seconds = batch
        self._seconds_a_game = max(seconds, 1e-9) / results.games
        self._size = max(1, min(4 * self._size, int(_SECONDS_A_BATCH / self._seconds_a_game)))
        return results


def _open_pool(workers: int) -> ProcessPoolExecutor | None:
    """None on a system that cannot share work between processes."""
    with suppress(OSError, NotImplementedError):
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), follow_the_parent)
    return None


def _work(game_name: str, setup: object, seed: int, numbers: range) -> Batch:
    return _timed(load_game(game_name).form_for(setup), setup, seed, numbers)


def _timed(game: AnyGame, setup: object, seed: int, numbers: range) -> Batch:
    began = perf_counter()
    return play_games(game, setup, seed, numbers), perf_counter() - began
