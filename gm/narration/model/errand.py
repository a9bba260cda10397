"""One turn's dealings with the model: what it is asked, within the turn's deadline and the game's tokens."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from gm.core.settings import Settings
from gm.narration.model.answer import Answer
from gm.narration.model.client import ModelClient, estimate_tokens
from gm.narration.model.failures import ModelFailure
from gm.narration.model.habits import Habits, Message
from gm.narration.model.thoughts import has_reasoned, has_thoughts, without_thoughts
from gm.narration.narrator import Spent
from gm.narration.validators.sentences import whole_sentences

_ENDS_A_SENTENCE = re.compile(r"""[.!?…]["”'’*_)]*\s*$""")


class Unfinished(str):
    """The words that a reply broke off in. Half a sentence may say the opposite of the whole."""


class Errand:
    def __init__(self, settings: Settings, tokens_spent: int) -> None:
        self._deadline = time.monotonic() + settings.deadline
        self._allowance = None if settings.token_cap is None else settings.token_cap - tokens_spent
        self._answers: list[Answer] = []
        self._reported = 0

    def sentences(self, client: ModelClient, brief: Sequence[Message], room: int, **wanted: Any) -> Iterator[str]:
        """The reply without its thinking, each sentence as soon as it is safe to read. Raises ModelFailure."""
        given = ""
        for answer, whole in self._reply(client, brief, room, wanted):
            if not (text := client.without_key(without_thoughts(answer.text))).startswith(given):
                given = ""
            sentences, rest = whole_sentences(text[len(given) :])
            given = text[: len(text) - len(rest)]
            yield from sentences
            if whole and (rest := rest.strip()):
                yield _last_words(rest, answer)

    def text(self, client: ModelClient, brief: Sequence[Message], room: int, **wanted: Any) -> str:
        *_, (answer, _) = self._reply(client, brief, room, wanted)
        return client.without_key(without_thoughts(answer.text)).strip()

    def spending(self) -> Iterator[Spent]:
        """Whatever has been spent since this was last asked."""
        unreported, self._reported = self._spent - self._reported, self._spent
        if unreported:
            yield Spent(unreported)

    @property
    def _spent(self) -> int:
        return sum(answer.tokens for answer in self._answers)

    def _reply(
        self, client: ModelClient, brief: Sequence[Message], room: int, wanted: dict[str, Any]
    ) -> Iterator[tuple[Answer, bool]]:
        """The answer each time that it has grown, if it may be read so soon, and then once more when it is whole."""
        habits = client.habits
        while True:
            most = self._spent + estimate_tokens(brief) + room + habits.reasoning_room
            if self._allowance is not None and most > self._allowance:
                raise ModelFailure("The token cap is reached.", "lasting")
            self._answers.append(answer := Answer())
            with closing(client.stream(brief, answer, self._deadline, room, **wanted)) as growth:
                yield from ((answer, False) for _ in growth if habits.thinks_aloud is False)
            if _learn_from(answer, habits):
                yield answer, True
                return
            if answer.ending != "length":
                raise ModelFailure("The model's reply holds no whole sentence.")
            if not habits.make_room():
                raise ModelFailure("The model is still reasoning or rambling when its room runs out. See --reasoning.")


def _learn_from(answer: Answer, habits: Habits) -> bool:
    """Whether the answer holds words that are surely not thinking."""
    marked, words = has_thoughts(answer.text), without_thoughts(answer.text).strip()
    if answer.ending == "length":
        ended, usable = False, bool(whole_sentences(f"{words} ")[0])
    else:
        # A server that gives no ending may have broken off, which matters most where thoughts look like prose.
        ended, usable = bool(answer.ending or (_ENDS_A_SENTENCE.search(words) and not habits.thinks_aloud)), bool(words)
    if marked:
        habits.thinks_aloud = True
    elif habits.thinks_aloud is None and words and (ended or answer.reasoned):
        habits.thinks_aloud = False
    if answer.reasoned or (marked and has_reasoned(answer.text)):
        habits.doubt_the_effort()
        if usable:
            habits.note_reasoning()
    # A thought that the template opened, and that is cut off before its close, looks just like prose.
    return usable and (ended or marked or habits.thinks_aloud is False)


def _last_words(rest: str, answer: Answer) -> str:
    if _ENDS_A_SENTENCE.search(rest):
        return rest
    if answer.ending in ("", "length"):
        return Unfinished(rest)
    return rest if rest[-1] in '"”' else f"{rest}."
