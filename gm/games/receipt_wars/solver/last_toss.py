"""A duel's chances while one toss of a round is still to come."""

from collections.abc import Callable
from math import comb

from gm.core.game import Chances
from gm.games.receipt_wars import engine
from gm.games.receipt_wars.state import State, Toss


def over_the_last_toss(state: State, chances: Callable[[State], Chances]) -> dict[str, float]:
    who = next(iter(state.phase.waiting))
    coins = state.company.coins(who)
    endings = {heads: chances(engine.apply(state, Toss(who, heads))[0]).of for heads in range(coins + 1)}
    return {
        name: sum(comb(coins, heads) * of[name] for heads, of in endings.items()) / 2**coins
        for name in state.ring.stats
    }
