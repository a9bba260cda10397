"""Fits the storyteller's sentences around the model's, so that each person's story runs forwards."""

from collections.abc import Callable, Iterable

from gm.core.scene import Beat
from gm.narration.narrator import Prose, Rejected


class RunningOrder:
    """A failed roll told after the swap that followed it would leave the reader with the wrong age."""

    def __init__(self, told: Iterable[tuple[Beat, str]], model_has_told: Callable[[Beat], bool]) -> None:
        self._deeds = [(beat, sentence) for beat, sentence in told if beat.deed]
        self._model_has_told = model_has_told
        self._new_to_the_model = set(range(len(self._deeds)))
        self._unshown = set(self._new_to_the_model)

    def place(self, prose: Prose, leans_on_the_last: bool) -> list[Prose | Rejected]:
        """A sentence that has just passed the validators, after whatever must be told first."""
        tells = {place for place in self._new_to_the_model if self._model_has_told(self._deeds[place][0])}
        self._new_to_the_model -= tells
        first = sorted(early for early in self._unshown - tells if any(self._leads_to(early, late) for late in tells))
        if not tells <= self._unshown or (first and leans_on_the_last):
            return [Rejected(prose.text, ("It comes out of order.",))]
        self._unshown -= {*tells, *first}
        return [*(Prose(self._deeds[place][1]) for place in first), prose]

    def rest(self) -> list[Prose]:
        return [Prose(self._deeds[place][1]) for place in sorted(self._unshown)]

    def _leads_to(self, early: int, late: int) -> bool:
        before, after = self._deeds[early][0], self._deeds[late][0]
        is_about_everybody = not before.who or not after.who
        return early < late and (is_about_everybody or bool(_people(before) & _people(after)))


def _people(beat: Beat) -> set[str]:
    return {beat.who, *(value for value in beat.slots.values() if isinstance(value, str))}
