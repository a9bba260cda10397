"""How well the NPCs play: python -m benchmarks.strength [PART...] [--games N]"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, median
from time import perf_counter, process_time
from typing import Any, NamedTuple

from gm.analysis.simulation import play_out
from gm.analysis.workers import simulate
from gm.core.luck import Luck, QuickLuck
from gm.core.rivals import Level
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.games.age_shift.state import Choosing, Declare, State, Swap

NAMES = "Ann Ben Cal Dee Eve Fay Gus Hal Ivy Jon Kit Lou Mae Ned Oz Pam".split()
HABITS = ("steady", "cautious", "bold", "spiteful")
TABLES = ((30, 30), (18, 18, 18), (30, 25, 41), (12,) * 4, (12,) * 5, (10,) * 8, (9,) * 12)


class Trial(NamedTuple):
    """One seat's games. Whatever the wishes leave open is drawn afresh for each."""

    game: str
    wishes: Wishes
    watched: str
    games: int


def npcs(details: Sequence[object], temperaments: Sequence[str]) -> Wishes:
    return Wishes(
        npcs=[f"{name}:{each}:{kind}" for name, each, kind in zip(NAMES, details, temperaments, strict=False)]
    )


def sensible_person(state: State, who: str) -> Declare | Swap:
    """Takes the oldest age on offer. Asks for 2, or near the end for just enough to catch the leader."""
    leader = max((name for name in state.ages if name != who), key=state.ages.__getitem__)
    if isinstance(state.phase, Choosing):
        return Swap(who, leader)
    needs_three = state.bank <= 2 * len(state.ages) and state.ages[leader] - state.ages[who] >= 3
    return Declare(who, min(3 if needs_three else 2, state.bank))


def win_rate(trial: Trial) -> float:
    game, wins = load_game(trial.game), 0.0

    def choose(state: Any, who: str, luck: Luck) -> object:
        is_person = trial.game == "age-shift" and who in state.company.humans
        return sensible_person(state, who) if is_person else game.engine.choose(state, who, luck)

    engine = replace(game.engine, choose=choose)
    for number in range(trial.games):
        luck = QuickLuck(number)
        opening = engine.start(game.seating.arrange(trial.wishes, luck))[0]
        winners = engine.winners(play_out(engine, opening, luck)[0])
        wins += (trial.watched in winners) / len(winners)
    return wins / trial.games


def win_rates(trials: Sequence[Trial]) -> list[float]:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:
        return list(workers.map(win_rate, trials))


def with_interval(rate: float, games: int) -> str:
    return f"{rate:.3f} ± {1.96 * sqrt(rate * (1 - rate) / games):.3f}"


def optimum(games: int) -> Iterator[str]:
    """Age-Shift: cunning in the first seat, against steady rivals."""
    game = load_game("age-shift")
    for ages in ((30, 30), (18, 18, 18), (12, 12, 12, 12)):
        setup = game.seating.arrange(npcs(ages, ["cunning"] + ["steady"] * len(ages)), QuickLuck(0))
        began = perf_counter()
        simulate(game, setup, 1000, seed=2)
        seconds = perf_counter() - began
        rate = simulate(game, setup, 10 * games, seed=1).win_rate(NAMES[0]).value
        yield f"{ages}: {with_interval(rate, 10 * games)}; 1,000 games from cold in {seconds:.1f} s"


def _compare(game: str, details: Sequence[object], rivals: Sequence[str], seat: int, games: int) -> str:
    kinds = ("cunning", *HABITS)
    tables = [npcs(details, [*rivals[:seat], kind, *rivals[seat:]]) for kind in kinds]
    cunning, *others = win_rates([Trial(game, table, NAMES[seat], games) for table in tables])
    best, kind = max(zip(others, HABITS, strict=True))
    verdict = f"cunning {with_interval(cunning, games)}, steady {others[0]:.3f}, best other {best:.3f} ({kind})"
    place = f"seat {seat + 1} of {len(details)}, against {'/'.join(dict.fromkeys(rivals))}"
    return f"{place}: {verdict}{' BEATEN' * (best >= cunning)}"


def seats(games: int) -> Iterator[str]:
    """Age-Shift: each temperament in the first and the last seat, against rivals drawn from all five."""
    luck = QuickLuck(1)
    for ages in TABLES:
        for seat in (0, len(ages) - 1):
            rivals = [luck.pick([*HABITS, "cunning"] if len(ages) < 5 else HABITS) for _ in ages[1:]]
            yield f"aged {ages[0]}, {_compare('age-shift', ages, rivals, seat, games)}"


def melee(games: int) -> Iterator[str]:
    """Receipt Wars: each temperament in free-for-alls, with generated receipts and with level ones."""
    for size in (3, 4, 8):
        for stats, rivals in (("random", ["steady"] * size), ("random", HABITS * 2), ("5,5,5", HABITS[::-1] * 2)):
            yield f"{stats}, {_compare('receipt-wars', [stats] * size, rivals[: size - 1], 0, games)}"


def difficulty(games: int) -> Iterator[str]:
    """A sensible person against the cast that each level supplies. In Receipt Wars that is a steady player."""
    for game, player in (("age-shift", "Ada:18"), ("age-shift", "Ada:30"), ("receipt-wars", "Ada:random")):
        rates = win_rates(
            [Trial(game, Wishes([player], (), {"difficulty": level}), "Ada", 2 * games) for level in Level]
        )
        each = (f"{level} {with_interval(rate, 2 * games)}" for level, rate in zip(Level, rates, strict=True))
        yield f"{game}, {player}: {', '.join(each)}"


def _thinking_times(name: str, wishes: Wishes) -> list[float]:
    game, times = load_game(name), []

    def choose(state: object, who: str, luck: Luck) -> object:
        began = process_time()
        move = game.engine.choose(state, who, luck)
        times.append(process_time() - began)
        return move

    opening = game.engine.start(game.seating.arrange(wishes, QuickLuck(1)))[0]
    play_out(replace(game.engine, choose=choose), opening, QuickLuck(1))
    return times


def thinking(games: int) -> Iterator[str]:
    """Processor time for each decision of one game, in a new process. The slowest is the one that warms up."""
    tables = [("age-shift", [10_000] * size, ["cunning"] * size) for size in (2, 3, 4, 5, 12)]
    tables += [("age-shift", [10_000] * size, ["cunning", "bold", "bold", "bold"]) for size in (3, 4)]
    tables += [("receipt-wars", ["9,9,9"] * size, ["cunning"] * size) for size in (2, 16)]
    for game, details, kinds in tables:
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            *warm, cold = sorted(worker.submit(_thinking_times, game, npcs(details, kinds)).result())
        figures = f"median {median(warm) * 1e3:.2f} ms, mean {fmean(warm) * 1e3:.2f} ms, worst {warm[-1] * 1e3:.1f} ms"
        table = f"{len(details)} of {details[0]}, {'/'.join(dict.fromkeys(kinds))}"
        yield f"{game}, {table}: warm-up {cold:.2f} s; {figures}"


PARTS: dict[str, Callable[[int], Iterator[str]]] = {
    part.__name__: part for part in (optimum, seats, melee, difficulty, thinking)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=2000, help="for each figure; optimum plays 10 times as many")
    flags = parser.parse_args()
    for name in flags.parts or PARTS:
        if name not in PARTS:
            parser.error(f"there is no part called {name}")
        print(PARTS[name].__doc__)
        for line in PARTS[name](flags.games):
            print(f"  {line}", flush=True)
