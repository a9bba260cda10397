"""Puts a position to the solver: for a cunning NPC, for a hint, and for a review."""

from typing import TYPE_CHECKING

from gm.core.game import Advice, Chances, Choice, Solver
from gm.core.text import count, listing
from gm.games.age_shift import engine, odds, rules
from gm.games.age_shift.state import Choosing, Declare, Exchanging, Retrieving, State, Swap
from gm.games.age_shift.targeting import npc_target

if TYPE_CHECKING:
    from gm.games.age_shift.solver.model import Position
    from gm.games.age_shift.solver.playouts import Playouts
    from gm.games.age_shift.solver.tabulation import Tabulation

_USUAL = max(rules.CHANCE, key=lambda years: years * rules.CHANCE[years])
"""The declaration that gains most on average. It stands unless another is plainly better."""


def best_declaration(state: State, who: str) -> int:
    solver, position = _consult(state)
    if not solver.is_worth_a_thought(position):
        return _USUAL
    seat = state.company.names.index(who)
    own = solver.chances(position, seat)[seat].tolist()
    margin = solver.margin(position)
    return max(rules.declarations(state.bank), key=lambda years: own[years - 1] + margin * (years == _USUAL))


def chances(state: State) -> Chances:
    phase, names = state.phase, state.company.names
    if isinstance(phase, Choosing):
        return _swaps(state, phase.waiting[0])[0][1]
    if isinstance(phase, Exchanging):
        branches = [(float(p), chances(state.entering(Choosing((name,))))) for name, p in odds.exchange(phase).items()]
        mixed = {name: sum(weight * branch.of[name] for weight, branch in branches) for name in names}
        return Chances(mixed, all(branch.exact for _, branch in branches))
    solver, position = _consult(state)
    return Chances(dict(zip(names, solver.chances(position)[:, 0].tolist(), strict=True)), solver.is_exact(position))


def advise(state: State, who: str) -> Advice:
    if isinstance(state.phase, Choosing):
        swaps = _swaps(state, who)
        most = swaps[0][1].of[who]
        choices = [Choice(swap, f"swap with {swap.target}", min(after.of[who], most)) for swap, after in swaps]
        return Advice(choices, all(after.exact for _, after in swaps))
    solver, position = _consult(state)
    seat, best = state.company.names.index(who), best_declaration(state, who)
    own = dict(enumerate(solver.chances(position, seat)[seat].tolist(), start=1))
    ranked = sorted(own, key=lambda years: (years != best, -own[years]))
    choices = [
        Choice(Declare(who, years), f"declare {count(years, 'year')}", min(own[years], own[best])) for years in ranked
    ]
    return Advice(choices, solver.is_exact(position))


def reason(state: State, advice: Advice) -> str:
    move = advice.choices[0].move
    return _why_swap(state, move) if isinstance(move, Swap) else _why_declare(state, move)


SOLVER = Solver(
    chances=chances,
    advise=advise,
    reason=reason,
    assumes="The chances suppose that NPCs keep to their temperaments and that people play their best.",
)


def solver_under(state: State) -> Solver[State] | None:
    """Of the house rules, it knows only another starting age."""
    return SOLVER if state.house.chosen.keys() <= {"start"} else None


def _why_declare(state: State, move: Declare) -> str:
    who, years = move.who, move.years
    rival = max((name for name in state.ages if name != who), key=state.ages.__getitem__)
    behind, often = state.ages[rival] - state.ages[who], f"succeeds {odds.to_reach(rules.NEEDED[years])}"
    if state.bank == 1:
        return "The bank holds 1 year, so there is no other choice."
    if not _may_end(state):
        if years == _USUAL:
            return f"It {often}, which gains more years on average than any other."
        return f"It {often}, and tends to leave the bank and the ages where they suit {who} in the last rounds."
    if behind < 0:
        if years == state.bank:
            return f"It {often}, and would empty the bank before the exchange takes {who}'s lead away."
        return f"It {often}, which best weighs keeping the lead against ending the game before the exchange."
    if years >= behind:
        return f"It {often}, and would {'pass' if years > behind else 'draw level with'} {rival} as the bank runs low."
    if years == _USUAL:
        return f"It {often}, and closes on {rival} while running the bank down for a later round."
    return f"It cannot catch {rival}, but it tends to leave years in the bank, so that another exchange can come."


def _why_swap(state: State, move: Swap) -> str:
    age, rivals = state.ages[move.target], [name for name in state.ages if name != move.who]
    if len(rivals) == 1:
        return "The swap is compulsory, and there is nobody else."
    older = [name for name in rivals if state.ages[name] > age]
    if not older:
        if age < state.ages[move.who]:
            return "The swap is compulsory, and this one gives away the fewest years."
        return f"It makes {move.who} {age}, and nobody is older{' as the bank runs low' * _may_end(state)}."
    if _may_end(state):
        return f"It leaves the lead with {listing(older)}, but sets {move.who} up better for the rounds that are left."
    return f"It leaves {listing(older)} older for now: the oldest seat loses its years at the next exchange."


def _may_end(state: State) -> bool:
    """Whether ordinary declarations could empty the bank in one round."""
    return state.bank <= _USUAL * len(state.ages) + 1


def _swaps(state: State, who: str) -> list[tuple[Swap, Chances]]:
    """The legal swaps, best first. The oldest target comes first unless another is plainly better."""
    free = who in state.company.humans
    targets = [name for name in state.ages if name != who] if free else [npc_target(state, who)[0]]
    solver, position = _consult(state)
    oldest, margin = max(targets, key=state.ages.__getitem__), solver.margin(position)
    swaps = [(swap, chances(engine.apply(state, swap)[0])) for swap in (Swap(who, target) for target in targets)]
    return sorted(swaps, key=lambda each: -each[1].of[who] - margin * (each[0].target == oldest))


def _consult(state: State) -> "tuple[Tabulation | Playouts, Position]":
    from gm.games.age_shift.solver import solver_for
    from gm.games.age_shift.solver.model import Cast, Position

    names, seats = state.company.names, state.company.seats.values()
    cast = Cast(
        tuple([seat.original_age for seat in seats]), tuple([seat.temperament for seat in seats]), state.house.start
    )
    rolled = odds.succeeded(state, state.phase) if isinstance(state.phase, Retrieving) else {}
    declared = tuple([state.declared.get(name, 0) for name in names])
    return solver_for(cast), Position(tuple(state.ages.values()), state.bank, declared, tuple(map(rolled.get, names)))
