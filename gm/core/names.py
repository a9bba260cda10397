"""Which names a seat may have, and how a name is found in what somebody typed."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from gm.core.errors import SetupError
from gm.core.numerals import NUMBER_WORDS
from gm.core.text import excerpt, fold, word_set

COMMANDS = word_set("help status rules why undo quit exit roll odds hint review retell tokens")
RESERVED = (
    COMMANDS
    | set(NUMBER_WORDS)
    | word_set("""
    i me my mine myself im ive everyone everybody and or not no yes all both each for you
""")
)
"""No seat may be called by one of these, in any game. A word added here would lock out saved games."""

MAX_NAME_LENGTH = 40
_NAME_PUNCTUATION = " -'’.&_"
_FIRST_MARK = 0xE001  # Private-use characters: typed ones are dropped, so a mark cannot be forged.
# The letters and marks among Unicode's default ignorable code points. Its others are refused by their category.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")

MARK = "[\ue000-\uf8ff]"
"""Matches the single character that stands for a name."""


def name_words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(name))


def check_names(names: Iterable[str], game_words: Collection[str] = ()) -> None:
    """Refuses any name that could be mistaken for another, for a move or for markup."""
    seen: dict[str, str] = {}
    for name in names:
        _check_spelling(name)
        words = name_words(name)
        if " ".join(words) in RESERVED or " ".join(words) in game_words:
            raise SetupError(f"{excerpt(name)} already means something in this game. Please choose another name.")
        if (key := "".join(words)) in seen:
            raise SetupError(f"Two seats are called {seen[key]}. Each needs a name of its own.")
        seen[key] = name
    for name in seen.values():
        *start, last = name_words(name)
        if last.isdigit() and (shorter := seen.get("".join(start))):
            raise SetupError(f"{excerpt(name)} would read as a number for {shorter}. Please choose another name.")


def check_visible(name: str) -> None:
    """For new names alone, so that no saved game is locked out."""
    if hidden := _INVISIBLE.search(name):
        raise SetupError(
            f"The name {excerpt(name)} holds an invisible character, U+{ord(hidden[0]):04X}. Please retype it."
        )


def _check_spelling(name: str) -> None:
    if not name.strip():
        raise SetupError("Every seat needs a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise SetupError(f"The name {excerpt(name)} is longer than {MAX_NAME_LENGTH} characters.")
    if not all(unicodedata.category(char)[0] in "LMN" or char in _NAME_PUNCTUATION for char in name):
        raise SetupError(f"A name may hold letters, digits, spaces and - ' . & _, which {excerpt(name)} does not.")
    if not any(char.isalpha() for char in fold(name)):
        raise SetupError(f"A name needs a letter, and {excerpt(name)} has none.")


class Marker:
    """Replaces each name in a text by one character, so that no digit or word in a name is read as anything."""

    def __init__(self, names: Sequence[str], pattern: str, place_of: Callable[[str], int]) -> None:
        """`place_of` says which of the names is meant by what `pattern` has matched."""
        self.names = names
        self._pattern, self._place_of = re.compile(pattern), place_of

    def marked(self, text: str) -> str:
        return self._pattern.sub(lambda match: mark_for(self._place_of(match[0])), text)

    def name(self, mark: str) -> str | None:
        place = ord(mark) - _FIRST_MARK if len(mark) == 1 else -1
        return self.names[place] if 0 <= place < len(self.names) else None

    def unmarked(self, text: str) -> str:
        return re.sub(MARK, lambda mark: self.name(mark[0]) or "", text)


def mark_for(place: int) -> str:
    return chr(_FIRST_MARK + place)


def longest_first(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(patterns, key=len, reverse=True)) or '(?!)'})"


class Roster(Marker):
    """Finds names in folded text, however their spaces and punctuation were typed."""

    def __init__(self, names: Sequence[str]) -> None:
        self._words = {name: name_words(name) for name in names}
        places = {"".join(self._words[name]): place for place, name in enumerate(names)}
        spellings = longest_first(r"[ '.&_-]*".join(words) for words in self._words.values())
        pattern = rf"(?<![^\W_])(?<!\w'){spellings}(?![^\W_]|'t\b)"
        super().__init__(names, pattern, lambda typed: places[re.sub(r"[\W_]", "", typed)])

    def resembling(self, word: str) -> list[str]:
        """The names that a word shortens or, failing that, misspells by one letter."""
        if len(word) < 3:
            return []
        parts = self._words.items()
        shortened = [name for name, words in parts if any(part.startswith(word) for part in words)]
        return shortened or [name for name, words in parts if one_slip_apart(word, "".join(words))]


@lru_cache(maxsize=2048)
def roster_of(names: tuple[str, ...]) -> Roster:
    return Roster(names)


def one_slip_apart(typed: str, name: str) -> bool:
    """One letter added, dropped, changed or swapped. Short names, initials and digits leave no room for that."""
    if len(name) < 4 or typed[0] != name[0] or not (typed + name).isalpha():
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), min(len(typed), len(name)))
    typed, name = typed[at:], name[at:]
    return typed[1:] in (name, name[1:]) or typed == name[1:] or typed[:2][::-1] + typed[2:] == name
