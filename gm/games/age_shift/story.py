"""Notices what is worth telling in a scene of Age-Shift."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from gm.core.numerals import spell
from gm.core.scene import Beat, Character, Reason, Scene
from gm.core.text import listing
from gm.games.age_shift import rules
from gm.games.age_shift.events import (
    AllDeclared,
    Declared,
    Event,
    ExchangeRolled,
    GameEnded,
    Passed,
    Resumed,
    Retrieval,
    SpellCast,
    Swapped,
    without_superseded,
)
from gm.games.age_shift.state import Choosing, State
from gm.games.age_shift.targeting import Motive

_GAINED = "gained older age years_taken"
_ORDINARY = ("gain", "miss")
_STAGES_OF_LIFE = {13: "teenager", 18: "adult", 40: "middle_age", 70: "elder"}
_YEARS_A_STAGE_IS_NEW = 7
_CHILDHOOD = range(2, 11)
_WHY: dict[Motive | None, str] = {
    Motive.LEADING_HUMAN: ", who was doing too well to be left alone",
    Motive.OLDEST: ", who was the oldest",
}


@dataclass(slots=True)
class Memory:
    failures_running: dict[str, int] = field(default_factory=dict)
    robbed_by: dict[str, str] = field(default_factory=dict)
    greatest_age: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "Memory":
        return Memory(dict(self.failures_running), dict(self.robbed_by), dict(self.greatest_age))


def cast(state: State) -> list[Character]:
    return [Character(seat.name, seat.temperament) for seat in state.company.seats.values()]


def progress(state: State) -> float:
    return 1 - state.bank / state.house.opening_bank(seat.original_age for seat in state.company.seats.values())


def beats(scene: Scene[State, Event], memory: Memory | None) -> tuple[list[Beat], Memory]:
    memory = memory.copy() if memory else Memory()
    told: list[Beat] = []
    for kind, run in groupby(without_superseded(scene.events), type):
        if kind is Retrieval:
            told += _retrievals([event for event in run if isinstance(event, Retrieval)], scene.after, memory)
        else:
            told += [beat for event in run for beat in _beats(event, scene, memory)]
    return told, memory


def _beats(event: Event, scene: Scene[State, Event], memory: Memory) -> Iterator[Beat]:
    state = scene.after
    match event:
        case SpellCast():
            yield from _opening(event.bank, state)
        case Resumed(_, bank, ages):
            memory.greatest_age |= ages
            yield Beat("resumed", slots={"everyone": listing(ages)}, weight=9)
            yield Beat("vault_again", slots={"bank": bank}, deed="bank", weight=9)
        case Declared(who, years):
            yield _declaration(who, years, state)
        case AllDeclared(declared):
            yield from _declarations(declared, scene)
        case ExchangeRolled(rolls, highest) if len(highest) > 1:
            best = max(roll.total for roll in rolls)
            yield Beat("tie", slots={"tied": listing(highest), "roll": best}, deed="tied", weight=2)
        case ExchangeRolled(rolls, (who,)) if event is scene.events[-1] and isinstance(state.phase, Choosing):
            key = "choose_downhill" if state.oldest == (who,) and _must_lose_by_it(state) else "choose"
            yield Beat(key, who, {"roll": max(roll.total for roll in rolls)}, "won_exchange", weight=7)
        case Swapped():
            yield from _swap(event, state, memory)
        case Passed(who):
            yield Beat("passed", who, deed="passed kept_age", weight=7)
        case GameEnded():
            yield from _ending(event, state)


def _opening(bank: int, state: State) -> Iterator[Beat]:
    start = state.house.start
    key = "spell" if start in _CHILDHOOD else "spell_at_any_age"
    yield Beat(key, slots={"everyone": listing(state.ages), "age": start}, weight=9)
    yield Beat("vault", slots={"bank": bank}, deed="bank", weight=9)
    for name in state.company.names[len(state.company.humans) :][: 2 * (start in _CHILDHOOD)]:
        yield Beat("greeting", name, spoken=True, weight=3)


def _must_lose_by_it(state: State) -> bool:
    return state.house.win == "oldest" and not state.house.may_pass


def _declaration(who: str, years: int, state: State) -> Beat:
    """Each usual sentence knows how risky its wish is, which a house rule may have changed."""
    needed = state.house.needed[years]
    key = f"declare_{years}" if abs(needed - rules.NEEDED[years]) <= 1 else "declare"
    return Beat(key, who, {"years": years, "needed": needed}, "declared years_declared")


def _declarations(declared: Mapping[str, int], scene: Scene[State, Event]) -> Iterator[Beat]:
    state = scene.after
    if not isinstance(scene.events[-1], AllDeclared) or scene.events[-1].declared is not declared:
        return  # The dice have already fallen, and are the better story.
    humans = state.company.humans
    yield from (_declaration(name, declared[name], state) for name in humans if name not in scene.before.declared)
    if npcs := [name for name in declared if name not in humans]:
        featured = npcs[state.round % len(npcs)]
        if state.round % 2 and len(npcs) > 1:
            yield Beat("rivals_declare", slots={"asks": _asks(npcs, declared)}, deed="declared years_declared")
        else:
            yield _declaration(featured, declared[featured], state)
        if state.round % 3 == 1:
            yield Beat("declaring", featured, spoken=True)


def _asks(npcs: list[str], declared: Mapping[str, int]) -> str:
    """ "Mira and Bram ask for two years, and Odile for three"."""
    groups: dict[int, list[str]] = {}
    for name in npcs:
        groups.setdefault(declared[name], []).append(name)
    (years, first), *others = groups.items()
    opening = f"{listing(first)} {'ask' if first[1:] else 'asks'} for {spell(years)} year{'s' * (years > 1)}"
    rest = [f"{listing(names)} for {spell(years)}" for years, names in others]
    return ", ".join([opening, *rest[:-1], *(f"and {last}" for last in rest[-1:])])


def _retrievals(batch: list[Retrieval], state: State, memory: Memory) -> Iterator[Beat]:
    """One round's retrieval rolls, and then how they leave the table."""
    outcomes = [_outcome(event, state, memory) for event in batch]
    if len(batch) > 2 and not any(event.taken for event in batch):
        yield Beat("all_miss", deed="missed", weight=5)
        outcomes = [beat for beat in outcomes if beat.key == "third_miss"]
    before = {event.roll.who: event.age for event in batch}
    after = {event.roll.who: event.age + event.taken for event in batch}
    for beat in outcomes:
        yield beat
        yield from _growing_up(beat.who, after[beat.who], state, memory)
    if not (bank := batch[-1].bank - batch[-1].taken) or len(batch) < len(state.ages):
        return
    led, leading = _oldest(before), _oldest(after)
    if len(leading) == 1 and leading != led and len(led) < len(batch) and state.house.win == "oldest":
        yield Beat("new_leader", leading[0], weight=3)
    if bank <= 2 * len(batch) and bank < batch[0].bank:
        yield Beat("bank_low", slots={"bank": bank}, deed="bank", weight=5)
    if of_npcs := [beat for beat in outcomes if beat.who not in state.company.humans]:
        # The bank stands in for a die, so that who speaks varies and a replay still reads the same.
        speaker = max(of_npcs, key=lambda beat: (beat.weight, (bank + len(beat.who)) % 3))
        if speaker.key not in _ORDINARY or bank % 2:
            yield Beat("gained" if speaker.deed == _GAINED else "missed", speaker.who, spoken=True, weight=3)


def _oldest(ages: Mapping[str, int]) -> list[str]:
    return [name for name, age in ages.items() if age == max(ages.values())]


def _outcome(event: Retrieval, state: State, memory: Memory) -> Beat:
    who, failures = event.roll.who, memory.failures_running.get(event.roll.who, 0)
    memory.failures_running[who] = 0 if event.taken else failures + 1
    key = _kind_of_gain(event, failures) if event.taken else _kind_of_miss(event, failures, state.house.needed[2])
    slots = {"roll": event.roll.total, "needed": event.needed, "years": event.taken or event.years}
    weight = 4 + (key not in _ORDINARY) + 2 * (who in state.company.humans)
    return Beat(key, who, slots | {"age": event.age + event.taken}, _GAINED if event.taken else "missed", weight=weight)


def _kind_of_gain(event: Retrieval, failures: int) -> str:
    if event.taken == event.bank:
        return "last_years"
    if event.is_doubled:
        return "doubles"
    if event.roll.total == rules.HIGHEST_ROLL:
        return "long_shot" if event.needed == rules.HIGHEST_ROLL else "twelve"
    if failures >= 2:
        return "at_last"
    return "exact" if event.roll.total == event.needed else "gain"


def _kind_of_miss(event: Retrieval, failures: int, for_a_modest_wish: int) -> str:
    if failures == 2:
        return "third_miss"
    if event.roll.total == rules.LOWEST_ROLL:
        return "snake_eyes"
    if event.roll.total == event.needed - 1:
        return "near_miss"
    return "overreach" if event.years > 2 and event.roll.total >= for_a_modest_wish else "miss"


def _growing_up(who: str, age: int, state: State, memory: Memory) -> Iterator[Beat]:
    """Each stage of life is told once for each seat, however often a swap takes it away."""
    greatest = memory.greatest_age.get(who, state.house.start)
    memory.greatest_age[who] = max(age, greatest)
    if greatest < age == state.company.seats[who].original_age:
        yield Beat("true_age", who, weight=4)
    elif reached := [begins for begins in _STAGES_OF_LIFE if greatest < begins <= age < begins + _YEARS_A_STAGE_IS_NEW]:
        yield Beat(_STAGES_OF_LIFE[reached[-1]], who, weight=4)


def _swap(event: Swapped, state: State, memory: Memory) -> Iterator[Beat]:
    who, target, ages, motive = event
    gain = ages[target] - ages[who]
    key = "swap" if gain > 0 else "swap_down" if gain else "swap_level"
    if gain > 0:
        if memory.robbed_by.get(who) == target:
            del memory.robbed_by[who]
            key = "revenge"
        memory.robbed_by[target] = who
    slots: dict[str, str | int] = {"target": target, "age": ages[target], "old_age": ages[who]}
    yield Beat(key, who, slots | {"why": _WHY.get(motive, "")}, "swapped took_age", weight=7)
    yield from _growing_up(who, ages[target], state, memory)
    humans = state.company.humans
    if gain > 0 and target not in humans and (who in humans or ages[who] % 2):
        yield Beat("robbed", target, {"rival": who}, spoken=True, weight=4)
    elif gain and who not in humans:
        yield Beat("took" if gain > 0 else "gave", who, {"rival": target}, spoken=True, weight=4)


def _ending(event: GameEnded, state: State) -> Iterator[Beat]:
    age, win = state.ages[event.winners[0]], state.house.win
    how, closest = ("", event.closest) if win == "oldest" else (f"_{win}", ())
    yield Beat("spell_snaps" if win == "first" else "spell_breaks", deed="over", weight=9)
    if len(event.winners) > 1:
        slots: dict[str, str | int] = {"winners": listing(event.winners), "age": age}
        yield Beat(f"shared_win{how}", slots=slots, deed="won shared_win", weight=9)
    else:
        yield Beat(f"win{how}", event.winners[0], {"age": age}, "won", weight=9)
    if len(closest) == 1 and closest[0] not in event.winners:
        yield Beat("closest", closest[0], deed="closest", weight=8)
    for name, seat in state.company.seats.items():
        if name not in event.winners and (name,) != closest:
            ends = state.ages[name]
            fate = "younger" if ends < seat.original_age else "older" if ends > seat.original_age else "unchanged"
            yield Beat(f"home_{fate}", name, {"age": ends}, weight=8)
    if npcs := [name for name in state.ages if name not in state.company.humans]:
        speaker = max(npcs, key=lambda name: (name in event.winners, state.ages[name]))
        yield Beat("won" if speaker in event.winners else "lost", speaker, spoken=True, weight=8)
    yield Beat("farewell", weight=8)


_HABITS = {
    "steady": "I always ask for two years, come what may",
    "cautious": "I ask for a single year, and risk two only when I am falling behind",
    "bold": "I ask for a lot, more when I am far behind, and less only with a lead to guard",
    "spiteful": "I like to outbid the oldest, and I hate to end the game for somebody else",
    "cunning": "I worked out my chances, and that wish had the best of them",
}


def reasons(scene: Scene[State, Event], npc: str, asker: str) -> list[Reason]:
    return list(_reasons(scene, npc, asker))


def _reasons(scene: Scene[State, Event], npc: str, asker: str) -> Iterator[Reason]:
    for event in scene.events:
        if isinstance(event, AllDeclared) and (temperament := scene.after.company.seats[npc].temperament):
            yield Reason(_HABITS[temperament])
        elif isinstance(event, Swapped) and event.who == npc:
            yield Reason(_for_swapping(event, asker, scene.after.house.win == "oldest"), event.target)
        elif isinstance(event, Passed) and event.who == npc:
            yield Reason("nobody was older than I was, and I was free to keep what I had")


def _for_swapping(swap: Swapped, asker: str, oldest_wins: bool) -> str:
    target, was = ("you", "you were") if swap.target == asker else (swap.target, f"{swap.target} was")
    match swap.motive:
        case Motive.LEVEL:
            return f"I had to swap, nobody was older, and {was} my own age"
        case Motive.LEAST_LOSS:
            return f"I had to swap, nobody was older, and trading with {target} cost me least"
    if swap.ages[swap.target] == max(swap.ages.values()):
        return f"{was} the oldest, and {'the oldest wins' if oldest_wins else 'that is whom I go for'}"
    return f"{was} older than I was, and the closest of anyone to getting home"
