"""Cuts a model's thinking out of its reply, where the server has not."""

import re

_TAG = r"(?:\w+:)?(?:think|thinking|reasoning|thought)"
# Each way to open a thought, and its close.
_MARKS = {
    rf"<{_TAG}>": rf"</{_TAG}>",
    r"\[THINK\]": r"\[/THINK\]",  # Mistral
    "◁think▷": "◁/think▷",  # Kimi
    r"<\|(?:start|begin)_\w*th\w+\|>": r"<\|end_\w*th\w+\|>",  # Cohere
    r"<\|channel>thought": r"<channel\|>",  # Gemma
    r"\A\s*Here(?: is|'s) my thought process:": r"Here(?: is|'s) my response:",  # Granite
    r"<\|channel\|>\s*(?:analysis|commentary)": r"<\|channel\|>\s*final\s*(?:<\|message\|>)?",  # gpt-oss
    r"\A\s*(?:assistant)?(?-i:analysis)": r"(?-i:assistant\s*final)",  # gpt-oss, with its markers stripped
}
_OPEN, _CLOSE = "|".join(_MARKS), "|".join(_MARKS.values())
_THOUGHT = re.compile(rf"(?:{_OPEN}).*?(?:{_CLOSE}|\Z)", re.DOTALL | re.IGNORECASE)
# Some chat templates open the thought themselves, so that only its end is sent.
_UNOPENED_THOUGHT = re.compile(rf"\A.*(?:{_CLOSE})", re.DOTALL | re.IGNORECASE)
_LEFTOVERS = re.compile(r'<\|start\|>assistant|<\|\w+\|>|</?response>|\A\s*final(?=[A-Z"“])')

_MARK = re.compile(f"{_OPEN}|{_CLOSE}|{_LEFTOVERS.pattern}", re.IGNORECASE)


def has_thoughts(text: str) -> bool:
    return bool(_THOUGHT.search(text) or _UNOPENED_THOUGHT.match(text))


def has_reasoned(text: str) -> bool:
    """A model that is told not to think may still send the marks, with nothing between them."""
    return bool(re.search(r"\w", _MARK.sub("", text).replace(without_thoughts(text).strip(), "", 1)))


def without_thoughts(text: str) -> str:
    return _LEFTOVERS.sub("", _UNOPENED_THOUGHT.sub("", _THOUGHT.sub("", text)))
