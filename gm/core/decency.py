"""What is unfit for all ages, in whatever a player or a model writes. No setting turns it off."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from gm.core.data import load_data
from gm.core.names import MARK, roster_of
from gm.core.text import fold, printable

_DISGUISES = str.maketrans("013457@$!", "oieastasi")
_DISGUISED = re.compile(r"(?<![\w@$])(?=[\w@$!]*?[a-z])[\w@$]+(?:![\w@$]+)*")
_SPACED_OUT = re.compile(r"\b(?:[a-z][ .*_-]){3,}[a-z]\b")


def unfit_for_a_tale(text: str, names: Sequence[str] = ()) -> str | None:
    """The kind of thing that it holds, such as "romance". Names may be given, or already be marks."""
    return next(_kinds(text, names), None)


def unfit_to_say(text: str, names: Sequence[str] = ()) -> str | None:
    """A player may say "damn" at a bad roll, though the narrator may not."""
    return next((kind for kind in _kinds(text, names) if not _rules()[kind].get("mild")), None)


def unfit_for_a_name(name: str) -> str | None:
    """Valentine and Gore are only names."""
    return next((kind for kind in _kinds(name, ()) if _rules()[kind].get("in_names")), None)


def _rules() -> dict[str, Any]:
    return load_data("prompts/decency.toml")


def _kinds(text: str, names: Sequence[str]) -> Iterator[str]:
    plain = roster_of(tuple(names)).marked(fold(printable(text))) if names else fold(text)
    if not re.search("[a-z]", plain):  # Most lines are names and numbers, and need no pattern compiled.
        return iter(())
    plain = _DISGUISED.sub(lambda word: word[0].translate(_DISGUISES), plain)
    plain = _SPACED_OUT.sub(lambda letters: re.sub("[^a-z]", "", letters[0]), plain)
    plain = " ".join(re.findall(rf"[a-z]+(?:[*#%]+[a-z]+)*(?:[*#%]{{2,}})?|{MARK}|[.,;:!?]", plain))
    spellings = {re.sub(r"([a-z])\1{2,}", kept, plain) for kept in (r"\1", r"\1\1")}
    return (kind for kind, pattern in _patterns().items() if any(map(pattern.search, spellings)))


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    somebody = rf"(?:{MARK}|him|her|you|me|them|each other|everyone)"
    written = {kind: re.sub(r"\n *", "", rule["pattern"]) for kind, rule in _rules().items()}
    return {kind: re.compile(rf"(?<!\S)(?:{each.replace('@', somebody)})(?!\S)") for kind, each in written.items()}
