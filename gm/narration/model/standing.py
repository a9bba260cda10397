"""How far one table still trusts its model, and what the players have yet to hear about that."""

from collections import deque
from collections.abc import Iterator

from gm.narration.model.failures import ModelFailure
from gm.narration.narrator import Notice

_FAILURES_BEFORE_A_REST = 2
_TURNS_OF_REST = 12
# Finding a server down costs no wait, and whoever restarts it wants it back in this game.
_TURNS_OF_REST_WHILE_DOWN = 1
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
        self._has_rested = False
        self._said: set[str] = set()
        self._news: deque[str] = deque()

    def is_resting(self) -> bool:
        """Asking counts as a turn of the rest."""
        resting, self._rest_left = self._rest_left > 0, max(self._rest_left - 1, 0)
        return resting

    def answered(self, shown: bool) -> None:
        self._failures = 0
        if shown and self._has_rested:
            self._has_rested = False
            self._said.clear()
            self._news.append("The model is back.")

    def failed(self, failure: ModelFailure) -> None:
        """Each cause is told at once, or the storyteller's prose would pass for the model's."""
        self._failures += 1
        cause = str(failure).partition(". ")[0]  # The rest may be a server's words, which differ every time.
        self._say_once(cause, f"The storyteller stands in for the model. {failure}")
        if failure.outlook == "lasting" or self._failures >= _FAILURES_BEFORE_A_REST:
            self._rest_left = _TURNS_OF_REST_WHILE_DOWN if failure.outlook == "down" else _TURNS_OF_REST
            self._has_rested = True

    def reached_the_cap(self) -> None:
        self._say_once("cap", "The token cap is reached, so the storyteller carries on.")

    def judged(self, refused: bool) -> None:
        self._refused.append(refused)

    def review_style(self) -> None:
        too_many = max(_REFUSALS_TO_DROP, _SHARE_TO_DROP * len(self._refused))
        if self.style == "tale" and sum(self._refused) >= too_many:
            self.style = "colour"
            self._news.append("The model keeps getting the facts wrong, so from here on it only voices the characters.")

    def news(self) -> Iterator[Notice]:
        while self._news:
            yield Notice(self._news.popleft())

    def _say_once(self, topic: str, text: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._news.append(text)
