"""Reads a sentence as clauses: whom each is about, and whether it asserts, denies, recalls, foretells or imagines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby

from gm.core.names import MARK
from gm.narration.validators.patterns import grammar
from gm.narration.validators.people import Audience, Mention, mentions_in

_LEAD = """and|but|while|whilst|yet|so|though|although|because|whereas|until|unless|when|where|then|or|if|as|before|\
after|for|since|once|now|only|even|poor|meanwhile|still|next|[a-z]+ly"""
_BEFORE_A_SUBJECT = re.compile(rf"{_LEAD}|that|it|is|\W")
_A_THING_ACTS = re.compile(
    rf"(?:(?:{_LEAD}) )*(?:the|an?|no|not|every|some|\d+|there|this|that|these|those|its|it is)\b"
)
_VERB_OR_PREPOSITION = re.compile(r"\w+(?:s|ed|ing)|took|gave|left|beat|with|to|at|on|from|by|of|like|over|past|beside")
_A_NUMBER = re.compile(r"(?: [a-z]+)? \d")
_LEAVES = ("leaves ", "leaving ", "left ", "makes ", "making ", "made ")
_WORDS_A_DENIAL_REACHES = 6


class Mode(Enum):
    ASSERTED = auto()
    FORETOLD = auto()
    IMAGINED = auto()


@dataclass(slots=True)
class Clause:
    start: int
    end: int
    quoted: bool
    mode: Mode = Mode.ASSERTED
    """As it begins. A word inside it may change that."""
    mentions: list[Mention] = field(default_factory=list)
    inherited: list[Mention] = field(default_factory=list)
    """Those who may be its subject if it names none: from the clauses before or, at a sentence's start, after."""
    is_apposed: bool = False
    """It describes the name before it, as in "Ada, eleven, grins"."""


class Reading:
    def __init__(self, plain: str, audience: Audience, speaker: str | None = None) -> None:
        """With a `speaker`, the whole of it is in that person's voice, though not in quotation marks."""
        self.text = plain
        self._vocabulary = audience.vocabulary
        found = list(mentions_in(audience.vocabulary).finditer(plain))
        self.clauses = list(_clauses(plain, found))
        audience.begin_sentence(plain)
        self._find_people(found, audience, speaker)
        self.named = set(audience.named)
        """Everybody whom the narration has named, up to the end of this sentence."""
        self._pass_subjects_on([Mention(0, 0, (speaker,))] if speaker else [])
        self._pass_modes_on()
        narration = " ".join(self.words(clause) for clause in self.clauses if not clause.quoted)
        audience.presentness += len(grammar("present").findall(narration)) - len(grammar("past").findall(narration))
        leans_present = audience.presentness > 0 or (not audience.presentness and grammar("present").search(narration))
        self._in_the_present = bool(speaker or leans_present)

    @property
    def spoken_of(self) -> frozenset[str]:
        mentions = (each for clause in self.clauses for each in clause.mentions)
        return frozenset(name for each in mentions if each.by_name or len(each.names) == 1 for name in each.names)

    def words(self, clause: Clause) -> str:
        return self.text[clause.start : clause.end].strip(' ,;:.!?"—()')

    def clause_at(self, at: int) -> Clause:
        return next(clause for clause in reversed(self.clauses) if clause.start <= at)

    def quotation(self, clause: Clause) -> list[Clause]:
        """The clauses that share a pair of quotation marks with this one."""
        return next(run for _, each in groupby(self.clauses, lambda c: c.quoted) if clause in (run := list(each)))

    def mention_at(self, at: int) -> Mention | None:
        return next((each for each in self.clause_at(at).mentions if each.start <= at < each.end), None)

    def mode(self, at: int) -> Mode:
        clause = self.clause_at(at)
        before = self.text[clause.start : at].lstrip(' ,;:.!?"—()')
        if clause.mode is Mode.IMAGINED or grammar("imagined").search(before):
            return Mode.IMAGINED
        return Mode.FORETOLD if grammar("foretold").search(before.rstrip() + self._next(at)) else clause.mode

    def recalls(self, start: int, end: int) -> bool:
        """Whether a deed may be an earlier turn's. One that is only referred to may, as in "her swap"."""
        joined_up = f"{self.text[self.clause_at(start).start : start]}_{self.text[start:end].replace(' ', '_')}"
        return self.calls_back(start) or self.is_past(start, end) or bool(grammar("presupposed").search(joined_up))

    def calls_back(self, at: int) -> bool:
        if any(grammar("callbacks").search(self.words(clause)) for clause in self._of_one_time(at)):
            return True
        # "Long ago" dates all that follows it, for as long as that keeps out of the present.
        dated = grammar("long_ago").search(self.text, 0, at)
        return dated is not None and not grammar("back_to_now").search(self.text, dated.end(), at)

    def is_past(self, at: int, end: int | None = None) -> bool:
        """Whether its clause, up to `end`, steps back from the tense of the tale."""
        clause = self.clause_at(at)
        is_aside = self._in_the_present or clause.quoted or grammar("asides").search(self.text[clause.start : at])
        earlier = (self.words(each) for each in self._of_one_time(at) if each is not clause)
        return bool(is_aside) and any(
            map(grammar("past_forms").search, [self.text[clause.start : end or clause.end], *earlier])
        )

    def _of_one_time(self, at: int) -> Iterator[Clause]:
        """Its clause and, if that has no tense of its own, the one before: "Bo lost, two against four"."""
        yield (clause := self.clause_at(at))
        place = self.clauses.index(clause)
        if place and self.clauses[place - 1].quoted == clause.quoted and grammar("tenseless").match(self.words(clause)):
            yield self.clauses[place - 1]

    def denied(self, at: int) -> bool:
        """A denial reaches a few words on, and stops at a new subject."""
        clause = self.clause_at(at)
        actors = [each for each in clause.mentions if each.end <= at and not each.possessive]
        if actors and actors[0].denied:
            return True
        start = actors[-1].end if actors and _is_subject(self.text, actors[-1]) else clause.start
        return bool(
            grammar("denials").search(" ".join(self.text[start:at].split()[-_WORDS_A_DENIAL_REACHES:]) + self._next(at))
        )

    def owners(self, start: int, end: int) -> list[Mention]:
        """Those to whom the words between `start` and `end` may belong. None means anybody."""
        clause = self.clause_at(start)
        before = [each for each in clause.mentions if each.end <= start]
        if before and before[-1].possessive and before[-1].by_name and self.text.count(" ", before[-1].end, start) <= 2:
            return before[-1:]
        opening = self.words(clause)
        carried = clause.inherited
        if before and _is_said_of_object(self.text, before[-1], start):
            return before[-1:]
        a_thing_acts = _A_THING_ACTS.match(opening)
        if before:
            before = [each for each in before[:-1] if each is before[0] or not each.possessive] + before[-1:]
            return before if a_thing_acts or self._leads(clause, before[0]) else before + carried
        # In "a 6 beats Bo's 4", Bo has a number already.
        after = [each for each in clause.mentions if each.start >= start][:1]
        if after and after[0].possessive and self.text[start].isdigit() and _A_NUMBER.match(self.text, after[0].end):
            after = []
        if a_thing_acts:
            is_object = after and self.text[end : after[0].start].strip() in ("", "to beat")
            return carried if is_object and after[0].possessive else after or carried
        return [each for each in after if each.by_name or not carried or not each.possessive] + carried

    def doers(self, start: int, end: int) -> list[Mention]:
        """In "Ada swings her axe at Bo", the swing is Ada's, whoever the axe's "her" may be."""
        owners = self.owners(start, end)
        return owners[:1] + [each for each in owners[1:] if each.by_name or not each.possessive]

    def objects(self, end: int) -> list[Mention]:
        return [each for each in self.clause_at(end - 1).mentions if each.start >= end and each.by_name]

    def _next(self, at: int) -> str:
        """The word at `at`, run together so that it can only serve a lookahead."""
        return " _" + self.text[at:].partition(" ")[0]

    def _leads(self, clause: Clause, mention: Mention) -> bool:
        """Whether no verb comes before it in its clause, or else the clause is inverted: "down slides Bo"."""
        before = self.text[clause.start : mention.start].strip(' ,;:.!?"—()')
        if mention.by_name and not mention.possessive and grammar("inversion").match(before):
            return True
        words = [word for word in before.split() if not _BEFORE_A_SUBJECT.fullmatch(word)]
        return not words or (mention.by_name and len(words) == 1 and not _VERB_OR_PREPOSITION.fullmatch(words[0]))

    def _find_people(self, found: Sequence[re.Match[str]], audience: Audience, voice: str | None) -> None:
        """Narration first, since it says who is speaking."""
        for quoted in (False, True):
            speakers = [each.names for clause in self.clauses for each in clause.mentions]
            speaker = (speakers[0] if speakers else audience.people) if quoted else None
            speaker = [voice] if voice else speaker
            for match in found:
                if (clause := self.clause_at(match.start())).quoted == quoted:
                    actor = clause.mentions[0] if clause.mentions else None
                    if mention := audience.resolve(match, speaker, actor):
                        clause.mentions.append(mention)
            for clause in self.clauses:
                if speaker and clause.quoted and re.fullmatch(r"\d+(?: \w+)?", self.words(clause)):
                    clause.inherited = [Mention(0, 0, tuple(speaker))]

    def _pass_subjects_on(self, voice: list[Mention]) -> None:
        narration = [clause for clause in self.clauses if not clause.quoted]
        first = [clause.mentions[0] for clause in narration if clause.mentions][:1]
        subjects = voice or [each for each in first if each.by_name or len(each.names) == 1]
        opening = self.words(narration[0]) if narration else ""
        if _A_THING_ACTS.match(opening) or grammar("bare_subject").match(opening):
            subjects = voice
        verbless: list[Mention] = []
        for clause in narration:
            words, leader = self.words(clause), clause.mentions[0] if clause.mentions else None
            if verbless and self.text[clause.start] in ",—" and grammar("finite_verb").match(words):
                # The aside in "Ada, whom Bo robbed, asks for two" is over.
                subjects, verbless = verbless, []
            clause.is_apposed = bool(verbless) and subjects is verbless
            if not clause.is_apposed and grammar("stranger_acts", self._vocabulary).match(words):
                subjects = []
            clause.inherited = subjects
            if leader and self._leads(clause, leader):
                carries_on = subjects and not leader.by_name and set(subjects[0].names) <= set(leader.names)
                subjects = subjects if carries_on and not leader.possessive else [leader]
                verbless = subjects if leader.end >= clause.end - 1 and not leader.possessive else verbless
            elif leader and _A_THING_ACTS.match(words):
                subjects = [leader, *subjects[:1]]

    def _pass_modes_on(self) -> None:
        for clause, following in zip(self.clauses, [*self.clauses[1:], None], strict=True):
            if self._ending(clause) == "?" or re.match("(?:if|should) ", self.words(clause)):
                clause.mode = Mode.IMAGINED
            elif grammar("commands").match(self.words(clause)) and not self._follows_you(clause):
                clause.mode = Mode.FORETOLD
            # In "she will roll and win", the second verb shares the "will".
            if following and re.match(rf"(?:and|or|until) (?!{MARK}|the |he |she )", self.text[following.start :]):
                following.mode = self.mode(clause.end - 1)
            elif following and re.match("(?:if|had|should) ", self.words(clause)) and "will " in self.words(following):
                following.mode = Mode.IMAGINED
            elif (
                following
                and re.match("(?:and )?(?:when|once) ", self.words(clause))
                and "will " in self.words(following)
            ):
                clause.mode = Mode.IMAGINED

    def _follows_you(self, clause: Clause) -> bool:
        """In "you grin and take her age", a bare verb is no command."""
        earlier = self.clauses[: self.clauses.index(clause)]
        return any(
            each.mode is Mode.ASSERTED and each.quoted == clause.quoted and grammar("plural_subject").search(words)
            for each, words in zip(earlier, map(self.words, earlier), strict=True)
        )

    def _ending(self, clause: Clause) -> str:
        ending = re.search(r"[.!?\"]", self.text[clause.start + 1 :])
        return ending[0] if ending else ""


def _clauses(plain: str, mentions: Sequence[re.Match[str]]) -> Iterator[Clause]:
    """Each runs from the word or mark that opens it. A run of such words opens only one."""
    start, quoted = 0, False
    for match in grammar("clause_breaks").finditer(plain):
        if any(each.start() < match.start() < each.end() for each in mentions):
            continue
        if (
            match[0] == '"'
            or re.search(r"[^\s,;:.!?\"—()]", grammar("clause_breaks").sub("", plain[start : match.start()]))
            or (plain[start : match.start()].split()[-1:] in (["who"], ["which"]))
        ):
            yield Clause(start, match.start(), quoted)
            start = match.start()
        quoted ^= match[0] == '"'
    yield Clause(start, len(plain), quoted)


def _is_said_of_object(plain: str, mention: Mention, start: int) -> bool:
    """As in "Ada tells Bo to swap" and "Ada leaves Bo the youngest"."""
    between = plain[mention.end : start].strip()
    is_left_so = plain.endswith(_LEAVES, 0, mention.start) and between in ("", "a", "the")
    return mention.by_name and (between == "to" or is_left_so)


def _is_subject(plain: str, mention: Mention) -> bool:
    before = plain[: mention.start].split()[-1:]
    return (
        before not in (["for"], ["to"], ["of"], ["on"], ["from"], ["nor"])
        and plain[mention.start : mention.end] != "him"
    )
