"""A turn's time early and late in a game, and what a long game costs to reopen: python -m benchmarks.turns"""

import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from gm.core.settings import load_settings
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import resume_game, start_game
from gm.table.store import Store
from gm.table.table import Table
from gm.table.transcript import replay, transcript_lines

ANSWERS = {"declaration": "I'll go for two", "exchange_target": "Mira"}
ROUNDS_TIMED = 20


def play_to(table: Table, last_round: int) -> list[float]:
    """Each turn's milliseconds, from the typed line to the saved narration."""
    reply, times = table.look(), []
    while reply.awaiting and reply.state["round"] <= last_round:
        started = time.perf_counter()
        reply = table.say(ANSWERS.get(reply.awaiting.kind, "roll"))
        times.append((time.perf_counter() - started) * 1000)
    return times


def cost(job: Callable[[], object]) -> str:
    started = time.perf_counter()
    job()
    seconds = time.perf_counter() - started
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{seconds * 1000:.0f} ms, {peak / 2**20:.1f} MB"


def exported(table: Table) -> str:
    return "\n".join(transcript_lines(table.history, table.seed))


def main(home: str) -> None:
    store = Store(Database.open(load_settings(home=home)))
    wishes = Wishes(["Ada:5000"], ["Mira:25:bold", "Bram:41:steady"])
    table = start_game(load_game("age-shift"), wishes, store, Storyteller(), chosen_seed=1)
    for first in (1, 181, 1000):
        play_to(table, first - 1)
        last = first + ROUNDS_TIMED - 1
        times = play_to(table, last)
        print(
            f"Rounds {first} to {last}: a turn's median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
        )
        print(f"  resume {cost(partial(resume_game, table.id, store, Storyteller()))}")
        print(f"  export {cost(partial(exported, table))}")
        print(f"  replay {cost(partial(replay, exported(table)))}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
