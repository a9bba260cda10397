"""A typed line, reduced to tokens that a game can match against."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from gm.core.errors import Ambiguous, Unreadable
from gm.core.numerals import with_digits
from gm.core.talk import words
from gm.core.talk.names import MARK, Roster, roster_of
from gm.core.text import excerpt, fold, listing, one_line

MAX_LINE_LENGTH = 500

ME = "\ue000"
"""The token for I, me, my and mine."""

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]

_TOKEN = re.compile(rf"{MARK}|(?<![^\s:(,])-\d+|\d*\.\d+|[^\W_]+(?:'[a-z]+)?|[,;.!?+=&/()—-]")
ASKING_TO_SEE = rf"(?:(?:let {ME}|let'?s) )?(?:show|look at|see|view|list|display|(?:tell|remind) (?:{ME}|us))"
_DIE_FACES = {ord(face): f" die{pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", start=1)}
_WORDS_IN_A_REMARK = 3
_CLAUSE_ENDS = frozenset(",;.!?—")

_ONE_AS_A_PRONOUN = r"\b(this|that|which|no|last|next|other|oldest|youngest|nice|good|big|little|lucky|tall) one\b"
_IDIOMS: Sequence[Rewrite] = (
    (r"\b(?:would|'d) (like|love)\b", r" \1"),
    (
        r"\b(?:why not|oh no+|no way|no fear|no worries|not again|not bad|at last)\b(?= *(?:[,.!]|$))",
        ",",
    ),
    (r"\bno guts,? no glory\b|\bgo big or go home\b|\ball or nothing\b|\bnow or never\b|\bif you please\b", ","),
    (r"\b(?:one|two|a|1|2) (?:secs?|seconds?|moment|mins?|minutes?)\b(?= *(?:[,.!]|please|$))", "oh"),
    (r"\bre[- ]roll", "reroll"),
    (r"(?:^|(?<=[,.!] ))ill(?= \w)", "i'll"),
    (r"^(?:can|could|may) (?=.*please)([^?]*)\??$", r"can \1"),
    (r"\b(ye+s+|ya+y+|wo{2,}|o+h+|a+h+|a+w+|u+g+h+|a+r+g+h+|h+m+|u+m+|(?:ha)+)\b", "oh"),
    (r"\b(\d+)([a-z]{3,})\b", r"\1 \2"),
    (r"\b(?:'em|em)\b", "them"),
)


@dataclass(frozen=True, slots=True)
class Dialect:
    """How one game's table talks."""

    words: frozenset[str] = frozenset()
    """The game's own words. They may stand beside a move, even those that elsewhere cast doubt."""
    rewrites: Sequence[Rewrite] = ()
    """Slang and its plain form, as patterns over `Line.text`."""
    roll_phrases: Sequence[tuple[str, str]] = ()
    """Patterns that act as `roll`, each only while its kind of request is awaited."""
    unit: str = ""
    """A pattern for what the game counts. Before it, "that one" holds a number."""


@dataclass(frozen=True, slots=True)
class Line:
    """Lower-case words, digits and punctuation, with each name as one mark and a pictured die as `die4`."""

    typed: str
    tokens: tuple[str, ...]
    dialect: Dialect
    roster: Roster
    humans: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    """Those whom the table is asking, in seat order."""
    speaker: str | None = None
    """Who typed it, where the door knows."""
    columns: int = 100
    """How wide a drawing in the answer may be. With none, as for a screen reader, the answer is all sentences."""

    @property
    def text(self) -> str:
        return " ".join(self.tokens)

    @property
    def names(self) -> list[str]:
        return [name for token in self.tokens if (name := self.roster.name(token))]

    @property
    def numbers(self) -> list[int]:
        return [int(token) for token in self.tokens if is_number(token)]

    @property
    def is_question(self) -> bool:
        opening = r"(?:(?:so|ok|okay|hey|wait|and|but|um|sorry|hmm|hang on|please|gm) (?:, )?)*"
        asking = (
            r"(?:what|who|whose|why|how|when|where|which)(?:'?s)?|explain"
            rf"|(?:is|are|am|does|did|can|could|should|shall|has|was|would) (?:{MARK}|it|the|there|we|you|a|that|\d+)"
            r"|do (?:\ue000|we|you)"
        )
        if re.match(rf"{opening}{ASKING_TO_SEE}(?: |$)", self.text) or self.has(r"\w+ (?:what|where|who)$"):
            return True
        if self.numbers and self.tokens[0] in ("maybe", "perhaps", "probably"):
            return False  # An unsure move, which is refused and not answered.
        has_words = any(token.isalpha() and token != "or" for token in self.tokens)
        return ("?" in self.tokens and has_words) or bool(re.match(rf"{opening}(?:{asking})(?: |$)", self.text))

    def has(self, pattern: str) -> re.Match[str] | None:
        """Searches for whole tokens."""
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text)

    def rewritten(self, rewrites: Sequence[Rewrite]) -> "Line":
        text = self.text
        for pattern, plain in rewrites:
            text = re.sub(rf"(?<!\S)(?:{pattern})(?!\S)", plain, text)
        return replace(self, tokens=tuple(text.split()))

    def knows(self, token: str) -> bool:
        return (
            token in words.HARMLESS
            or token in words.EVERYONE
            or token in self.dialect.words
            or bool(re.fullmatch(rf"{MARK}|[0-9]{{1,9}}|die[1-6]|\W", token))
        )

    def certain(self, matters: Callable[[str], bool]) -> "Line":
        """The line without its asides, or a refusal if anything in it leaves the meaning open.

        An aside is a clause with no name and no token that `matters`. Any other clause must be understood in full.
        """
        if self._is_chatter(matters):
            raise Unreadable("I heard no move in that.")
        for token in self.tokens:
            if token == "?" or (token in words.DOUBT and token not in self.dialect.words):
                raise Ambiguous(f"With {excerpt(token)} in it, I cannot be sure what you mean.")
        kept: list[str] = []
        for clause in self._clauses():
            clause = [self._name_meant_by(token) for token in clause]
            strange = [token for token in clause if not self.knows(token)]
            telling = any(matters(token) or self.roster.name(token) or re.search(r"\d", token) for token in clause)
            # A strange word by itself may be the name of somebody who is not playing.
            if strange and (telling or (len(clause) == 2 and clause[-1] == ",")):
                raise Unreadable(f"I do not know {excerpt(strange[0])}. At the table: {self._company()}.")
            kept += ["aside", "."] if strange else clause
        return replace(self, tokens=tuple(kept))

    def _is_chatter(self, matters: Callable[[str], bool]) -> bool:
        """A remark with nothing of the game in it, so that no one word is worth naming as the trouble."""
        strange = [token for token in self.tokens if not self.knows(token)]
        if not strange or len(self.tokens) < _WORDS_IN_A_REMARK or re.search(r"\d", self.text):
            return False
        if any(matters(token) or token in self.dialect.words for token in self.tokens if not self.roster.name(token)):
            return False
        own_words = sorted(self.dialect.words)
        return not any(self.roster.resembling(word) or get_close_matches(word, own_words, 1, 0.8) for word in strange)

    def _clauses(self) -> list[list[str]]:
        clauses: list[list[str]] = [[]]
        for token in self.tokens:
            clauses[-1].append(token)
            if token in _CLAUSE_ENDS:
                clauses.append([])
        return clauses

    def _name_meant_by(self, token: str) -> str:
        if self.knows(token):
            return token
        if self.roster.name(owner := self.roster.marked(token.removesuffix("s"))):
            return owner
        candidates = self.roster.resembling(token.removesuffix("'s"))
        if len(candidates) > 1:
            raise Ambiguous(f"{excerpt(token)} could be {listing(candidates[:6], 'or')}.")
        return self.roster.mark(candidates[0]) if candidates else token

    def _company(self) -> str:
        names = self.roster.names
        return listing(names if len(names) <= 16 else [*names[:8], "others"])


def is_number(token: str) -> bool:
    return token.isascii() and token.isdigit() and len(token) <= 9


def read_line(
    typed: str,
    dialect: Dialect,
    names: Sequence[str] = (),
    humans: Sequence[str] = (),
    waiting: Sequence[str] = (),
    speaker: str | None = None,
) -> Line:
    if len(typed) > MAX_LINE_LENGTH:
        raise Unreadable(f"A line may be up to {MAX_LINE_LENGTH} characters long.")
    roster = roster_of(tuple(names))
    typed = one_line(typed)
    text = roster.marked(fold(typed).translate(_DIE_FACES))
    text = re.sub(r"\b([^\W\d_]{2,})(\d+)\b", lambda match: _split_if_name(match, roster), text)
    text = re.sub(rf"({MARK})'(?:s|ll|d)?", r"\1", text)
    text = re.sub(rf"{_ONE_AS_A_PRONOUN}(?! (?:{dialect.unit or '(?!)'}))", r"\1", text)
    for pattern, plain in _IDIOMS:
        text = re.sub(pattern, plain, text)
    tokens = [ME if token in words.ME else token for token in _TOKEN.findall(with_digits(text))]
    line = Line(
        typed, tuple(_without_false_names(tokens, roster)), dialect, roster, tuple(humans), tuple(waiting), speaker
    )
    return line.rewritten(dialect.rewrites)


def _split_if_name(match: re.Match[str], roster: Roster) -> str:
    """`ada7` is Ada and a 7."""
    marked = roster.marked(match[1])
    return f"{marked} {match[2]}" if roster.name(marked) else match[0]


def _without_false_names(tokens: list[str], roster: Roster) -> list[str]:
    """In "I will take 3", nobody means the seat called Will."""
    return [
        token
        for before, token in zip(["", *tokens], tokens, strict=False)
        if not (before == ME and fold(roster.name(token) or "") == "will")
    ]
