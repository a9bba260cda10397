"""Reads a mission file, and names each mistake with its place."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from gm.core.errors import DamagedError, SetupError
from gm.core.files import read_text
from gm.core.luck import Luck
from gm.core.names import check_names
from gm.core.text import excerpt, fold, listing, one_line
from gm.games.expedition import rules
from gm.games.expedition.dice import Pool, read_pool
from gm.games.expedition.people import Bond, Person, check_bonds, draw_person
from gm.games.expedition.plants import draw_plants
from gm.games.expedition.setup import Setup

MAX_FILE_BYTES = 64 * 2**10
MAX_DOTS_IN_A_LINE = 100
MAX_DETAIL_LENGTH = 60
MAX_TRAITS = 4
MAX_AGE = 10_000

_POOLS = ("foraging", "exploring", "friendliness")
_DETAILS = ("title", "sex", "kind")
_CURLY_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def load_mission(path: Path, setting: str, luck: Luck) -> Setup:
    try:
        text = read_text(path, MAX_FILE_BYTES)
    except DamagedError as error:
        raise SetupError(str(error)) from error
    with _at(one_line(str(path))):
        return read_mission(_parsed(text), setting, luck)


def read_mission(document: object, setting: str, luck: Luck) -> Setup:
    """Whatever the document leaves open about its people, the seed fills in."""
    top = _table(document, ("difficulty", "people", "bonds"))
    difficulty = _pool(top, "difficulty") if "difficulty" in top else rules.DIFFICULTY
    entries = _entries(top, "people")
    if not 1 <= len(entries) <= rules.MAX_TEAM:
        raise SetupError(f"A team has 1 to {rules.MAX_TEAM} members under [[people]], not {len(entries)} (E13).")
    people: list[Person] = []
    for number, entry in enumerate(entries, start=1):
        with _at(f"[[people]] {number}{_called(entry)}"):
            people.append(_person(entry, setting, luck))
            check_names(person.name for person in people)
    bonds: list[Bond] = []
    for number, entry in enumerate(_entries(top, "bonds"), start=1):
        with _at(f"[[bonds]] {number}"):
            bonds.append(_bond(entry, people))
            check_bonds(bonds, people)
    return Setup(tuple(people), draw_plants(luck), tuple(bonds), difficulty)


def _parsed(text: str) -> dict[str, Any]:
    # tomllib's time and memory grow with the square of the parts in a key such as a.b.c.
    if any(len(re.findall(r"[^.]\.", line)) > MAX_DOTS_IN_A_LINE for line in text.split("\n")):
        raise SetupError(f"This is nested too deeply: a line may hold up to {MAX_DOTS_IN_A_LINE} dots.")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # As a word processor saves it, or as it is copied from a page.
            return tomllib.loads(_CODE_FENCE.sub("", text.translate(_CURLY_QUOTES)))
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else one_line(str(error))[:200]
        raise SetupError(f'This is not TOML: {cause}. A line looks like: foraging = "d4"') from error


def _person(entry: object, setting: str, luck: Luck) -> Person:
    given = _table(entry, ("name", *_POOLS, *_DETAILS, "age", "traits"))
    if not _text(given.get("name", ""), "name"):
        raise SetupError("Every person needs a name.")
    drawn = draw_person(_text(given["name"], "name"), "", setting, luck)
    age, traits = given.get("age", drawn.age), given.get("traits", list(drawn.traits))
    if isinstance(age, str) and re.fullmatch(r" *[0-9]{1,9} *", age):
        age = int(age)
    if type(age) is not int or not 1 <= age <= MAX_AGE:
        raise SetupError(f"age must be a whole number from 1 to {MAX_AGE:,}.")
    traits = traits if isinstance(traits, list) else [traits]
    if len(traits) > MAX_TRAITS:
        raise SetupError(f"traits may hold up to {MAX_TRAITS} entries.")
    details: dict[str, Any] = {key: _text(given[key], key) for key in _DETAILS if key in given}
    details |= {key: _pool(given, key) for key in _POOLS if key in given}
    return replace(drawn, age=age, traits=tuple(_text(trait, "traits") for trait in traits), **{"title": "", **details})


def _bond(entry: object, people: Sequence[Person]) -> Bond:
    given = _table(entry, ("between", "pool"))
    if not isinstance(between := given.get("between"), list) or len(between) != 2 or "pool" not in given:
        raise SetupError('A bond needs two names and a pool, like between = ["Hiro", "Pip"] and pool = "d4".')
    spelled = {fold(person.name): person.name for person in people}
    one, other = (spelled.get(fold(name), name) for name in (_text(name, "between") for name in between))
    return Bond((one, other), _pool(given, "pool"))


def _table(entry: object, keys: Sequence[str]) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise SetupError(f"This should be a table, with keys such as {keys[0]}.")
    table = {fold(key).strip(): value for key, value in entry.items()}
    if len(table) < len(entry):
        raise SetupError("A key is given twice, in different letter case.")
    for key in table:
        if key not in keys:
            close = get_close_matches(key[:40], keys, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The keys here are {listing(keys)}."
            raise SetupError(f"There is no key {excerpt(key)}. {hint}")
    return table


def _entries(top: Mapping[str, Any], key: str) -> list[Any]:
    if not isinstance(entries := top.get(key, []), list):
        raise SetupError(f"Put [[{key}]], in double brackets, above each of the {key}.")
    return entries


def _pool(table: Mapping[str, Any], key: str) -> Pool:
    with _at(key):
        if not isinstance(table[key], str):
            raise SetupError('A pool goes in quotes, like "d4".')
        return read_pool(table[key])


def _text(value: object, key: str) -> str:
    if not isinstance(value, str) or len(value) > MAX_DETAIL_LENGTH:
        raise SetupError(f"{key} must be text in quotes, of up to {MAX_DETAIL_LENGTH} characters.")
    return one_line(value)


def _called(entry: object) -> str:
    return f" ({excerpt(entry['name'])})" if isinstance(entry, dict) and isinstance(entry.get("name"), str) else ""


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise SetupError(f"{place}: {error}") from error
