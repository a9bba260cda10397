"""A3 to A12 and the house rules, as pure functions: a state and one input give a new state and what happened."""

from collections.abc import Iterator, Mapping

from gm.core.errors import Illegal
from gm.core.request import Need, Request
from gm.core.text import count, listing
from gm.games.age_shift import rules
from gm.games.age_shift.events import (
    AllDeclared,
    Declared,
    Event,
    ExchangeRolled,
    GameEnded,
    Passed,
    Retrieval,
    RollHeld,
    RollUnused,
    RoundOpened,
    Swapped,
)
from gm.games.age_shift.state import (
    Choosing,
    Declare,
    Declaring,
    ExchangeRoll,
    Exchanging,
    Move,
    Over,
    Pass,
    RetrievalRoll,
    Retrieving,
    Roll,
    State,
    Swap,
)
from gm.games.age_shift.targeting import npc_passes, npc_target

Step = tuple[State, list[Event]]

NO_PASS = "The swap is with another seat, and compulsory even for the oldest: the rules offer no pass (A8)."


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
    """These pairings are all the mechanics that there are."""
    phase = state.phase
    if isinstance(phase, Declaring) and isinstance(move, Declare):
        return _declare(state, move)
    if isinstance(phase, Retrieving) and isinstance(move, RetrievalRoll):
        return _roll_for_years(state, phase, move)
    if isinstance(phase, Exchanging) and isinstance(move, ExchangeRoll):
        return _roll_for_exchange(state, phase, move)
    if isinstance(phase, Choosing) and isinstance(move, Swap):
        return _swap(state, move)
    if isinstance(phase, Choosing) and isinstance(move, Pass):
        return _pass(state, move)
    raise Illegal("The game is over (A9)." if isinstance(phase, Over) else "That is not what comes next (A3, A7).")


def winners(state: State) -> tuple[str, ...]:
    """A10, H5, H6: the leader wins, and equals share the win."""
    return state.leaders if isinstance(state.phase, Over) else ()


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
    """A6, A9, A10: once all rolls are in they resolve, and the exchange follows unless they have ended the game."""
    waiting = _after(state, roll.who)
    _check_dice(roll)
    rolls = {**phase.rolls, roll.who: roll}
    if state.house.doubles:
        _ask_for_faces(state, rolls, roll)
    if waiting:
        return state.entering(Retrieving(waiting, rolls)), [RollHeld(roll)]
    resolved, ages, bank = list(retrievals(state, rolls)), dict(state.ages), state.bank
    for retrieval in resolved:
        ages[retrieval.roll.who] += retrieval.taken
        bank -= retrieval.taken
    events: list[Event] = [*resolved, *[RollUnused(rolls[name]) for name in state.company.names[len(resolved) :]]]
    exchanging = State(state.company, state.round, bank, ages, state.declared, Exchanging(state.company.names, {}))
    return _ended(exchanging, events) or (exchanging, events)


def retrievals(state: State, rolls: Mapping[str, RetrievalRoll]) -> Iterator[Retrieval]:
    """A5, A6, H2, H3, H6: each roll in seat order takes its years, or what is left of them, until the game ends."""
    bank, house = state.bank, state.house
    for name, seat in state.company.seats.items():
        if roll := rolls.get(name):
            years, age = state.declared[name], state.ages[name]
            needed = house.needed[years]
            taken = min(years + (house.doubles and roll.is_doubles), bank) if roll.total >= needed else 0
            yield Retrieval(roll, years, needed, taken, age, bank)
            bank -= taken
            if not bank or (house.win == "first" and age + taken >= seat.original_age):
                return


def _ask_for_faces(state: State, rolls: Mapping[str, RetrievalRoll], roll: RetrievalRoll) -> None:
    """H3: a bare total will do unless, for all that the rolls so far show, doubles would take another year."""
    if roll.faces or roll.is_doubles or roll.total % 2:
        return
    who, half = roll.who, roll.total // 2
    doubled = RetrievalRoll(who, roll.total, (half, half))
    if any(each.roll is doubled and each.is_doubled for each in retrievals(state, {**rolls, who: doubled})):
        raise Illegal(
            f"Doubles would take one more year (H3), so please give both dice of {who}'s {roll.total}: "
            f'"{who} {half}+{half}", or such as "{who} {half - 1}+{half + 1}".'
        )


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
        otherwise = ", or pass (H4)" if state.house.may_pass else ": the rules offer no pass (A8)"
        raise Illegal(f"{move.who} must swap with another seat at the table{otherwise}.")
    motive = None
    if move.who not in state.company.humans:
        target, motive = npc_target(state, move.who)
        if npc_passes(state, move.who):
            raise Illegal(f"{move.who} must pass, since no seat is older (H4).")
        if move.target != target:
            raise Illegal(f"{move.who} must swap with {target}, not {move.target} (A12).")
    ages = {**state.ages, move.who: state.ages[move.target], move.target: state.ages[move.who]}
    swapped = State(state.company, state.round, state.bank, ages, state.declared, state.phase)
    events: list[Event] = [Swapped(move.who, move.target, state.ages, motive)]
    return _ended(swapped, events) or _next_round(swapped, events)


def _pass(state: State, move: Pass) -> Step:
    """H4: a human may keep their age, and an NPC does so just when no seat is older."""
    _after(state, move.who)
    if not state.house.may_pass:
        raise Illegal(NO_PASS)
    if move.who not in state.company.humans and not npc_passes(state, move.who):
        raise Illegal(f"{move.who} must swap, since another seat is older (H4).")
    return _next_round(state, [Passed(move.who)])


def _ended(state: State, events: list[Event]) -> Step | None:
    """A9, H6: an empty bank ends play, and so does the end of a race home."""
    if state.bank and not (state.house.win == "first" and state.home):
        return None
    return state.entering(Over()), [*events, GameEnded(state.leaders, state.closest)]


def _next_round(state: State, events: list[Event]) -> Step:
    opened = State(state.company, state.round + 1, state.bank, state.ages, {}, Declaring(state.company.names))
    return opened, [*events, RoundOpened(opened.round, opened.bank)]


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
