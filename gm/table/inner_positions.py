"""The positions inside turns, which no reply shows: the rounds of a run, and the moves of a game that needed nobody."""

from collections.abc import Iterator
from typing import Any, Literal

from gm.core.scene import Scene
from gm.table.history import History

Grain = Literal["round", "move"]


def moments(history: History, each: Grain) -> Iterator[Scene[Any, Any]]:
    """From the opening on, leaving out whatever was undone. Moves at which nothing happens join the next."""
    engine = history.game.engine
    state, events = engine.start(history.setup)
    yield Scene(state, events, state)
    shown, request = state, engine.request(state)
    unshown: list[object] = []
    for _, move in history.moves_to(history.head):
        state, events = engine.apply(state, move)
        unshown += events
        earlier, request = request, engine.request(state)
        if not (request and earlier) or request.round != earlier.round or (each == "move" and unshown):
            yield Scene(shown, unshown, state)
            shown, unshown = state, []
