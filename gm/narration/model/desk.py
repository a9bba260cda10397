"""Where one turn's sentences are fetched from the model and judged, in either style."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gm.core.settings import Settings
from gm.narration.model.brief import not_to_repeat
from gm.narration.model.client import ModelClient
from gm.narration.model.errand import Errand, Unfinished
from gm.narration.model.habits import Message
from gm.narration.model.judge import second_opinion
from gm.narration.narrator import Cue, Rejected
from gm.narration.validators import MAX_SENTENCE_LENGTH, Validator, Verdict


@dataclass(frozen=True, slots=True)
class Desk:
    cue: Cue
    settings: Settings
    errand: Errand
    writer: ModelClient
    judge: ModelClient | None = None

    def validator(self, brief: Sequence[Message]) -> Validator:
        cue = self.cue
        return Validator(cue.game, cue.scene, cue.earlier, not_to_repeat(cue, brief), cue.staging)

    def sentences(self, brief: Sequence[Message], room: int, temperature: float) -> Iterator[str]:
        return self.errand.sentences(self.writer, brief, room, temperature=temperature)

    def verdict(self, validator: Validator, sentence: str, speaker: str | None = None) -> Verdict:
        """The judge reads only what the validators have passed."""
        verdict = validator.read(sentence, speaker)
        if isinstance(sentence, Unfinished):
            return replace(verdict, reasons=("It was cut off.",), is_false=False)
        if self.judge and not verdict.reasons:
            reasons = second_opinion(self.errand, self.judge, self.cue, validator.truth, verdict.text)
            return replace(verdict, reasons=tuple(reasons), is_false=bool(reasons))
        return verdict


def rejection(verdict: Verdict) -> Rejected:
    return Rejected(verdict.text[:MAX_SENTENCE_LENGTH], verdict.reasons, verdict.is_false)


def overruled(verdict: Verdict, reason: str) -> Verdict:
    """Refused for its place in the passage, whatever it says."""
    return replace(verdict, reasons=(reason,), is_false=False)
