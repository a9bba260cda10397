"""The chances in a duel with extra coins. The table of perfect play knows none, so these are estimates."""

from collections.abc import Mapping
from functools import lru_cache

from gm.core.game import Advice, Chances, Choice
from gm.games.receipt_wars import engine
from gm.games.receipt_wars.rules import STATS
from gm.games.receipt_wars.solver.last_toss import over_the_last_toss
from gm.games.receipt_wars.state import Attack, State, Tossing
from gm.games.receipt_wars.steady_duel import Duel

ASSUMES = "The chances suppose that, after this round, both attack with their highest stat."


@lru_cache(maxsize=8)
def _duel(extra: int, _fighters: object) -> Duel:
    """One for each pair of fighters, so that what it remembers stays small."""
    return Duel(extra)


def chances(state: State) -> Chances:
    phase = state.phase
    if winners := engine.winners(state):
        return Chances({name: float(name in winners) for name in state.ring.stats}, exact=True)
    if isinstance(phase, Tossing) and phase.heads:
        return Chances(over_the_last_toss(state, chances), exact=False)
    return Chances(_after(state, state.attacks), exact=False)


def advise(state: State, who: str) -> Advice:
    """A person has heard the attacks named so far. An NPC has not (R7)."""
    heard, (foe,) = state.attacks if who in state.company.humans else {}, state.ring.foes(who)
    attacks = [Attack(who, stat, foe) for stat in sorted(STATS, key=state.ring.stats[who].of, reverse=True)]
    choices = [Choice(a, f"attack with {a.stat.label}", _after(state, {**heard, who: a})[who]) for a in attacks]
    return Advice(sorted(choices, key=lambda choice: -round(choice.chance, 9)), exact=False)


def _after(state: State, attacks: Mapping[str, Attack]) -> dict[str, float]:
    ((helped, extra),), stats = state.company.extra_coins.items(), state.ring.stats
    (foe,) = state.ring.foes(helped)
    own, theirs = (STATS.index(attacks[name].stat if name in attacks else stats[name].best) for name in (helped, foe))
    duel = _duel(extra, tuple(seat.stats for seat in state.company.seats.values()))
    chance = duel.chance_with(stats[helped], stats[foe], own, theirs)
    return {name: chance if name == helped else 1 - chance for name in stats}
