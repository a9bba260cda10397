"""Turns what somebody typed into the grammar's words, however it was spelt."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from gm.core.errors import Ambiguous
from gm.core.names import MARK, one_slip_apart, roster_of
from gm.core.numerals import with_digits
from gm.core.text import excerpt, fold, listing
from gm.reader.grammar import Grammar, Token
from gm.reader.line import Line

_PIPS = "⚀⚁⚂⚃⚄⚅"
_PIECE = re.compile(
    rf"{MARK}|'s\b|(?<![^\s:(,])-\d+|(?<!\.)\d*(?:[.:]\d\d+|\.\d)\b|\d+(?:st|nd|rd|th)\b|\d?d\d+(?=s?\b)|\b[a-z]\d\d?\b|\d+"
    rf"|[^\W\d_{_PIPS}]+(?:'(?!s\b)[a-z]+)?|[{_PIPS},;.!?+=&/()\[\]—:*\">-]"
)
_SHAPES = {
    "NUM": re.compile(r"[0-9]{1,9}"),
    "DIE": re.compile(r"[0-9]?d[0-9]{1,3}"),
    "CODE": re.compile(r"[a-z][0-9]{1,2}"),
    "ODDITY": re.compile(r"[-\d.:]+"),
    "COINS": re.compile(r"[ht]{2,}"),
    "ADVERB": re.compile(r"\w{3,}ly"),
    "PAST": re.compile(r"\w{2,}[^e]ed"),
    "WORD": re.compile(r".+"),
}
_EMPHASIS = re.compile(r"\*\*+|(?<=\w )\*(\w+)\*(?= [a-z])")
_MOST_NAMES_GUESSED_AT = 16
_MOST_WORDS_MENDED = 8
_MOST_STRANGE_WORDS_BESIDE_A_SLIP = 3


def line_of(typed: str, grammar: Grammar, names: Sequence[str], things: Mapping[str, Collection[str]]) -> Line:
    return unrewritten(typed, grammar, names, things).rewritten("idioms", _Speller(grammar, (), things).word)


def unrewritten(typed: str, grammar: Grammar, names: Sequence[str], things: Mapping[str, Collection[str]]) -> Line:
    speller = _Speller(grammar, names, things)
    return speller.mended(Line(grammar, speller.tokens(typed), typed))


class _Speller:
    def __init__(self, grammar: Grammar, names: Sequence[str], things: Mapping[str, Collection[str]]) -> None:
        self._grammar = grammar
        self._roster = roster_of(tuple(names))
        self._things = {
            fold(word): grammar.token(words[word] if isinstance(words, Mapping) else word, kind)
            for kind, words in things.items()
            for word in words
        }

    def tokens(self, typed: str) -> Iterator[Token]:
        text = fold(_EMPHASIS.sub(r"\1", typed))
        text = re.sub(r"\b[^\W\d_]{2,}(?=\d+\b)", lambda start: f"{start[0]} ", self._roster.marked(text))
        text = re.sub(rf"({MARK})'(ll|d)\b", lambda match: f"{match[1]} {'would' if match[2] == 'd' else 'will'}", text)
        pieces = _PIECE.findall(with_digits(self._roster.marked(text)).replace("½", " and a half"))
        for before, piece in zip(["", *pieces], pieces, strict=False):
            if name := self._roster.name(piece):
                # In "I will take 3", nobody means the seat called Will.
                is_a_word = self._grammar.knows(fold(name)) and before in ("i", "we", "a", "the")
                yield self.word(fold(name)) if is_a_word and self.word(fold(name)).is_a("AUX") else self._name(name)
            elif piece in _PIPS:
                yield self._grammar.token(str(_PIPS.index(piece) + 1), "PIP")
            elif piece in self._things:
                yield self._things[piece]
            else:
                yield from map(self.word, self._plain(piece).split())

    def word(self, text: str) -> Token:
        if text in self._things or self._grammar.knows(text):
            return self._things.get(text) or self._grammar.token(text)
        return self._grammar.token(text, next(kind for kind, shape in _SHAPES.items() if shape.fullmatch(text)))

    def mended(self, line: Line) -> Line:
        """In a tale, most unknown words are simply English, so only a capital marks one as a shortened name."""
        strange = [at for at in line.where("WORD") if not self._grammar.knows(line.tokens[at].text)]
        is_terse = len(strange) <= _MOST_STRANGE_WORDS_BESIDE_A_SLIP and not line.is_marked
        if not is_terse:
            capitals = {fold(word) for word in re.findall(r"\w+", line.typed) if word.istitle()}
            strange = [at for at in strange if line.tokens[at].text in capitals]
        changes = {range(at, at + 1): self._meant_by(line.tokens[at], is_terse) for at in strange[:_MOST_WORDS_MENDED]}
        return line.replacing(changes)

    def _plain(self, piece: str) -> str:
        """ "Yesss" and "speeeed" are known words."""
        for spelling in (
            piece,
            re.sub(r"([a-z])\1{2,}", r"\1\1", piece),
            re.sub(r"([a-z])\1{2,}|([a-z])\2$", r"\1\2", piece),
        ):
            if spelling in self._grammar.spellings or self._grammar.knows(spelling):
                return self._grammar.spellings.get(spelling, spelling)
            if not re.search(r"([a-z])\1\1", piece) or _SHAPES["COINS"].fullmatch(piece):
                break
        return piece

    def _meant_by(self, token: Token, is_terse: bool) -> list[Token]:
        if len(self._roster.names) <= _MOST_NAMES_GUESSED_AT:
            if token.text.endswith("s") and (owner := self._roster.name(self._roster.marked(token.text[:-1]))):
                return [self._name(owner), self.word("'s")]
            if len(names := self._roster.resembling(token.text)) == 1:
                return [self._name(names[0])]
            if names and is_terse:
                raise Ambiguous(f"{excerpt(token.text)} could be {listing(names[:6], 'or')}.")
        near = [word for word in (*self._things, *self._grammar.members("MENDED")) if one_slip_apart(token.text, word)]
        return [self.word(near[0]) if len(near) == 1 else token]

    def _name(self, name: str) -> Token:
        return self._grammar.token(name, "NAME")
