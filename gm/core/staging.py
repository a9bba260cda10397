"""The players' own scene and characters. They colour the telling, and no engine ever sees them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gm.core.decency import unfit_for_a_tale
from gm.core.errors import SetupError
from gm.core.scene import Character
from gm.core.text import excerpt, fold, listing, one_line

MAX_SCENE_LENGTH = 400
MAX_DESCRIPTION_LENGTH = 200

PRONOUNS = {"he": ("him", "his", "himself"), "she": ("her", "her", "herself"), "they": ("them", "their", "themself")}
"""Each with its other forms, as "them", "their" and "themself"."""

_AFTER_THE_NOUN = re.compile(
    r"[.;:!?(—]|\b(?:who|whose|that|which|with|without|of|from|in|on|at|by|for|to|but|called|named|wearing|carrying)\b"
)


@dataclass(frozen=True, slots=True)
class Staging:
    scene: str = ""
    about: Mapping[str, str] = field(default_factory=dict)
    pronouns: Mapping[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.scene or self.about or self.pronouns)

    def __or__(self, later: "Staging") -> "Staging":
        return Staging(later.scene or self.scene, {**self.about, **later.about}, {**self.pronouns, **later.pronouns})

    def worded(self, reword: Callable[[str], str]) -> "Staging":
        about, pronouns = ({reword(k): reword(v) for k, v in each.items()} for each in (self.about, self.pronouns))
        return Staging(reword(self.scene), about, pronouns)

    def checked(self, names: Sequence[str]) -> "Staging":
        """With each name spelt as its seat spells it. Raises SetupError."""
        about = {_seat(name, names): text for name, text in self.about.items() if text.strip()}
        return Staging(
            _checked(self.scene, "A scene", MAX_SCENE_LENGTH, names),
            {n: _checked(about[n], "A description", MAX_DESCRIPTION_LENGTH, names) for n in names if n in about},
            {_seat(name, names): _pronoun(word) for name, word in self.pronouns.items() if word.strip()},
        )

    def for_only(self, names: Sequence[str]) -> "Staging":
        about, pronouns = ({k: v for k, v in each.items() if k in names} for each in (self.about, self.pronouns))
        return Staging(self.scene, about, pronouns)

    def dressed(self, character: Character) -> Character:
        about = self.about.get(character.name, "")
        pronoun = self.pronouns.get(character.name) or (about and _pronoun_within(about)) or character.pronoun
        return replace(character, described=about, pronoun=pronoun) if about or pronoun else character


def noun_of(description: str) -> str:
    """The "witch" of "a vain, sarcastic witch with a toad", or nothing if it does not begin like that."""
    if not (phrase := re.match(r"(?:an?|the) (.+)", fold(description))):
        return ""
    parts = [part.split() for part in _AFTER_THE_NOUN.split(phrase[1])[0].split(",")]
    words = next((part for part in parts if len(part) > 1 and "and" not in part), parts[0])
    return words[-1] if words and words[-1].isalpha() else ""


def _checked(text: str, what: str, longest: int, names: Sequence[str]) -> str:
    if len(text) > longest:
        raise SetupError(f"{what} may have {longest} characters, and {excerpt(text)} has more.")
    if cause := unfit_for_a_tale(text, names):
        raise SetupError(f"Every tale here is for all ages, so {what.lower()} can have no {cause}.")
    return one_line(text)


def _seat(name: str, names: Sequence[str]) -> str:
    if seat := next((each for each in names if fold(each) == fold(one_line(name))), None):
        return seat
    seats = f" The seats are {listing(names)}." if len(names) <= 8 else ""
    raise SetupError(f"Nobody in this game is called {excerpt(name)}.{seats}")


def _pronoun(word: str) -> str:
    first = fold(word).partition("/")[0].strip()
    if pronoun := next((each for each, forms in PRONOUNS.items() if first in (each, *forms)), None):
        return pronoun
    raise SetupError(f"A pronoun is {listing(PRONOUNS, 'or')}, not {excerpt(word)}.")


def _pronoun_within(description: str) -> str:
    """ "A ranger who never takes off his hat" needs no flag to say so."""
    words = set(re.findall(r"\w+", fold(description)))
    used = [each for each in ("he", "she") if words & {each, *PRONOUNS[each]}]
    return used[0] if len(used) == 1 else ""
