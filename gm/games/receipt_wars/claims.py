"""What may truly be said of a scene of Receipt Wars, under the names that its vocabulary uses."""

from functools import cache

from gm.core.claims import Truth, Vocabulary, load_vocabulary
from gm.core.scene import Scene
from gm.games.receipt_wars.events import Clashed, Event, FightOpened, FightWon, Hit, KnockedOut, Tied
from gm.games.receipt_wars.rules import COINS, RULEBOOK, STATS, WEARS_DOWN, Stat
from gm.games.receipt_wars.state import Attacking, Over, State, Tossing

# The vocabulary rewrites Might as "strength", so that it is never taken for the verb.
_WORDINGS: dict[str, dict[str, str]] = {
    Stat.SPEED: {"STAT": "speed", "MOVE": "dash"},
    Stat.MIGHT: {"STAT": "strength", "MOVE": "punch"},
    Stat.BRAIN: {"STAT": "brain", "MOVE": "riddle"},
}


@cache
def vocabulary() -> Vocabulary:
    return load_vocabulary(RULEBOOK.name).for_each("STAT", _WORDINGS)


def truth(scene: Scene[State, Event]) -> Truth:
    known = Truth(absent=set(scene.before.ring.stats) - set(scene.before.ring.standing))
    _position(known, scene.before, scene.after)
    _round_in_progress(known, scene.after)
    for event in scene.events:
        _event(known, event)
    hurt = [name for name in scene.after.ring.stats if ("hurt", name, None) in known.deeds]
    for name in scene.after.ring.stats.keys() - hurt:
        known.did("unhurt", name)
    for name in scene.after.ring.stats:
        if ("targeted", name, None) not in known.deeds:
            known.did("untargeted", name)
    for stat in STATS:
        alike = [name for name in scene.after.ring.stats if (f"used_{stat}", name, None) in known.deeds]
        for name in alike if len(alike) > 1 else ():
            known.did("same_stat", name)
    for name, stats in scene.after.ring.stats.items():
        if stats == scene.after.company.seats[name].stats and ("tossed", name, None) not in known.deeds:
            known.did("untested", name)
    if not hurt:
        known.did("nobody_hurt")
    if scene.after.ring.standing == scene.before.ring.standing:
        known.did("nobody_fell")
    _stats_in_hand(known, scene.after)
    return known


def _stats_in_hand(known: Truth, state: State) -> None:
    """Once a stat has been worn down, a bare "two points of Brain" is the damage, or else the attack's power."""
    for name, stats in state.ring.stats.items():
        for stat in STATS:
            if (f"hurt_{stat}", None, None) not in known.deeds or (f"used_{stat}", name, None) in known.deeds:
                known.count(f"{stat}_in_hand", stats.of(stat), name)


def _position(known: Truth, before: State, after: State) -> None:
    known.count("round", (before.round, after.round))
    known.count("number_of_coins", (COINS, COINS * len(before.ring.standing)))
    known.count("number_standing", len(after.ring.standing))
    known.count("number_of_fighters", range(len(after.ring.stats) + 1))
    for name, stats in after.ring.stats.items():
        known.did("standing" if name in after.ring.standing else "out", name)
        fresh = after.company.seats[name].stats
        for stat in STATS:
            known.count(stat, stats.of(stat), name)
            known.count(f"earlier_{stat}", (before.ring.stats[name].of(stat), fresh.of(stat)), name)
            known.did(f"{'scarred' if stats.of(stat) < fresh.of(stat) else 'whole'}_{stat}", name)
            if not stats.of(stat):
                known.did(f"out_of_{stat}", name)


def _round_in_progress(known: Truth, state: State) -> None:
    phase = state.phase
    for name in phase.waiting:
        known.did("awaited must_choose" if isinstance(phase, Attacking) else "awaited", name)
    for who, attack in () if isinstance(phase, Over) else phase.attacks.items():
        power = state.ring.stats[who].of(attack.stat)
        _attack(known, who, attack.stat, attack.target, power)
        known.did(f"named_{attack.stat}", who)
        if isinstance(phase, Tossing) and who in phase.heads:
            _toss(known, who, phase.heads[who], power)
        else:
            known.count("stat_awaiting_coins", power, who)


def _event(known: Truth, event: Event) -> None:
    match event:
        case FightOpened(fighters):
            for name in fighters:
                known.did("introduced", name)
        case Clashed(strikes):
            for strike in strikes:
                _attack(known, strike.who, strike.stat, strike.target, strike.power)
                _toss(known, strike.who, strike.heads, strike.power)
                for other in strikes:
                    known.did("more_heads" * (strike.heads > other.heads), strike.who, other.who)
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
    known.did(f"attacked used_{stat} aimed_at_{WEARS_DOWN[stat]}", who, target)
    known.did(f"targeted threatened_{WEARS_DOWN[stat]}", target, who)
    known.count("attacking_stat", power, who)


def _toss(known: Truth, who: str, heads: int, power: int) -> None:
    known.did("tossed", who)
    known.count("number_of_heads", heads, who)
    known.count("number_of_tails", COINS - heads, who)
    known.count("total", power + heads, who)


def _hit(known: Truth, hit: Hit) -> None:
    who, target = hit.winner.who, hit.loser.who
    known.did(
        f"won_round hit hit_with_{hit.winner.stat} wore_down_{hit.stat}" + " finished" * (not hit.after), who, target
    )
    known.did(f"hurt hurt_{hit.stat}", target, who)
    for name in (who, target):
        known.count("damage", (hit.damage, hit.before - hit.after), name)
        known.count(f"{hit.stat}_lost", (hit.damage, hit.before - hit.after), name)
        known.count("stat_left", hit.after, name)
        known.count("stat_before", hit.before, name)
    known.count(f"{hit.stat}_left", hit.after, target)
    known.count("damage_dealt", (hit.damage, hit.before - hit.after), who)
    known.count("damage_taken", (hit.damage, hit.before - hit.after), target)
