"""Which of a turn's beats the reader has been told, so that the storyteller adds only what is missing."""

from collections.abc import Iterable

from gm.core.scene import Beat
from gm.narration.validators import Verdict


class Coverage:
    """A beat in doubt counts as told. The facts are on the screen anyway, and hearing it twice spoils the tale."""

    def __init__(self, told: Iterable[tuple[Beat, str]]) -> None:
        self._script = list(told)
        self._beats = {place: beat for place, (beat, _) in enumerate(self._script) if not beat.spoken}
        self._verified: set[int] = set()
        self._touched: set[int] = set()
        """Those whose people were spoken of, perhaps in words that the validators do not know."""
        self._botched: set[int] = set()
        """Those that a refused sentence may have been telling."""

    def show(self, verdict: Verdict) -> None:
        verified = self._verified_by(verdict)
        self._verified |= verified
        accounted_for = {name for name in verdict.names for place in verified if self._beats[place].concerns(name)}
        touched = self._first_untold_of(verdict.names - accounted_for, self._verified | self._touched - self._botched)
        self._touched |= touched
        self._botched -= touched

    def refuse(self, verdict: Verdict) -> None:
        self._botched |= self._first_untold_of(verdict.names, self._verified)

    def retells(self, verdict: Verdict) -> bool:
        verified = self._verified_by(verdict)
        untold = self._first_untold_of(verdict.names, self._verified | self._touched - self._botched)
        return bool(verified) and verified <= self._verified and not untold

    @property
    def is_whole(self) -> bool:
        return all(place in self._verified for place, beat in self._beats.items() if beat.deed)

    def rest(self) -> list[str]:
        """The storyteller's sentences for what is missing, unless a later beat has overtaken it."""
        told = self._verified | self._touched - self._botched
        if not told:
            return [sentence for _, sentence in self._script]
        return [
            self._script[place][1]
            for place, beat in self._beats.items()
            if beat.deed
            and (beat.who or any(isinstance(value, str) for value in beat.slots.values()))
            and place not in told
            and not any(later > place and self._beats[later].concerns(beat.who) for later in told)
        ]

    def _verified_by(self, verdict: Verdict) -> set[int]:
        return {
            place
            for place, beat in self._beats.items()
            if any(deed in beat.deed.split() and beat.who in ("", who) for deed, who in verdict.told)
        }

    def _first_untold_of(self, names: Iterable[str], told: set[int]) -> set[int]:
        untold = [place for place in self._beats if place not in told]
        theirs = ([place for place in untold if self._beats[place].concerns(name)] for name in names)
        return {
            place for places in theirs for place in [each for each in places if self._beats[each].deed][:1] or places
        }
