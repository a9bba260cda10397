"""E12, E13: who goes on an expedition, and the bonds between them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from gm.core.data import load_data
from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.core.names import name_words
from gm.core.scene import Character
from gm.core.text import excerpt, listing
from gm.games.expedition.dice import Pool, spell_pool
from gm.games.expedition.rules import RULEBOOK, RUNGS

NAMES = load_data("rules/expedition-names.toml")
SETTINGS = (*NAMES["kinds"], "mixed")
_CHANCE_OF_A_TITLE = 0.08
_PRONOUNS = {"male": "he", "female": "she"}

Skill = Literal["foraging", "exploring"]
Pair = tuple[str, str]
Bonds = Mapping[Pair, int]
"""Each pair's rung. Strangers are left out."""


@dataclass(frozen=True)
class Person:
    name: str
    title: str = ""
    sex: str = ""
    age: int = 0
    kind: str = ""
    traits: tuple[str, ...] = ()
    foraging: Pool = ()
    exploring: Pool = ()
    friendliness: Pool = ()

    def skill(self, skill: Skill) -> Pool:
        return self.foraging if skill == "foraging" else self.exploring

    def with_skill(self, skill: Skill, pool: Pool) -> "Person":
        return replace(self, foraging=pool) if skill == "foraging" else replace(self, exploring=pool)

    @property
    def about(self) -> str:
        return ", ".join(filter(None, [self.title, f"{self.sex} {self.kind}".strip(), *self.traits]))

    @cached_property
    def character(self) -> Character:
        tempers = NAMES["tempers"]
        voice = next((trait for trait in self.traits if trait in tempers), tempers[0])
        return Character(self.name, voice, self.about, _PRONOUNS.get(self.sex.lower(), ""), self.kind)


@dataclass(frozen=True, slots=True)
class Bond:
    between: Pair
    pool: Pool


def pair(one: str, other: str) -> Pair:
    """E8: a pair shares one bond, whichever of them is named first."""
    return (one, other) if one < other else (other, one)


def rungs_of(bonds: Iterable[Bond]) -> Bonds:
    return {pair(*bond.between): RUNGS.index(bond.pool) for bond in bonds if bond.pool}


def check_bonds(bonds: Sequence[Bond], people: Sequence[Person]) -> None:
    names = {person.name for person in people}
    for bond in bonds:
        for name in bond.between:
            if name not in names:
                raise SetupError(f"{excerpt(name)} is not on the team, so cannot have a bond.")
        if bond.between[0] == bond.between[1]:
            raise SetupError("A bond is between two different people.")
        if bond.pool not in RUNGS:
            ladder = listing(map(spell_pool, RUNGS), "or")
            raise SetupError(f"{spell_pool(bond.pool)} is no rung of a bond. Choose {ladder} (E7).")
    if len({pair(*bond.between) for bond in bonds}) < len(bonds):
        raise SetupError("That pair has a bond already, and a pair shares only one (E8).")


def draw_person(name: str, sex: str, setting: str, luck: Luck) -> Person:
    """Somebody with a character, and as yet no dice."""
    youngest, oldest = RULEBOOK.numbers["youngest"], RULEBOOK.numbers["oldest"]
    kinds = NAMES["kinds"][luck.pick(SETTINGS[:-1]) if setting == "mixed" else setting]
    return Person(
        name,
        title=luck.pick(NAMES["titles"]) if luck.chance(_CHANCE_OF_A_TITLE) else "",
        sex=sex,
        age=luck.pick(range(youngest, oldest + 1)),
        kind=luck.pick(kinds),
        traits=(luck.pick(NAMES["tempers"]), luck.pick(NAMES["quirks"])),
    )


def draw_people(number: int, setting: str, luck: Luck, besides: str = "") -> list[Person]:
    """Nobody shares a name. When the plain names run out, each comes round again with an ending."""
    sexes = {name: sex for sex in ("female", "male") for name in NAMES[sex].split()}
    names: dict[str, str] = {}
    for ending in ["", *NAMES["endings"].split()]:
        if len(names) < number:
            names |= {name + ending: sexes[name] for name in luck.shuffled(sexes)}
            names.pop("".join(name_words(besides)).title(), None)
    return [draw_person(name, sex, setting, luck) for name, sex in list(names.items())[:number]]
