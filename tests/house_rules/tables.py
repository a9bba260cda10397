"""Tables under house rules that are drawn at random, for the suites that every game must pass."""

from random import Random
from typing import NamedTuple


class HouseTable(NamedTuple):
    game: str
    players: list[str]
    npcs: list[str]
    options: dict[str, str]

    def __hash__(self):
        return hash(self.stem)

    @property
    def stem(self):
        return " ".join(map("=".join, self.options.items()))


def random_house_rules(draw, youngest):
    """Each is chosen about half the time."""
    offered = {
        "start": str(draw.randint(1, youngest - 1)),
        "needs": ",".join(map(str, sorted([draw.randint(2, 8), *(draw.randint(2, 12) for _ in range(3))]))),
        "doubles": "1",
        "swap": "optional",
        "win": draw.choice(["closest", "first"]),
    }
    return {option: value for option, value in offered.items() if draw.random() < 0.55}


def _age_shift(seed):
    options = random_house_rules(Random(seed), youngest=14)
    return HouseTable("age-shift", ["Ada:15"], ["Mira:14:cunning", "Bram:17:bold"], options)


HOUSE_TABLES = [
    *map(_age_shift, (1, 3, 4, 8)),
    HouseTable("age-shift", ["Ada:19", "Bo:16"], ["Mira:15"], {"ages": "Ada:9,Bo:13,Mira:7", "round": "4"}),
    HouseTable("receipt-wars", ["Ada:4,6,4"], ["Cy:5,8,6:cunning"], {"handicap": "auto"}),
]
