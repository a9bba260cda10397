"""Binds each number and deed in a sentence to its owner, and compares it with what happened."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from gm.core.claims import Force, Measure, Phrase, Truth, Vocabulary
from gm.core.text import listing
from gm.narration.validators.patterns import around_number, compiled, counts_a_noun, guard
from gm.narration.validators.people import Mention
from gm.narration.validators.reading import Mode, Reading

_NUMBER = re.compile(r"(?<!\S)[0-9]{1,9}(?!\S)")
# Dialogue is free to boast and command. It is checked where it reports.
_NOT = re.compile(r" (?:not|never|far from) ")
_REPORTS = compiled(
    r"am|is|are|was|were|have|has|got|rolled|threw|took|won|wins?|lost|grew|needs?|needed|holds|left|^\d+(?: \w+){0,2}$"
)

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
    """The words that rightly say what must happen next."""


class Binder:
    def __init__(
        self, truth: Truth, vocabulary: Vocabulary, reading: Reading, told: set[tuple[str, str | None]]
    ) -> None:
        self._truth = truth
        self._vocabulary = vocabulary
        self._reading = reading
        self._told = told
        self._found = Findings()

    def findings(self) -> Findings:
        text = self._reading.text
        for number in _NUMBER.finditer(text):
            self._check_number(number)
        taken: list[range] = []
        for phrase in self._vocabulary.phrases:
            for match in compiled(phrase.pattern).finditer(text):
                if not any(match.start() < span.stop and span.start < match.end() for span in taken):
                    taken += [range(*match.span())] if phrase.force is Force.FIRM else []
                    self._check_deed(phrase, match)
        return self._found

    def _is_claimed(self, at: int, foretold: bool, end: int = 0) -> bool:
        clause, mode = self._reading.clause_at(at), self._reading.mode(at)
        if re.search(r" (?:would|could|might) ", self._reading.text[at:end]):
            return False
        if clause.quoted and not any(
            _REPORTS.search(self._reading.words(each)) for each in self._reading.quotation(clause)
        ):
            return False
        return mode is Mode.ASSERTED or (mode is Mode.FORETOLD and foretold and not clause.quoted)

    def _check_number(self, number: re.Match[str]) -> None:
        reading, value, at = self._reading, int(number[0]), number.start()
        measure = self._measure(number)
        if not measure or not measure.kinds or not self._is_claimed(at, measure.foretold):
            return
        # "Nothing under 9 will do" states a number, where "she does not roll 9" does not.
        if reading.denied(at) and not (measure.foretold and "nothing" in measure.pattern):
            return
        kinds = measure.kinds.split() if measure.kinds != "*" else list({kind: None for kind, _ in self._truth.numbers})
        owners = [] if measure.anyone else reading.owners(at, number.end())
        if measure.kinds == "*" and not reading.clause_at(at).mentions:
            owners = []
        if len(_NUMBER.findall(reading.words(reading.clause_at(at)))) > 1:
            # In "Ada and Bo roll 8 and 6", each number is one of theirs.
            owners = [replace(owner, every=False) for owner in owners]
        has = partial(self._truth.kinds_of, value, kinds)
        if self._holds(owners, has):
            self._verified(number, owners, has, measure.foretold)
        else:
            what = "a number of this turn" if measure.kinds == "*" else f"the {kinds[0].replace('_', ' ')}"
            self._found.faults.append(f"{value} is not {what}{_for(owners)}.")

    def _measure(self, number: re.Match[str]) -> Measure | None:
        """None for a number that only counts scenery."""
        before, after = self._reading.text[: number.start()], self._reading.text[number.end() :]
        for measure in self._vocabulary.measures:
            ends, begins = around_number(measure.pattern)
            if (unit := begins.match(after)) and ends.search(before):
                return measure if unit[0] or not guard("scenery").match(after.lstrip()) else None
        if number[0] == "1" or guard("scenery").match(after.lstrip()) or counts_a_noun(after):
            return None
        return Measure("#", "*")

    def _check_deed(self, phrase: Phrase, match: re.Match[str]) -> None:
        reading, at = self._reading, match.start()
        if not phrase.deeds and not phrase.contrary:
            self._found.understood.append(range(*match.span()))
            return
        quoted, speaks_of_somebody = reading.clause_at(at).quoted, phrase.anyone or reading.clause_at(at).mentions
        if not self._is_claimed(at, phrase.foretold, match.end()) or (
            quoted and (phrase.force is not Force.FIRM or not speaks_of_somebody)
        ):
            return
        owners = [] if phrase.anyone else self._named(match, "who") or reading.owners(at, match.end())
        objects = self._named(match, "whom") or (reading.objects(match.end()) if phrase.paired else [])
        owners = [owner for owner in owners if owner not in objects] or (owners if phrase.paired else [])

        def did(name: str | None) -> list[str]:
            others: list[str | None] = [other for each in objects[:1] for other in each.names if other != name]
            if name is None:
                return [deed for deed in phrase.deeds.split() if (deed, None, None) in self._truth.deeds]
            return [
                deed
                for deed in phrase.deeds.split()
                if any((deed, name, other) in self._truth.deeds for other in others or [None])
            ]

        denies_itself = _NOT.search(match[0]) and not re.search(r"\bnot\b", phrase.pattern)
        if reading.denied(at) or denies_itself:
            self._check_denial(phrase, match, owners, did)
        elif self._holds(owners, did):
            if phrase.force is not Force.MOOD and (owners or phrase.force is Force.FIRM):
                self._verified(match, owners, did, phrase.foretold)
        elif phrase.force is Force.FIRM or (owners and self._contradicted(phrase, owners, did)):
            self._found.faults.append(f'"{match[0]}" is not what happened{_for(owners)}.')

    def _check_denial(self, phrase: Phrase, match: re.Match[str], owners: list[Mention], did: Test) -> None:
        if phrase.force is Force.MOOD or not phrase.deeds or (phrase.force is Force.SOFT and not owners):
            return

        def did_not(name: str | None) -> list[str]:
            return [] if phrase.deeds.split()[0] in did(name) else phrase.contrary.split()[:1] or ["denial"]

        if self._holds(owners, did_not):
            if phrase.force is Force.FIRM:
                self._verified(match, owners, did_not, foretold=False)
        elif phrase.force is Force.FIRM or match.string.endswith("not ", 0, match.start()):
            self._found.faults.append(f'"{match[0]}" is denied, but it happened{_for(owners)}.')

    def _contradicted(self, phrase: Phrase, owners: list[Mention], did: Test) -> bool:
        told = self._truth.settled(self._told | self._found.told) if phrase.force is Force.MOOD else set()

        def innocent(name: str | None) -> list[str]:
            contrary = any((deed, name, None) in self._truth.deeds for deed in phrase.contrary.split())
            return [] if contrary and not did(name) and name not in told else ["innocent"]

        return not self._holds([replace(owner, names=owner.likeliest or owner.names) for owner in owners], innocent)

    def _named(self, match: re.Match[str], group: str) -> list[Mention]:
        mention = self._reading.mention_at(match.start(group)) if match.groupdict().get(group) else None
        return [mention] if mention else []

    @staticmethod
    def _holds(owners: Sequence[Mention], test: Test) -> bool:
        if not owners:
            return bool(test(None))
        return any((all if owner.every else any)(map(test, owner.names)) for owner in owners)

    def _verified(self, words: re.Match[str], owners: list[Mention], test: Test, foretold: bool) -> None:
        self._found.understood.append(range(*words.span()))
        if foretold:
            self._found.foreseen.append(range(*words.span()))
        names: list[str | None] = [name for owner in owners for name in owner.names] or [None]
        self._found.told |= {(what, name) for name in names for what in test(name)}


def _for(owners: Sequence[Mention]) -> str:
    return f" for {listing(owners[0].names[:4], 'and' if owners[0].every else 'or')}" if owners else ""
