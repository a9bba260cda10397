"""Works out who each name and pronoun in a passage stands for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from gm.core.claims import Vocabulary, written_out
from gm.core.names import MARK
from gm.narration.validators.patterns import compiled, counts_a_noun
from gm.narration.validators.plain import Names

_GENDER = dict.fromkeys(("he", "him", "his", "himself"), "he") | dict.fromkeys(("she", "her", "hers", "herself"), "she")

# "and" joins two names when they open a clause or close one. Elsewhere the second begins a clause of its own.
_OPENS = r"(?:^|(?<=[,;:\"—] )|(?<=\bas )|(?<=\bbut )|(?<=\bwhile )|(?<=\band )|(?<=\bso )|(?<=\bonly )|(?<=\bboth ))"
_LIST = rf"{MARK}(?:(?: , {MARK})+(?: ,)?)? (?:and|nor) {MARK}"
_CLOSES = r"(?= ?$| [,;:.!?\"—]| (?:both|each|alike|to|for|in|with|at|as|on|must|are|have) )"
_KINDS = {
    "group": f"(?:neither |both ){_LIST}|{_OPENS}{_LIST}|{_LIST}{_CLOSES}",
    "all_but": rf"(?:everyone|everybody|all)(?= (?:\w+ )?(?:but|except|save) {MARK})",
    "name": MARK,
    "unnamed": r"the (?:others?(?: \d)?|girls?|boys?|children|twins|elders?|latter|former)|the rest(?! of the)|"
    r"(?:everyone|everybody|nobody) else|(?:his|her|your) (?:rival|foe|opponent|friend|companion)s?|someone|somebody|"
    r"each of (?:them|you)",
    "everyone": r"everyone|everybody|nobody|all \d(?! (?:\w+ )?%unit)|(?:every|each) %seat",
    "pair": r"they|them|their|each(?= is | has | takes | gets | wears )|both|neither|the pair|the 2(?! %unit)",
    "relative": "who|whose|whom",
    "pronoun": "|".join(_GENDER),
    "you": "you|your|yours|yourself",
    "me": "i|me|my|mine|myself",
}
_ANY_KIND = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
_ADDRESSED = re.compile(rf"(?:^|[,:;\"—] )({MARK})(?= [,.!?:;—]|$)")


@cache
def mentions_in(vocabulary: Vocabulary) -> re.Pattern[str]:
    return compiled(written_out(f"({_ANY_KIND})(?P<possessive> 's)?", vocabulary.words))


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    names: tuple[str, ...]
    every: bool = False
    """A claim must hold for all of `names`. Otherwise they are candidates, and one is enough."""
    possessive: bool = False
    denied: bool = False
    by_name: bool = False
    likeliest: tuple[str, ...] = ()
    """For a pronoun, the one candidate that its own sentence names."""


@dataclass(slots=True)
class Audience:
    """What a reader has in mind by now: who has been named, which pronoun each goes by, and the tale's tense."""

    names: Names
    vocabulary: Vocabulary
    people: Sequence[str]
    humans: Sequence[str]
    groups: Collection[str]
    pronouns: dict[str, str]
    named: list[str] = field(default_factory=list)
    """The latest first."""
    in_view: list[str] = field(default_factory=list)
    """Those of this sentence and the one before."""
    presentness: int = 0
    """How many more verbs of the narration have been in the present tense than in the past."""
    _this_sentence: list[str] = field(default_factory=list)
    _addressed: tuple[str, ...] = ()
    _last: Mention | None = None
    _group: tuple[str, ...] = ()
    _team: tuple[str, ...] = ()
    """The last of `groups` to be named, unless a person has been since."""

    def copy(self) -> "Audience":
        return replace(self, pronouns=dict(self.pronouns))

    def begin_sentence(self, plain: str) -> None:
        self.in_view, self._this_sentence = self._this_sentence or self.in_view, []
        set_apart = map(self.names.unmarked, _ADDRESSED.findall(plain)) if compiled(_KINDS["you"]).search(plain) else ()
        self._addressed = tuple(name for name in set_apart if name in self.humans)

    def resolve(self, match: re.Match[str], speaker: Sequence[str] | None, actor: Mention | None) -> Mention | None:
        """`speaker` is given inside a quotation. `actor` is the subject that the clause already has."""
        word, kind = match[0].removesuffix(" 's"), _kind(match)
        is_object = word == "him" or (word == "her" and not counts_a_noun(match.string[match.end() :]))
        names, every = self._stands_for(kind, word, speaker, actor, is_object)
        if not names:
            return None
        possessive = bool(match["possessive"]) or word in ("his", "her", "their", "your", "my", "whose")
        denied = word.startswith(("nobody", "neither"))
        mention = Mention(match.start(), match.end(), names, every, possessive, denied, kind in ("name", "group"))
        if kind == "pronoun" and len(self._this_sentence) == 1 and self._this_sentence[0] in names:
            mention = replace(mention, likeliest=tuple(self._this_sentence))
        if speaker is None:
            self._remember(mention, kind)
        return mention

    def _stands_for(
        self, kind: str, word: str, speaker: Sequence[str] | None, actor: Mention | None, is_object: bool
    ) -> tuple[tuple[str, ...], bool]:
        match kind:
            case "name" | "group":
                return tuple(map(self.names.unmarked, re.findall(MARK, word))), True
            case "all_but" | "unnamed":
                return tuple(self.people), False
            case "everyone":
                return tuple(self.people), True
            case "pair":
                return self._pair(word)
            case "relative":
                follows = self._last and (self._last.by_name or len(self._last.names) == 1)
                return (self._last.names, self._last.every) if self._last and follows else (tuple(self.people), False)
            case "you":
                return tuple(self.people if speaker else self._addressed or self.humans or self.people), False
            case "me":
                return tuple(speaker or ()), False
        return (tuple(self.people) if speaker is not None else self._antecedents(word, actor, is_object)), False

    def _pair(self, word: str) -> tuple[tuple[str, ...], bool]:
        if word in ("they", "them", "their") and [self.pronouns.get(name) for name in self._this_sentence] == ["they"]:
            return tuple(self._this_sentence), False
        if self._team and word in ("they", "them", "their"):
            return self._team, True
        if self._group and set(self.named[:1]) <= set(self._group):
            return self._group, word not in ("them", "their")
        if len(self.people) == 2 and word in ("both", "neither", "the pair"):
            return tuple(self.people), True
        if len(self.in_view) == 2:
            return tuple(self.in_view), word not in ("them", "their")
        # With nobody in view, "they" may well be the dice.
        return (tuple(self.people), False) if self.in_view or word in ("both", "neither", "the pair") else ((), False)

    def _antecedents(self, word: str, actor: Mention | None, is_object: bool) -> tuple[str, ...]:
        gender = _GENDER[word]

        def fitting(names: Sequence[str]) -> list[str]:
            return [name for name in names if self.pronouns.get(name, gender) == gender]

        # A passage keeps coming back to the first person that it named.
        in_mind = list(dict.fromkeys([*self.in_view, *self.named[-1:]]))
        candidates = fitting(in_mind) or fitting(self.named) or fitting(self.people)
        opens_a_clause = word in ("he", "she") or not (actor or is_object)
        if opens_a_clause and len(self._this_sentence) == 1 and self._this_sentence[0] in candidates:
            # The sentence's one person is meant, unless the passage has been calling somebody else so.
            called_so = [name for name in candidates if self.pronouns.get(name) == gender]
            candidates = list(dict.fromkeys([*self._this_sentence, *called_so]))
        if is_object and actor and len(actor.names) == 1:
            others = [name for name in (*candidates, *fitting(self.people)) if name not in actor.names]
            return tuple(dict.fromkeys([*others, *(actor.names if actor.possessive else ())]))
        if len(candidates) == 1 and candidates == self.in_view and word in ("he", "she", "himself", "herself"):
            self.pronouns[candidates[0]] = gender
        return tuple(candidates or self.people)

    def _remember(self, mention: Mention, kind: str) -> None:
        self._last = mention
        if kind == "group":
            self._group = mention.names
        if mention.by_name or (len(mention.names) == 1 and kind != "you"):
            people = [name for name in mention.names if name in self.people and name not in self._addressed[:1]]
            teams = tuple(name for name in mention.names if name in self.groups)
            self._team = teams or (() if people else self._team)
            self.named = list(dict.fromkeys([*(name for name in mention.names if name in self.people), *self.named]))
            self.in_view = list(dict.fromkeys([*people, *self.in_view]))
            self._this_sentence = list(dict.fromkeys([*people, *self._this_sentence]))
        elif kind == "pronoun":
            self._this_sentence = list(dict.fromkeys([*self._this_sentence, *mention.names[:3]]))


def _kind(match: re.Match[str]) -> str:
    return next(kind for kind, text in match.groupdict().items() if text)
