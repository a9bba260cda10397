"""The review of a recorded game."""

from gm.analysis.review import Review, review
from gm.table.history import History, Position
from gm.table.log import read_move


def review_of(history: History, position: Position | None = None) -> Review:
    """Leaves out whatever was undone. Raises Illegal if the game has no review, or is not over."""
    path = reversed(list(history.path(position or history.head)))
    written = (move for each in path for move in history.records[each.turn].moves)
    return review(history.game, history.setup, (read_move(history.game, move).move for move in written))
