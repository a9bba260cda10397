"""The built-in narrator. It deals sentences from the phrasebook like cards, in an order that the seed fixes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, zip_longest

from gm.core.data import reading
from gm.core.scene import Beat, Character
from gm.narration.chronicle import bag_of
from gm.narration.narrator import Cue, Prose
from gm.narration.phrasebook import fill, load_phrasebook, needs_a_pronoun, wordings


class Storyteller:
    is_slow = False

    def __init__(self, asked_for_a_tone: bool = False) -> None:
        self.asked_for_a_tone = asked_for_a_tone
        """It has only the one, and the table says so."""

    def tell(self, cue: Cue) -> Iterator[Prose]:
        return (Prose(sentence) for _, sentence in tell_beats(cue))


def tell_beats(cue: Cue) -> Iterator[tuple[Beat, str]]:
    """Each beat with its sentence. Mere colour is left out once it could only repeat itself."""
    cast = {character.name: character for character in cue.cast} if cue.chronicle.beats else {}
    told = " ".join(reversed(cue.recent))
    dealt = Counter(cue.chronicle.dealt)
    for beat in cue.chronicle.beats:
        place, stale = dealt[bag_of(beat)] + cue.take, []
        dealt[bag_of(beat)] += 1
        for sentence in _deal(cue, beat, cast.get(beat.who, Character("")), place):
            if _last_told(sentence, told) < 0:
                break
            stale.append(sentence)
        else:
            if not (stale and (beat.deed or cue.is_talk)):
                continue
            sentence = min(stale, key=lambda each: _last_told(each, told))
        told += f" {sentence}"
        yield beat, sentence


def _deal(cue: Cue, beat: Beat, person: Character, dealt: int) -> Iterator[str]:
    """Every wording that suits the scene and the person, with no line twice before each has had its turn."""
    book = load_phrasebook(cue.game)
    with reading(f"{book.path}, beat {beat.key}"):
        lines = [
            [w for w in wordings(line) if person.pronoun or not needs_a_pronoun(w)]
            for line in book.lines(beat, person.voice)
        ]
        if cue.staging.scene:
            unfurnished = [[wording for wording in line if not book.has_props(wording)] for line in lines]
            lines = unfurnished if any(unfurnished) or not (beat.deed or cue.is_talk) else lines
        if not (lines := list(filter(None, lines))):
            return
        rounds, start = divmod(dealt, len(lines))
        luck = cue.seed.at("story", bag_of(beat), rounds)
        lines = luck.shuffled(lines)
        for wording in _in_turn(luck.shuffled(line) for line in (*lines[start:], *lines[:start])):
            yield fill(wording, beat, pronoun=person.pronoun or "they")


def _in_turn(hands: Iterator[list[str]]) -> Iterator[str]:
    """The first of each hand, then the second of each. Most often the very first will do, and no more are shuffled."""
    rests = []
    for first, *rest in hands:
        rests.append(rest)
        yield first
    yield from filter(None, chain.from_iterable(zip_longest(*rests)))


def _last_told(text: str, told: str) -> int:
    return max(told.rfind(sentence) for sentence in re.split(r"(?<=[.!?])\s+", text))
