"""Fairtale's speed beside its peers': python -m benchmarks.speed [--open-spiel PYTHON] [--llm COMMAND]

Each pair is timed in turns, several times over, and each side keeps its best time.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

_TIMED = """
from time import process_time
began = process_time()
units = work()
print((process_time() - began) / units)
"""

_AGE_SHIFT = """
from gm.analysis.simulation import play_games
from gm.core.luck import QuickLuck
from gm.core.wishes import Wishes
from gm.games import load_game
game = load_game("age-shift")
setup = game.seating.arrange(Wishes(npcs=[f"{name}:18:steady" for name in ("Ada", "Bram", "Mira")]), QuickLuck(1))
def work():
    return play_games(game, setup, 1, range(1000)).steps
"""

_PIG = """
import random, pyspiel
game, luck = pyspiel.load_game("pig"), random.Random(1)
def work(steps=0):
    while steps < 200_000:
        state = game.new_initial_state()
        while not state.is_terminal():
            # Pig's die is fair, so one even pick serves for rolls and decisions alike. It is pig's quickest driver.
            state.apply_action(luck.choice(state.legal_actions()))
            steps += 1
    return steps
"""

_OUR_ODDS = """
from gm.games.expedition.contest_odds import contest_odds
from gm.games.expedition.rules import RUNGS
def work():
    return len([contest_odds(pool, against) for pool in RUNGS for against in RUNGS])
"""

_ICEPOOL_ODDS = """
import icepool
from gm.games.expedition.rules import RUNGS
def score(pool):
    return icepool.Pool([icepool.d(sides) for sides in pool]).highest(1).sum() if pool else icepool.Die([1])
def odds(pool, against):
    outcomes = (score(pool) - score(against)).map(lambda by: (by > 0) + (by >= 5) - (by < 0) - (by <= -5))
    return [outcomes.probability(each) for each in (2, 1, 0, -1, -2)]
def work():
    return len([odds(pool, against) for pool in RUNGS for against in RUNGS])
"""

_NEW_GAME = ["play", "age-shift", "--player", "Ada:30", "--npc", "Mira:25", "--npc", "Bram:41"]

Timer = Callable[[], float]


class Comparison(NamedTuple):
    work: str
    ours: Timer
    peer: Timer | None
    target: float
    as_speed: bool
    """Whether the ratio is of speeds, and should be high, or of times, and should be low."""


def time_a_unit(program: str, python: str = sys.executable) -> Timer:
    """Runs in a new process, so that every cache is cold. Imports are not timed."""
    return lambda: float(subprocess.run([python, "-c", program + _TIMED], capture_output=True, check=True).stdout)


def time_to_finish(command: Sequence[str]) -> Timer:
    def timer() -> float:
        began = perf_counter()
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return perf_counter() - began

    return timer


def time_to_prompt(command: Sequence[str]) -> Timer:
    """On a pseudo-terminal, so that the colours and the line editor are loaded as they are for a person."""

    def timer() -> float:
        screen, terminal = os.openpty()
        began, shown = perf_counter(), b""
        with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as game:
            os.close(terminal)
            while b">" not in shown.partition(b"how many years")[2]:
                shown += os.read(screen, 4096)
            seconds = perf_counter() - began
            game.kill()
        os.close(screen)
        return seconds

    return timer


def comparisons(open_spiel: str, llm: str | None) -> list[Comparison]:
    fairtale = [sys.executable, "-m", "gm"]
    has_open_spiel = subprocess.run([open_spiel, "-c", "import pyspiel"], capture_output=True).returncode == 0
    pig = time_a_unit(_PIG, open_spiel) if has_open_spiel else None
    llm_help = time_to_finish([llm, "--help"]) if llm else None
    start = time_to_prompt([*fairtale, *_NEW_GAME, "--narrator", "storyteller"])
    return [
        Comparison("a step of Age-Shift, beside OpenSpiel's pig", time_a_unit(_AGE_SHIFT), pig, 0.15, True),
        Comparison(
            "odds for a pair of rungs, beside icepool", time_a_unit(_OUR_ODDS), time_a_unit(_ICEPOOL_ODDS), 5, True
        ),
        Comparison("fairtale --help, beside llm --help", time_to_finish([*fairtale, "--help"]), llm_help, 0.3, False),
        Comparison("start to first prompt, beside llm --help", start, llm_help, 0.8, False),
    ]


def report(comparison: Comparison, turns: int) -> str:
    if comparison.peer is None:
        return f"{comparison.work}: not measured, as the peer is not installed"
    ours, peer = map(min, zip(*((comparison.ours(), comparison.peer()) for _ in range(turns)), strict=True))
    ratio = peer / ours if comparison.as_speed else ours / peer
    holds = ratio >= comparison.target if comparison.as_speed else ratio <= comparison.target
    target = "times the speed, target at least" if comparison.as_speed else "of the time, target at most"
    times = f"{_duration(ours)} against {_duration(peer)}"
    return f"{comparison.work}: {times} = {ratio:.3g} {target} {comparison.target}: {'holds' if holds else 'MISSED'}"


def _duration(seconds: float) -> str:
    return f"{seconds * 1e6:.2f} us" if seconds < 0.01 else f"{seconds * 1e3:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open-spiel", default=sys.executable, metavar="PYTHON", help="a Python that has open_spiel")
    parser.add_argument("--llm", default="llm", metavar="COMMAND", help="the llm command")
    parser.add_argument("--turns", type=int, default=7)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"FAIRTALE_HOME": home, "LLM_USER_PATH": home, "TERM": "xterm-256color"}
        for name in ("FAIRTALE_DATABASE_URL", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        for comparison in comparisons(flags.open_spiel, shutil.which(flags.llm)):
            print(report(comparison, flags.turns), flush=True)


if __name__ == "__main__":
    main()
