"""Notices an invented rule, by its words or by its shape."""

import re
import string
from collections.abc import Iterator

from gm.core.claims import Truth, Vocabulary
from gm.narration.validators.binding import Findings, overlaps
from gm.narration.validators.patterns import compiled, grammar, guard, mechanics
from gm.narration.validators.reading import Reading

_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)


def invented(reading: Reading, vocabulary: Vocabulary, truth: Truth, found: Findings) -> Iterator[str]:
    lacking = (each for each in vocabulary.inventions if not truth.deeds_of([each.unless], None))
    for pattern in (guard("inventions", vocabulary), *(compiled(each.pattern) for each in lacking)):
        for match in pattern.finditer(reading.text):
            if _is_meant(reading, match.start()) and not any(match.start() in each for each in found.foreseen):
                yield f'"{match[0]}" is no rule of this game.'
    for match in guard("rulings", vocabulary, re.IGNORECASE).finditer(
        with_loose_mechanics(reading.text, vocabulary, found)
    ):
        if _is_meant(reading, match.start()) and not any(match.end() - 1 in each for each in found.foreseen):
            yield f'"{match[0].lower()}" reads like a rule, and is none of this game.'


def with_loose_mechanics(text: str, vocabulary: Vocabulary, found: Findings) -> str:
    """The text, with capitals for each word of the mechanics that no verified claim accounts for."""
    return mechanics(vocabulary).sub(
        lambda word: word[0] if overlaps(found.understood, *word.span()) else word[0].translate(_CAPITALS), text
    )


def _is_meant(reading: Reading, at: int) -> bool:
    """Neither denied, nor only wished for, nor a question of what somebody will do."""
    asks = re.match(r"(?:so |and |now )*(?:which|what|whom?|how)\b", reading.words(reading.clause_at(at)))
    return not (reading.denied(at) or _is_wished(reading, at) or (asks and reading.text.endswith("?")))


def _is_wished(reading: Reading, at: int) -> bool:
    return bool(grammar("wishes").search(reading.text, reading.clause_at(at).start, at))
