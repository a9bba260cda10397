"""Notices what is worth telling in a scene of Receipt Wars."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gm.core.scene import Beat, Character, Reason, Scene
from gm.core.text import listing
from gm.games.receipt_wars.events import (
    Aimed,
    Event,
    FightOpened,
    FightWon,
    Hit,
    KnockedOut,
    Tied,
    without_superseded,
)
from gm.games.receipt_wars.npcs import TEMPERAMENTS
from gm.games.receipt_wars.receipts.fighters import character
from gm.games.receipt_wars.rules import WEARS_DOWN
from gm.games.receipt_wars.state import State

_INTRODUCED = 3
_HEAVY_DAMAGE = 4


class Memory(NamedTuple):
    hurt_by: Mapping[str, str] = {}
    last_winner: str = ""
    wins_running: int = 0
    hits: int = 0

    def after(self, hit: Hit) -> "Memory":
        who = hit.winner.who
        hurt_by = {name: foe for name, foe in self.hurt_by.items() if (name, foe) != (who, hit.loser.who)}
        running = self.wins_running + 1 if who == self.last_winner else 1
        return Memory(hurt_by | {hit.loser.who: who}, who, running, self.hits + 1)


def cast(state: State) -> list[Character]:
    described = ((seat, character(seat.stats)) for seat in state.company.seats.values())
    return [Character(seat.name, seat.temperament, about, epithet=about) for seat, about in described]


def progress(state: State) -> float:
    """A fight ends when all but one have lost their weakest stat."""
    seats = state.company.seats
    left = sorted(min(state.ring.stats[name]) / max(min(seat.stats), 1) for name, seat in seats.items())
    return 1 - sum(left[:-1]) / len(left[:-1])


def reasons(scene: Scene[State, Event], npc: str, asker: str) -> list[Reason]:
    temperament = scene.after.company.seats[npc].temperament
    aims = [event for event in scene.events if isinstance(event, Aimed) and event.who == npc]
    return [Reason(TEMPERAMENTS[temperament].reason, aim.target) for aim in aims if temperament]


def beats(scene: Scene[State, Event], memory: Memory | None) -> tuple[list[Beat], Memory]:
    memory = memory or Memory()
    state, events = scene.after, without_superseded(scene.events)
    told: list[Beat] = []
    for event in events:
        match event:
            case FightOpened():
                told += _opening(state)
            case Tied(highest, total):
                told.append(Beat("tie", slots={"tied": listing(highest), "total": total}, deed="tied", weight=5))
                memory = memory._replace(wins_running=0)
            case Hit():
                told += _hit(event, state, memory)
                memory = memory.after(event)
            case KnockedOut():
                told += _knock_out(event, state)
            case FightWon(winner):
                told += _ending(winner, state)
    told += _aims([event for event in events if isinstance(event, Aimed)], state)
    return told, memory


def _opening(state: State) -> Iterator[Beat]:
    seats = list(state.company.seats.values())
    yield Beat("arena", weight=9)
    for seat in seats[:_INTRODUCED]:
        yield Beat("enter", seat.name, {"character": character(seat.stats)}, weight=8)
    if others := seats[_INTRODUCED:]:
        yield Beat("crowd", slots={"others": listing(seat.name for seat in others)}, weight=8)
    for name, extra in state.company.extra_coins.items():
        yield Beat("handicap", name, {"extra": extra}, weight=8)
    for name in [seat.name for seat in seats if seat.temperament][:1]:
        yield Beat("greeting", name, spoken=True, weight=3)


def _aims(aims: list[Aimed], state: State) -> Iterator[Beat]:
    """Every human's attack, and one NPC's in turn."""
    npcs = [aim for aim in aims if aim.who not in state.company.humans]
    featured = [npcs[state.round % len(npcs)]] if npcs else []
    for aim in [aim for aim in aims if aim not in npcs] + featured:
        slots = {"target": aim.target, "stat": aim.stat.label, "worn": WEARS_DOWN[aim.stat].label}
        yield Beat(f"aim_{aim.stat}", aim.who, slots, "attacked", weight=4)
    if featured and state.round % 3 == 1:
        yield Beat("attacking", featured[0].who, {"rival": featured[0].target}, spoken=True)


def _hit(hit: Hit, state: State, memory: Memory) -> Iterator[Beat]:
    who, target = hit.winner.who, hit.loser.who
    slots: dict[str, str | int] = {
        "target": target,
        "stat": hit.winner.stat.label,
        "worn": hit.stat.label,
        "damage": hit.damage,
        "left": hit.after,
        "total": hit.winner.total,
        "their_total": hit.loser.total,
    }
    if hit.winner.heads == state.company.coins(who):
        yield Beat("all_heads", who, weight=3)
    elif not hit.loser.heads:
        yield Beat("no_heads", target, weight=3)
    elif hit.winner.power < hit.loser.power:
        yield Beat("upset", who, weight=3)
    if not hit.after:
        yield Beat(f"finish_{hit.winner.stat}", who, slots, "hit", weight=7)
        return
    kind = "heavy" if hit.damage >= _HEAVY_DAMAGE else "hit"
    yield Beat(f"{kind}_{hit.winner.stat}", who, slots, "hit", weight=6)
    if hit.after == 1:
        yield Beat("barely_standing", target, {"worn": hit.stat.label}, weight=4)
    elif memory.hurt_by.get(who) == target:
        yield Beat("revenge", who, {"target": target}, weight=2)
    elif memory.after(hit).wins_running == 3:
        yield Beat("streak", who, weight=2)
    remarks = [Beat("hit", who, {"rival": target}, spoken=True), Beat("hurt", target, {"rival": who}, spoken=True)]
    if remarks := [beat for beat in remarks if beat.who not in state.company.humans]:
        yield remarks[memory.hits % len(remarks)]


def _knock_out(event: KnockedOut, state: State) -> Iterator[Beat]:
    yield Beat("out", event.who, deed="out", weight=7)
    if event.who not in state.company.humans:
        yield Beat("lost", event.who, spoken=True, weight=5)
    if len(event.standing) == 2:
        yield Beat("last_two", slots={"pair": listing(event.standing)}, weight=4)


def _ending(winner: str, state: State) -> Iterator[Beat]:
    stats = state.ring.stats[winner]
    key = "win_unhurt" if stats == state.company.seats[winner].stats else "win_narrow" if min(stats) == 1 else "win"
    yield Beat(key, winner, deed="won", weight=9)
    if winner not in state.company.humans:
        yield Beat("won", winner, spoken=True, weight=8)
    yield Beat("fallen", slots={"others": listing(name for name in state.company.seats if name != winner)}, weight=8)
    yield Beat("farewell", weight=8)
