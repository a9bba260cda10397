"""R3 to R7 and the handicap, as pure functions: a state and one input give a new state and what happened."""

from gm.core.errors import Illegal, SetupError
from gm.core.house_rules import chosen_from
from gm.core.request import Need, Request, Tally
from gm.games.receipt_wars import rules
from gm.games.receipt_wars.events import (
    Aimed,
    Clashed,
    Event,
    FightOpened,
    FightWon,
    Hit,
    KnockedOut,
    RoundOpened,
    Strike,
    Tied,
    TossHeld,
)
from gm.games.receipt_wars.state import (
    Attack,
    Attacking,
    Company,
    Move,
    Over,
    Ring,
    Setup,
    State,
    Stats,
    Toss,
    Tossing,
)
from gm.games.receipt_wars.steady_duel import handicap_for

Step = tuple[State, list[Event]]

_COIN = (2,)


def start(setup: Setup) -> Step:
    """R1, R7, H7: the humans, then the NPCs, each with three stats from 1 to 9, and perhaps with extra coins."""
    seats = setup.seats
    check_size(len(seats))
    for seat in seats:
        check_stats(seat.name, seat.stats)
    names = tuple(seat.name for seat in seats)
    humans = tuple(seat.name for seat in seats if seat.temperament is None)
    if names[: len(humans)] != humans:
        raise SetupError("The humans sit before the NPCs (R7).")
    ring = Ring({seat.name: seat.stats for seat in seats}, names, {})
    chosen = chosen_from(setup.house_rules, rules.RULEBOOK.house_rules)
    extra_coins = handicap_for(ring.stats) if "handicap" in chosen else {}
    company = Company(dict(zip(names, seats, strict=True)), humans, chosen, extra_coins)
    return State(company, 1, ring, Attacking(names, {})), [FightOpened(names), RoundOpened(1)]


def check_size(fighters: int) -> None:
    if not rules.MIN_FIGHTERS <= fighters <= rules.MAX_FIGHTERS:
        raise SetupError(f"A fight needs {rules.MIN_FIGHTERS} to {rules.MAX_FIGHTERS} fighters, not {fighters} (R7).")


def check_stats(name: str, stats: Stats) -> Stats:
    for stat, value in zip(rules.STATS, stats, strict=True):
        if value not in rules.STAT_VALUES:
            raise SetupError(f"{name}'s {stat.label} must be from 1 to 9, not {value} (R1).")
    return stats


def request(state: State) -> Request | None:
    phase, company = state.phase, state.company
    if isinstance(phase, Attacking):
        return Request("attack", Need.CHOICE, state.round, phase.waiting, company.humans)
    if isinstance(phase, Tossing):
        usual, own = _COIN * rules.COINS, {name: _COIN * company.coins(name) for name in company.extra_coins}
        return Request("tosses", Need.ROLL, state.round, phase.waiting, company.humans, usual, 0, Tally.HEADS, (), own)
    return None


def apply(state: State, move: Move) -> Step:
    phase = state.phase
    if isinstance(phase, Attacking) and isinstance(move, Attack):
        return _attack(state, phase, move)
    if isinstance(phase, Tossing) and isinstance(move, Toss):
        return _toss(state, phase, move)
    raise Illegal("The fight is over (R6)." if isinstance(phase, Over) else "Attacks come first, then coins (R7).")


def winners(state: State) -> tuple[str, ...]:
    """R6: the last one standing wins."""
    return state.ring.standing if isinstance(state.phase, Over) else ()


def _attack(state: State, phase: Attacking, attack: Attack) -> Step:
    """R3, R5, R7: in any order, each names one stat, at its current value, and one foe still standing."""
    who, stat, target = attack.who, attack.stat, attack.target
    waiting = _after(state, who)
    if target == who:
        raise Illegal(f"{who} must attack somebody else (R7).")
    if target not in state.ring.standing:
        raise Illegal(f"{target} is {'already out' if target in state.ring.stats else 'not in this fight'} (R6).")
    attacks = {**phase.attacks, who: attack}
    following = Attacking(waiting, attacks) if waiting else Tossing(state.ring.standing, attacks, {})
    return state.entering(following), [Aimed(who, stat, target, state.ring.stats[who].of(stat))]


def _toss(state: State, phase: Tossing, toss: Toss) -> Step:
    """R4, R5: once all the coins are down, the highest total wins the round, unless it is shared."""
    waiting = _after(state, toss.who)
    coins = state.company.coins(toss.who)
    if not 0 <= toss.heads <= coins:
        raise Illegal(f"{coins} coins show 0 to {coins} heads, and {toss.who} has {toss.heads} (R4).")
    heads = {**phase.heads, toss.who: toss.heads}
    if waiting:
        return state.entering(Tossing(waiting, phase.attacks, heads)), [TossHeld(toss)]
    strikes = {}
    for who in state.ring.standing:
        attack = phase.attacks[who]
        strikes[who] = Strike(who, attack.stat, attack.target, state.ring.stats[who].of(attack.stat), heads[who])
    clash = Clashed(tuple(strikes.values()))
    best = max([strike.total for strike in clash.strikes])
    highest = [strike for strike in clash.strikes if strike.total == best]
    if len(highest) > 1:
        return _next_round(state, state.ring, [clash, Tied(tuple([strike.who for strike in highest]), best)])
    ring, events = _wound(state.ring, highest[0], strikes[highest[0].target])
    return _next_round(state, ring, [clash, *events])


def _wound(ring: Ring, winner: Strike, loser: Strike) -> tuple[Ring, list[Event]]:
    """R4, R6, R7: the target loses the difference in totals, and is out with a stat at zero."""
    stat, stats = rules.WEARS_DOWN[winner.stat], ring.stats[loser.who]
    before = stats.of(stat)
    after = max(before - (winner.total - loser.total), 0)
    events: list[Event] = [Hit(winner, loser, stat, before, after)]
    standing = ring.standing
    if not after:
        standing = tuple([name for name in standing if name != loser.who])
        events.append(KnockedOut(loser.who, stat, standing))
    worn = {**ring.stats, loser.who: stats._replace(**{stat: after})}
    return Ring(worn, standing, {**ring.last_hurt_by, loser.who: winner.who}), events


def _next_round(state: State, ring: Ring, events: list[Event]) -> Step:
    if len(ring.standing) == 1:
        return State(state.company, state.round, ring, Over()), [*events, FightWon(ring.standing[0])]
    opened = State(state.company, state.round + 1, ring, Attacking(ring.standing, {}))
    return opened, [*events, RoundOpened(opened.round)]


def _after(state: State, who: str) -> tuple[str, ...]:
    """Those still awaited once `who` has moved."""
    waiting: tuple[str, ...] = state.phase.waiting
    if who not in waiting:
        raise Illegal(f"I am not waiting for {who} just now.")
    seat = waiting.index(who)
    return waiting[:seat] + waiting[seat + 1 :]
