"""What a game tells the validators: how its claims are worded, and which of them are true.

The wording is data, in `prompts/vocabularies/`. Its patterns are regular expressions over a sentence in plain form:
lower case, numbers in digits, contractions spelled out, hyphens and similes gone, and a space around every token, `'s`
included. They match whole tokens, with these shorthands:

    @    somebody: a name or a pronoun. `(?P<who>@)` says whose the claim is, and `(?P<whom>@)` to whom it was done.
    %x   any of the `[words]` called x, the vocabulary's own or those of `english.toml`.
    ~    up to three more words, so `takes~ years` matches "takes 2 golden years".
    #    in a Measure, the number. `#!` also requires that no noun follows it. A `who` there owns the number.

Without a `who`, a claim belongs to whoever the clause is about. Plain brackets capture nothing, a gap such as
`( \\w+){0,3}` never crosses "and", "but" or "while", and line breaks and the indentation after them are ignored.
`is` and `are` match "was" and "were" too.

Each entry has an `example` that a test runs. Every game's truth is given the deeds `over`, `goes_on`, `won` and `lost`
by its engine, and `english.toml` words them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from functools import cache
from typing import Any, TypeVar

from gm.core.data import load_data, reading
from gm.core.errors import AuthorsMistake

Entry = TypeVar("Entry")
Claim = TypeVar("Claim", "Phrase", "Measure")

PAST = "earlier_"
"""Begins the name of each kind of number that has stopped being so, such as `earlier_age`."""

_SINGLE_PATTERNS = {"mechanics", "terms"}
_IN_EITHER_TENSE = {"is": "(is|was)", "are": "(are|were)"}
_COPULA = re.compile(r"(?<![\w\\])(?<!<[=!])(?:is|are)(?!\w)")
_ENGINES_DEEDS = ("over", "goes_on", "won", "lost")
_NAMING_KEYS = ("deeds", "contrary", "kinds", "when", "unless", "who_is", "whom_is")


class Force(StrEnum):
    FIRM = auto()
    """The words can mean nothing else, so one of the phrase's deeds must have happened."""
    SOFT = auto()
    """The words may be figurative, so they are refused only if the contrary happened."""
    MOOD = auto()
    """Like SOFT, but let pass once the outcome for that person has been told rightly."""
    ASIDE = auto()
    """Like SOFT, but let pass beside speech, and once everybody with something at stake has been named."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words that claim a deed. The first firm one to match takes those words, so idioms and long phrases go first."""

    pattern: str
    deeds: str = ""
    """Names of deeds, any of which bears the claim out. With none, the words are harmless."""
    contrary: str = ""
    force: Force = Force.FIRM
    paired: bool = False
    """The deed is done to somebody, so a name later in the clause is checked as its object."""
    anyone: bool = False
    """The claim is about the game, not about the clause's subject."""
    foretold: bool = False
    """Checked after "will" and "must" too. Other phrases are not, since the future is nobody's claim.

    Once borne out, its words are no invention either. With `when`, that is how a house rule is let through.
    """
    when: str = ""
    """A deed without which the scene has no use for this entry. A file's own `when` stands for all of its entries."""
    who_is: str = ""
    """A deed that marks a sort of name, such as "team". Said of any other, the words claim nothing."""
    whom_is: str = ""
    """The same, for the one to whom it was done."""
    example: str = ""


@dataclass(frozen=True, slots=True)
class Measure:
    """Words that say what a number counts. The first to match decides."""

    pattern: str
    kinds: str = ""
    """Names of what it may count. With none, the number is harmless."""
    force: Force = Force.FIRM
    """With SOFT, the words only suggest it, so any other present number of the owner's passes too."""
    anyone: bool = False
    foretold: bool = False
    when: str = ""
    who_is: str = ""
    example: str = ""


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Slang and its plain form, such as snake eyes."""

    pattern: str
    plain: str
    example: str = ""


@dataclass(frozen=True, slots=True)
class Invention:
    """A mechanic that this game lacks, beyond those that no game has."""

    pattern: str
    unless: str = ""
    """A deed, such as a house rule's, with which the game does have it."""
    example: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    phrases: Sequence[Phrase] = ()
    measures: Sequence[Measure] = ()
    rewrites: Sequence[Rewrite] = ()
    inventions: Sequence[Invention] = ()
    mechanics: str = "(?!)"
    """Any talk of the rules. A sentence that uses these words in the shape of a rule invents one."""
    terms: str = ""
    """Words that may be capitalised without being somebody's name."""
    words: Mapping[str, str] = field(default_factory=lambda: english()["words"])
    """Its word lists, since the patterns that all games share use some, such as `%seat`."""

    def for_each(self, placeholder: str, wordings: Mapping[str, Mapping[str, str]]) -> "Vocabulary":
        """Repeats each entry for every name in `wordings`, which gives the words for each placeholder of a pattern.

        In the entry's deeds and kinds, the name itself takes the place of `placeholder`.
        """

        def worded(pattern: str, name: str) -> str:
            return re.sub("|".join(wordings[name]), lambda each: wordings[name][each[0]], pattern)

        def each_of(entry: Claim, names: str) -> Iterator[Claim]:
            for name in wordings if re.search("|".join(next(iter(wordings.values()))), entry.pattern) else ():
                changes: Any = {names: getattr(entry, names).replace(placeholder, name)}
                yield replace(entry, pattern=worded(entry.pattern, name), **changes)

        return replace(
            self,
            phrases=[each for phrase in self.phrases for each in [*each_of(phrase, "deeds")] or [phrase]],
            measures=[each for measure in self.measures for each in [*each_of(measure, "kinds")] or [measure]],
        )


@cache
def load_vocabulary(*files: str, names: str | None = None) -> Vocabulary:
    """A game's own wording, from one file or several, followed by the English that all games share.

    `names` lists the deeds and kinds of number that the game's truth tells of, so that a misspelt one is noticed.
    """
    books = [_File.named(name) for name in (*files, "english")]
    words = {key: each for file in reversed(books) for key, each in file.book.get("words", {}).items()}
    known = None if names is None else {*names.split(), *_ENGINES_DEEDS}
    books = [replace(file, words=words, known=known) for file in books]
    for file in books[:-1]:
        file.check()
    return Vocabulary(
        phrases=[phrase for file in books for phrase in file.entries("phrases", _phrase)],
        measures=[measure for file in books for measure in file.entries("measures", _measure)],
        rewrites=[rewrite for file in reversed(books) for rewrite in file.entries("rewrites", Rewrite)],
        inventions=[invention for file in books for invention in file.entries("inventions", Invention)],
        words=words,
        **{key: file.pattern(key, file.book[key]) for file in books for key in _SINGLE_PATTERNS & file.book.keys()},
    )


@dataclass(frozen=True, slots=True)
class _File:
    """One file of a vocabulary. Each mistake in it is reported with its place."""

    path: str
    book: Mapping[str, Any]
    words: Mapping[str, str] = field(default_factory=dict)
    known: Collection[str] | None = None

    @classmethod
    def named(cls, name: str) -> "_File":
        return cls(path := f"prompts/vocabularies/{name}.toml", load_data(path))

    def check(self) -> None:
        if unknown := self.book.keys() - {each.name for each in fields(Vocabulary)} - {"when"}:
            raise AuthorsMistake(f"{self.path}: {min(unknown)!r} is no key of a vocabulary.")
        for key, pattern in self.book.get("words", {}).items():
            self.pattern(f"words.{key}", pattern)

    def pattern(self, key: str, pattern: str) -> str:
        with reading(f"{self.path}, {key}"):
            re.compile(pattern)
            return _COPULA.sub(lambda verb: _IN_EITHER_TENSE[verb[0]], written_out(pattern, self.words))

    def entries(self, key: str, build: Callable[..., Entry]) -> Iterator[Entry]:
        when = {"when": self.book["when"]} if "when" in self.book else {}
        for number, entry in enumerate(self.book.get(key, ()), 1):
            with reading(f"{self.path}, {key} entry {number}"):
                built = build(**when | entry | {"pattern": self.pattern(f"{key} entry {number}", entry["pattern"])})
                named = (name for key in _NAMING_KEYS for name in getattr(built, key, "").split())
                if self.known is not None and (unknown := [name for name in named if name not in self.known]):
                    raise ValueError(f"the game tells of no {unknown[0]!r}.")
                yield built


def _phrase(force: str = Force.FIRM, **entry: Any) -> Phrase:
    phrase = Phrase(force=Force(force), **entry)
    if not isinstance(phrase.deeds, str) or not isinstance(phrase.contrary, str):
        raise TypeError("'deeds' and 'contrary' are each one string, with spaces between the names.")
    return phrase


def _measure(force: str = Force.FIRM, **entry: Any) -> Measure:
    measure = Measure(force=Force(force), **entry)
    if measure.pattern.count("#") != 1:
        raise ValueError("its pattern needs exactly one #, to stand for the number.")
    if not isinstance(measure.kinds, str):
        raise TypeError("'kinds' is one string, with spaces between the names.")
    return measure


def english() -> dict[str, Any]:
    return load_data("prompts/vocabularies/english.toml")


def written_out(pattern: str, words: Mapping[str, str]) -> str:
    """The pattern, with each `%x` replaced by its words."""

    def list_of(name: re.Match[str]) -> str:
        if name[1] not in words:
            raise ValueError(f"{name[0]} is not among the [words], or is part of itself.")
        return f"({written_out(words[name[1]], {key: words[key] for key in words if key != name[1]})})"

    return re.sub(r"%([a-z_]+)", list_of, pattern)


@dataclass(slots=True)
class Truth:
    """Everything that may be said of one scene."""

    things: list[str] = field(default_factory=list)
    """Names of teams, places and the like. They can own deeds and numbers as people do."""
    groups: set[str] = field(default_factory=set)
    """Those of the things that go by "they"."""
    absent: set[str] = field(default_factory=set)
    """Those who left the game before this scene, and so are not meant by "everyone"."""
    deeds: set[tuple[str, str | None, str | None]] = field(default_factory=set)
    numbers: dict[tuple[str, str | None], set[int]] = field(default_factory=lambda: defaultdict(set))

    outcomes: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """For each person, the deeds and kinds of number that tell how the scene went for them."""

    @property
    def kinds(self) -> list[str]:
        return list({kind: None for kind, _ in self.numbers})

    def at_stake(self, told_by: str, who: str) -> None:
        """Until one of `told_by` has been verified for `who`, a mood must not belie their outcome."""
        self.outcomes[who] |= set(told_by.split())

    def settled(self, told: Collection[tuple[str, str | None]]) -> set[str]:
        """Those whose outcome is among what has been told."""
        return {who for deed, who in told if who and (who not in self.outcomes or deed in self.outcomes[who])}

    def did(self, deeds: str, who: str | None = None, whom: str | None = None) -> None:
        for deed in deeds.split():
            self.deeds |= {(deed, None, None), (deed, who, None), (deed, who, whom)}

    def count(self, kind: str, values: int | Iterable[int], who: str | None = None) -> None:
        """A number with no `who` belongs to the table, and may be said of anyone."""
        self.numbers[kind, who] |= {values} if isinstance(values, int) else set(values)

    def allows(self, entry: Phrase | Measure) -> bool:
        return not entry.when or (entry.when, None, None) in self.deeds

    def deeds_of(self, deeds: Iterable[str], who: str | None, whom: Collection[str] = ()) -> list[str]:
        """Those of `deeds` that `who` or, without one, anybody did, to one of `whom` if any are given."""
        others: Collection[str | None] = whom if who and whom else [None]
        return [deed for deed in deeds if any((deed, who, other) in self.deeds for other in others)]

    def has_any(self, kinds: Iterable[str], who: str | None) -> list[str]:
        return [kind for kind in kinds if self.numbers.get((kind, who))]

    def kinds_of(self, value: int, kinds: Collection[str], who: str | None) -> list[str]:
        """Those of `kinds` that the number is, for `who` or, without one, for anybody."""
        if who is None:
            return [kind for (kind, _), values in self.numbers.items() if kind in kinds and value in values]
        return [kind for kind in kinds for owner in (who, None) if value in self.numbers.get((kind, owner), ())]
