"""How far one table still trusts its model, and what the players have yet to hear about that."""

from collections import deque
from collections.abc import Iterator, Sequence

from gm.narration.model.failures import ModelFailure
from gm.narration.narrator import Demoted, Notice, Prose, Rejected

_FAILURES_BEFORE_A_REST = 2
_TURNS_OF_REST = 12
# Finding a server down costs no wait, and whoever restarts it wants it back in this game.
_TURNS_OF_REST_WHILE_DOWN = 1
# The validators miss a share of whatever is false, so a model that is often caught is also the one that slips through.
# They also refuse a few true sentences in a hundred, which must not add up to a demotion.
_SENTENCES_WEIGHED = 24
_FALSEHOODS_TO_DEMOTE = 6
_FALSEHOODS_COUNTED_IN_A_TURN = 2


class Standing:
    def __init__(self, model: str) -> None:
        self.is_demoted = False
        self._model = model
        self._false: deque[bool] = deque(maxlen=_SENTENCES_WEIGHED)
        self._failures = 0
        self._rest_left = 0
        self._has_rested = False
        self._said: set[str] = set()
        self._news: deque[Notice | Demoted] = deque()

    def is_resting(self) -> bool:
        """Asking counts as a turn of the rest."""
        resting, self._rest_left = self._rest_left > 0, max(self._rest_left - 1, 0)
        return resting

    def answered(self, pieces: Sequence[Prose | Rejected]) -> None:
        self._failures = 0
        if _shown(pieces) and self._has_rested:
            self._has_rested = False
            self._said.clear()
            self._news.append(Notice("The model is back."))

    def failed(self, failure: ModelFailure, pieces: Sequence[Prose | Rejected]) -> None:
        """Each cause is told at once, or the storyteller's prose would pass for the model's."""
        self._failures = 0 if _shown(pieces) else self._failures + 1
        if failure.cause not in self._said:
            self._said.add(failure.cause)
            self._news.append(Notice(f"The storyteller stands in for the model. {failure}"))
        if failure.outlook == "lasting" or self._failures >= _FAILURES_BEFORE_A_REST:
            self._rest_left = _TURNS_OF_REST_WHILE_DOWN if failure.outlook == "down" else _TURNS_OF_REST
            self._has_rested = True

    def weigh(self, tale: Sequence[Prose | Rejected]) -> None:
        """Only falsehood counts against a model: its markup, length and repetition mislead nobody."""
        falsehoods = [piece for piece in tale if isinstance(piece, Rejected) and piece.is_false]
        self._false += [False] * _shown(tale) + [True] * min(len(falsehoods), _FALSEHOODS_COUNTED_IN_A_TURN)
        if falsehoods and (count := sum(self._false)) >= _FALSEHOODS_TO_DEMOTE:
            self.is_demoted = True
            cause = f"{count} of the model's last {len(self._false)} sentences were false or invented a rule"
            effect = "for the rest of this game it only voices the characters"
            last = " ".join(falsehoods[-1].reasons)
            self._news += [Demoted(self._model), Notice(f"{cause}, so {effect}. The last: {last}")]

    def news(self) -> Iterator[Notice | Demoted]:
        while self._news:
            yield self._news.popleft()


def _shown(pieces: Sequence[Prose | Rejected]) -> int:
    return sum(isinstance(piece, Prose) and piece.by_model for piece in pieces)
