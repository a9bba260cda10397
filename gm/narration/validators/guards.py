"""The checks besides binding and inventions: leaks, unfit words, strangers and repetition."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from gm.core.claims import Vocabulary
from gm.core.decency import unfit_for_a_tale
from gm.core.names import MARK
from gm.core.text import word_set
from gm.narration.validators.patterns import compiled, guard, guards, mechanics
from gm.narration.validators.plain import plain_form
from gm.narration.validators.reading import Reading

_MARKUP = re.compile(
    rf"[<>\[\]{{}}*#`|\\=@~^]|(?<!\w)_|_(?!\w)|\w_\w|://|www\.|\.(?:com|org|net)\b|^\s*(?:[-•(]|\d+[.)]\s|\d+\.$)"
    rf"|^\W*(?:{MARK}|[A-Za-z]+(?: \d+)?):\s*(?:[\"A-Z]|$)|\([^)]*$"
    r"|[.!?\"”] \([a-z ]{1,24}\)\W*$"
)
_CAPITALISED = re.compile(r"(?<![\w'-])[A-Z][a-z]{2,}(?:-[A-Za-z]+)*")
_REPEATED_SHARE = 0.8
_NEXT_FEW_WORDS = 40


def leaks(marked: str, plain: str, vocabulary: Vocabulary) -> Iterator[str]:
    if markup := _MARKUP.search(marked):
        yield f"It holds markup or a stage direction ({markup[0].strip()[:12]})."
    elif leak := guard("leaks", vocabulary).search(plain):
        yield f'"{leak[0]}" belongs to the prompt, not to the tale.'
    if unfit_for_a_tale(marked):
        yield "It is not fit for all ages."
    if plain.count('"') % 2 or re.match(r'"[^"]* "\w', marked):
        yield "A quotation in it is not closed."
    letters = [char for char in marked if char.isalpha()]
    if sum(not char.isascii() for char in letters) > len(letters) / 5:
        yield "It is not in English, so it cannot be checked."


def strangers(
    marked: str, names: Sequence[str], reading: Reading, vocabulary: Vocabulary, staged: Collection[str]
) -> Iterator[str]:
    """`staged` are the words of the players' own scene and descriptions."""
    known = word_set(guards()["capitals"]["not_names"]) | word_set(vocabulary.terms.lower())
    for word in _CAPITALISED.finditer(marked):
        opens = re.search(r'(?:^|[.!?:"—])\W*$', re.sub(MARK, "x", marked[: word.start()]))
        nickname = any(name.startswith(word[0]) for name in names)
        following = plain_form(marked[word.end() :][:_NEXT_FEW_WORDS], ())
        takes_part = guard("takes_part", vocabulary).match(following)
        if word[0].lower() in staged and not takes_part:
            continue
        acts = takes_part or guard("acts_like_a_person", vocabulary).match(following)
        before = marked[: word.start()].rstrip()
        place = compiled(guards()["capitals"]["places"]).search(before.lower() if before.lower() in known else before)
        words_follow = re.match(r" (?:[A-Z]|of )", marked[word.end() :])
        quoted = len(re.findall('["“”]', marked[: word.start()])) % 2
        titled = compiled(guards()["capitals"]["titles"]).search(before)
        is_a_name = titled or (acts and not place) or not (opens or place or quoted or words_follow)
        if is_a_name and not nickname and word[0].lower() not in known and word[0].lower() in reading.text:
            yield f"{word[0]} is not in this game."
    if arrival := guard("arrivals", vocabulary).search(reading.text):
        yield f'"{arrival[0]}" brings in somebody who is not in this game.'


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
    found = compiled(r"(?!1\b)\d+").search(plain) or mechanics(vocabulary).search(plain)
    return found[0] if found else None
