"""Positions for the solvers' tests."""

from gm.core.luck import QuickLuck
from gm.core.request import Need
from gm.core.wishes import Wishes
from gm.games import load_game

NAMES = "Ann Ben Cal Dee Eve Fay Gus Hal Ivy Jon Kit Lou Mae Ned Oz Pam".split()


def setup_of(game, *seats):
    """Each seat is written as for `--npc`, without its name. One with no temperament is a human."""
    named = [f"{name}:{seat}" for name, seat in zip(NAMES, seats, strict=False)]
    players = [seat for seat in named if seat.count(":") == 1]
    return load_game(game).seating.arrange(Wishes(players, named[len(players) :]), QuickLuck(0))


def opening(game, *seats):
    return load_game(game).engine.start(setup_of(game, *seats))[0]


def walk(game, state, seed):
    """Every unfinished position of one game, with its request and the move that was made."""
    engine, luck = load_game(game).engine, QuickLuck(seed)
    while request := engine.request(state):
        move = (engine.choose if request.need is Need.CHOICE else engine.roll)(state, request.who[0], luck)
        yield state, request, move
        state = engine.apply(state, move)[0]
