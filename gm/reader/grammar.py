"""Loads the wording of `prompts/talk/`. `english.toml` explains its patterns.

Each word becomes one letter, which stands for all the classes that it is in, and each pattern a regular expression over
those letters. So a phrase is found anywhere in a line, whatever surrounds it, and a word can belong to many classes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from gm.core.data import load_data, reading

FOCUS = "@"

_FIRST_LETTER = 0x100
_PART = re.compile(r"\{[\d,]+\}|\(\?<?[!=]|(?P<capture>\w+):\(|\.\.\.?|(?P<but>~?)(?P<words>[\w'/]+)|\S")
# Every repetition is bounded, so that reading takes time in proportion to a line's length.
_SIGNS = {"(": "(?:", "*": "{0,12}", "+": "{1,12}", "...": ".{0,24}?", "_": "."}


class Token(NamedTuple):
    text: str
    """In lower case, unless it is a name."""
    labels: frozenset[str]
    letter: str
    parts: tuple["Token", ...] = ()
    """Those that it stands for, where several make one value."""

    def is_a(self, label: str) -> bool:
        return label in self.labels


@dataclass
class Rule:
    example: str
    pattern: str
    says: str
    """What a match comes to: other words, a topic or a message."""
    grammar: "Grammar" = field(repr=False)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        with reading(f'prompts/talk, at "{self.example}"'):
            # A part may be named in several alternatives, and Python wants each group's name to be its own.
            parts = self.grammar.translated(self.pattern).split("(?P<")
            return re.compile(parts[0] + "".join(f"(?P<_{place}_{part}" for place, part in enumerate(parts[1:])))


class Grammar:
    def __init__(self, books: Sequence[Mapping[str, Any]]) -> None:
        self.spellings: dict[str, str] = {}
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        self._shorthands: dict[str, str] = {}
        self._members: dict[str, set[str]] = defaultdict(set)
        for book in books:
            self._take_in(book)
        self._parents: dict[str, set[str]] = defaultdict(set)
        for name, members in self._members.items():
            for member in members:
                self._parents[member].add(name)
        patterns = [*self._shorthands.values(), *(rule.pattern for rules in self.rules.values() for rule in rules)]
        self._quoted = {word for word in re.findall(r"(?<![\w{,])[\w']+\b(?!:)", " ".join(patterns)) if _is_word(word)}
        self._labels = {name: self._labels_of(name) for name in sorted({*self._members, *self._parents, *self._quoted})}
        kinds = dict.fromkeys(self._labels.values())
        self._letters = {labels: chr(_FIRST_LETTER + place) for place, labels in enumerate(kinds)}
        self._holders: dict[str, str] = defaultdict(str)
        for labels, letter in self._letters.items():
            for label in labels:
                self._holders[label] += letter

    def compile_all(self) -> list[re.Pattern[str]]:
        """Otherwise each is compiled when a line first needs it."""
        return [rule.regex for rules in self.rules.values() for rule in rules]

    def knows(self, word: str) -> bool:
        return word in self._labels

    def is_a(self, word: str, label: str) -> bool:
        return label in self._labels.get(word, ())

    def members(self, name: str) -> set[str]:
        return self._members.get(name, set())

    def token(self, text: str, kind: str = "", parts: tuple[Token, ...] = ()) -> Token:
        """A word that the grammar knows, or else any text as a member of the class `kind`."""
        labels = self._labels[kind or text]
        return Token(text, labels, self._letters[labels], parts)

    def translated(self, pattern: str) -> str:
        return "".join(map(self._translated_part, _PART.finditer(pattern)))

    def _translated_part(self, part: re.Match[str]) -> str:
        if part["capture"]:
            return f"(?P<{part['capture']}>"
        if part[0] == "..":
            return f"{self.translated('~EDGE')}{{0,12}}?"
        if part[0] in self._shorthands:
            return f"(?:{self.translated(self._shorthands[part[0]])})"
        if part[0] in _SIGNS or not part["words"]:
            return _SIGNS.get(part[0], part[0])
        if unknown := [name for name in part["words"].split("/") if name not in self._holders]:
            raise ValueError(f"{unknown[0]} is no class of words.")
        letters = "".join(sorted({letter for name in part["words"].split("/") for letter in self._holders[name]}))
        return f"[^{FOCUS}{letters}]" if part["but"] else f"[{letters}]"

    def _take_in(self, book: Mapping[str, Any]) -> None:
        for name, words in book.get("words", {}).items():
            self._members[name] |= set(words.split())
        for name, verbs in book.get("verbs", {}).items():
            self._members[name] |= {form for verb in verbs.split() for form in forms_of(verb)}
        for plain, others in book.get("spellings", {}).items():
            self.spellings |= dict.fromkeys(set(others.split()) - self.spellings.keys(), plain)
        self._shorthands = book.get("shorthands", {}) | self._shorthands
        for section in book.keys() - {"words", "verbs", "spellings", "shorthands"}:
            self._add_rules(section, book[section])

    def _add_rules(self, section: str, table: Mapping[str, Any]) -> None:
        for example, rule in table.items():
            if isinstance(rule, dict):
                self._add_rules(f"{section}.{example}", rule)
            else:
                pattern, says = (rule, "") if isinstance(rule, str) else rule
                self.rules[section].append(Rule(example, pattern, " ".join(says.split()), self))

    def _labels_of(self, name: str) -> frozenset[str]:
        classes = set(self._classes_of(name))
        if _is_word(name) and not classes:
            classes = {"NUM", *self._classes_of("NUM")} if name.isdigit() else {"WORD", *self._classes_of("WORD")}
        return frozenset(classes | ({name} if name in self._quoted or not _is_word(name) else set()))

    def _classes_of(self, name: str) -> Iterator[str]:
        for parent in self._parents.get(name, ()):
            yield parent
            yield from self._classes_of(parent)


def _is_word(name: str) -> bool:
    return not name.isupper() and name != "_"


def forms_of(verb: str) -> list[str]:
    """Some are no English, which does no harm."""
    stem = verb.removesuffix("e")
    endings = (f"{stem}{ending}" for ending in ("ed", "ing", f"{verb[-1]}ed", f"{verb[-1]}ing"))
    special = [f"{verb}es"] * verb.endswith(("s", "sh", "ch", "o")) + [f"{verb[:-1]}ies", f"{verb[:-1]}ied"] * (
        verb[-1] == "y"
    )
    return [verb, f"{verb}s", *endings, *special] if _is_word(verb) else [verb]


@cache
def grammar_of(*names: str) -> Grammar:
    return Grammar([load_data(f"prompts/talk/{name}.toml") for name in (*names, "english", "questions", "remarks")])
