"""How far one table still trusts its model."""

from collections import deque
from collections.abc import Iterator

from gm.narration.model.failures import ModelFailure
from gm.narration.narrator import Notice

_FAILURES_BEFORE_A_REST = 2
_TURNS_OF_REST = 12
# The validators miss a share of whatever is false, so a model that is often caught is also the one that slips through.
_SENTENCES_WEIGHED = 60
_REFUSALS_TO_DROP = 3
_SHARE_TO_DROP = 0.2


class Standing:
    def __init__(self, style: str) -> None:
        self.style = style
        self._refused: deque[bool] = deque(maxlen=_SENTENCES_WEIGHED)
        self._failures = 0
        self._rest_left = 0
        self._said: set[str] = set()

    def is_resting(self) -> bool:
        """Asking counts as a turn of the rest."""
        resting, self._rest_left = self._rest_left > 0, max(self._rest_left - 1, 0)
        return resting

    def answered(self) -> None:
        self._failures = 0

    def failed(self, failure: ModelFailure) -> Iterator[Notice]:
        self._failures += 1
        if failure.lasting or self._failures >= _FAILURES_BEFORE_A_REST:
            self._rest_left = _TURNS_OF_REST
            yield from self.once("rest", f"The model is resting, and the storyteller carries on. {failure}")

    def judged(self, refused: bool) -> None:
        self._refused.append(refused)

    def review_style(self) -> Iterator[Notice]:
        too_many = max(_REFUSALS_TO_DROP, _SHARE_TO_DROP * len(self._refused))
        if self.style == "tale" and sum(self._refused) >= too_many:
            self.style = "colour"
            yield Notice("The model keeps getting the facts wrong, so from here on it only voices the characters.")

    def once(self, topic: str, text: str) -> Iterator[Notice]:
        if topic not in self._said:
            self._said.add(topic)
            yield Notice(text)
