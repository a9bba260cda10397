"""Takes whole sentences out of a reply that is still arriving."""

import re
from collections.abc import Iterable, Iterator

from gm.narration.model.client import Answer
from gm.narration.validators.sentences import whole_sentences

_TAG = "(?:think|thinking|reasoning|thought)"
_THOUGHT = re.compile(rf"<{_TAG}>.*?(?:</{_TAG}>|\Z)", re.DOTALL | re.IGNORECASE)
# Some chat templates open the thought themselves, so that only its end is sent.
_UNOPENED_THOUGHT = re.compile(rf"\A.*</{_TAG}>", re.DOTALL | re.IGNORECASE)


def without_thoughts(text: str) -> str:
    return _UNOPENED_THOUGHT.sub("", _THOUGHT.sub("", text))


def sentences_as_they_come(answer: Answer, growth: Iterable[None]) -> Iterator[str]:
    """A last sentence that was cut off is dropped, since half of one may say the opposite of the whole."""
    given = ""
    for _ in growth:
        if not (text := without_thoughts(answer.text)).startswith(given):
            given = ""
        sentences, rest = whole_sentences(text[len(given) :])
        given = text[: len(text) - len(rest)]
        yield from sentences
    rest = without_thoughts(answer.text)[len(given) :].strip()
    closed = len(re.findall('["“”]', rest)) % 2 == 0
    if closed and re.search(r'[.!?…]["”]?$', rest):
        yield rest
    elif closed and answer.finished and rest:
        yield rest if rest[-1] in '"”' else f"{rest}."
