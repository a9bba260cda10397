"""Pig: roll for as long as you dare."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gm import kit


@dataclass(frozen=True)
class Pig:
    scores: dict[str, int]
    goal: int
    pot: int = 0
    _turns: int = 0
    _is_choosing: bool = False

    @property
    def who(self) -> str:
        return list(self.scores)[self._turns % len(self.scores)]


class Bust(NamedTuple):
    who: str
    lost: int


class Banked(NamedTuple):
    who: str
    points: int
    score: int


def start(table: kit.Table) -> Pig:
    return Pig(dict.fromkeys(table.names, 0), table.numbers["goal"])


def ask(pig: Pig) -> kit.Choose | kit.Roll | kit.Over:
    if winners := [name for name, score in pig.scores.items() if score >= pig.goal]:
        return kit.Over(winners)
    now = pig._turns // len(pig.scores) + 1
    if pig._is_choosing:
        return kit.Choose(pig.who, ["push", "hold"], round=now, question=f"the pot is {pig.pot}.")
    return kit.Roll(pig.who, [6], round=now)


def apply(pig: Pig, move: kit.Chose | kit.Rolled) -> tuple[Pig, list[Bust | Banked]]:
    passed_on = replace(pig, pot=0, _turns=pig._turns + 1, _is_choosing=False)
    match move:
        case kit.Rolled(who, (1,)):
            return passed_on, [Bust(who, pig.pot)]
        case kit.Rolled():
            return replace(pig, pot=pig.pot + move.total, _is_choosing=True), []
        case kit.Chose(who, "hold"):
            score = pig.scores[who] + pig.pot
            return replace(passed_on, scores=pig.scores | {who: score}), [Banked(who, pig.pot, score)]
    return replace(pig, _is_choosing=False), []


def npc(pig: Pig, asked: kit.Choose, luck: kit.Luck) -> str:
    is_enough = pig.pot >= 10 + luck.below(10) or pig.scores[asked.who] + pig.pot >= pig.goal
    return "hold" if is_enough else "push"


GAME = kit.Game(__name__, start, ask, apply, npc=npc)
