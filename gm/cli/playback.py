"""Plays a recorded game back to a person."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from gm.cli.keyboard import Keyboard
from gm.cli.screen import Screen
from gm.core.files import read_text
from gm.core.scene import split_closing_heading
from gm.table import fairness
from gm.table.transcript import MAX_TRANSCRIPT_BYTES, Replayed, replay, transcript_lines

_SECONDS_A_CHARACTER = 0.012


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
    return {
        "valid": True,
        "state": game.report.view(head.state),
        "over": head.request is None,
        "winners": list(game.engine.winners(head.state)),
        "dice_proven": doubt is None,
        "message": f"Every move keeps the rules. The game master's dice are unproven: {doubt}."
        if doubt
        else "Every move keeps the rules, and every roll by the game master follows from the sealed seed.",
    }


def play_back(replayed: Replayed, pace: float | None, step: bool, plain: bool) -> None:
    """With no pace given, a terminal gets about the time that each turn takes to read."""
    history, screen = replayed.history, Screen(plain)
    keyboard = Keyboard(screen, line_editing=False)
    screen.say(history.game.rulebook.title, "bold yellow")
    screen.say("Enter shows the next turn." if step else f"Played on {history.header.started[:10]}.", "dim")
    with suppress(EOFError, KeyboardInterrupt):
        for record in history.records:
            screen.gap()
            if record.said:
                screen.say(f"> {record.said}", "bold")
            facts, next_round = split_closing_heading(fairness.facts_of_turn(history, record.turn, replayed.seed))
            screen.facts(facts)
            if record.narration:
                screen.prose(record.narration)
            screen.facts(next_round)
            screen.gap()
            if step:
                keyboard.read()
            elif pace is not None or screen.is_terminal:
                time.sleep(0.5 + len(record.narration) * _SECONDS_A_CHARACTER if pace is None else pace)
    screen.gap()
    screen.say(verdict(replayed)["message"], "green")
