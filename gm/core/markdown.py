"""Keeps other people's words from acting as Markdown."""

import re


def markdown_text(text: str) -> str:
    """Escapes whatever Markdown or HTML would act on, links and list markers included."""
    escaped = re.sub(r"[\\`*_\[\]<>|~&$#]|(?<=\w)[:.](?=//|[^\W\d])|@", r"\\\g<0>", text)
    return re.sub(r"^(\s*)(?:([-+=])|(\d+)([.)]))", lambda m: f"{m[1]}{m[3] or ''}\\{m[2] or m[4]}", escaped)
