"""The `tale` style: the model tells the turn in a paragraph of its own, and mends it where a sentence is refused."""

import re
from collections.abc import Generator, Iterator, Sequence

from gm.narration.model.brief import second_brief, tale_brief, words_wanted
from gm.narration.model.coverage import Coverage
from gm.narration.model.desk import Desk, overruled, rejection
from gm.narration.model.habits import Message
from gm.narration.narrator import Prose, Rejected
from gm.narration.storyteller import tell_beats
from gm.narration.validators import MAX_SENTENCE_LENGTH, Verdict
from gm.narration.validators.sentences import tidied

_TEMPERATURE = 0.8
# Models overshoot the words that they are asked for, and a paragraph that is cut off costs a second request.
_WORDS_ALLOWED_FOR_EACH_WANTED = 3
_TOKENS_A_WORD = 1.5
_LEANS_ON_THE_LAST = re.compile(
    r'.*["“]|(?:he|she|they|his|her|their|it|this|that|but|and|so|yet|however|instead|too|even so)\b', re.IGNORECASE
)


class Tale:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._brief = tale_brief(desk.cue, desk.settings)
        self._validator = desk.validator(self._brief)
        self._coverage = Coverage(tell_beats(desk.cue))
        self._shown: list[str] = []
        self._words_left = words_wanted(desk.cue, desk.settings) * _WORDS_ALLOWED_FOR_EACH_WANTED
        self._room = int(self._words_left * _TOKENS_A_WORD)

    def write(self, mend: bool = True) -> Iterator[Prose | Rejected]:
        """Raises ModelFailure, after which `rest` still completes the turn."""
        if (refused := (yield from self._draft(self._brief, mending=False))) and mend:
            yield from self._draft(second_brief(self._brief, self._shown, refused), mending=True)

    def rest(self) -> list[str]:
        return self._coverage.rest()

    def _draft(self, brief: Sequence[Message], mending: bool) -> Generator[Prose | Rejected, None, Rejected | None]:
        """Returns the refusal that calls for mending, if one does. A mend leaves out what is refused, and goes on."""
        sentences = self._desk.sentences(brief, self._room, _TEMPERATURE)
        gap: Rejected | None = None
        for sentence in sentences:
            verdict = self._verdict(sentence, mending, after_a_gap=gap is not None)
            if not verdict.reasons:
                gap = None
                yield self._show(verdict)
                if self._words_left <= 0:
                    yield from _dropped(sentences, "The paragraph had run far past its length.")
                continue
            yield (refused := rejection(verdict))
            if verdict.is_false or verdict.names:
                gap = refused
                self._coverage.refuse(verdict)
                if not mending and not (self._shown and self._coverage.is_whole):
                    yield from _dropped(sentences, "It followed a refused sentence, from which the model began again.")
                    return refused
        return None

    def _verdict(self, sentence: str, mending: bool, after_a_gap: bool) -> Verdict:
        verdict = self._desk.verdict(self._validator, sentence)
        if mending and (verdict.text in self._shown or self._coverage.retells(verdict)):
            return overruled(verdict.about_nobody(), "It has been told already.")
        if after_a_gap and _LEANS_ON_THE_LAST.match(verdict.text):
            return overruled(verdict, "It leans on a sentence that was not shown.")
        return verdict

    def _show(self, verdict: Verdict) -> Prose:
        self._validator.accept(verdict)
        self._coverage.show(verdict)
        self._shown.append(verdict.text)
        self._words_left -= len(verdict.text.split())
        return Prose(verdict.text, by_model=True, rest=" ".join(self.rest()))


def _dropped(sentences: Iterator[str], reason: str) -> Iterator[Rejected]:
    if text := tidied(" ".join(sentences)):
        yield Rejected(text[: 4 * MAX_SENTENCE_LENGTH], (reason,))
