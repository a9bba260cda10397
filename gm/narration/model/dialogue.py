"""Who speaks the model's line in the `colour` style, and how the line is set into the tale."""

import re

from gm.core.scene import Beat, Character
from gm.narration.narrator import Cue


def choose_speaker(cue: Cue) -> tuple[Character, Beat]:
    """Whoever the storyteller would have had speak. Failing that an NPC, since humans speak for themselves."""
    cast = cue.game.story.cast(cue.scene.after)
    voiced = {character.name: character for character in [each for each in cast if not each.human] or cast}
    moment = max(cue.chronicle.beats, key=lambda beat: (beat.spoken, beat.who in voiced, bool(beat.deed), beat.weight))
    onlooker = cue.seed.at("onlooker", sum(cue.chronicle.dealt.values())).pick(list(voiced.values()))
    return voiced.get(moment.who, onlooker), moment


def attributed(sentence: str, speaker: str, verb: str) -> str:
    """Gives a bare line of dialogue its speaker. Narrative prose stays as it is."""
    line = re.sub(rf"^{re.escape(speaker)}(?: says)?: *", "", sentence)
    if quoted := re.fullmatch(r'["“]([^"“”]+)["”]\.?', line) or re.fullmatch(r"['‘](.+[.!?])['’]\.?", line):
        return f'{speaker} {verb}, "{quoted[1]}"'
    if re.search('["“”]', line):
        return re.sub(r'(?<=["”] )s?he\b', lambda _: speaker, line, count=1)
    return f'{speaker} {verb}, "{line}"' if re.search(r"\b(?:I|[Mm]y|me|[Yy]our?|[Ww]e)\b", line) else line
