"""Works out what an answer to talk must say. How it is said is for the narrator."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from gm.core.luck import Seed
from gm.core.scene import Beat, Reason, Scene
from gm.core.staging import noun_of
from gm.narration.narrator import Cue
from gm.narration.own_words import gives_an_order
from gm.narration.phrasebook import load_phrasebook
from gm.reader.meaning import Remark
from gm.table.history import History, Position
from gm.table.telling import cue_for

_TURNS_SEARCHED = 200
_SPOKEN = {
    "greeting": "greeting_back",
    "taunt": "banter",
    "act": "watching",
    "why": "question",
    "grievance": "question",
}
_SETTLED = "settled"
"""Stands as the deed of an answer that no model may reword."""


def cue_for_talk(
    history: History, position: Position, seed: Seed, remark: Remark, said: str, me: Sequence[str]
) -> Cue | None:
    """None for chatter that is no part of the tale. `me` are those who may have said it."""
    if not (kind := "order" if gives_an_order(said) else remark.kind):
        return None
    take, speaker = len(history.records), me[0] if len(me) == 1 else ""
    cue = cue_for(history, position, seed, take)
    npcs = [each.name for each in history.cast(position) if not each.human]
    npc = remark.to or (seed.at("listener", take).pick(npcs) if npcs else "")
    beat = _Answer(history, position, cue, npc, speaker).to(kind, remark)
    still: Scene[Any, Any] = Scene(position.state, (), position.state)
    chronicle, earlier = replace(position.chronicle, beats=[beat]), [position.scene, *cue.earlier]
    return replace(
        cue,
        scene=still,
        chronicle=chronicle,
        earlier=earlier,
        said=said,
        speaker=speaker,
        is_talk=True,
        is_opening=False,
    )


class _Answer:
    def __init__(self, history: History, position: Position, cue: Cue, npc: str, speaker: str) -> None:
        self._history = history
        self._position = position
        self._cue = cue
        self._npc = npc
        self._speaker = speaker

    def to(self, kind: str, remark: Remark) -> Beat:
        somebody = self._speaker or "Somebody"
        match kind:
            case "power" | "order":
                return Beat(kind, deed=_SETTLED)
            case "news":
                return Beat("news", slots={"news": self._history.latest_news(self._position)}, deed=_SETTLED)
            case "look":
                place = (self._cue.staging.scene or load_phrasebook(self._cue.game).scenery).rstrip(".")
                is_known = any(f": {place}." in told for told in self._cue.recent)
                return Beat("look_again" if is_known else "look", somebody, {"place": place})
        if not self._npc:
            return Beat("act", somebody) if kind == "act" else Beat("unheard")
        if kind in ("why", "grievance") and (answer := self._why(remark.about, is_personal=kind == "grievance")):
            return answer
        if kind == "self" and noun_of(about := self._cue.staging.about.get(self._npc, "")):
            return self._spoken("described", about=about.rstrip("."))
        return self._spoken(_SPOKEN.get(kind, kind), _SETTLED * (kind == "deal"))

    def _why(self, named: str | None, is_personal: bool) -> Beat | None:
        reasons, victim = list(self._reasons()), named or self._speaker
        if is_personal and victim:
            reason = next((each for each in reasons if each.target == victim), None)
            if reason is None and reasons and victim == self._speaker:
                return self._spoken("innocent", _SETTLED)
        else:
            reason = next((each for each in reasons if each.target or not is_personal), None)
        return reason and self._spoken("reason", _SETTLED, reason=reason.words)

    def _reasons(self) -> Iterator[Reason]:
        """The latest first."""
        for each in islice(self._history.path(self._position), _TURNS_SEARCHED):
            yield from reversed(self._cue.game.story.reasons(each.scene, self._npc, self._speaker))

    def _spoken(self, key: str, deed: str = "", **slots: str) -> Beat:
        return Beat(key, self._npc, {"rival": self._speaker or "friend", **slots}, deed, spoken=True)
