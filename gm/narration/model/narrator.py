"""A model narrates, each sentence is shown once it has passed, and the storyteller tells whatever is left."""

from collections.abc import Iterator

from gm.core.settings import Settings
from gm.narration.model.auditions import auditioned_style
from gm.narration.model.brief import briefed_beats
from gm.narration.model.client import ModelClient
from gm.narration.model.colour import Colour
from gm.narration.model.conversation import Conversation
from gm.narration.model.desk import Desk
from gm.narration.model.errand import Errand
from gm.narration.model.failures import ModelFailure
from gm.narration.model.standing import Standing
from gm.narration.model.tale import Tale
from gm.narration.narrator import Cue, Piece, Prose
from gm.narration.storyteller import Storyteller


class ModelNarrator:
    def __init__(self, settings: Settings, model: str) -> None:
        self._settings = settings
        self._writer = ModelClient(settings, model)
        self._judge = ModelClient(settings, settings.judge_model) if settings.judge_model else None
        self._style = settings.style or auditioned_style(settings, model) or "tale"
        self._standing = Standing(model)

    def tell(self, cue: Cue) -> Iterator[Piece]:
        if not cue.chronicle.beats or self._standing.is_resting():
            if story := " ".join(piece.text for piece in Storyteller().tell(cue)):
                yield Prose(story)  # In one piece, so that a reader who breaks off loses none of it.
            return
        desk = Desk(cue, self._settings, Errand(self._settings, cue.tokens_spent), self._writer, self._judge)
        telling = self._telling(desk)
        pieces = []
        try:
            for piece in telling.write():
                # Tokens are reported as they arrive, so that neither skipping the prose nor a failure hides their cost.
                yield from desk.errand.spending()
                pieces.append(piece)
                yield piece
        except ModelFailure as failure:
            self._standing.failed(failure, pieces)
        else:
            self._standing.answered(pieces)
        yield from desk.errand.spending()
        if rest := telling.rest():
            yield Prose(" ".join(rest))
        if isinstance(telling, Tale):
            self._standing.weigh(pieces)
        yield from self._standing.news()

    def _telling(self, desk: Desk) -> Tale | Colour | Conversation:
        if desk.cue.is_talk:
            return Conversation(desk, may_speak_of_the_game=self._tells_tales(desk.cue))
        return Tale(desk) if self._tells_tales(desk.cue) and briefed_beats(desk.cue) else Colour(desk)

    def _tells_tales(self, cue: Cue) -> bool:
        """A style that is asked for by name outranks a demotion from an earlier sitting."""
        demoted_before = cue.demoted == self._writer.model and self._settings.style is None
        may_tell = cue.game.story.allows_tales and not (self._standing.is_demoted or demoted_before)
        return self._style == "tale" and may_tell
