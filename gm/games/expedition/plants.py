"""E10, E11: what grows in a world."""

from dataclasses import dataclass

from gm.core.luck import Luck
from gm.games.expedition.people import NAMES
from gm.games.expedition.rules import RULEBOOK


@dataclass(frozen=True, slots=True)
class Plant:
    name: str
    sort: str
    nutrition: int
    cooking_value: int
    cooking_difficulty: int
    taste: str

    @property
    def poisonous(self) -> bool:
        return self.nutrition < 0

    @property
    def about(self) -> str:
        values = f"nutrition {self.nutrition}, cooking value {self.cooking_value}"
        sort = f"poisonous {self.taste} {self.sort}" if self.poisonous else f"{self.taste} {self.sort}"
        return f"{sort}, {values}, cooking difficulty {self.cooking_difficulty}"

    @property
    def cooked(self) -> int:
        return self.nutrition + self.cooking_value

    @property
    def in_plain_words(self) -> str:
        if self.poisonous:
            return f"a poisonous {self.taste} {self.sort}"
        worth = f"worth {self.nutrition}"
        if self.cooking_value > 0:
            worth += f" raw and {self.cooked} cooked"
        return f"{'an' if self.taste[0] in 'aeiou' else 'a'} {self.taste} {self.sort}, {worth}"


def draw_plants(luck: Luck) -> tuple[Plant, ...]:
    numbers, names = RULEBOOK.numbers, NAMES["plants"]
    beginnings = luck.shuffled(names["beginnings"].split())
    return tuple(
        Plant(
            name=beginnings.pop() + luck.pick(names["endings"][sort]),
            sort=sort,
            nutrition=luck.pick(numbers["nutrition"]),
            cooking_value=luck.pick(numbers["cooking_values"]),
            cooking_difficulty=luck.below(numbers["max_cooking_difficulty"]) + 1,
            taste=luck.pick(numbers["tastes"]),
        )
        for sort in numbers["sorts"]
        for _ in range(numbers["plants_of_a_sort"])
    )
