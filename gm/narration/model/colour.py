"""The `colour` style: the storyteller tells each outcome, and the model adds how its people take it."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from gm.core.scene import Beat, Character
from gm.narration.model.brief import colour_brief, prompts, second_brief
from gm.narration.model.desk import Desk, overruled, rejection
from gm.narration.model.errand import Unfinished
from gm.narration.model.speech import QUOTED, first_words, is_about, spoken
from gm.narration.narrator import Cue, Prose, Rejected
from gm.narration.phrasebook import fill, load_phrasebook
from gm.narration.storyteller import tell_beats
from gm.narration.validators import MAX_SENTENCE_LENGTH, Verdict

_TEMPERATURE = 0.7
_ROOM = 90


class _Reaction(NamedTuple):
    after: int
    """The place of the beat that it follows."""
    person: Character
    mood: str


class Colour:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        script = list(tell_beats(desk.cue))
        most = prompts()["lengths"][desk.settings.length]["reactions"]
        self._reactions = _reactions(desk.cue, [beat for beat, _ in script], most)
        self._script = deque(enumerate(script))
        self._reacted: set[str] = set()
        self._variety = sum(desk.cue.chronicle.dealt.values()) + desk.cue.take
        self._briefs = {
            person.name: colour_brief(desk.cue, desk.settings, person, mood, self._variety + place)
            for place, (_, person, mood) in enumerate(self._reactions)
        }
        self._validator = desk.validator([message for brief in self._briefs.values() for message in brief])

    def write(self) -> Iterator[Prose | Rejected]:
        """Raises ModelFailure, after which `rest` still completes the turn."""
        while self._script:
            place, (beat, sentence) = self._script[0]
            if not beat.spoken:
                self._script.popleft()
                yield self._prose(sentence)
            for reaction in (each for each in self._reactions if each.after == place):
                if text := (yield from self._react(reaction.person)):
                    self._reacted.add(reaction.person.name)
                    yield self._prose(text, by_model=True)
            if beat.spoken:
                self._script.popleft()
                yield from [] if beat.who in self._reacted else [self._prose(sentence)]

    def rest(self) -> list[str]:
        return [sentence for _, (beat, sentence) in self._script if not (beat.spoken and beat.who in self._reacted)]

    def _prose(self, text: str, by_model: bool = False) -> Prose:
        return Prose(text, by_model, rest=" ".join(self.rest()))

    def _react(self, person: Character) -> Generator[Rejected, None, str | None]:
        brief = self._briefs[person.name]
        for _ in range(2):
            sentences = list(self._desk.sentences(brief, _ROOM, _TEMPERATURE))
            words, surplus = first_words(sentences, person.name, is_speech=not person.human)
            verdict = self._verdict(words, person)
            if verdict.reasons:
                yield (refused := rejection(verdict))
                brief = second_brief(brief, (), refused)
            if surplus:
                yield Rejected(surplus[:MAX_SENTENCE_LENGTH], ("Only one reaction was asked for.",))
            if not verdict.reasons:
                self._validator.accept(verdict)
                return verdict.text
        return None

    def _verdict(self, words: str, person: Character) -> Verdict:
        """The model's own words are judged first, since quotation marks would excuse them as a character's boast."""
        validator, is_named = self._validator, is_about(person.name, words)
        bare = validator.read(words, speaker=person.name)
        if isinstance(words, Unfinished):
            return overruled(bare, "It was cut off.")
        if bare.reasons:
            return bare
        if stray := validator.talk_of_the_game(words):
            return overruled(bare, f'A reaction leaves the game alone, and this speaks of "{stray}".')
        if not person.human:
            if is_named:
                return overruled(bare, f"It is about {person.name}, and not what {person.name} says.")
            words = spoken(words, person.name, self._variety + len(self._reacted))
        elif not is_named or QUOTED.search(words):
            return overruled(bare, f"A player speaks for themselves, and this is no silent gesture of {person.name}'s.")
        return self._desk.verdict(validator, words)


def _reactions(cue: Cue, beats: Sequence[Beat], most: int) -> list[_Reaction]:
    """Each person reacts once, to the last thing that happened to them. With nobody concerned, an onlooker does."""
    book, cast = load_phrasebook(cue.game), cue.cast
    latest: dict[str, _Reaction] = {}
    for place, beat in enumerate(beats):
        for person in (each for each in cast if beat.concerns(each.name)):
            if beat.spoken and person.name == beat.who and person.name not in latest:
                latest[person.name] = _Reaction(place, person, fill(book.occasions[beat.key], beat, opens=False))
            elif not beat.spoken:
                mood = book.beats[beat.key].get("mood" if beat.who in ("", person.name) else "their_mood")
                latest |= {person.name: _Reaction(place, person, fill(mood, beat, opens=False))} if mood else {}
    if felt := [place for place, beat in enumerate(beats) if not latest and "mood" in book.beats[beat.key]]:
        place = max(felt, key=lambda place: beats[place].weight)
        onlookers = [each for each in cast if not each.human] or cast
        person = cue.seed.at("onlooker", sum(cue.chronicle.dealt.values())).pick(onlookers)
        return [_Reaction(place, person, fill(book.beats[beats[place].key]["mood"], beats[place], opens=False))]
    return sorted(latest.values(), key=lambda each: -beats[each.after].weight)[:most]
