"""Compiles the shorthand of `gm.core.claims` into regular expressions."""

import re
from functools import cache

from gm.core.data import load_data
from gm.core.talk.names import MARK

PRONOUNS = "he|she|him|her|his|hers|they|them|their|theirs|you|your|yours|i|me|my|mine|himself|herself|yourself"


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{_expanded(pattern)})(?!\S)")


@cache
def around_number(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What must end just before the number, and what must begin just after it."""
    before, after = pattern.split("#")
    after = _no_noun() + _expanded(after[1:]) if after.startswith("!") else _expanded(after)
    return re.compile(rf"(?<!\S)(?:{_expanded(before)})$"), re.compile(rf"(?:{after})(?!\S)")


def guard(name: str) -> re.Pattern[str]:
    """One of the patterns that every game shares."""
    return compiled(load_data("prompts/guards.toml")[name])


def counts_a_noun(after: str) -> bool:
    return not re.match(_no_noun(), after)


@cache
def _no_noun() -> str:
    return rf"(?= ?$| {guard('not_nouns').pattern})"


def _expanded(pattern: str) -> str:
    pattern = re.sub(r"\n *", "", pattern)
    pattern = pattern.replace(r"(?: \w+){", r"(?: (?!(?:and|but|while) )\w+){")  # A gap stays within its clause.
    return pattern.replace("@", f"(?:{MARK}|{PRONOUNS})").replace("~", r"(?: (?!(?:and|but) )[^\s,;:.!?\"—]+){0,3}?")
