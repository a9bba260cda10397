"""Age-Shift's fact lines and standings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gm.core.scene import Fact, Scene
from gm.core.text import count, listing
from gm.games.age_shift.events import (
    AllDeclared,
    Declared,
    Event,
    ExchangeRolled,
    GameEnded,
    Passed,
    Resumed,
    Retrieval,
    RollHeld,
    RollUnused,
    RoundOpened,
    SpellCast,
    Swapped,
    without_superseded,
)
from gm.games.age_shift.npcs import TEMPERAMENTS
from gm.games.age_shift.state import ExchangeRoll, Over, Roll, State
from gm.games.age_shift.targeting import Motive

_MOTIVES = {
    Motive.LEADING_HUMAN: "{target} is a human who leads, by age or by closeness, and is older than {who}.",
    Motive.OLDEST: "{target} was the oldest seat, and no leading human was older than {who}.",
    Motive.LEVEL: "Nobody was older than {who}, who had to swap, and {target} was the same age.",
    Motive.LEAST_LOSS: "Nobody was older than {who}, who had to swap, and {target} was the next oldest.",
}
_GOALS = {
    "oldest": "When it is empty, the oldest seat wins.",
    "closest": "When it is empty, the seat nearest its original age wins.",
    "first": "The first seat back to its original age wins.",
}
_WINNING_RULES = {"oldest": "A10", "closest": "H5", "first": "H6"}


def view(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "bank": state.bank,
        "ages": dict(state.ages),
        "declared": {name: state.declared[name] for name in state.ages if name in state.declared},
    }


def glance(state: State) -> str:
    stage = "Game over" if isinstance(state.phase, Over) else f"Round {state.round}"
    return " · ".join([stage, f"bank {state.bank}", *(f"{name} {age}" for name, age in state.ages.items())])


def status(state: State) -> str:
    lines = [f"Round {state.round}. The bank holds {count(state.bank, 'year')}."]
    for name in _by_age(state):
        seat = state.company.seats[name]
        notes = [f"originally {seat.original_age}"]
        notes += [seat.temperament] if seat.temperament else []
        if name in state.leaders and len(state.leaders) < len(state.ages):
            notes.append("oldest" if state.house.win == "oldest" else "leading")
        notes += [f"declared {state.declared[name]}"] if name in state.declared else []
        lines.append(f"  {name} is {state.ages[name]} ({', '.join(notes)})")
    return "\n".join(lines)


def facts(scene: Scene[State, Event]) -> list[Fact]:
    return [fact for event in without_superseded(scene.events) for fact in _facts(event, scene.after)]


def _facts(event: Event, state: State) -> Iterator[Fact]:
    match event:
        case SpellCast(bank):
            yield from _seats(dict.fromkeys(state.ages, state.house.start), state)
            yield Fact(f"The bank takes {count(bank, 'year')}. {_GOALS[state.house.win]}", "A1")
        case Resumed(number, bank, ages):
            yield Fact(f"The game carries on from a stated position, at the opening of round {number}.")
            yield from _seats(ages, state)
            yield Fact(f"Those ages leave {count(bank, 'year')} in the bank. {_GOALS[state.house.win]}", "A1")
        case RoundOpened(number, bank):
            yield Fact(f"Round {number} opens with {count(bank, 'year')} in the bank.", look="heading")
        case GameEnded():
            yield from _finale(event, state)
        case _:
            yield from _facts_of_a_round(event, state)


def _facts_of_a_round(event: Event, state: State) -> Iterator[Fact]:
    match event:
        case Declared(who, years):
            yield _declaration(who, years, state)
        case AllDeclared(declared):
            yield from (_declaration(name, declared[name], state) for name in state.company.names)
        case RollHeld(roll):
            rule = "A7" if isinstance(roll, ExchangeRoll) else "A6"
            yield Fact(f"{roll.who} rolls {_dice(roll)}.", rule, "It waits until every roll is in.")
        case Retrieval():
            yield _retrieval(event)
        case RollUnused(roll):
            cause = "the game is over" if state.bank else "the bank is empty"
            yield Fact(f"{roll.who}'s roll of {roll.total} is not used: {cause}.", "A10", look="quiet")
        case ExchangeRolled():
            yield from _exchange(event)
        case Swapped():
            yield _swap(event)
        case Passed(who):
            because = f"Nobody was older than {who}." * (who not in state.company.humans)
            yield Fact(f"{who} passes, and nobody swaps.", "H4", because)


def _seats(ages: Mapping[str, int], state: State) -> Iterator[Fact]:
    for name, seat in state.company.seats.items():
        role = f"{seat.temperament} NPC" if seat.temperament else "player"
        text = f"{name} ({role}) was {seat.original_age} and is now {ages[name]}."
        yield Fact(text, "A1", cells=(name, role, f"age {seat.original_age} → {ages[name]}"))


def _declaration(who: str, years: int, state: State) -> Fact:
    temperament = state.company.seats[who].temperament
    return Fact(
        f"{who} declares {count(years, 'year')}, needing {state.house.needed[years]}.",
        "A11" if temperament else "A5",
        f"{who} is {temperament}, and {TEMPERAMENTS[temperament]}." if temperament else "",
        (who, f"tries for {count(years, 'year')}", f"needs {state.house.needed[years]}"),
    )


def _retrieval(event: Retrieval) -> Fact:
    roll, years, needed, taken, age, bank = event
    attempt = f"{roll.who} rolls {_dice(roll)} for {count(years, 'year')}, needing {needed}"
    cells = (roll.who, f"{_dice(roll):>8}", f"needs {needed}")
    if not taken:
        text = f"{attempt}: failure. Age stays {age}, bank stays {bank}."
        return Fact(text, "A5", cells=(*cells, "✗", f"age {age}", f"bank {bank}"), look="bad")
    short = f", taking the {taken} left" if taken < years else " on doubles, for one more" * event.is_doubled
    return Fact(
        f"{attempt}: success{short}. Age {age} to {age + taken}, bank {bank} to {bank - taken}.",
        "H3" if event.is_doubled else "A6" if short else "A5",
        cells=(
            *cells,
            "✓",
            f"age {age} → {age + taken}{' (doubles)' * event.is_doubled}",
            f"bank {bank} → {bank - taken}",
        ),
        look="good",
    )


def _exchange(event: ExchangeRolled) -> Iterator[Fact]:
    rolls = ", ".join(f"{roll.who} {_dice(roll)}" for roll in event.rolls)
    yield Fact(f"{'Tie-break' if event.tie_breaks else 'Exchange'} rolls: {rolls}.", "A7")
    if len(event.highest) > 1:
        yield Fact(f"{listing(event.highest)} tie for highest and roll again.", "A8")
    else:
        yield Fact(f"{event.highest[0]} wins the exchange.", "A7", look="good")


def _swap(event: Swapped) -> Fact:
    who, target, ages, motive = event
    return Fact(
        f"{who} swaps ages with {target}: {who} {ages[who]} to {ages[target]}, {target} {ages[target]} to {ages[who]}.",
        "A12" if motive else "A7",
        _MOTIVES[motive].format(who=who, target=target) if motive else "",
    )


def _finale(event: GameEnded, state: State) -> Iterator[Fact]:
    rule, is_a_race = _WINNING_RULES[state.house.win], state.house.win == "first"
    cause = "The race home is won" if is_a_race else "The bank is empty"
    yield Fact(f"{cause}, and the game ends in round {state.round}.", rule if is_a_race else "A9", look="heading")
    for name in _by_age(state):
        age, original = state.ages[name], state.company.seats[name].original_age
        cells = ("★" if name in event.winners else "", name, f"age {age}", f"originally {original}")
        yield Fact(f"{name} ends at {age}, originally {original}.", cells=cells)
    verdict = "share the win" if len(event.winners) > 1 else "wins"
    how = {
        "oldest": f"at age {state.ages[event.winners[0]]}",
        "closest": "as the closest to their original age",
        "first": "as the first to reach their original age",
    }
    yield Fact(f"{listing(event.winners)} {verdict}, {how[state.house.win]}.", rule, look="good")
    if state.house.win == "oldest":
        yield Fact(f"Closest to their original age: {listing(event.closest)}.", "A10")


def _dice(roll: Roll) -> str:
    return f"{'+'.join(map(str, roll.faces))} = {roll.total}" if roll.faces else str(roll.total)


def _by_age(state: State) -> Sequence[str]:
    return sorted(state.ages, key=lambda name: -state.ages[name])
