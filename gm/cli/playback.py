"""Plays a recorded game back to a person."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gm.cli.keyboard import Keyboard
from gm.cli.screen import Screen
from gm.cli.streams import complain, print_file, print_json
from gm.core.files import read_text
from gm.core.scene import split_closing_heading
from gm.core.staging import Staging
from gm.table import fairness
from gm.table.log import Record
from gm.table.tale import day_played, tale_lines
from gm.table.transcript import MAX_TRANSCRIPT_BYTES, Replayed, replay, transcript_lines

if TYPE_CHECKING:
    from gm.core.settings import Settings

_SECONDS_A_CHARACTER = 0.012
_NEVER_PROVEN = (
    "that the narration and the talk are as they were told",
    "that a player's or an NPC's choice, or a die that was typed in, is the one that was really made",
    "that no undo or other line has been taken out",
)
_WHY_NOT = "The checksums catch accidents, and anybody can redo them."


def load_game_record(source: Path) -> Replayed:
    """From a transcript or, if there is no such file, from the saved game with that id."""
    if source.exists() or not re.fullmatch(r"[A-Za-z0-9]{6}", str(source)):
        return replay(read_text(source, MAX_TRANSCRIPT_BYTES))
    from gm.cli.saves import open_store
    from gm.narration.narrator import Silence
    from gm.table.opening import resume_game

    table = resume_game(str(source), open_store(), Silence())
    return replay("\n".join(transcript_lines(table.history, table.seed)))


def verdict(replayed: Replayed) -> dict[str, Any]:
    game, head = replayed.history.game, replayed.history.head
    doubt = fairness.why_unproven(replayed.history, replayed.seed)
    dice = "every roll by the game master follows from the sealed seed"
    proven = ["every move keeps the rules", "the score follows from the moves", *[dice] * (not doubt)]
    unproven = [*[f"the game master's dice, since {doubt}"] * bool(doubt), *_NEVER_PROVEN]
    return {
        "valid": True,
        "state": game.report.view(head.state),
        "over": head.request is None,
        "winners": list(game.engine.winners(head.state)),
        "dice_proven": doubt is None,
        "proven": proven,
        "unproven": unproven,
        "message": f"Proven: {'; '.join(proven)}.\nNot proven: {'; '.join(unproven)}. {_WHY_NOT}",
    }


class Playback:
    def __init__(self, replayed: Replayed) -> None:
        self._original = self._shown = replayed
        self._records: Iterable[Record] = replayed.history.records

    def retell(self, settings: "Settings", staging: Staging) -> None:
        from gm.narration.choice import choose_narrator
        from gm.table.casting import notes_on
        from gm.table.retelling import Retelling

        retelling = Retelling(self._original.history, narrator := choose_narrator(settings), staging)
        for note in notes_on(retelling.history.staging, retelling.history, narrator, is_the_first=True):
            complain(note)

        def records() -> Iterator[Record]:
            for record in retelling.records():
                while retelling.notices:
                    complain(retelling.notices.pop(0))
                yield record

        self._shown, self._records = Replayed(retelling.history, self._original.seed), records()

    def print_verdict(self) -> None:
        is_retold = self._shown is not self._original
        told = {"narration": [record.narration for record in self._records]} if is_retold else {}
        print_json(verdict(self._original) | told)

    def print_file(self, as_tale: bool) -> None:
        list(self._records)  # A retelling is told as it is read.
        history, seed = self._shown.history, self._shown.seed
        print_file(tale_lines(history, seed) if as_tale else transcript_lines(history, seed))

    def play(self, pace: float | None, step: bool, plain: bool) -> None:
        """With no pace given, a terminal gets about the time that each turn takes to read."""
        history, screen = self._shown.history, Screen(plain)
        keyboard = Keyboard(screen, line_editing=False)
        screen.say(history.game.rulebook.title, "bold yellow")
        screen.say("Enter shows the next turn." if step else f"Played on {day_played(history)}.", "dim")
        with suppress(EOFError, KeyboardInterrupt):
            for record in self._records:
                self._show(record, screen)
                if step:
                    keyboard.read()
                elif pace is not None or screen.is_terminal:
                    time.sleep(0.5 + len(record.narration) * _SECONDS_A_CHARACTER if pace is None else pace)
        screen.gap()
        proven, unproven = verdict(self._original)["message"].splitlines()
        screen.say(proven, "green")
        screen.say(unproven, "yellow")

    def _show(self, record: Record, screen: Screen) -> None:
        screen.gap()
        if record.said:
            screen.say(f"> {record.said}", "bold")
        all_facts = fairness.facts_of_turn(self._shown.history, record.turn, self._shown.seed)
        facts, next_round = split_closing_heading(all_facts)
        screen.facts(facts)
        if record.narration:
            screen.prose(record.narration)
        screen.facts(next_round)
        screen.gap()
