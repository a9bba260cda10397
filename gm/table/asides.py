"""Records what is said at the table that is no move: talk, and changes of scene or character."""

from dataclasses import dataclass
from typing import Any

from gm.core.errors import Illegal, SetupError
from gm.core.luck import Seed
from gm.core.staging import Staging
from gm.core.text import one_line
from gm.narration.narrator import Narrator
from gm.reader.meaning import Floor, Remark
from gm.table.casting import fitted_to, notes_on
from gm.table.history import History, Position
from gm.table.log import Record
from gm.table.reply import Reply, reply_at
from gm.table.store import Store, Stored
from gm.table.talking import cue_for_talk
from gm.table.telling import told_at_once

_NO_MOVE = "The table listens. There was no move in that, so nothing has changed."


@dataclass(frozen=True, slots=True)
class Asides:
    history: History
    seed: Seed
    store: Store
    narrator: Narrator
    key: str | None = None

    def talk(self, remark: Remark, typed: str, floor: Floor, position: Position) -> Reply:
        history = self.history
        if not (cue := cue_for_talk(history, position, self.seed, remark, one_line(typed), floor.me)):
            return reply_at(history, position, message=_NO_MOVE)
        narration, understudy = told_at_once(cue, self.narrator)
        unnarrated = "That is colour only, and changes no rule." if remark.kind == "power" else _NO_MOVE
        message = "" if narration or understudy else unnarrated
        if position is not history.head:  # A chat's edit of an old message must not move the game back.
            return reply_at(history, position, cue=cue, message=message)
        turn, untold = self._keep(understudy, said=typed, narration=narration), cue if self.narrator.is_slow else None
        return reply_at(history, position, turn, aside=True, narration=narration, cue=untold, message=message)

    def noted(self, given: Staging, typed: str, position: Position) -> Reply:
        try:
            notes = self.restage(given, typed)
        except SetupError as error:
            raise Illegal(str(error)) from error
        message = "\n".join(
            ["The scene is set." if given.scene else "So noted, and the tale will follow suit.", *notes]
        )
        return reply_at(self.history, position, len(self.history.records) - 1, aside=True, message=message)

    def restage(self, given: Staging, typed: str = "") -> list[str]:
        history, given = self.history, fitted_to(self.history, given)
        is_the_first = not (history.staging.scene or history.staging.about)
        self._keep(said=typed, staging=given)
        return list(notes_on(given, history, self.narrator, is_the_first))

    def _keep(self, understudy: str = "", **fields: Any) -> int:
        history, head = self.history, self.history.head
        record = Record(turn=len(history.records), parent=head.turn, aside=True, **fields)
        glance = history.game.report.glance(head.state)
        self.store.append(history.header.id, [Stored(record, self.key, understudy)], glance, head.request is None)
        history.arrive(record, head)
        return record.turn
