"""Puts a sentence into the plain form that patterns are written against."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gm.core.numerals import with_digits
from gm.core.talk.names import MARK
from gm.core.text import unaccented
from gm.narration.validators.patterns import compiled

_FIRST_MARK = 0xE001

_SPELLED_OUT = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\b(?:can't|cannot)\b", "can not"),
        (r"\b(?:won't|shan't)\b", "will not"),
        (r"n't\b", " not"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'ve\b", " have"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"\b(it|that|he|she|there|here|who|what)'s\b", r"\1 is"),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"\ba dozen\b", "12"),
        (r"\b(all|the) hundred\b", r"\1 a hundred"),
        (r" -+ |--|–", " — "),
    )
]
_TOKEN = re.compile(rf"{MARK}|'s\b|[+]?[^\W_]+|[,;:.!?\"—()]")
_SIMILE = re.compile(
    rf"(?<!\S)(?:like(?! {MARK}| that | this )|as (?:if|though)"
    rf"|as (?!well|soon|long)\S+ as(?! {MARK}| \d| ever| before)) .*?"
    r"(?= [,;:.!?\"—]|$| (?:and|but|while|as|until|when|before|to \d+)\b)"
)


class Names:
    """Finds names by their capital letter, so that a seat called Hope does not make "hope" a person."""

    def __init__(self, names: Sequence[str]) -> None:
        self.all = names
        spellings: dict[str, list[int]] = {}
        for place, name in enumerate(names):
            words = unaccented(name).split()
            if len(words) > 1 and words[-1].istitle():
                spellings.setdefault(words[-1], []).append(place)
        places = {spelling: found[0] for spelling, found in spellings.items() if len(found) == 1}
        for place, name in enumerate(map(unaccented, names)):
            places |= dict.fromkeys((name, name.upper(), name[0].upper() + name[1:]), place)
        self._places = places
        longest_first = sorted(places, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")

    def marked(self, sentence: str) -> str:
        return self._pattern.sub(lambda match: chr(_FIRST_MARK + self._places[match[0]]), unaccented(sentence))

    def unmarked(self, text: str) -> str:
        return re.sub(MARK, lambda mark: self.of(mark[0]), text)

    def of(self, mark: str) -> str:
        return self.all[ord(mark) - _FIRST_MARK]


@lru_cache(maxsize=256)
def names_of(names: tuple[str, ...]) -> Names:
    return Names(names)


def plain_form(marked: str, rewrites: Sequence[tuple[str, str]]) -> str:
    text = marked.lower()
    for pattern, plain in _SPELLED_OUT:
        text = pattern.sub(plain, text)
    text = " ".join(_TOKEN.findall(with_digits(text)))
    for slang, plain in rewrites:
        text = compiled(slang).sub(plain, text)
    return text


def without_similes(plain: str) -> str:
    return " ".join(_SIMILE.sub("", plain).split())
