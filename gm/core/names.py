"""Which names a seat may have, and how a name is found in what somebody typed."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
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


class Roster:
    """Replaces each name in folded text by one character, so that no digit or word in a name is read as anything."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._words = {name: name_words(name) for name in names}
        self._marks = {"".join(self._words[name]): chr(_FIRST_MARK + seat) for seat, name in enumerate(names)}
        spellings = [r"[ '.&_-]*".join(self._words[name]) for name in sorted(names, key=len, reverse=True)]
        self._pattern = re.compile(rf"(?<![^\W_])(?<!\w')(?:{'|'.join(spellings) or '(?!)'})(?![^\W_]|'t\b)")

    def marked(self, folded: str) -> str:
        return self._pattern.sub(lambda match: self._marks[re.sub(r"[\W_]", "", match[0])], folded)

    def mark(self, name: str) -> str:
        return self._marks["".join(self._words[name])]

    def name(self, mark: str) -> str | None:
        seat = ord(mark) - _FIRST_MARK if len(mark) == 1 else -1
        return self.names[seat] if 0 <= seat < len(self.names) else None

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
