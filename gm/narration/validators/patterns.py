"""Compiles the shorthand of `gm.core.claims` into regular expressions."""

import re
from functools import cache
from typing import Any

from gm.core.claims import Vocabulary, english, written_out
from gm.core.data import load_data, reading
from gm.core.names import MARK

_PRONOUNS = "he|she|him|her|his|hers|they|them|their|theirs|you|your|yours|i|me|my|mine|himself|herself|yourself"
_GAP = re.compile(r"\( \\w\+\)(?=[{?])")
_PLAIN_BRACKET = re.compile(r"(\\.|\[[^]]*\])|\((?!\?)")
_BRACKET = re.compile(r"\\.|\[[^]]*\]|\(\?[=!]|[()]")
_WORD_BEHIND = re.compile(r"\(\?<[=!](?=[a-z]+ \))")


@cache
def compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return _regex(rf"(?<!\S)(?:{_expanded(pattern)})(?!\S)", flags)


@cache
def around_number(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What must end just before the number, and what must begin just after it."""
    before, after = written_out(pattern.replace("#!", "#%no_noun"), english()["words"]).split("#")
    return _regex(rf"(?<!\S)(?:{_expanded(before)})$"), _regex(rf"(?:{_expanded(after)})(?!\S)")


@cache
def grammar(name: str, vocabulary: Vocabulary | None = None) -> re.Pattern[str]:
    """One of the patterns of `english.toml`, if need be in a game's own words."""
    return compiled(written_out(english()["grammar"][name]["pattern"], (vocabulary or Vocabulary()).words))


@cache
def guard(name: str, vocabulary: Vocabulary, flags: int = 0) -> re.Pattern[str]:
    """One of the patterns of `guards.toml`, in a game's own words."""
    any_entry = "|".join(entry["pattern"] for entry in guards()[name])
    return compiled(written_out(any_entry, {**vocabulary.words, **guards()["words"]}), flags)


@cache
def mechanics(vocabulary: Vocabulary) -> re.Pattern[str]:
    return compiled(f"{vocabulary.mechanics}|{written_out('%mechanics', {**vocabulary.words, **guards()['words']})}")


def is_a_role(noun: str, vocabulary: Vocabulary) -> bool:
    """Such as "loser", which means whoever the events make it."""
    return bool(compiled(written_out("%role", {**vocabulary.words, **guards()["words"]})).fullmatch(noun))


def guards() -> dict[str, Any]:
    return load_data("prompts/guards.toml")


def counts_a_noun(after: str) -> bool:
    return not around_number("#!.*")[1].match(after)


def _regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Some mistakes show only once a pattern is written out, such as an @ in a lookbehind."""
    with reading(f"prompts/vocabularies/, the pattern {pattern[:200]}"):
        return re.compile(pattern, flags)


def _expanded(pattern: str) -> str:
    pattern = re.sub(r"\n *", "", pattern)
    pattern = _GAP.sub(r"( (?!(and|but|while) )\\w+)", pattern)
    pattern = pattern.replace("@", f"({MARK}|{_PRONOUNS})").replace("~", r"( (?!(and|but) )[^\s,;:.!?\"—]+){0,3}?")
    return _with_whole_words(_PLAIN_BRACKET.sub(lambda match: match[1] or "(?:", pattern))


def _with_whole_words(pattern: str) -> str:
    """Keeps `(?! an)` from seeing "and", and `(?<!a )` from seeing "sea"."""
    closings: list[str] = []

    def rewritten(bracket: re.Match[str]) -> str:
        if bracket[0] in ("(?=", "(?!"):
            closings.append(r")(?:(?<![a-z])|(?![a-z])))")
            return bracket[0] + "(?:"
        if bracket[0] == "(":
            closings.append(")")
        return closings.pop() if bracket[0] == ")" else bracket[0]

    return _BRACKET.sub(rewritten, _WORD_BEHIND.sub(r"\g<0>\\b", pattern))
