"""A model narrates, each sentence is shown once it has passed, and the storyteller tells whatever is left."""

import re
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice

from gm.core.settings import Settings
from gm.narration.model import brief as briefs
from gm.narration.model.client import Answer, Message, ModelClient, estimate_tokens
from gm.narration.model.dialogue import attributed, choose_speaker
from gm.narration.model.failures import ModelFailure
from gm.narration.model.judge import second_opinion
from gm.narration.model.order import RunningOrder
from gm.narration.model.replies import sentences_as_they_come
from gm.narration.model.standing import Standing
from gm.narration.narrator import Cue, Piece, Prose, Rejected, Spent
from gm.narration.storyteller import Storyteller, tell_beats
from gm.narration.validators import MAX_SENTENCE_LENGTH, Validator

_TOKENS_A_SENTENCE = 40
_TEMPERATURES = {"tale": 0.5, "colour": 0.9}
_NARRATIONS_NOT_TO_REPEAT = 40
_LEANS_ON_THE_LAST = re.compile(r"(?:he|she|they|his|her|their|it|this|that|but|and|so|yet|however|instead)\b", re.I)


@dataclass(slots=True)
class _Task:
    """One turn's dealings with the model."""

    cue: Cue
    style: str
    brief: Sequence[Message]
    sentences: int
    validator: Validator
    deadline: float
    dress: Callable[[str], str] = str
    order: RunningOrder | None = None
    answers: list[Answer] = field(default_factory=list)
    reported: int = 0

    @property
    def spent(self) -> int:
        return sum(answer.tokens for answer in self.answers)

    def report_spending(self) -> Iterator[Spent]:
        unreported, self.reported = self.spent - self.reported, self.spent
        if unreported:
            yield Spent(unreported)


class ModelNarrator:
    def __init__(self, settings: Settings, model: str) -> None:
        self._settings = settings
        self._client = ModelClient(settings, model)
        self._judge = ModelClient(settings, settings.judge_model) if settings.judge_model else None
        self._standing = Standing(settings.style)

    def tell(self, cue: Cue) -> Iterator[Piece]:
        if not cue.chronicle.beats or self._standing.is_resting():
            yield from Storyteller().tell(cue)
        elif self._standing.style == "tale" and any(beat.deed for beat in cue.chronicle.beats):
            yield from self._tale(cue)
            self._standing.review_style()
        else:
            yield from self._colour(cue)
        yield from self._standing.news()

    def _tale(self, cue: Cue) -> Iterator[Piece]:
        sentences = min(sum(bool(beat.deed) for beat in cue.chronicle.beats), 6) + 2
        task = self._task(cue, "tale", briefs.tale_brief(cue, self._settings.tone), sentences)
        task.order = order = RunningOrder(tell_beats(cue), task.validator.has_told)
        spoke = yield from self._ask(task)
        yield from order.rest() if spoke else Storyteller().tell(cue)

    def _colour(self, cue: Cue) -> Iterator[Piece]:
        told = list(tell_beats(cue))
        speaker, moment = choose_speaker(cue)
        yield from (Prose(sentence) for beat, sentence in told if not beat.spoken)
        task = self._task(cue, "colour", briefs.colour_brief(cue, self._settings.tone, speaker, moment), 1)
        verbs = briefs.prompts()["speech"]["verbs"]
        verb = verbs[(sum(cue.chronicle.dealt.values()) + cue.take) % len(verbs)]
        task.dress = lambda sentence: attributed(sentence, speaker.name, verb)
        spoke = yield from self._ask(task)
        yield from (Prose(sentence) for beat, sentence in told if beat.spoken and not (spoke and beat is moment))

    def _task(self, cue: Cue, style: str, brief: Sequence[Message], sentences: int) -> _Task:
        not_to_repeat = [*cue.recent[:_NARRATIONS_NOT_TO_REPEAT], *briefs.directions(brief)]
        validator = Validator(cue.game, cue.scene, not_to_repeat)
        return _Task(cue, style, brief, sentences, validator, time.monotonic() + self._settings.deadline)

    def _ask(self, task: _Task) -> Generator[Piece, None, bool]:
        """Whether any of the model's words were shown. If none passes, it gets one more try, with the reasons."""
        brief, spoke = task.brief, False
        try:
            for _ in range(2):
                if not self._can_afford(task, brief):
                    self._standing.reached_the_cap()
                    break
                refused: list[Rejected] = []
                for piece in self._attempt(task, brief):
                    spoke |= isinstance(piece, Prose)
                    refused += [piece] if isinstance(piece, Rejected) else []
                    yield piece
                if spoke:
                    break
                reasons = [reason for each in refused for reason in each.reasons]
                brief = briefs.retry_brief(task.brief, [each.text for each in refused], reasons)
        except ModelFailure as failure:
            if not spoke:
                self._standing.failed(failure)
        else:
            self._standing.answered(shown=False)
        yield from task.report_spending()
        return spoke

    def _attempt(self, task: _Task, brief: Sequence[Message]) -> Iterator[Piece]:
        """Tokens are reported as they arrive, so that neither skipping the prose nor a failure hides their cost."""
        answer, last = Answer(), None
        task.answers.append(answer)
        room, temperature = _TOKENS_A_SENTENCE * (task.sentences + 1), _TEMPERATURES[task.style]
        with closing(self._client.stream(brief, answer, task.deadline, room, temperature=temperature)) as growth:
            for written in islice(sentences_as_they_come(answer, growth), task.sentences):
                last = self._verdict(task, task.dress(self._client.without_key(" ".join(written.split()))), last)
                first: list[Prose | Rejected] = []
                if task.order and isinstance(last, Prose):
                    *first, last = task.order.place(last, bool(_LEANS_ON_THE_LAST.match(last.text)))
                if isinstance(last, Prose):
                    self._standing.answered(shown=True)
                yield from task.report_spending()
                yield from (*first, last)
        if last is None:
            raise ModelFailure("The model's replies hold no whole sentence.")

    def _verdict(self, task: _Task, sentence: str, last: Prose | Rejected | None) -> Prose | Rejected:
        def read_again(sentence: str) -> list[str]:
            if (borrowed := briefs.borrowed_names(task.cue, sentence)) or self._judge is None:
                return [f"{name} is not in this game." for name in borrowed]
            task.answers.append(answer := Answer())
            return second_opinion(self._judge, task.cue, task.validator.truth, sentence, answer, task.deadline)

        if isinstance(last, Rejected) and _LEANS_ON_THE_LAST.match(sentence):
            return Rejected(sentence[:MAX_SENTENCE_LENGTH], ("It leans on a sentence that was not shown.",))
        reasons = task.validator.judge(sentence, read_again)
        self._standing.judged(refused=bool(reasons))
        return Rejected(sentence[:MAX_SENTENCE_LENGTH], tuple(reasons)) if reasons else Prose(sentence, by_model=True)

    def _can_afford(self, task: _Task, brief: Sequence[Message]) -> bool:
        most = estimate_tokens(brief) + _TOKENS_A_SENTENCE * (task.sentences + 1) + self._client.reasoning_room
        cap = self._settings.token_cap
        return cap is None or task.cue.tokens_spent + task.spent + most <= cap
