"""Tells a recorded game anew. The original is left as it was."""

from collections.abc import Iterator
from dataclasses import replace

from gm import reader
from gm.core.errors import Refusal
from gm.core.luck import Seed
from gm.core.staging import Staging
from gm.narration.narrator import Cue, Narrator, Notice, Prose, Spent
from gm.reader.meaning import Remark
from gm.table.casting import fitted_to
from gm.table.history import History
from gm.table.log import FORMAT_VERSION, Record
from gm.table.moving import floor_at
from gm.table.talking import cue_for_talk
from gm.table.telling import cue_for


class Retelling:
    def __init__(self, original: History, narrator: Narrator, given: Staging) -> None:
        """What is `given` outranks the game's own scene and characters. Raises SetupError."""
        staging = original.staging | fitted_to(original, given)
        header = original.header.model_copy(update={"staging": staging or None, "version": FORMAT_VERSION})
        self.history = History(header)
        self.notices: list[str] = []
        self._original = original
        self._narrator = narrator
        self._seed = Seed(f"retold-{header.seed_hash}")
        self._tokens = 0

    def records(self) -> Iterator[Record]:
        """Each as soon as it is told. What was undone is not told again."""
        kept = {position.turn for position in self._original.path(self._original.head)}
        for old in self._original.records:
            self.history.replay(record := old.model_copy(update={"narration": "", "rejected": [], "staging": None}))
            if not (old.undo or old.staging) and self.history.head.turn in kept and (cue := self._cue(record)):
                self.history.records[-1] = record.model_copy(update={"narration": " ".join(self._told(cue))})
            yield self.history.records[-1]

    def _cue(self, record: Record) -> Cue | None:
        history = self.history
        if not record.aside:
            return cue_for(history, history.head, self._seed)
        try:
            remark = reader.read(record.said, floor := floor_at(history, history.head))
        except Refusal:
            return None
        if isinstance(remark, Remark):
            return cue_for_talk(history, history.head, self._seed, remark, record.said, floor.me)
        return None

    def _told(self, cue: Cue) -> Iterator[str]:
        for piece in self._narrator.tell(replace(cue, tokens_spent=self._tokens)):
            match piece:
                case Prose(text):
                    yield text
                case Spent(tokens):
                    self._tokens += tokens
                case Notice(text):
                    self.notices.append(text)
