"""A game's phrasebook from `prompts/`, and the filling of its sentences."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from gm.core.data import load_data, reading
from gm.core.game import AnyGame
from gm.core.numerals import spell
from gm.core.scene import Beat
from gm.core.staging import PRONOUNS
from gm.core.text import word_set

_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")
_FORMS = ("them", "their", "themself")


@dataclass(frozen=True, slots=True)
class Phrasebook:
    path: str
    setting: str
    scenery: str
    """Where the game takes place, unless the players have a scene of their own. It has no word of the game."""
    props: frozenset[str]
    """The words that belong to that scenery alone."""
    next: Mapping[str, str]
    """What each kind of request is waiting for."""
    beats: Mapping[str, Mapping[str, Any]]
    recalls: Mapping[str, str]
    """How each memorable beat is spoken of afterwards."""
    occasions: Mapping[str, str]
    voices: Mapping[str, Mapping[str, Any]]

    def lines(self, beat: Beat, voice: str | None) -> Sequence[str]:
        lines: Sequence[str] = self.voices[voice][beat.key] if beat.spoken and voice else self.beats[beat.key]["lines"]
        return lines

    def has_props(self, wording: str) -> bool:
        return any(word.removesuffix("s") in self.props for word in re.findall(r"(?<![{\w])\w+", wording.lower()))


@cache
def load_phrasebook(game: AnyGame) -> Phrasebook:
    """On top of what every game shares."""
    own, common = game.story.phrasebook, load_data("prompts/phrasebooks/common.toml")
    path = "phrasebook.toml" if own else f"prompts/phrasebooks/{game.name}.toml"
    book = own() if own else load_data(path)
    with reading(path):
        setting, scenery = (" ".join(book.get(key, book["setting"]).split()) for key in ("setting", "scenery"))
        voices = {name: common["anyone"] | common["voices"].get(name, {}) | own for name, own in book["voices"].items()}
        return Phrasebook(
            path,
            setting,
            scenery,
            word_set(book.get("props", "")),
            book.get("next", {}),
            common["beats"] | book["beats"],
            book.get("recalls", {}),
            book.get("occasions", {}),
            voices,
        )


@cache
def wordings(line: str) -> Sequence[str]:
    """Every way of settling each `[this|that]` in a line."""
    parts = _ALTERNATIVES.split(line)
    return [
        "".join(each) for each in product(*(part.split("|") if at % 2 else [part] for at, part in enumerate(parts)))
    ]


def needs_a_pronoun(wording: str) -> bool:
    return any(f"{{{form}}}" in wording for form in _FORMS)


def fill(line: str, beat: Beat, opens: bool = True, pronoun: str = "they") -> str:
    """A line that `opens` a sentence gets a capital letter. `pronoun` is that of the beat's `who`."""
    slots = {name: _Number(value) if isinstance(value, int) else value for name, value in beat.slots.items()}
    text = line.format_map({"who": beat.who, **dict(zip(_FORMS, PRONOUNS[pronoun], strict=True)), **slots})
    return text if line.startswith("{who}") or not opens else text[:1].upper() + text[1:]


class _Number(int):
    """`{roll}` is "eight", `{roll:a}` "an eight", `{years:year}` "two years", `{n:success/successes}` as written."""

    def __format__(self, spec: str) -> str:
        word = spell(int(self))
        if spec == "a":
            return f"{'an' if word.startswith(('eight', 'eleven', '8')) else 'a'} {word}"
        singular, _, plural = spec.partition("/")
        return f"{word} {singular if self == 1 else plural or singular + 's'}" if spec else word
