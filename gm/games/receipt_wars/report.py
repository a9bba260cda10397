"""Receipt Wars' fact lines, fighters' cards and standings."""

from collections.abc import Iterator
from typing import Any

from gm.core.percent import percent
from gm.core.scene import Fact, Scene
from gm.core.text import count, listing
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
    without_superseded,
)
from gm.games.receipt_wars.npcs import TEMPERAMENTS
from gm.games.receipt_wars.odds import meeting
from gm.games.receipt_wars.receipts.fighters import FIELDS, character, working
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN
from gm.games.receipt_wars.state import Attacking, Over, Seat, State, Stats


def view(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "fighters": {name: stats._asdict() for name, stats in state.ring.stats.items()},
        "standing": list(state.ring.standing),
        "attacks": {
            name: {"stat": attack.stat.value, "target": attack.target, "against": WEARS_DOWN[attack.stat].value}
            for name, attack in state.attacks.items()
        },
        "cards": {name: _card_view(seat) for name, seat in state.company.seats.items()},
        "extra_coins": dict(state.company.extra_coins),
        "handicap_offer": _offer_view(state),
    }


def _offer_view(state: State) -> dict[str, Any] | None:
    """It stands until the first attack."""
    if state.round > 1 or not isinstance(state.phase, Attacking) or state.attacks or state.company.house_rules:
        return None
    duel = meeting(state.company)
    return {"who": duel.underdog, "coins": duel.extra_coins} if duel and duel.is_lopsided else None


def glance(state: State) -> str:
    stage = "Game over" if isinstance(state.phase, Over) else f"Round {state.round}"
    standing = ((name, state.ring.stats[name]) for name in state.ring.standing)
    return " · ".join([stage, *(f"{name} S{speed} M{might} B{brain}" for name, (speed, might, brain) in standing)])


def status(state: State) -> str:
    lines = [f"Round {state.round}, with {count(len(state.ring.standing), 'fighter')} standing."]
    for name in sorted(state.ring.stats, key=lambda name: name not in state.ring.standing):
        attack = state.attacks.get(name)
        aim = f" Attacks {attack.target} with {attack.stat.label}." if attack else ""
        lines.append(f"  {standing_of(state, name)}{aim}")
    return "\n".join(lines)


def standing_of(state: State, name: str) -> str:
    seat = state.company.seats[name]
    values = [
        f"{stat.label} {now}" + (f" of {fresh}" if now < fresh else "")
        for stat, now, fresh in zip(STATS, state.ring.stats[name], seat.stats, strict=True)
    ]
    role = f" ({seat.temperament})" if seat.temperament else ""
    values += [count(state.company.coins(name), "coin")] * (name in state.company.extra_coins)
    return f"{name}{role} {'has' if name in state.ring.standing else 'is out, with'} {listing(values)}."


def facts(scene: Scene[State, Event]) -> list[Fact]:
    return [fact for event in without_superseded(scene.events) for fact in _facts(event, scene.after)]


def card(seat: Seat) -> Iterator[Fact]:
    role = f"{seat.temperament} NPC" if seat.temperament else "player"
    origin = f" from {seat.receipt.shop}" if seat.receipt and seat.receipt.shop else ""
    introduction = f"{seat.name} ({role}) is {character(seat.stats)}{origin}"
    if not seat.receipt:
        yield Fact(f"{introduction}: {_listed(seat.stats)}.", "R1")
        return
    yield Fact(f"{introduction}.")
    for field, stat in FIELDS.items():
        number, value = getattr(seat.receipt, field), f"{stat.label} {seat.stats.of(stat)}"
        text = f"{seat.name} has {value}, from the {field} {number}: {working(number)}."
        yield Fact(text, "R1", cells=("│", value, f"{field:<5} {number:<8}", working(number)))


def _card_view(seat: Seat) -> dict[str, Any]:
    numbers = {field: getattr(seat.receipt, field) for field in FIELDS} if seat.receipt else {}
    return {
        "character": character(seat.stats),
        "temperament": seat.temperament,
        "shop": seat.receipt.shop if seat.receipt else "",
        "fresh": seat.stats._asdict(),
        "receipt": [
            {"field": field, "printed": str(number), "working": working(number), "stat": FIELDS[field].value}
            for field, number in numbers.items()
        ],
    }


def _facts(event: Event, state: State) -> Iterator[Fact]:
    match event:
        case FightOpened(fighters):
            for name in fighters:
                yield from card(state.company.seats[name])
            yield from _odds(state)
        case RoundOpened(number):
            yield Fact(f"Round {number} opens.", look="heading")
        case Aimed(who, stat, target, power):
            aim = f"{target}'s {WEARS_DOWN[stat].label}"
            cells = (who, f"{stat.label} {power}", f"against {aim}")
            yield Fact(f"{who} attacks {aim} with {stat.label} {power}.", "R3", _habit(who, state), cells)
        case TossHeld(toss):
            yield Fact(f"{toss.who} tosses {count(toss.heads, 'head')}.", "R4", "It waits until every toss is in.")
        case Clashed(strikes):
            yield from (_strike(strike, state) for strike in strikes)
        case Tied(highest, total):
            yield Fact(f"{listing(highest)} share the highest total, {total}: nobody is hurt.", "R5")
        case Hit():
            yield _hit(event)
        case KnockedOut(who, stat):
            yield Fact(f"{who} has no {stat.label} left, and is out.", "R6", look="bad")
        case FightWon(winner):
            yield Fact(f"The fight ends in round {state.round}.", look="heading")
            left = _listed(state.ring.stats[winner])
            yield Fact(f"{winner} is the last one standing and wins, with {left}.", "R6", look="good")


def _odds(state: State) -> Iterator[Fact]:
    company = state.company
    if not (duel := meeting(company)):
        return
    underdog, favourite, chance, extra, evened = duel
    yield Fact(
        f"The odds, if both play their highest stat: {favourite} {percent(1 - chance)}, {underdog} {percent(chance)}."
    )
    helped = f"{underdog} tosses {count(extra, 'extra coin')} all fight long, to win {percent(evened, 0)} of the time"
    if company.extra_coins:
        yield Fact(f"With the handicap {helped}.", "H7", look="good")
    elif company.house_rules:
        yield Fact("That is as even as coins can make it, so the handicap adds none.", "H7")
    elif duel.is_lopsided and company.humans:
        yield Fact(f'That is lopsided. Say "use the handicap", and {helped}.', look="bad")


def _strike(strike: Strike, state: State) -> Fact:
    who, stat, target, power, heads = strike
    return Fact(
        f"{who} attacks {target} with {stat.label} {power} and {count(heads, 'head')}: total {strike.total}.",
        "R4",
        _habit(who, state),
        (who, f"→ {target}", f"{stat.label} {power}", f"+ {count(heads, 'head')}", f"= {strike.total:>2}"),
    )


def _hit(hit: Hit) -> Fact:
    winner, loser, stat, before, after = hit
    return Fact(
        f"{winner.who} wins the round and deals {winner.total} - {loser.total} = {hit.damage}: "
        f"{loser.who}'s {stat.label} {before} to {after}.",
        "R4",
        f"{winner.stat.label} wears down {stat.label}.",
        look="good",
    )


def _habit(who: str, state: State) -> str:
    temperament = state.company.seats[who].temperament
    return f"{who} is {temperament}, and {TEMPERAMENTS[temperament].habit}." if temperament else ""


def _listed(stats: Stats) -> str:
    return ", ".join(f"{stat.label} {value}" for stat, value in zip(STATS, stats, strict=True))
