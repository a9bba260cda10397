"""The loop of a game in the terminal, for a person or for a script."""

from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from pathlib import Path

from gm.cli.keyboard import Keyboard
from gm.cli.screen import Screen
from gm.cli.streams import complain, input_lines, print_json
from gm.cli.transcript_file import TranscriptFile
from gm.core.errors import StorageError
from gm.core.scene import split_closing_heading
from gm.narration.narrator import Notice, Piece, Prose, Rejected
from gm.table.reply import Reply
from gm.table.sequel import Sequel
from gm.table.table import Table


def play_by_script(table: Table, first: Reply, transcript: Path | None, show_rejected: bool) -> None:
    """One JSON object for the opening, and one for each line."""
    copy = TranscriptFile(transcript, table)
    lines = (line for line in input_lines() if line and not line.startswith("#"))
    reply: Reply | None = first
    with suppress(KeyboardInterrupt):
        while reply:
            try:
                with closing(table.narrate(reply)) as pieces:
                    for aside in filter(None, (_aside(piece, show_rejected) for piece in pieces)):
                        complain(aside)
            finally:
                copy.update()
            print_json(reply.to_json())
            line = None if reply.quitting else next(lines, None)
            reply = None if line is None else table.play(line)


class Chat:
    def __init__(self, table: Table, screen: Screen, keyboard: Keyboard, show_rejected: bool = False) -> None:
        self._table = table
        self._screen = screen
        self._keyboard = keyboard
        self._show_rejected = show_rejected

    def play(self, first: Reply, transcript: Path | None = None) -> str | Sequel | None:
        """Returns the next game's name or this one's sequel, if the players ask for another."""
        copy = TranscriptFile(transcript, self._table)
        rulebook = self._table.game.rulebook
        self._screen.gap()
        self._screen.say(rulebook.title, "bold yellow")
        self._screen.say(f"{rulebook.premise} Type help at any time.")
        self._screen.gap()
        reply = first
        self._keyboard.completions = [each.name for each in self._table.history.cast()]
        with suppress(EOFError, KeyboardInterrupt):
            while not reply.quitting:
                self._show(reply)
                copy.update()
                line = self._keyboard.read_move(on_enter="yes" if reply.suggested else "")
                reply = self._reply_to(line)
                if self._keyboard.is_terminal and (reply.sequel or (reply.over and reply.asks_to_start)):
                    return reply.sequel or reply.asks_to_start
        self._screen.gap()
        again = f"Read it again: fairtale replay {self._table.id}" if reply.over else "Carry on: fairtale resume"
        self._screen.say(f"Saved as {self._table.id}. {again}", "dim")
        return None

    def _reply_to(self, line: str) -> Reply:
        while True:
            if not self._keyboard.is_terminal:
                self._screen.say(f"> {line[:200]}")
            self._table.columns = self._screen.columns_for_drawing
            try:
                return self._table.play(line)
            except StorageError as error:
                if not self._keyboard.is_terminal:
                    raise
                complain(f"{error} Type the line again once that is mended.")
                line = self._keyboard.read_move()

    def _show(self, reply: Reply) -> None:
        screen = self._screen
        # The standings above the prompt already say which round has opened.
        facts, closing_heading = split_closing_heading(reply.facts)
        screen.facts(facts)
        self._narrate(reply)
        if reply.message:
            if reply.facts:
                screen.gap()
            screen.say(reply.message, "" if reply.accepted else "yellow", "  ")
        screen.gap()
        if (
            reply.awaiting
            and (closing_heading or reply.narration or not reply.facts)
            and reply.glance not in reply.message
        ):
            screen.say(reply.glance, "bold yellow" if closing_heading else "dim")
        if reply.suggested and self._keyboard.is_terminal:
            screen.say("Press Enter for yes, or type something else.", "bold")
        elif reply.awaiting:
            screen.say(reply.awaiting.prompt, "bold")
        elif self._keyboard.is_terminal:
            game = self._table.game
            review = "review to see how it went, " * bool(game.solver_at(self._table.history.head.state))
            anew = f"play again with new {game.seating.talk.brought}, " * bool(game.seating.ask_anew)
            screen.say(f"The game is over. Type {review}play again, {anew}or quit.", "bold")

    def _narrate(self, reply: Reply) -> None:
        shown = ""
        # Ctrl-C while a model is writing stops only the model, and the storyteller finishes the turn.
        with suppress(KeyboardInterrupt), closing(self._table.narrate(reply)) as pieces:
            for piece in self._with_patience(pieces):
                if isinstance(piece, Prose):
                    shown = f"{shown} {piece.text}".lstrip()
                    self._screen.prose(piece.text)
                elif aside := _aside(piece, self._show_rejected):
                    self._screen.say(aside, "dim", "  ")
        if rest := reply.narration.removeprefix(shown).strip():
            self._screen.prose(rest)

    def _with_patience(self, pieces: Iterator[Piece]) -> Iterator[Piece]:
        shows_waits = self._table.narrator.is_slow and not self._screen.plain
        while True:
            with self._screen.awaiting_prose() if shows_waits else nullcontext():
                piece = next(pieces, None)
            if piece is None:
                return
            yield piece


def _aside(piece: Piece, show_rejected: bool) -> str | None:
    if isinstance(piece, Rejected) and show_rejected:
        return f"Rejected: {piece.text} ({' '.join(piece.reasons)})"
    return piece.text if isinstance(piece, Notice) else None
