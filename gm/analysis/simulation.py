"""Plays one table many times, on the engine of live play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Any, NamedTuple

from gm.core.game import AnyGame, Engine
from gm.core.luck import Luck, QuickLuck
from gm.core.request import Need

_Z = 1.959964
"""For an interval of 95%."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(slots=True)
class Results:
    """Whole numbers only, so that they add up to the same in any order."""

    games: int = 0
    steps: int = 0
    wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By the winner, and by how many shared the win."""
    sums: Counter[str] = field(default_factory=Counter)
    squares: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Results") -> None:
        self.games += other.games
        self.steps += other.steps
        self.wins.update(other.wins)
        self.sums.update(other.sums)
        self.squares.update(other.squares)

    def win_rate(self, name: str) -> Estimate:
        """With Wilson's interval. Shared wins vary less than it supposes, so it errs on the wide side."""
        rate = fsum(games / sharers for (winner, sharers), games in self.wins.items() if winner == name) / self.games
        pull = _Z**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return Estimate(rate, max(middle - reach, 0.0), min(middle + reach, 1.0))

    @property
    def means(self) -> Mapping[str, Estimate]:
        means = {}
        for name, total in self.sums.items():
            variance = (self.squares[name] * self.games - total**2) / (self.games * max(self.games - 1, 1))
            mean, reach = total / self.games, _Z * sqrt(variance / self.games)
            means[name] = Estimate(mean, mean - reach, mean + reach)
        return means


def play_out(engine: Engine[Any, Any, Any, Any], state: object, luck: Luck) -> tuple[Any, int]:
    """The final state, and the number of decisions and rolls that led to it."""
    ask, apply, steps = engine.request, engine.apply, 0
    while request := ask(state):
        make = engine.choose if request.need is Need.CHOICE else engine.roll
        for who in request.who:
            state = apply(state, make(state, who, luck))[0]
        steps += len(request.who)
    return state, steps


def play_games(game: AnyGame, setup: object, seed: int, numbers: range) -> Results:
    """A game's dice follow from the seed and its own number, whoever plays it and whenever."""
    results, opening = Results(games=len(numbers)), game.engine.start(setup)[0]
    for number in numbers:
        state, steps = play_out(game.engine, opening, QuickLuck(f"{seed}/{number}"))
        results.steps += steps
        winners = game.engine.winners(state)
        for winner in winners:
            results.wins[winner, len(winners)] += 1
        for name, value in game.analysis.tallies(state).items():
            results.sums[name] += value
            results.squares[name] += value**2
    return results
