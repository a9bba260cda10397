"""The checks besides binding and inventions: leaks, unfit words, unverified stakes, strangers and repetition."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gm.core.claims import Vocabulary
from gm.core.talk.names import MARK
from gm.core.text import word_set
from gm.narration.validators.binding import Findings, overlaps
from gm.narration.validators.patterns import compiled, guard, guards, mechanics
from gm.narration.validators.plain import plain_form
from gm.narration.validators.reading import Mode, Reading

_MARKUP = re.compile(
    rf"[<>\[\]{{}}*#`|\\=@~^]|(?<!\w)_|_(?!\w)|\w_\w|://|www\.|\.(?:com|org|net)\b|^\s*(?:[-•(]|\d+[.)]\s|\d+\.$)"
    rf"|^\W*(?:{MARK}|[A-Za-z]+(?: \d+)?):\s*(?:[\"A-Z]|$)|\([^)]*$|\([^)]{{25,}}\)"
    r"|\([a-z ]{1,24}\)\W*$"
)
_CAPITALISED = re.compile(r"(?<![\w'-])[A-Z][a-z]{2,}(?:-[A-Za-z]+)*")
_REPEATED_SHARE = 0.8
_NUMBER_TO_ITS_UNIT = 10
_NEXT_FEW_WORDS = 40


def leaks(marked: str, plain: str, vocabulary: Vocabulary) -> Iterator[str]:
    if markup := _MARKUP.search(marked):
        yield f"It holds markup or a stage direction ({markup[0].strip()[:12]})."
    elif leak := guard("leaks", vocabulary).search(plain):
        yield f'"{leak[0]}" belongs to the prompt, not to the tale.'
    if guard("unfit", vocabulary).search(plain):
        yield "It is not fit for all ages."
    if plain.count('"') % 2 or re.match(r'"[^"]* "\w', marked):
        yield "A quotation in it is not closed."
    letters = [char for char in marked if char.isalpha()]
    if sum(not char.isascii() for char in letters) > len(letters) / 5:
        yield "It is not in English, so it cannot be checked."


def unverified(
    reading: Reading, vocabulary: Vocabulary, found: Findings, untold: set[str], told_before: bool
) -> Iterator[str]:
    """A lie shown costs far more than a good line lost. `untold` are those whose outcome is not yet verified."""
    for match in compiled(vocabulary.stakes).finditer(reading.text):
        at, clause = match.start(), reading.clause_at(match.start())
        owners = reading.owners(at, match.end())
        hides_an_outcome = owners and all(untold.issuperset(owner.names) for owner in owners)
        counted = overlaps(found.understood, at - _NUMBER_TO_ITS_UNIT, match.end())
        is_scenery = not untold and not reading.clause_at(at).mentions and told_before
        if (
            ((hides_an_outcome and not counted) or not (found.understood or is_scenery or reading.denied(at)))
            and not clause.quoted
            and reading.mode(at) is Mode.ASSERTED
        ):
            yield f'It speaks of "{match[0]}" in a way that cannot be checked.'
            return


def strangers(marked: str, names: Sequence[str], reading: Reading, vocabulary: Vocabulary) -> Iterator[str]:
    known = word_set(guards()["capitals"]["not_names"]) | word_set(vocabulary.terms.lower())
    for word in _CAPITALISED.finditer(marked):
        opens = re.search(r'(?:^|[.!?:"—])\W*$', re.sub(MARK, "x", marked[: word.start()]))
        nickname = any(name.startswith(word[0]) for name in names)
        acts = guard("acts_like_a_person", vocabulary).match(plain_form(marked[word.end() :][:_NEXT_FEW_WORDS], ()))
        place = compiled(guards()["capitals"]["places"]).search(marked[: word.start()].rstrip())
        is_a_name = acts or not (opens or place)
        if is_a_name and not nickname and word[0].lower() not in known and word[0].lower() in reading.text:
            yield f"{word[0]} is not in this game."
    narration = " ".join(reading.words(clause) for clause in reading.clauses if not clause.quoted)
    if arrival := guard("arrivals", vocabulary).search(reading.text):
        yield f'"{arrival[0]}" brings in somebody who is not in this game.'
    elif (extra := guard("extras", vocabulary).search(narration)) and mechanics(vocabulary).search(narration):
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


def talk_of_the_game(plain: str, vocabulary: Vocabulary) -> str | None:
    found = compiled(rf"(?!1\b)\d+|{vocabulary.stakes}").search(plain) or mechanics(vocabulary).search(plain)
    return found[0] if found else None
