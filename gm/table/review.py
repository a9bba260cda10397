"""The review of a recorded game."""

from collections.abc import Sequence

from gm.analysis.review import Review, review
from gm.core.effort import think
from gm.games import load_game
from gm.table.history import History, Position


def review_of(history: History, position: Position | None = None) -> Review:
    """Leaves out whatever was undone. Raises Illegal if the game has no review, or is not over."""
    moves = [played.move for played in history.moves_to(position or history.head)]
    return think("review", _review, history.game.name, history.setup, moves)


def _review(game_name: str, setup: object, moves: Sequence[object]) -> Review:
    return review(load_game(game_name).form_for(setup), setup, moves)
