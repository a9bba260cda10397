"""Compiles the shorthand of `gm.core.claims` into regular expressions."""

import re
from functools import cache

from gm.core.data import load_data
from gm.core.talk.names import MARK

PRONOUNS = "he|she|him|her|his|hers|they|them|their|theirs|you|your|yours|i|me|my|mine|himself|herself|yourself"

# Whatever follows a number that counts nothing named: "turns 7 with a hiccup", but not "turns 7 cartwheels".
_NO_NOUN = (
    r"(?= ?$| \W| \S+ly\b| (?:and|but|or|as|at|in|on|of|to|for|from|with|without|by|while|when|so|too|now|again|once|"
    r"each|apiece|all|the|an?|that|which|this|is|was|are|were|has|had|will|would|after|before|against|into|like|"
    rf"instead|already|still|yet|though|between|beneath|under|over|up|out|off|just|then|than|{PRONOUNS}|{MARK})(?!\S))"
)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{_expanded(pattern)})(?!\S)")


@cache
def around_number(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What must end just before the number, and what must begin just after it."""
    before, after = pattern.split("#")
    after = _NO_NOUN + _expanded(after[1:]) if after.startswith("!") else _expanded(after)
    return re.compile(rf"(?<!\S)(?:{_expanded(before)})$"), re.compile(rf"(?:{after})(?!\S)")


def guard(name: str) -> re.Pattern[str]:
    """One of the patterns that every game shares."""
    return compiled(load_data("prompts/guards.toml")[name])


def counts_a_noun(after: str) -> bool:
    return not re.match(_NO_NOUN, after)


def _expanded(pattern: str) -> str:
    pattern = re.sub(r"\n *", "", pattern)
    return pattern.replace("@", f"(?:{MARK}|{PRONOUNS})").replace("~", r"(?: (?!(?:and|but) )[^\s,;:.!?\"—]+){0,3}?")
