"""A reply as Markdown. Whatever a player or a model wrote stays text.

SillyTavern cuts a reply at a line that begins with the player's name and a colon. That name is a persona's, which we
are not told, so no line begins with any bare label.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gm.core.markdown import markdown_text
from gm.core.scene import Fact
from gm.core.text import printable
from gm.server.chat.tokens import Token

_LABEL = re.compile(r'[^:",()·]{1,40}(?=:(?:\s|$))')
_GAP = re.compile(r"(?<=\S) {2,}")
_MARKS = {"good": "\u00a0✓", "bad": "\u00a0✗"}
# SillyTavern's renderer is older than CommonMark, and takes no backslash before these.
_ENTITIES = {"<": "&lt;", "&": "&amp;", "$": "&#36;", "@": "&#64;"}


def escaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: _ENTITIES.get(escape[1], escape[0]), markdown_text(text))


def heading(title: str, token: Token) -> str:
    """It comes first, so that a reply which is stopped or trimmed still has its token."""
    return f"**{title}** · `{token}`"


def facts(told: Sequence[Fact]) -> list[str]:
    blocks: list[str] = []
    for are_headings, group in groupby(told, key=lambda fact: fact.look == "heading"):
        if are_headings:
            blocks += [f"**{escaped(fact.text)}**" for fact in group]
        else:
            blocks.append("\n".join(f"- {escaped(fact.text)}{_MARKS.get(fact.look, '')}" for fact in group))
    return blocks


def message(text: str) -> list[str]:
    """Text that was laid out for a terminal. A chat is narrower, so its columns become tables and lists."""
    return list(_blocks([line for line in printable(text).split("\n") if line.strip()]))


def prompt(text: str) -> str:
    """What to type stands in quotes, and is shown as code."""
    parts = re.split(r'"([^"`]+)"', " ".join(text.split()))
    shown = "".join(f"`{part}`" if place % 2 else escaped(part) for place, part in enumerate(parts))
    return f"**{shown}**"


def examples(lines: Sequence[str]) -> str:
    return "\n".join(f"- `{line}`" for line in lines)


def _blocks(lines: list[str]) -> Iterator[str]:
    for style, group in groupby(lines, key=_layout):
        block = list(group)
        if style == "grid":
            yield _table([], list(_grid_rows(block)))
        elif style == "columns" and len(block) > 1:
            first, *rest = rows = [_GAP.split(line.strip()) for line in block]
            # Headings stand over every column but the first.
            yield _table(["", *first], rest) if len(first) < len(rest[0]) else _table([], rows)
        elif style == "list":
            yield "\n".join(map(_item, block))
        else:
            yield from map(_paragraph, block)


def _layout(line: str) -> str:
    if line[0] in "┌│├└":
        return "grid"
    if len(_GAP.findall(line.strip())) > 1:
        return "columns"
    return "list" if line[0] == " " else "prose"


def _grid_rows(grid: list[str]) -> Iterator[list[str]]:
    """A cell's caption stands in the border above it."""
    for row in re.findall(r"[┌├].*(?:\n│.*)*", "\n".join(grid)):
        cells = zip(*(re.split("[│┬┼]", line[1:-1]) for line in row.split("\n")), strict=False)
        yield [" · ".join(filter(None, (part.strip(" ░─") for part in cell))) for cell in cells]


def _table(headings: list[str], rows: list[list[str]]) -> str:
    width = max(map(len, [headings, *rows]))
    cells = [[escaped(cell) or "&nbsp;" for cell in row + [""] * (width - len(row))] for row in (headings, *rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (cells[0], ["---"] * width, *cells[1:]))


def _item(line: str) -> str:
    first, *others = map(escaped, _GAP.split(line.strip()))
    return f"- **{first}** {' · '.join(others)}" if others else f"- {first}"


def _paragraph(line: str) -> str:
    line = _GAP.sub(" · ", line.strip())
    if label := _LABEL.match(line):
        return f"**{escaped(label[0].rstrip())}**{escaped(line[label.end() :])}"
    return escaped(line)
