"""Shows a game to a person: in colour and columns on a terminal, and as plain sentences anywhere else."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import groupby

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gm.core.scene import Fact
from gm.core.text import printable

_STYLES = {"plain": "", "good": "green", "bad": "red", "heading": "bold yellow", "quiet": "dim"}
_WIDEST_READABLE = 100
_INDENT = "  "


class Screen:
    def __init__(self, plain: bool = False) -> None:
        self.is_terminal = sys.stdout.isatty()
        self.plain = (
            plain or not self.is_terminal or bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
        )
        self._linear = plain
        self._console = Console(color_system=None if self.plain else "auto", soft_wrap=True, highlight=False)
        self._prose_so_far = ""
        """The unfinished last line of narration."""
        self._after_gap = True

    def say(self, text: str, style: str = "", indent: str = "") -> None:
        """Keeps the line breaks and spacing of `text`, and wraps only what is too wide."""
        self._end_prose()
        for line in printable(text).split("\n"):
            margin = indent + " " * (len(line) - len(line.lstrip()))
            for part in self._wrapped(line.lstrip(), margin, margin + (_INDENT if margin or "\n" in text else "")):
                self._write(f"{part}\n", style)
        self._after_gap = False

    def gap(self) -> None:
        self._end_prose()
        if not self._after_gap:
            self._write("\n")
        self._after_gap = True

    def facts(self, facts: Sequence[Fact]) -> None:
        for _, neighbours in groupby(facts, key=lambda fact: len(fact.cells)):
            group = list(neighbours)
            for fact, text in zip(group, self._in_columns(group) or [fact.text for fact in group], strict=True):
                if fact.look == "heading":
                    self.gap()
                self.say(text, _STYLES[fact.look], "" if fact.look == "heading" else _INDENT)

    def prose(self, sentence: str) -> None:
        """Adds a sentence to the paragraph being told."""
        if not self._prose_so_far:
            self.gap()
        shown = self._prose_so_far
        lines = self._wrapped(f"{shown} {printable(sentence)}".strip(), _INDENT, _INDENT)
        self._write("\n".join(lines).removeprefix(shown), "italic cyan")
        self._prose_so_far, self._after_gap = lines[-1], False

    def working(self, text: str) -> AbstractContextManager[object]:
        if self.plain:
            return self._announced(text) if self.is_terminal else nullcontext()
        return self._console.status(Text(text, "dim"))

    @contextmanager
    def awaiting_prose(self) -> Iterator[None]:
        """A spinner would wipe an unfinished line, so that line gets dots in its place."""
        if not self._prose_so_far:
            with self.working("The narrator is thinking. Ctrl-C skips."):
                yield
            return
        dots = " ..."[: max(self._width - cell_len(self._prose_so_far), 0)]
        self._write(dots, "dim")
        try:
            yield
        finally:
            print("\b \b" * len(dots), end="", flush=True)

    def after_input(self) -> None:
        self._after_gap = False

    @contextmanager
    def _announced(self, text: str) -> Iterator[None]:
        self.say(text)
        yield

    @property
    def columns_for_drawing(self) -> int:
        return 0 if self._linear else min(self._width, _WIDEST_READABLE) - len(_INDENT)

    @property
    def _width(self) -> int:
        return min(shutil.get_terminal_size().columns - 1, _WIDEST_READABLE) if self.is_terminal else sys.maxsize

    def _wrapped(self, text: str, first: str, rest: str) -> list[str]:
        wrapper = textwrap.TextWrapper(max(self._width, 20), first, rest, break_on_hyphens=False)
        return wrapper.wrap(text) or [""]

    def _in_columns(self, group: list[Fact]) -> list[str] | None:
        if self.plain or not group[0].cells:
            return None
        widths = [max(map(cell_len, column)) for column in zip(*(fact.cells for fact in group), strict=True)]
        if sum(widths) + 3 * len(widths) > self._width:
            return None
        padded = ([cell + " " * (w - cell_len(cell)) for cell, w in zip(f.cells, widths, strict=True)] for f in group)
        return ["   ".join(cells).rstrip() for cells in padded]

    def _end_prose(self) -> None:
        if self._prose_so_far:
            self._prose_so_far = ""
            self._write("\n")

    def _write(self, text: str, style: str = "") -> None:
        if self.plain:
            print(text, end="", flush=True)
        else:
            self._console.print(Text(text, style), end="")
