"""A reply as Markdown. Whatever a player or a model wrote stays text.

SillyTavern cuts a reply at a line that begins with the player's name and a colon. That name is a persona's, which we
are not told, so no line begins with any bare label.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gm.core.scene import Fact
from gm.core.text import printable
from gm.server.chat.tokens import Token
from gm.table.tale import markdown_text

_LABEL = re.compile(r"[^:]{1,80}:(?=\s|$)")
_LINED_UP = re.compile(r"\S {2,}\S|[\u2500-\u259f]")
_MARKS = {"good": " ✓", "bad": " ✗"}


def heading(title: str, token: Token) -> str:
    """It comes first, so that a reply which is stopped or trimmed still has its token."""
    return f"**{title}** · `{token}`"


def facts(told: Sequence[Fact]) -> list[str]:
    blocks: list[str] = []
    for are_headings, group in groupby(told, key=lambda fact: fact.look == "heading"):
        if are_headings:
            blocks += [f"**{markdown_text(fact.text)}**" for fact in group]
        else:
            blocks.append("\n".join(f"- {markdown_text(fact.text)}{_MARKS.get(fact.look, '')}" for fact in group))
    return blocks


def message(text: str) -> list[str]:
    """Plain text that was laid out for a terminal: columns and maps keep their shape, and indents become lists."""
    return list(_blocks([line for line in printable(text).split("\n") if line.strip()]))


def prompt(text: str) -> str:
    """What to type stands in quotes, and is shown as code."""
    parts = re.split(r'"([^"`]+)"', " ".join(text.split()))
    shown = "".join(f"`{part}`" if place % 2 else markdown_text(part) for place, part in enumerate(parts))
    return f"**{shown}**"


def examples(lines: Sequence[str]) -> str:
    return "\n".join(f"- `{line}`" for line in lines)


def _blocks(lines: list[str]) -> Iterator[str]:
    def kind(line: str) -> str:
        return "columns" if _LINED_UP.search(line) else "list" if line.startswith(" ") else "prose"

    for style, group in groupby(lines, key=kind):
        if style == "columns":
            rows = [f"{' ' * bool(_LABEL.match(line))}{line}".replace("`", "'") for line in group]
            yield "\n".join(["```text", *rows, "```"])
        elif style == "list":
            yield "\n".join(f"- {markdown_text(line.strip())}" for line in group)
        else:
            yield from map(_paragraph, group)


def _paragraph(line: str) -> str:
    if label := _LABEL.match(line):
        return f"**{markdown_text(label[0][:-1].rstrip())}**:{markdown_text(line[label.end() :])}"
    return markdown_text(line)
