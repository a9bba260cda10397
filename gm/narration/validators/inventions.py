"""Notices an invented rule: by its words, by its shape, or by what it promises."""

import re
import string
from collections.abc import Iterator

from gm.core.claims import Vocabulary
from gm.narration.validators.binding import Findings, overlaps
from gm.narration.validators.patterns import compiled, grammar, guard, mechanics
from gm.narration.validators.reading import Clause, Mode, Reading

_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)


def invented(reading: Reading, vocabulary: Vocabulary, found: Findings) -> Iterator[str]:
    for pattern in (guard("inventions", vocabulary), compiled(vocabulary.inventions)):
        for match in pattern.finditer(reading.text):
            if _is_meant(reading, match.start()) and not overlaps(found.foreseen, *match.span()):
                yield f'"{match[0]}" is no rule of this game.'
    for match in guard("rulings", vocabulary, re.IGNORECASE).finditer(
        with_loose_mechanics(reading.text, vocabulary, found)
    ):
        if _is_meant(reading, match.start()):
            yield f'"{match[0].lower()}" reads like a rule, and is none of this game.'
    for clause in reading.clauses:
        yield from _decrees(reading, clause, vocabulary, found)
        yield from _consequences(reading, clause, vocabulary, found)


def with_loose_mechanics(text: str, vocabulary: Vocabulary, found: Findings) -> str:
    """The text, with capitals for each word of the mechanics that no verified claim accounts for."""
    return mechanics(vocabulary).sub(
        lambda word: word[0] if overlaps(found.understood, *word.span()) else word[0].translate(_CAPITALS), text
    )


def _is_meant(reading: Reading, at: int) -> bool:
    """Neither denied nor only wished for."""
    return not reading.denied(at) and not _is_wished(reading, at)


def _is_wished(reading: Reading, at: int) -> bool:
    return bool(grammar("wishes").search(reading.text, reading.clause_at(at).start, at))


def _decrees(reading: Reading, clause: Clause, vocabulary: Vocabulary, found: Findings) -> Iterator[str]:
    def said(name: str) -> re.Match[str] | None:
        return guard(name, vocabulary).search(reading.text, clause.start, clause.end)

    words = reading.words(clause)
    decree = said("spoken_decrees") if clause.quoted else said("laws") or said("decrees")
    if not decree or clause.mode is Mode.IMAGINED or words.startswith("before ") or _is_wished(reading, decree.start()):
        return
    is_of_somebody = clause.mentions or clause.inherited or words.startswith(("anyone", "anybody"))
    permits = said("permissions") if is_of_somebody and not clause.quoted else None
    promised_from = permits.start() if permits else clause.start
    is_foreseen = overlaps(found.foreseen, promised_from, clause.end) and not said("laws")
    spoken_of = mechanics(vocabulary).finditer(reading.text, clause.start, clause.end)
    is_loose = any(not overlaps(found.understood, *word.span()) for word in spoken_of)
    if (permits or is_loose) and not is_foreseen:
        yield f'"{decree[0]}" promises something that the rules do not.'


def _consequences(reading: Reading, clause: Clause, vocabulary: Vocabulary, found: Findings) -> Iterator[str]:
    words = reading.words(clause)
    therefore = guard("consequences", vocabulary).search(words)
    if not therefore or clause.quoted or reading.mode(clause.end) is Mode.IMAGINED:
        return
    if mechanics(vocabulary).search(words) and not overlaps(found.understood, clause.start, clause.end):
        yield f'What follows "{therefore[0]}" does not follow from the rules.'
