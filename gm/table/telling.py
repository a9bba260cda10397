"""Tells a turn and keeps the telling, so that the turn has a whole story however that ends."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

from gm.core.errors import StorageError
from gm.core.luck import Seed
from gm.narration.narrator import Cue, Demoted, Narrator, Notice, Piece, Prose, Rejected, Spent
from gm.narration.own_words import introductions
from gm.narration.storyteller import Storyteller
from gm.table.history import History, Position
from gm.table.log import Rejection
from gm.table.reply import Reply
from gm.table.store import Store


def cue_for(history: History, position: Position, seed: Seed, take: int = 0) -> Cue:
    recent, earlier = history.recent_narration(position), history.scenes_before(position)
    chronicle, colour, is_opening = position.chronicle, history.colour, position.previous is None
    if is_opening:
        chronicle = replace(chronicle, beats=[*introductions(colour), *chronicle.beats])
    said = history.records[position.turn].said if position.turn < len(history.records) else ""
    return Cue(
        history.game, position.scene, chronicle, seed, recent, earlier, take, colour, said, is_opening=is_opening
    )


def told_at_once(cue: Cue, narrator: Narrator) -> tuple[str, str]:
    """What is committed with a move: a quick narrator's story or else, for a slow one, the understudy's."""
    story = ""
    with suppress(Exception):  # A narrator's fault must not cost the move. Telling the turn meets it again.
        pieces = (Storyteller() if narrator.is_slow else narrator).tell(cue)
        story = " ".join(piece.text for piece in pieces if isinstance(piece, Prose))
    return ("", story) if narrator.is_slow else (story, "")


class Telling:
    """One reply's narration. Until it is whole, the store also holds the storyteller's words for the rest."""

    def __init__(self, reply: Reply, history: History, store: Store) -> None:
        self._reply = reply
        self._history = history
        self._store = store
        self._rejected: list[Rejection] = []

    def pieces(self, narrator: Narrator) -> Generator[Piece, None, None]:
        cue, self._reply.cue = self._reply.cue, None
        if self._reply.narration:
            yield Prose(self._reply.narration)
        try:
            yield from self._tell(cue, narrator) if cue else ()
        except StorageError as error:
            # The move itself is committed, so this must not look like a line to type again.
            yield Notice(f"The move is saved, but its story is not. {error}")

    def _tell(self, cue: Cue, narrator: Narrator) -> Generator[Piece, None, None]:
        understudy = told_at_once(cue, narrator)[1] if narrator.is_slow else ""
        try:
            if narrator.is_slow:  # Other tables spend from the same cap.
                tokens, demoted = self._store.model_use(self._reply.id)
                cue = replace(cue, tokens_spent=tokens, demoted=demoted)
            for piece in narrator.tell(cue):
                match piece:
                    case Prose(text, _, understudy):
                        self._add(text)
                        if narrator.is_slow:
                            self._keep(understudy)
                    case Rejected(text, reasons):
                        self._rejected.append(Rejection(text=text, reasons=list(reasons)))
                    case Spent(tokens):
                        self._store.add_tokens(self._reply.id, tokens)
                    case Demoted(model):
                        self._store.demote(self._reply.id, model)
                yield piece
        finally:
            self._add(understudy)
            self._keep("")

    def _add(self, text: str) -> None:
        self._reply.narration = f"{self._reply.narration} {text}".strip()

    def _keep(self, understudy: str) -> None:
        reply, record = self._reply, self._history.records[self._reply.turn]
        if reply.is_recorded and (reply.narration, self._rejected) != (record.narration, record.rejected):
            record = record.model_copy(update={"narration": reply.narration, "rejected": list(self._rejected)})
            self._store.add_narration(reply.id, record, understudy)
            self._history.records[reply.turn] = record
