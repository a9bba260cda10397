"""Works out what a line does to a game. Nothing here is saved, so a refusal at any point changes nothing."""

from collections.abc import Sequence
from typing import Any

from gm.core.errors import Illegal, Refusal
from gm.core.luck import Seed
from gm.core.request import Need, Request
from gm.core.talk import commands
from gm.core.talk.line import Line
from gm.table.history import History, Position
from gm.table.log import Record, write_move
from gm.table.rights import Rights
from gm.table.turn import Turn


def change_made_by(
    line: Line, history: History, position: Position, rights: Rights, seed: Seed
) -> tuple[Record, Turn | None]:
    """The record to commit, and the turn that it holds. An undo holds none."""
    number = len(history.records)
    rights.check_may_speak()
    if commands.wants_undo(line):
        rights.check_may_undo()
        if position.previous is None:
            raise Illegal("There is nothing to undo.")
        return Record(turn=number, parent=position.previous, undo=True, said=line.typed), None
    if position.request is None:
        raise Illegal("The game is over. You can still ask questions, or undo.")
    turn = history.begin_turn(position.turn)
    if commands.hands_over_dice(line):
        turn.roll_for(_handed_over(line, position.request, position.waiting, rights), seed)
        if commands.wants_all_rolls(line):
            rights.check_may_move(character.name for character in history.cast(position))
            turn.roll_on(seed, position.request.round)
    else:
        meant = _moves_meant(line, history, position)
        rights.check_may_move(move.who for move in meant)
        turn.take_from_people(meant)
    turn.play_on(seed)
    moves = [write_move(history.game, played) for played in turn.played]
    return Record(turn=number, parent=position.turn, said=line.typed, moves=moves), turn


def _handed_over(line: Line, request: Request, waiting: Sequence[str], rights: Rights) -> list[str]:
    """Those for whom the game master is to roll."""
    kind = commands.roll_phrase(line)
    if request.need is Need.CHOICE or kind not in (None, request.kind):
        raise Illegal(f"It is not time for {'that roll' if kind else 'dice'} yet.")
    names = list(dict.fromkeys(line.names or rights.among(waiting) or waiting))
    rights.check_may_move(names)
    return names


def _moves_meant(line: Line, history: History, position: Position) -> Sequence[Any]:
    try:
        return history.game.talk.read(position.state, line)
    except Refusal as refusal:
        if commands.sounds_like_leaving(line) and not isinstance(refusal, Illegal):
            raise type(refusal)(commands.SAVED) from None
        if commands.sounds_like_a_correction(line) and position.previous is not None and "undo" not in str(refusal):
            raise type(refusal)(f"{refusal} To take back the last line, type undo.") from None
        raise
