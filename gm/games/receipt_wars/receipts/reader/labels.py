"""What the words beside a number mean, even with their spaces lost or a letter misread."""

import re
import tomllib
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

from gm.core.text import fold

_LABEL_IDEAS = """total due sub tax with without discount rounding service tip cash card change other items quantity
number column deposit void filler currency""".split()
_LOOKALIKES = str.maketrans("0158l", "oisbi")
_LONGEST_LABEL = 60
_LONGEST_WORD = 18
_FUZZY_FROM = 5
_UNMISTAKABLE_FROM = 6


class Label(NamedTuple):
    ideas: frozenset[str]
    """Those of the vocabulary's ideas that it surely holds."""
    letters: int
    strange: int
    """How many of its letters belong to no known word. A product's name has many."""

    @property
    def clean(self) -> bool:
        return self.strange <= max(self.letters // 4, self.letters > 3)

    @property
    def is_name(self) -> bool:
        return self.strange >= 3 or (self.letters >= 3 and not self.ideas)

    def has(self, *ideas: str) -> bool:
        return not self.ideas.isdisjoint(ideas)


class _Word(NamedTuple):
    start: int
    end: int
    ideas: frozenset[str]
    misread: bool

    @property
    def length(self) -> int:
        return self.end - self.start


@cache
def languages() -> dict[str, dict[str, list[str]]]:
    book = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))
    return {
        language: {idea: [" ".join(fold(word).split()) for word in words.split(",")] for idea, words in ideas.items()}
        for language, ideas in book.items()
    }


@cache
def any_of(idea: str) -> str:
    """A pattern for an idea's words in every language, with or without their spaces."""
    words = {word for ideas in languages().values() for word in ideas.get(idea, ())}
    return f"(?:{'|'.join(word.replace(' ', ' ?') for word in sorted(words, key=lambda word: (-len(word), word)))})"


def mentions(text: str, idea: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){any_of(idea)}(?![a-z])", text))


@lru_cache(maxsize=512)
def read_label(folded: str) -> Label:
    tokens = [token.translate(_LOOKALIKES) for token in re.findall(r"[a-z]+(?:[0158][a-z]+)*", folded)]
    squashed = "".join(tokens)[-_LONGEST_LABEL:]
    words = _segmented(squashed)
    edges = {len(squashed) - length for length in accumulate(map(len, reversed(tokens)), initial=0)}
    apart = [word for word in words if word.start in edges and word.end in edges]
    if sum(word.length for word in words) < len(squashed) or not any(word.length > 2 for word in words):
        # Short and misread words fit inside almost any name, so where letters are left over they must stand apart.
        shortest = 3 if len(squashed) <= 5 or any(word.length >= _FUZZY_FROM for word in words) else 4
        words = [word for word in words if word in apart or (word.length >= shortest and not word.misread)]
    strange = len(squashed) - sum(word.length - word.misread for word in words)
    if not Label(frozenset(), len(squashed), strange).clean:
        long_enough = [word for word in words if word.length >= _UNMISTAKABLE_FROM - (word.start == 0)]
        words = [word for word in words if not word.misread and (word in apart or word in long_enough)]
    return Label(frozenset().union(*(word.ideas for word in words)), len(squashed), strange)


def _segmented(squashed: str) -> list[_Word]:
    """The fewest known words that cover the most letters."""
    exact, misread = _dictionaries()
    best: list[tuple[float, list[_Word]]] = [(0, [])]
    for end in range(1, len(squashed) + 1):
        ways = [(best[-1][0] + 1, best[-1][1])]
        for start in range(max(end - _LONGEST_WORD, 0), end):
            piece, (cost, words) = squashed[start:end], best[start]
            if ideas := exact.get(piece):
                ways.append((cost + 0.6, [*words, _Word(start, end, ideas, False)]))
            elif len(piece) >= _FUZZY_FROM and (near := [misread[key] for key in _blurred(piece) if key in misread]):
                ways.append((cost + 1.9, [*words, _Word(start, end, near[0], True)]))
        best.append(min(ways, key=lambda way: way[0]))
    return best[-1][1]


@cache
def _dictionaries() -> tuple[dict[str, frozenset[str]], dict[str, frozenset[str]]]:
    exact: dict[str, frozenset[str]] = defaultdict(frozenset)
    for ideas in languages().values():
        for idea in _LABEL_IDEAS:
            for word in ideas.get(idea, ()):
                exact[word.replace(" ", "").translate(_LOOKALIKES)] |= {idea}
    long_words = [word for word in reversed(exact) if len(word) >= _FUZZY_FROM]
    return dict(exact), {key: exact[word] for word in long_words for key in _blurred(word)}


def _blurred(word: str) -> list[str]:
    return [f"{word[:at]}?{word[at + 1 :]}" for at in range(len(word))]
