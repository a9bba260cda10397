"""What may truly be said of a scene of Receipt Wars, under the names that its vocabulary uses."""

from functools import cache
from itertools import combinations

from gm.core.claims import Truth, Vocabulary, load_vocabulary
from gm.core.scene import Scene
from gm.games.receipt_wars.events import Clashed, Event, FightOpened, FightWon, Hit, KnockedOut, Tied
from gm.games.receipt_wars.rules import COINS, RULEBOOK, STATS, WEARS_DOWN, Stat
from gm.games.receipt_wars.state import Over, State, Tossing

NAMES = """
introduced awaited attacked used_STAT same_stat threatened_STAT endangered_STAT tossed more_heads higher_total
lower_total won_round lost_round tied hit hit_with_STAT hit_with_brain hit_with_speed hurt hurt_STAT hurt_speed
hurt_might hurt_brain low_STAT scarred_STAT scarred_speed scarred_might scarred_brain spared_STAT unhurt untested
nobody_hurt standing out knocked_out finished shared_win handicap
round number_of_coins number_of_extra_coins number_standing number_of_heads number_of_tails STAT earlier_STAT
attacking_stat total gap damage damage_dealt STAT_lost STAT_left stat_awaiting_coins stat_left earlier_stat"""
"""The deeds, and from `round` on the kinds of number. No fight has a `shared_win`."""

# The vocabulary rewrites Might as "strength", so that it is never taken for the verb.
_WORDINGS: dict[str, dict[str, str]] = {
    Stat.SPEED: {"STAT": "speed", "MOVE": "dash"},
    Stat.MIGHT: {"STAT": "strength", "MOVE": "punch"},
    Stat.BRAIN: {"STAT": "brain", "MOVE": "riddle"},
}


@cache
def vocabulary() -> Vocabulary:
    return load_vocabulary(RULEBOOK.name, names=NAMES).for_each("STAT", _WORDINGS)


def truth(scene: Scene[State, Event]) -> Truth:
    known = Truth(absent=set(scene.before.ring.stats) - set(scene.before.ring.standing))
    _position(known, scene.before, scene.after)
    _round_in_progress(known, scene.after)
    for event in scene.events:
        _event(known, event, scene.after)
    hurt = [name for name in scene.after.ring.stats if ("hurt", name, None) in known.deeds]
    for name in scene.after.ring.stats.keys() - hurt:
        known.did("unhurt", name)
    for stat in STATS:
        alike = [name for name in scene.after.ring.stats if (f"used_{stat}", name, None) in known.deeds]
        for name in alike if len(alike) > 1 else ():
            known.did("same_stat", name)
    for name, stats in scene.after.ring.stats.items():
        if stats == scene.after.company.seats[name].stats and ("tossed", name, None) not in known.deeds:
            known.did("untested", name)
    if not hurt:
        known.did("nobody_hurt")
    powers = [max(values) for (kind, _), values in known.numbers.items() if kind == "attacking_stat"]
    totals = [max(values) for (kind, _), values in known.numbers.items() if kind == "total"]
    known.count("gap", (abs(one - other) for each in (powers, totals) for one, other in combinations(each, 2)))
    return known


def _position(known: Truth, before: State, after: State) -> None:
    known.count("round", (before.round, after.round))
    known.count("number_of_coins", (COINS, sum(map(after.company.coins, before.ring.standing))))
    for name, extra in after.company.extra_coins.items():
        known.did("handicap")
        known.count("number_of_coins", COINS + extra, name)
        known.count("number_of_extra_coins", extra, name)
    known.count("number_standing", len(after.ring.standing))
    for name, stats in after.ring.stats.items():
        known.did("standing" if name in after.ring.standing else "out", name)
        fresh = after.company.seats[name].stats
        for stat in STATS:
            known.count(stat, stats.of(stat), name)
            known.count(f"earlier_{stat}", before.ring.stats[name].of(stat), name)
            known.did(f"scarred_{stat}" * (stats.of(stat) < fresh.of(stat)), name)
            # "Her Speed is down to 2" may be old news, unless the blow just struck is being told.
            known.did(f"low_{stat}" * (stats.of(stat) < fresh.of(stat) and before.ring == after.ring), name)
            known.did(f"spared_{stat}" * (stats.of(stat) == before.ring.stats[name].of(stat)), name)


def _round_in_progress(known: Truth, state: State) -> None:
    phase = state.phase
    for name in phase.waiting:
        known.did("awaited", name)
    for who, attack in () if isinstance(phase, Over) else phase.attacks.items():
        power = state.ring.stats[who].of(attack.stat)
        _attack(known, who, attack.stat, attack.target, power)
        known.did(f"endangered_{WEARS_DOWN[attack.stat]}", attack.target)
        if isinstance(phase, Tossing) and who in phase.heads:
            _toss(known, who, phase.heads[who], power, state)
        else:
            known.count("stat_awaiting_coins", power, who)


def _event(known: Truth, event: Event, state: State) -> None:
    match event:
        case FightOpened(fighters):
            for name in fighters:
                known.did("introduced", name)
        case Clashed(strikes):
            for strike in strikes:
                _attack(known, strike.who, strike.stat, strike.target, strike.power)
                _toss(known, strike.who, strike.heads, strike.power, state)
                for other in strikes:
                    known.did("more_heads" * (strike.heads > other.heads), strike.who, other.who)
                    known.did("higher_total" * (strike.total > other.total), strike.who, other.who)
                    known.did("lower_total" * (strike.total < other.total), strike.who, other.who)
                if strike.total < max(each.total for each in strikes):
                    known.did("lost_round", strike.who)
        case Tied(highest):
            for name in highest:
                known.did("tied", name)
        case Hit():
            _hit(known, event)
        case KnockedOut(who):
            known.did("knocked_out", who)
        case FightWon(winner):
            known.did("won", winner)


def _attack(known: Truth, who: str, stat: Stat, target: str, power: int) -> None:
    known.did(f"attacked used_{stat}", who, target)
    known.did(f"threatened_{WEARS_DOWN[stat]}", target, who)
    known.count("attacking_stat", power, who)


def _toss(known: Truth, who: str, heads: int, power: int, state: State) -> None:
    known.did("tossed", who)
    known.count("number_of_heads", heads, who)
    known.count("number_of_tails", state.company.coins(who) - heads, who)
    known.count("total", power + heads, who)


def _hit(known: Truth, hit: Hit) -> None:
    who, target = hit.winner.who, hit.loser.who
    known.did(f"won_round hit hit_with_{hit.winner.stat}" + " finished" * (not hit.after), who, target)
    known.did(f"hurt hurt_{hit.stat}", target, who)
    for name in (who, target):
        known.count("damage", (hit.damage, hit.before - hit.after), name)
        known.count(f"{hit.stat}_lost", (hit.damage, hit.before - hit.after), name)
        known.count("stat_left", hit.after, name)
        known.count("earlier_stat", hit.before, name)
    known.count(f"{hit.stat}_left", hit.after, target)
    known.count("damage_dealt", (hit.damage, hit.before - hit.after), who)
