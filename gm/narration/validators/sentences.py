"""Cuts prose into sentences, whole or as it streams in."""

import re

# An exclamation inside quotes runs on, because its speaker is usually named next.
_BOUNDARY = re.compile(r'["“”]|\n|(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?]+(?=\s)')
_SINGLE_QUOTED = re.compile(r"(?:^|(?<=\s))['‘](?=\w)(.*?[,.!?])['’](?=\s|$)")


def whole_sentences(text: str) -> tuple[list[str], str]:
    """The finished sentences, and the rest. A quotation stays in one piece."""
    sentences, start, quoting = [], 0, False
    for mark in _BOUNDARY.finditer(text):
        if mark[0] in '"“”':
            quoting = not quoting
            ends = not quoting and text[mark.start() - 1] == "." and text[mark.end() : mark.end() + 1].isspace()
        else:
            ends = mark[0] == "\n" or (not quoting and mark[0] != "...")
            quoting = quoting and mark[0] != "\n"
        if ends:
            sentences.append(text[start : mark.end()].strip())
            start = mark.end()
    return [sentence for sentence in sentences if sentence], text[start:]


def sentences_of(text: str) -> list[str]:
    return whole_sentences(_SINGLE_QUOTED.sub(r'"\1"', text) + "\n")[0]
