"""A model answers talk. What must be exact, such as an NPC's reason or its refusal of a deal, is not left to it."""

from collections.abc import Iterator, Sequence

from gm.narration.model.brief import second_brief, talk_brief
from gm.narration.model.desk import Desk, overruled, rejection
from gm.narration.model.errand import Unfinished
from gm.narration.model.speech import first_words, is_about, spoken
from gm.narration.narrator import Prose, Rejected
from gm.narration.storyteller import tell_beats
from gm.narration.validators import MAX_SENTENCE_LENGTH, Verdict
from gm.narration.validators.sentences import sentences_of, tidied

_TEMPERATURE = 0.8
_ROOM = 160
_SENTENCES_SHOWN = 3


class Conversation:
    def __init__(self, desk: Desk, may_speak_of_the_game: bool) -> None:
        """A model that is trusted only with colour is kept off the game here too, and so needs no memory of it."""
        self._desk = desk
        self._may_speak_of_the_game = may_speak_of_the_game
        self._beat, self._storytellers = next(tell_beats(desk.cue))
        self._brief = talk_brief(desk.cue, desk.settings, self._beat, self._storytellers, may_speak_of_the_game)
        self._validator = desk.validator(self._brief)
        self._is_answered = False

    def write(self) -> Iterator[Prose | Rejected]:
        """Raises ModelFailure, after which `rest` still gives an answer."""
        if self._beat.deed:
            self._is_answered = True
            yield Prose(self._storytellers)
            if self._beat.key != "reason":
                return
        brief = self._brief
        for _ in range(2):
            sentences, surplus = self._own_words(list(self._desk.sentences(brief, _ROOM, _TEMPERATURE)))
            passed, refused = self._passing(sentences)
            yield from [refused] if refused else []
            if left_out := " ".join(filter(None, (*sentences[len(passed) + bool(refused) :], surplus))):
                yield Rejected(left_out[:MAX_SENTENCE_LENGTH], ("The answer had ended before it.",))
            if words := " ".join(passed):
                self._is_answered = True
                who, variety = self._beat.who, self._desk.cue.take
                yield Prose(spoken(words, who, variety) if self._beat.spoken else words, by_model=True)
                return
            brief = second_brief(brief, (), refused) if refused else brief

    def rest(self) -> list[str]:
        return [] if self._is_answered else [self._storytellers]

    def _own_words(self, sentences: Sequence[str]) -> tuple[Sequence[str], str]:
        if not self._beat.spoken:
            return sentences, ""
        whole = [each for each in sentences if not isinstance(each, Unfinished)]
        words, surplus = first_words([tidied(" ".join(whole))] if whole else (), self._beat.who, is_speech=True)
        return sentences_of(words) or [Unfinished()], surplus

    def _passing(self, sentences: Sequence[str]) -> tuple[list[str], Rejected | None]:
        passed: list[str] = []
        for sentence in sentences[:_SENTENCES_SHOWN]:
            if (verdict := self._verdict(sentence)).reasons:
                return passed, rejection(verdict)
            self._validator.accept(verdict)
            passed.append(verdict.text)
        return passed, None

    def _verdict(self, sentence: str) -> Verdict:
        """Speech is judged bare, since quotation marks would excuse it as a boast."""
        speaker = self._beat.who if self._beat.spoken else None
        if (verdict := self._desk.verdict(self._validator, sentence, speaker)).reasons:
            return verdict
        if promise := self._validator.promise_in(sentence):
            return overruled(verdict, f'"{promise}" is a promise, and nobody here can make one.')
        if not self._may_speak_of_the_game and (stray := self._validator.talk_of_the_game(sentence)):
            return overruled(verdict, f'An answer leaves the game alone, and this speaks of "{stray}".')
        if speaker and (is_about(speaker, sentence) or '"' in sentence):
            return overruled(verdict, f"It is about {speaker}, and not what {speaker} says.")
        return verdict
