"""A typed line as tokens, and the finding of the grammar's phrases in it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from gm.reader.grammar import FOCUS, Grammar, Rule, Token

_REACH = 24
"""How many tokens on either side of a value can bear on it."""
_ODD_WORDS_OF_A_TALE = 3
_WORDS_OF_A_TALE = 9


class Found(NamedTuple):
    says: str
    span: range
    parts: Mapping[str, range]


class Line:
    def __init__(self, grammar: Grammar, tokens: Iterable[Token], typed: str = "") -> None:
        self.grammar = grammar
        self.tokens = tuple(tokens)
        self.typed = typed
        self.shape = "".join(token.letter for token in self.tokens)

    def __getitem__(self, span: range) -> Sequence[Token]:
        return self.tokens[span.start : span.stop]

    def of(self, tokens: Iterable[Token]) -> "Line":
        return Line(self.grammar, tokens, self.typed)

    def where(self, label: str) -> list[int]:
        return [at for at, token in enumerate(self.tokens) if label in token.labels]

    def has(self, label: str) -> bool:
        return any(label in token.labels for token in self.tokens)

    def without(self, label: str) -> "Line":
        return self.of(token for token in self.tokens if label not in token.labels)

    @cached_property
    def is_marked(self) -> bool:
        """Whether it has actions in asterisks, or speech."""
        return self.has("MARK")

    @cached_property
    def marked_off(self) -> set[int]:
        """The places between two asterisks or two quotation marks."""
        marks = [self.where("QUOTE"), [at for at in self.where("MARK") if not self.tokens[at].is_a("QUOTE")]]
        return {
            at for each in marks for one, two in zip(each[::2], each[1::2], strict=False) for at in range(one, two + 1)
        }

    @cached_property
    def is_a_tale(self) -> bool:
        """Whether it is roleplay, rather than little more than a move."""
        prose = len(self.tokens) - len(self.where("ENTRY"))
        return self.is_marked or len(self.where("WORD")) >= _ODD_WORDS_OF_A_TALE or prose >= _WORDS_OF_A_TALE

    def find(self, *sections: str) -> Found | None:
        """The first rule that matches anywhere."""
        return next(self.find_all(*sections), None)

    def find_all(self, *sections: str) -> Iterator[Found]:
        return (found for rule in self._rules(sections) for found in self.matches(rule))

    def first_of_each(self, section: str) -> Iterator[Found]:
        return (found for rule in self._rules([section]) if (found := next(self.matches(rule), None)))

    def matches(self, rule: Rule) -> Iterator[Found]:
        return (_found(rule, match) for match in rule.regex.finditer(self.shape))

    def match_all(self, *sections: str) -> Iterator[Found]:
        """The rules that match the whole line."""
        return (_found(rule, match) for rule in self._rules(sections) if (match := rule.regex.fullmatch(self.shape)))

    def match(self, *sections: str) -> Found | None:
        return next(self.match_all(*sections), None)

    def around(self, at: int, *sections: str) -> Found | None:
        """The first rule that matches in the sentence of one token, which is the pattern's `@`."""
        sentence = self.sentence(at)
        start, stop = max(sentence.start, at - _REACH), min(sentence.stop, at + _REACH)
        # A space stands where the sentence is cut short, so that `^` and `$` do not match there.
        shape = f"{' ' * (start > sentence.start)}{self.shape[start:at]}{FOCUS}{self.shape[at + 1 : stop]}"
        shape += " " * (stop < sentence.stop)
        for rule in self._rules(sections):
            if match := rule.regex.search(shape):
                return _found(rule, match, start - (start > sentence.start))
        return None

    def sentence(self, at: int) -> range:
        """With the mark that ends it. Asterisks and quotation marks end one too."""
        return self._sentences[at]

    @cached_property
    def sentences(self) -> list[range]:
        ends = sorted({0, *(at + 1 for at in self.where("END")), len(self.tokens)})
        return list(map(range, ends, ends[1:]))

    def rewritten(self, section: str, word: Callable[[str], Token] | None = None) -> "Line":
        """With each rule's matches replaced by what it says, one rule after another."""
        line = self
        for rule in self._rules([section]):
            if matches := list(line.matches(rule)):
                line = line.replacing({each.span: line._filled(each, word or self.grammar.token) for each in matches})
        return line

    def replacing(self, changes: Mapping[range, Sequence[Token]]) -> "Line":
        tokens: list[Token] = []
        done = 0
        for span in sorted(changes, key=lambda span: span.start):
            tokens += [*self.tokens[done : span.start], *changes[span]]
            done = span.stop
        return self.of([*tokens, *self.tokens[done:]])

    def words(self, found: Found, span: range | None = None) -> dict[str, list[str]]:
        """Those of a span by their classes, and what the rule has captured by its own names."""
        words: dict[str, list[str]] = defaultdict(list)
        for token in self[span or found.span]:
            for label in (*filter(str.isupper, token.labels), "TOKEN"):
                words[label].append(token.text)
        captured = {name: [token.text for token in self[part]] for name, part in found.parts.items()}
        return words | captured

    def _filled(self, found: Found, word: Callable[[str], Token]) -> list[Token]:
        tokens: list[Token] = []
        texts = {name: "".join(token.text for token in self[part]) for name, part in found.parts.items()}
        for written in found.says.split():
            if re.fullmatch(r"\{\w+\}", written):
                tokens += self[found.parts.get(written[1:-1], range(0))]
            else:
                tokens.append(word(written.format_map(texts)))
        return tokens

    def _rules(self, sections: Iterable[str]) -> Iterator[Rule]:
        return (rule for section in sections for rule in self.grammar.rules.get(section, ()))

    @cached_property
    def _sentences(self) -> list[range]:
        return [sentence for sentence in self.sentences for _ in sentence]


def _found(rule: Rule, match: re.Match[str], offset: int = 0) -> Found:
    def span(group: str | int) -> range:
        return range(match.start(group) + offset, match.end(group) + offset)

    return Found(
        rule.says, span(0), {name.split("_", 2)[2]: span(name) for name, text in match.groupdict().items() if text}
    )
