"""A game's phrasebook from `prompts/`, and the filling of its sentences."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from gm.core.data import load_data, reading
from gm.core.luck import Luck
from gm.core.numerals import spell
from gm.core.scene import Beat

_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True, slots=True)
class Phrasebook:
    path: str
    setting: str
    scenery: str
    """The setting with no word of the game, for a model that is to leave the game alone."""
    next: Mapping[str, str]
    """What each kind of request is waiting for."""
    beats: Mapping[str, Mapping[str, Any]]
    occasions: Mapping[str, str]
    voices: Mapping[str, Mapping[str, Any]]

    def lines(self, beat: Beat, voice: str | None) -> Sequence[str]:
        lines: Sequence[str] = self.voices[voice][beat.key] if beat.spoken and voice else self.beats[beat.key]["lines"]
        return lines


@cache
def load_phrasebook(game: str) -> Phrasebook:
    book = load_data(path := f"prompts/phrasebooks/{game}.toml")
    with reading(path):
        setting, scenery = (" ".join(book.get(key, book["setting"]).split()) for key in ("setting", "scenery"))
        return Phrasebook(
            path, setting, scenery, book.get("next", {}), book["beats"], book["occasions"], book["voices"]
        )


def choose_wording(line: str, luck: Luck) -> str:
    """Settles each `[this|that]` in a line."""
    return _ALTERNATIVES.sub(lambda match: luck.pick(match[1].split("|")), line)


def fill(line: str, beat: Beat, opens: bool = True) -> str:
    """A line that `opens` a sentence gets a capital letter."""
    slots = {name: _Number(value) if isinstance(value, int) else value for name, value in beat.slots.items()}
    text = line.format_map({"who": beat.who, **slots})
    return text if line.startswith("{who}") or not opens else text[:1].upper() + text[1:]


class _Number(int):
    """`{roll}` is "eight", `{roll:a}` "an eight", `{years:year}` "two years", `{n:success/successes}` as written."""

    def __format__(self, spec: str) -> str:
        word = spell(int(self))
        if spec == "a":
            return f"{'an' if word.startswith(('eight', 'eleven', '8')) else 'a'} {word}"
        singular, _, plural = spec.partition("/")
        return f"{word} {singular if self == 1 else plural or singular + 's'}" if spec else word
