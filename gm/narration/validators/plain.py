"""Puts a sentence into the plain form that patterns are written against."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from gm.core.claims import Rewrite
from gm.core.names import MARK, Marker, longest_first, mark_for
from gm.core.numerals import with_digits
from gm.core.text import unaccented
from gm.narration.validators.patterns import compiled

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
        (r"\b(\w+ty)[- ](first|second|third|\w+th)\b", r"\1\2"),
        (r"\bwill-o'-the-", ""),
        (r"\ba dozen\b", "12"),
        (r"\b(all|the) hundred\b", r"\1 a hundred"),
        (r" -+ |--|–", " — "),
    )
]
_TOKEN = re.compile(rf"{MARK}|'s\b|[+]?[^\W_]+|[,;:.!?\"—()]")
_SIMILE = re.compile(
    rf"(?<!\S)(?:like(?! {MARK}| that | this )|as (?:if|though)"
    rf"|as (?!well|soon|long)\S+ as(?! {MARK}| \d| ever| before)) .*?"
    rf"(?= [,;:.!?\"—]|$| {MARK}| (?:and|but|while|as|until|when|before|he|she|they|you|to \d+)\b)"
)
_EPITHET_AFTER_A_NAME = re.compile(
    rf"(?P<name>(?:^|[,;:\"—] |\b(?:and|but|while|as|then|so|for|of) ){MARK}) the(?: (?!\w+est\b)[a-z]+){{1,3}}?"
    rf"(?= [,;:.!?\"—]| 's| (?:and|can|will|must|[a-z]+(?<!s)s|[a-z]+ed|[a-z]+ly)\b)"
)


class Names(Marker):
    """Finds names by their capital letter, so that a seat called Hope does not make "hope" a person."""

    def __init__(self, names: Sequence[str], epithets: Sequence[Sequence[str]]) -> None:
        """`epithets` are in the order of `names`. One that two people share stands for neither."""
        spellings: dict[str, list[int]] = {}
        for place, name in enumerate(names):
            words = unaccented(name).split()
            if len(words) > 1 and words[-1].istitle():
                spellings.setdefault(words[-1], []).append(place)
        places = {spelling: found[0] for spelling, found in spellings.items() if len(found) == 1}
        for place, name in enumerate(map(unaccented, names)):
            places |= dict.fromkeys((name, name.upper(), name[0].upper() + name[1:]), place)
            if name.islower():
                plural = re.sub("y$", "ie", name) + "s"
                places |= dict.fromkeys((plural, plural.capitalize()), place)
        super().__init__(names, rf"(?<!\w){longest_first(map(re.escape, places))}(?!\w)", places.__getitem__)
        called = {
            (each.lower().rpartition(" ")[2], place) for place, own in enumerate(epithets) for each in own if each
        }
        bearers = Counter(noun for noun, _ in called)
        self._called = {noun: place for noun, place in sorted(called) if bearers[noun] == 1}
        any_noun = "|".join(map(re.escape, self._called)) or "(?!)"
        self._epithet = re.compile(rf"(?<!{MARK} )(?<!{MARK}, )\bthe(?: [a-z-]+(?<!s)){{0,2}}? ({any_noun})\b", re.I)

    def marked(self, text: str) -> str:
        named = super().marked(unaccented(text))
        return self._epithet.sub(lambda match: mark_for(self._called[match[1].lower()]), named)


@lru_cache(maxsize=256)
def names_of(names: tuple[str, ...], epithets: tuple[tuple[str, ...], ...]) -> Names:
    return Names(names, epithets)


def plain_form(marked: str, rewrites: Sequence[Rewrite]) -> str:
    text = marked.lower()
    for pattern, plain in _SPELLED_OUT:
        text = pattern.sub(plain, text)
    text = " ".join(_TOKEN.findall(with_digits(text)))
    for rewrite in rewrites:
        text = compiled(rewrite.pattern).sub(rewrite.plain, text)
    return text


def unadorned(plain: str) -> str:
    """Without its similes, and the "the witch" of "Mira the witch"."""
    return " ".join(_EPITHET_AFTER_A_NAME.sub(r"\g<name>", _SIMILE.sub("", plain)).split())
