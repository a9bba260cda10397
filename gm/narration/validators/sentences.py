"""Cuts prose into sentences, whole or as it streams in."""

import re

_OPENS = r"(?<![^\s*_(—])['‘](?=[A-Z])(?!Tis\b|Twas\b)"
_CLOSES = r"(?<=[,.!?…])['’]"
_QUOTE = rf'["“”]|{_OPENS}|{_CLOSES}'
_BOUNDARY = re.compile(rf"(?P<quote>{_QUOTE})[*_]*|\n|(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?]+[*_]*(?=\s)")
_NO_SPEAKER = re.compile(r"\s+(?:[A-Z]\w*,|(?:The|An?|And|But|Then|Now) )")
_SINGLE_QUOTED = re.compile(rf"{_OPENS}(.*?){_CLOSES}")
_EMPHASIS = re.compile(r"\*+(?=[^\s*])|(?<=[^\s*])\*+|(?<!\w)_+(?=[^\s_])|(?<=[^\s_])_+(?!\w)")


def whole_sentences(text: str) -> tuple[list[str], str]:
    """The finished sentences, and the rest. A quotation stays in one piece."""
    sentences, start, quoting = [], 0, ""
    for mark in _BOUNDARY.finditer(text):
        if quote := mark["quote"]:
            sort = "'" if quote in "'‘’" else '"'
            closes = quoting == sort
            quoting = "" if closes else quoting or sort
            # An exclamation runs on, because its speaker is usually named next.
            last, spaced = text[mark.start() - 1], text[mark.end() : mark.end() + 1].isspace()
            ends = closes and spaced and (last == "." or (last in "!?" and bool(_NO_SPEAKER.match(text, mark.end()))))
        else:
            ends = mark[0] == "\n" or (not quoting and not mark[0].startswith("..."))
            quoting = "" if ends else quoting
        if ends:
            sentences.append(text[start : mark.end()].strip())
            start = mark.end()
    return [sentence for sentence in sentences if sentence], text[start:]


def sentences_of(text: str) -> list[str]:
    """Each as it was written."""
    return whole_sentences(f"{text}\n")[0]


def tidied(sentence: str) -> str:
    """As it is judged and shown: without Markdown's emphasis, and with speech in double quotation marks."""
    sentence = " ".join(_EMPHASIS.sub("", sentence).split())
    return sentence if re.search('["“”]', sentence) else _SINGLE_QUOTED.sub(r'"\1"', sentence)
