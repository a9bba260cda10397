"""Checks that need no facts: leaks, unfit words, invented rules, strangers and repetition."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gm.core.claims import Vocabulary
from gm.core.data import load_data
from gm.core.talk.names import MARK
from gm.core.text import word_set
from gm.narration.validators.binding import Findings
from gm.narration.validators.patterns import compiled, guard
from gm.narration.validators.reading import Mode, Reading

_MARKUP = re.compile(
    rf"[<>\[\]{{}}*#`|\\=@~^]|(?<!\w)_|_(?!\w)|\w_\w|://|www\.|\.(?:com|org|net)\b|^\s*(?:[-•(]|\d+[.)]\s|\d+\.$)"
    rf"|^\W*(?:{MARK}|[A-Za-z]+(?: \d+)?):\s*(?:[\"A-Z]|$)|\([^)]*$|\([^)]{{25,}}\)"
    r"|\([a-z ]{1,24}\)\W*$"
)
_CAPITALISED = re.compile(r"(?<![\w'-])[A-Z][a-z]{2,}(?:-[A-Za-z]+)*")
_REPEATED_SHARE = 0.8
_NUMBER_TO_ITS_UNIT = 10


def leaks(marked: str, plain: str) -> Iterator[str]:
    if markup := _MARKUP.search(marked):
        yield f"It holds markup or a stage direction ({markup[0].strip()[:12]})."
    elif leak := guard("leaks").search(plain):
        yield f'"{leak[0]}" belongs to the prompt, not to the tale.'
    if guard("unfit").search(plain):
        yield "It is not fit for all ages."
    if plain.count('"') % 2 or re.match(r'"[^"]* "\w', marked):
        yield "A quotation in it is not closed."
    letters = [char for char in marked if char.isalpha()]
    if sum(not char.isascii() for char in letters) > len(letters) / 5:
        yield "It is not in English, so it cannot be checked."


def inventions(reading: Reading, vocabulary: Vocabulary, found: Findings) -> Iterator[str]:
    mechanics = compiled(vocabulary.mechanics)
    for pattern in (guard("inventions"), compiled(vocabulary.inventions)):
        for match in pattern.finditer(reading.text):
            at = match.start()
            wished = guard("wishes").search(reading.text, reading.clause_at(at).start, at)
            if not (reading.denied(at) or wished or _overlaps(found.foreseen, *match.span())):
                yield f'"{match[0]}" is no rule of this game.'
    item = guard("charms").search(reading.text)
    if item and guard("effects").search(reading.text, item.end()) and mechanics.search(reading.text):
        yield f'"{item[0]}" has no effect in this game.'
    for clause in reading.clauses:
        words = reading.words(clause)
        decree = guard("spoken_decrees" if clause.quoted else "decrees").search(reading.text, clause.start, clause.end)
        sweeping = guard("laws").search(words)
        if decree and (sweeping or not _overlaps(found.foreseen, clause.start, clause.end)):
            asks_or_wishes = (
                clause.mode is Mode.IMAGINED
                or words.startswith("before ")
                or guard("wishes").search(reading.text, clause.start, decree.start())
            )
            permits = not clause.quoted and clause.mentions and guard("permissions").search(words)
            if (permits or mechanics.search(words)) and not asks_or_wishes:
                yield f'"{decree[0]}" promises something that the rules do not.'


def consequences(reading: Reading, vocabulary: Vocabulary, found: Findings) -> Iterator[str]:
    """An invented rule need use no telltale word, but it usually follows a "so" or a "because"."""
    for clause in reading.clauses:
        words = reading.words(clause)
        therefore = guard("consequences").search(words)
        unverified = (
            not _overlaps(found.understood, clause.start, clause.end) and reading.mode(clause.end) is not Mode.IMAGINED
        )
        if therefore and unverified and not clause.quoted and compiled(vocabulary.mechanics).search(words):
            yield f'What follows "{therefore[0]}" does not follow from the rules.'


def unverified(reading: Reading, vocabulary: Vocabulary, found: Findings, untold: set[str]) -> Iterator[str]:
    """A lie shown costs far more than a good line lost. `untold` are those whose outcome is not yet verified."""
    for match in compiled(vocabulary.stakes).finditer(reading.text):
        at, clause = match.start(), reading.clause_at(match.start())
        owners = reading.owners(at, match.end())
        hides_an_outcome = owners and all(untold.issuperset(owner.names) for owner in owners)
        counted = _overlaps(found.understood, at - _NUMBER_TO_ITS_UNIT, match.end())
        if (
            ((hides_an_outcome and not counted) or not found.understood)
            and not clause.quoted
            and reading.mode(at) is Mode.ASSERTED
        ):
            yield f'It speaks of "{match[0]}" in a way that cannot be checked.'
            return


def strangers(marked: str, names: Sequence[str], reading: Reading, vocabulary: Vocabulary) -> Iterator[str]:
    known = word_set(load_data("prompts/guards.toml")["not_names"]) | word_set(vocabulary.terms.lower())
    for word in _CAPITALISED.finditer(marked):
        opens = re.search(r'(?:^|[.!?:"—])\W*$', re.sub(MARK, "x", marked[: word.start()]))
        nickname = any(name.startswith(word[0]) for name in names)
        acts = guard("acts_like_a_person").match(marked[word.end() :].lower().replace("'s", " 's").lstrip())
        if word[0].lower() not in known and not nickname and word[0].lower() in reading.text and (acts or not opens):
            yield f"{word[0]} is not in this game."
    narration = " ".join(reading.words(clause) for clause in reading.clauses if not clause.quoted)
    if arrival := guard("arrivals").search(reading.text):
        yield f'"{arrival[0]}" brings in somebody who is not in this game.'
    elif (extra := guard("extras").search(narration)) and compiled(vocabulary.mechanics).search(narration):
        yield f'"{extra[0]}" takes no part in this game.'


class Echoes:
    """Notices a sentence that has been read before, word for word or nearly."""

    def __init__(self, earlier: Iterable[str]) -> None:
        self._heard = [_trigrams(text) for text in earlier]

    def hear(self, text: str) -> None:
        self._heard.append(_trigrams(text))

    def repeats(self, sentence: str) -> bool:
        own = _trigrams(sentence)
        return len(own) >= 3 and any(len(own & heard) >= _REPEATED_SHARE * len(own) for heard in self._heard)


def _trigrams(text: str) -> set[tuple[str, str, str]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def _overlaps(spans: Iterable[range], start: int, end: int) -> bool:
    return any(span.start < end and start < span.stop for span in spans)
