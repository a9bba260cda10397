"""A1 to A12 as pure functions: a state and one input give a new state and what happened."""

from gm.core.errors import Illegal, SetupError
from gm.core.request import Need, Request
from gm.core.text import count, listing
from gm.games.age_shift import rules
from gm.games.age_shift.events import (
    AllDeclared,
    Declared,
    Event,
    ExchangeRolled,
    GameEnded,
    Retrieval,
    RollHeld,
    RollUnused,
    RoundOpened,
    SpellCast,
    Swapped,
)
from gm.games.age_shift.state import (
    Choosing,
    Company,
    Declare,
    Declaring,
    ExchangeRoll,
    Exchanging,
    Move,
    Over,
    RetrievalRoll,
    Retrieving,
    Roll,
    Setup,
    State,
    Swap,
)
from gm.games.age_shift.targeting import npc_target

Step = tuple[State, list[Event]]


def start(setup: Setup) -> Step:
    """A1, A2: everyone is six, and the bank holds the rest."""
    seats = setup.seats
    if not rules.MIN_SEATS <= len(seats) <= rules.MAX_SEATS:
        raise SetupError(f"Age-Shift needs {rules.MIN_SEATS} to {rules.MAX_SEATS} seats, not {len(seats)} (A2).")
    for seat in seats:
        check_age(seat.name, seat.original_age)
    names = tuple(seat.name for seat in seats)
    humans = tuple(seat.name for seat in seats if seat.temperament is None)
    if names[: len(humans)] != humans:
        raise SetupError("The humans sit before the NPCs (A2).")
    bank = rules.opening_bank(seat.original_age for seat in seats)
    if not bank:
        raise SetupError(f"Everyone is {rules.STARTING_AGE} already, so the bank would start empty (A2).")
    company = Company(dict(zip(names, seats, strict=True)), names, humans)
    state = State(company, 1, bank, dict.fromkeys(names, rules.STARTING_AGE), {}, Declaring(names))
    return state, [SpellCast(bank), RoundOpened(1, bank)]


def check_age(name: str, age: int) -> int:
    if not rules.STARTING_AGE <= age <= rules.MAX_AGE:
        raise SetupError(f"{name}'s age must be from {rules.STARTING_AGE} to {rules.MAX_AGE:,}, not {age} (A2).")
    return age


def request(state: State) -> Request | None:
    phase, humans = state.phase, state.company.humans
    if isinstance(phase, Declaring):
        return Request("declaration", Need.CHOICE, state.round, phase.waiting, humans)
    if isinstance(phase, Retrieving):
        return Request("retrieval_rolls", Need.ROLL, state.round, phase.waiting, humans, rules.DICE)
    if isinstance(phase, Exchanging):
        return Request("exchange_rolls", Need.ROLL, state.round, phase.waiting, humans, rules.DICE, phase.tie_breaks)
    if isinstance(phase, Choosing):
        return Request("exchange_target", Need.CHOICE, state.round, phase.waiting, humans)
    return None


def apply(state: State, move: Move) -> Step:
    """These four pairings are all the mechanics that there are."""
    phase = state.phase
    if isinstance(phase, Declaring) and isinstance(move, Declare):
        return _declare(state, move)
    if isinstance(phase, Retrieving) and isinstance(move, RetrievalRoll):
        return _roll_for_years(state, phase, move)
    if isinstance(phase, Exchanging) and isinstance(move, ExchangeRoll):
        return _roll_for_exchange(state, phase, move)
    if isinstance(phase, Choosing) and isinstance(move, Swap):
        return _swap(state, move)
    raise Illegal("The game is over (A9)." if isinstance(phase, Over) else "That is not what comes next (A3, A7).")


def winners(state: State) -> tuple[str, ...]:
    """A10: the oldest seat wins, and equals share the win."""
    return state.oldest if isinstance(state.phase, Over) else ()


def _declare(state: State, move: Declare) -> Step:
    """A2, A3, A4: humans first, and never more than the bank holds."""
    waiting, humans = _after(state, move.who), state.company.humans
    if waiting and waiting[0] in humans and move.who not in humans:
        raise Illegal(f"{move.who} is an NPC, and declares after the humans (A2).")
    if move.years not in rules.NEEDED:
        raise Illegal(f"A declaration is {listing(rules.NEEDED, 'or')} years, not {move.years} (A3).")
    if move.years > state.bank:
        raise Illegal(f"The bank holds only {count(state.bank, 'year')}, and nobody may declare more (A4).")
    declared = {**state.declared, move.who: move.years}
    if waiting:
        declaring = State(state.company, state.round, state.bank, state.ages, declared, Declaring(waiting))
        return declaring, [Declared(move.who, move.years)]
    retrieving = Retrieving(state.company.names, {})
    return State(state.company, state.round, state.bank, state.ages, declared, retrieving), [AllDeclared(declared)]


def _roll_for_years(state: State, phase: Retrieving, roll: RetrievalRoll) -> Step:
    """A5, A6, A9, A10: once all rolls are in, each in seat order takes its years, or what is left of them."""
    waiting = _after(state, roll.who)
    _check_dice(roll)
    rolls = {**phase.rolls, roll.who: roll}
    if waiting:
        return state.entering(Retrieving(waiting, rolls)), [RollHeld(roll)]
    bank, ages = state.bank, dict(state.ages)
    events: list[Event] = []
    for name in state.company.names:
        if not bank:
            events.append(RollUnused(rolls[name]))
            continue
        years = state.declared[name]
        needed = rules.NEEDED[years]
        taken = min(years, bank) if rolls[name].total >= needed else 0
        events.append(Retrieval(rolls[name], years, needed, taken, ages[name], bank))
        ages[name] += taken
        bank -= taken
    if bank:
        exchanging = Exchanging(state.company.names, {})
        return State(state.company, state.round, bank, ages, state.declared, exchanging), events
    ended = State(state.company, state.round, bank, ages, state.declared, Over())
    return ended, [*events, GameEnded(ended.oldest, ended.closest)]


def _roll_for_exchange(state: State, phase: Exchanging, roll: ExchangeRoll) -> Step:
    """A7, A8: the highest roller chooses, and those who tie for highest roll again."""
    waiting = _after(state, roll.who)
    _check_dice(roll)
    rolls = {**phase.rolls, roll.who: roll}
    if waiting:
        return state.entering(Exchanging(waiting, rolls, phase.tie_breaks)), [RollHeld(roll)]
    in_order = tuple([rolls[name] for name in state.company.names if name in rolls])
    best = max([each.total for each in in_order])
    highest = tuple([each.who for each in in_order if each.total == best])
    following = Choosing(highest) if len(highest) == 1 else Exchanging(highest, {}, phase.tie_breaks + 1)
    return state.entering(following), [ExchangeRolled(in_order, highest, phase.tie_breaks)]


def _swap(state: State, move: Swap) -> Step:
    """A7, A8, A12: two ages change places, and an NPC has only one legal target."""
    _after(state, move.who)
    if move.target == move.who or move.target not in state.ages:
        raise Illegal(f"{move.who} must swap with another seat at the table: the rules offer no pass (A8).")
    motive = None
    if move.who not in state.company.humans:
        target, motive = npc_target(state, move.who)
        if move.target != target:
            raise Illegal(f"{move.who} must swap with {target}, not {move.target} (A12).")
    ages = {**state.ages, move.who: state.ages[move.target], move.target: state.ages[move.who]}
    opened = State(state.company, state.round + 1, state.bank, ages, {}, Declaring(state.company.names))
    return opened, [Swapped(move.who, move.target, state.ages, motive), RoundOpened(opened.round, opened.bank)]


def _after(state: State, who: str) -> tuple[str, ...]:
    """Those still awaited once `who` has moved."""
    waiting: tuple[str, ...] = state.phase.waiting
    if waiting[0] == who:
        return waiting[1:]
    if who not in waiting:
        raise Illegal(f"I am not waiting for {who} just now.")
    return tuple(name for name in waiting if name != who)


def _check_dice(roll: Roll) -> None:
    if rules.THROWS.get(roll.faces) == roll.total:
        return
    if roll.faces and roll.faces not in rules.THROWS:
        faces = listing(roll.faces)
        raise Illegal(f"A roll is two dice, each showing 1 to {rules.DICE[0]}, and {roll.who}'s showed {faces}.")
    if roll.faces:
        raise Illegal(f"{listing(roll.faces)} make {sum(roll.faces)}, not {roll.total}.")
    if not rules.LOWEST_ROLL <= roll.total <= rules.HIGHEST_ROLL:
        raise Illegal(
            f"Two dice make {rules.LOWEST_ROLL} to {rules.HIGHEST_ROLL}, and {roll.who}'s roll was {roll.total}."
        )
