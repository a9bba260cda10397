"""The built-in narrator. It deals sentences from the phrasebook like cards, in an order that the seed fixes."""

import re
from collections import Counter
from collections.abc import Iterator

from gm.core.data import reading
from gm.core.scene import Beat
from gm.narration.chronicle import bag_of
from gm.narration.narrator import Cue, Prose
from gm.narration.phrasebook import choose_wording, fill, load_phrasebook

_PASSES_THROUGH_A_BAG = 4


class Storyteller:
    is_slow = False

    def tell(self, cue: Cue) -> Iterator[Prose]:
        return (Prose(sentence) for _, sentence in tell_beats(cue))


def tell_beats(cue: Cue) -> Iterator[tuple[Beat, str]]:
    """Each beat with its sentence. Mere colour is left out once it could only repeat itself."""
    voices = {character.name: character.voice for character in cue.game.story.cast(cue.scene.after)}
    told = " ".join(cue.recent)
    dealt = Counter(cue.chronicle.dealt)
    for beat in cue.chronicle.beats:
        candidates = _deal(cue, beat, voices.get(beat.who), dealt[bag_of(beat)] + cue.take)
        dealt[bag_of(beat)] += 1
        first = next(candidates)
        sentence = first if _is_fresh(first, told) else next((s for s in candidates if _is_fresh(s, told)), None)
        if sentence or beat.deed or cue.heard:
            told += f" {sentence or first}"
            yield beat, sentence or first


def _deal(cue: Cue, beat: Beat, voice: str | None, dealt: int) -> Iterator[str]:
    book = load_phrasebook(cue.game.name)
    with reading(f"{book.path}, beat {beat.key}"):
        lines = book.lines(beat, voice)
        first_pass, start = divmod(dealt, len(lines))
        for number in range(first_pass, first_pass + _PASSES_THROUGH_A_BAG):
            for place, line in enumerate(cue.seed.at("story", bag_of(beat), number).shuffled(lines)):
                if number > first_pass or place >= start:
                    yield fill(choose_wording(line, cue.seed.at("wording", bag_of(beat), number, place)), beat)


def _is_fresh(text: str, told: str) -> bool:
    return not any(sentence in told for sentence in re.split(r"(?<=[.!?])\s+", text))
