"""Binds each number and deed in a sentence to its owner, and compares it with what happened."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from gm.core.claims import PAST, Force, Measure, Phrase, Truth, Vocabulary
from gm.core.text import listing
from gm.narration.validators.knowledge import Knowledge
from gm.narration.validators.patterns import around_number, compiled, counts_a_noun, grammar, mechanics
from gm.narration.validators.people import Mention
from gm.narration.validators.reading import Mode, Reading

_NUMBER = re.compile(r"(?<!\S)[0-9]{1,9}(?!\S)")
_NOT = re.compile(r" (not|never|far from) ")
_HARMLESS = Measure("#")
_ANY = Measure("#", "any", Force.SOFT)

Test = Callable[[str | None], list[str]]
"""Which of a claim's meanings are true of a name, or of anyone."""


@dataclass(slots=True)
class Findings:
    faults: list[str] = field(default_factory=list)
    told: set[tuple[str, str | None]] = field(default_factory=set)
    """The deeds and kinds of number that were verified, each with its owner."""
    understood: list[range] = field(default_factory=list)
    """The words that were verified, or known to be harmless."""
    foreseen: list[range] = field(default_factory=list)
    """The words that rightly say what must or may happen, and so invent nothing."""
    deeds: list[tuple[int, Phrase]] = field(default_factory=list)
    """Each firm deed that was verified, with its place."""


def overlaps(spans: Iterable[range], start: int, end: int) -> bool:
    return any(span.start < end and start < span.stop for span in spans)


class Binder:
    def __init__(
        self,
        knowledge: Knowledge,
        vocabulary: Vocabulary,
        reading: Reading,
        told: set[tuple[str, str | None]],
        last_deed: Phrase | None,
    ) -> None:
        self._knowledge = knowledge
        self._truth = knowledge.now
        self._vocabulary = vocabulary
        self._reading = reading
        self._told = told
        self._last_deed = last_deed
        self._found = Findings()

    def findings(self) -> Findings:
        text = self._reading.text
        for number in _NUMBER.finditer(text):
            self._check_number(number)
        taken: list[range] = []
        for phrase in filter(self._truth.allows, self._vocabulary.phrases):
            for match in compiled(phrase.pattern).finditer(text):
                if not overlaps(taken, *match.span()) and self._applies(phrase, match):
                    taken += [range(*match.span())] if phrase.force is Force.FIRM else []
                    self._check_deed(phrase, match)
        self._found.deeds.sort(key=lambda deed: deed[0])
        for match in grammar("likewise").finditer(text):
            self._check_likewise(match)
        return self._found

    def _is_claimed(self, at: int, foretold: bool, end: int = 0) -> bool:
        clause, mode = self._reading.clause_at(at), self._reading.mode(at)
        if re.search(r" (?:would|could|might) ", self._reading.text[at:end]):
            return False
        if clause.quoted and not any(
            grammar("reports").search(self._reading.words(each)) for each in self._reading.quotation(clause)
        ):
            return False
        return mode is Mode.ASSERTED or (mode is Mode.FORETOLD and foretold and not clause.quoted)

    def _check_number(self, number: re.Match[str]) -> None:
        reading, value, at = self._reading, int(number[0]), number.start()
        measure, words, named = self._measure(number)
        if not measure.kinds or not self._is_claimed(at, measure.foretold):
            return
        # "Nothing under 9 will do" states a number, where "she does not roll 9" does not.
        if reading.denied(at) and not (measure.foretold and "nothing" in measure.pattern):
            return
        kinds = self._truth.kinds if measure is _ANY else measure.kinds.split()
        owners = named or self._owners_of_number(number, measure)
        has = partial(self._truth.kinds_of, value, kinds)
        if self._holds(owners, has):
            self._verified(words, owners, has, measure.foretold)
        elif self._is_otherwise_true(number, measure, owners):
            self._found.understood.append(words)
        else:
            what = "a number of this turn" if measure is _ANY else f"the {kinds[0].replace('_', ' ')}"
            self._found.faults.append(f"{value} is not {what}{_for(owners)}.")

    def _is_otherwise_true(self, number: re.Match[str], measure: Measure, owners: list[Mention]) -> bool:
        """Vague words may mean any present number of those in the sentence, and a callback any past one."""
        value, reading = int(number[0]), self._reading
        if measure.force is Force.SOFT:
            present = [kind for kind in self._truth.kinds if not kind.startswith(PAST)]
            nearby = [*owners, *reading.clause_at(number.start()).inherited] if owners else []
            if self._holds(_any_of(nearby), partial(self._truth.kinds_of, value, present)):
                return True
        # "The nine she needed" is of this turn if she needs anything in it, unless it says "last round".
        has_one_now = partial(self._truth.has_any, measure.kinds.split()[:1])
        if not reading.calls_back(number.start()) and (
            not reading.is_past(number.start()) or (owners and self._holds(owners, has_one_now))
        ):
            return False
        ever = self._knowledge.ever
        meant = tuple(measure.kinds.split())
        kinds = [kind for kind in ever.kinds if measure.force is Force.SOFT or kind.endswith(meant)]
        return self._holds(_any_of(owners), partial(ever.kinds_of, value, kinds))

    def _owners_of_number(self, number: re.Match[str], measure: Measure) -> list[Mention]:
        reading, at = self._reading, number.start()
        clause = reading.clause_at(at)
        if measure.anyone or (measure is _ANY and not clause.mentions and not clause.is_apposed):
            return []
        owners = reading.owners(at, number.end())
        listed = any(each.start() <= at < each.end() for each in grammar("listed_numbers").finditer(reading.text))
        numbers = _NUMBER.finditer(reading.text, clause.start, clause.end)
        if listed or sum(not reading.mention_at(each.start()) for each in numbers) > 1:
            # In "Ada and Bo roll 8 and 6", each number is one of theirs.
            return _any_of(owners)
        return owners

    def _measure(self, number: re.Match[str]) -> tuple[Measure, range, list[Mention]]:
        """What the number counts, the words that say so, and whoever those words name as its owner."""
        before, after = self._reading.text[: number.start()], self._reading.text[number.end() :]
        is_scenery, itself = bool(grammar("scenery", self._vocabulary).match(after.lstrip())), range(*number.span())
        if _is_idiom(number):
            return _HARMLESS, itself, []
        is_scenery = is_scenery or (number[0] == "1" and self._counts_scenery(before, after))
        for measure in filter(self._truth.allows, self._vocabulary.measures):
            ends, begins = around_number(measure.pattern)
            if (unit := begins.match(after)) and (lead := ends.search(before)):
                words = range(lead.start(), number.end() + unit.end())
                named = self._named(lead, "who") or self._named(unit, "who", number.end())
                if measure.who_is:
                    is_such = partial(self._truth.deeds_of, [measure.who_is])
                    owners = named or self._reading.owners(*number.span())
                    if not (named := [owner for owner in owners if self._holds([owner], is_such)]):
                        continue
                return measure if unit[0] or not is_scenery else _HARMLESS, words, named
        return _HARMLESS if number[0] == "1" or is_scenery or counts_a_noun(after) else _ANY, itself, []

    def _counts_scenery(self, before: str, after: str) -> bool:
        """The "one" of "one cold witch" does, but not that of "one year" or "Ada's one loses"."""
        next_words = " ".join(after.split()[:2])
        is_a_score = before.endswith(("'s ", " a ")) or mechanics(self._vocabulary).search(next_words)
        return counts_a_noun(after) and not is_a_score

    def _parties(self, phrase: Phrase, match: re.Match[str]) -> tuple[list[Mention], list[Mention]]:
        """Those who may have done the deed, and those to whom it may have been done."""
        reading = self._reading
        owners = [] if phrase.anyone else self._named(match, "who") or reading.doers(match.start(), match.end())
        objects = self._named(match, "whom") or (reading.objects(match.end()) if phrase.paired else [])
        return [owner for owner in owners if owner not in objects] or (owners if phrase.paired else []), objects

    def _applies(self, phrase: Phrase, match: re.Match[str]) -> bool:
        if not phrase.who_is and not phrase.whom_is:
            return True
        return all(
            not sort or (party and self._holds(party[:1], partial(self._truth.deeds_of, [sort])))
            for sort, party in zip((phrase.who_is, phrase.whom_is), self._parties(phrase, match), strict=True)
        )

    def _check_deed(self, phrase: Phrase, match: re.Match[str]) -> None:
        reading, at = self._reading, match.start()
        if not phrase.deeds and not phrase.contrary:
            self._verified(range(*match.span()), [], lambda _: [], phrase.foretold)
            return
        quoted, speaks_of_somebody = reading.clause_at(at).quoted, phrase.anyone or reading.clause_at(at).mentions
        if not self._is_claimed(at, phrase.foretold, match.end()) or (
            quoted and (phrase.force is not Force.FIRM or not speaks_of_somebody)
        ):
            return
        owners, objects = self._parties(phrase, match)
        if not (owners or phrase.anyone) and grammar("scenery_acts").match(reading.words(reading.clause_at(at))):
            return

        def did(name: str | None, truth: Truth = self._truth) -> list[str]:
            others = [other for each in objects[:1] for other in each.names if other != name]
            to_oneself = objects and objects[0].by_name and not others and not phrase.paired
            return [] if to_oneself else truth.deeds_of(phrase.deeds.split(), name, others)

        if reading.denied(at) or _denies_itself(match):
            self._check_denial(phrase, match, owners, did)
        elif self._holds(owners, did) and not self._strangers_to_it(phrase, owners, objects):
            if phrase.force is Force.FIRM and owners:
                self._found.deeds.append((at, phrase))
                self._check_alone(phrase, match, owners[0])
            if phrase.force is Force.FIRM or (owners and phrase.force is Force.SOFT):
                self._verified(range(*match.span()), owners, did, phrase.foretold)
        elif reading.recalls(*match.span()) and self._holds(_any_of(owners), partial(did, truth=self._knowledge.ever)):
            self._found.understood.append(range(*match.span()))
        elif phrase.force is Force.FIRM or (owners and self._contradicted(phrase, owners, did)):
            self._found.faults.append(f'"{match[0]}" is not what happened{_for(owners)}.')

    def _strangers_to_it(self, phrase: Phrase, owners: list[Mention], objects: list[Mention]) -> bool:
        """In "Ada and Bo become friends", it is not enough that each has made a friend."""
        if not phrase.paired or objects or len(owners) != 1 or not owners[0].by_name or len(owners[0].names) != 2:
            return False
        pairs = (owners[0].names, owners[0].names[::-1])
        return not any((deed, *pair) in self._truth.deeds for deed in phrase.deeds.split() for pair in pairs)

    def _check_alone(self, phrase: Phrase, match: re.Match[str], owner: Mention) -> None:
        alone = grammar("alone").search(match.string, self._reading.clause_at(match.start()).start, match.start())
        deed = phrase.deeds.split()[0]
        if alone and {who for did, who, _ in self._truth.deeds if did == deed} - {None, *owner.names}:
            self._found.faults.append(f'"{match[0]}" did not happen only{_for([owner])}.')

    def _check_likewise(self, match: re.Match[str]) -> None:
        earlier = [self._last_deed, *(phrase for at, phrase in self._found.deeds if at < match.start())]
        owners = self._named(match, "who") or self._named(match, "also")
        if (phrase := earlier[-1]) and owners and self._is_claimed(match.start(), foretold=False):
            did = partial(self._truth.deeds_of, phrase.deeds.split())
            if self._holds(owners, did):
                self._verified(range(*match.span()), owners, did, foretold=False)
            else:
                self._found.faults.append(f'"{match[0]}" is not what happened{_for(owners)}.')

    def _check_denial(self, phrase: Phrase, match: re.Match[str], owners: list[Mention], did: Test) -> None:
        if phrase.force is Force.MOOD or not phrase.deeds or (phrase.force is Force.SOFT and not owners):
            return
        if self._reading.recalls(*match.span()) and self._reading.mode(match.start()) is Mode.ASSERTED:
            return

        def did_not(name: str | None) -> list[str]:
            return [] if phrase.deeds.split()[0] in did(name) else phrase.contrary.split()[:1] or ["denial"]

        if self._holds(owners, did_not):
            if phrase.force is Force.FIRM:
                self._verified(range(*match.span()), owners, did_not, foretold=False)
        elif phrase.force is Force.FIRM or match.string.endswith("not ", 0, match.start()):
            self._found.faults.append(f'"{match[0]}" is denied, but it happened{_for(owners)}.')

    def _contradicted(self, phrase: Phrase, owners: list[Mention], did: Test) -> bool:
        if phrase.force is Force.ASIDE and (
            '"' in self._reading.text or self._reading.named >= {*self._truth.outcomes}
        ):
            return False
        told = self._truth.settled(self._told | self._found.told) if phrase.force is not Force.SOFT else set()

        def innocent(name: str | None) -> list[str]:
            contrary = any((deed, name, None) in self._truth.deeds for deed in phrase.contrary.split())
            return [] if contrary and not did(name) and name not in told else ["innocent"]

        return not self._holds([replace(owner, names=owner.likeliest or owner.names) for owner in owners], innocent)

    def _named(self, match: re.Match[str], group: str, offset: int = 0) -> list[Mention]:
        mention = self._reading.mention_at(offset + match.start(group)) if match.groupdict().get(group) else None
        return [mention] if mention else []

    @staticmethod
    def _holds(owners: Sequence[Mention], test: Test) -> bool:
        if not owners:
            return bool(test(None))
        return any((all if owner.every else any)(map(test, owner.names)) for owner in owners)

    def _verified(self, words: range, owners: list[Mention], test: Test, foretold: bool) -> None:
        self._found.understood.append(words)
        if foretold:
            self._found.foreseen.append(words)
        names: set[str | None] = {name for owner in owners for name in owner.names} or {None}
        self._found.told |= {(what, name) for name in names for what in test(name)}


def _denies_itself(match: re.Match[str]) -> bool:
    """Whether a "not" fell into one of the pattern's gaps, which shows in that any other word would do as well."""
    if not (denial := _NOT.search(match.string, *match.span())):
        return False
    other = match.re.match(f"{match.string[: denial.start()]} quite {match.string[denial.end() :]}", match.start())
    return bool(other and other.end() >= denial.start() + len(" quite "))


def _is_idiom(number: re.Match[str]) -> bool:
    """Such as the "one" of "she needs a nine, and gets one"."""
    return overlaps((range(*each.span()) for each in grammar("idle_numbers").finditer(number.string)), *number.span())


def _any_of(owners: Iterable[Mention]) -> list[Mention]:
    return [replace(owner, every=False) for owner in owners]


def _for(owners: Sequence[Mention]) -> str:
    return f" for {listing(owners[0].names[:4], 'and' if owners[0].every else 'or')}" if owners else ""
