"""Reads a person's lines: with history and completion on a terminal, and as they come from anywhere else."""

import select
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from gm.cli.screen import Screen
from gm.cli.streams import input_lines
from gm.core.names import COMMANDS
from gm.games import game_to_explain, load_game

_ASSENT = ("", "go", "ok", "okay", "default")


class Keyboard:
    """Raises EOFError when input ends, and KeyboardInterrupt on Ctrl-C."""

    def __init__(self, screen: Screen, line_editing: bool = True) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self.completions: Sequence[str] = ()
        self._screen = screen
        self._piped = input_lines()
        editing = line_editing and self.is_terminal and screen.is_terminal
        self._edited_line = self._line_editor() if editing else None

    def read(self) -> str:
        try:
            if self._edited_line:
                return self._edited_line().strip()
            if self.is_terminal:
                return input("> ").strip()
            line = next(self._piped, None)
            if line is None:
                raise EOFError
            return line
        finally:
            if self.is_terminal:
                self._screen.after_input()

    def read_move(self, on_enter: str = "") -> str:
        """The next line that says something. A script's blank lines never do."""
        while not (line := self.read() or on_enter * self.is_terminal) or line.startswith("#"):
            pass
        return line

    def ask(self, question: str, default: str = "") -> str:
        while True:
            self._screen.say(f"{question} [{default}]" if default else question, "bold")
            answer = self._with_rest_of_paste(self.read())
            if answer.lower() in ("quit", "exit"):
                raise EOFError
            if game := game_to_explain(answer):
                self.tell(str(load_game(game).rulebook))
            elif answer.lower() == "help" or (answer.endswith("?") and "\n" not in answer):
                self.tell(f"Type an answer{f', press Enter for {default},' if default else ''} or type quit to leave.")
            else:
                return default if default and answer.lower() in _ASSENT else answer

    def tell(self, text: str) -> None:
        self._screen.say(text, indent="  ")

    def working(self, text: str) -> AbstractContextManager[object]:
        return self._screen.working(text)

    def _with_rest_of_paste(self, first: str) -> str:
        """Without a line editor a paste arrives line by line, and would answer the questions that follow."""
        if self._edited_line or not self.is_terminal or not _input_is_waiting():
            return first
        lines = [first]
        while _input_is_waiting():
            lines.append(input())
        # The terminal holds back a last line that has no line end.
        self._screen.say("Press Enter to finish the paste.", "dim")
        return "\n".join([*lines, input()]).strip()

    def _line_editor(self) -> Callable[[], str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.shortcuts import CompleteStyle

        completer = WordCompleter(lambda: [*self.completions, *sorted(COMMANDS)], ignore_case=True)
        editor: PromptSession[str] = PromptSession(
            "> ", completer=completer, complete_style=CompleteStyle.READLINE_LIKE
        )
        return editor.prompt


def _input_is_waiting() -> bool:
    return sys.platform != "win32" and bool(select.select([sys.stdin], [], [], 0.05)[0])
