"""Answers the questions that are Age-Shift's own."""

from gm.core.talk import Phrase
from gm.core.text import listing
from gm.games.age_shift import odds, rules, stated
from gm.games.age_shift.engine import NO_PASS
from gm.games.age_shift.state import State


def answer(state: State, question: Phrase) -> str | None:
    seats = state.company.seats
    match question.topic:
        case "bank":
            return stated.working(state)
        case "passing":
            return 'Type "pass" to keep your age, or a name to swap (H4).' if state.house.may_pass else NO_PASS
        case "needs":
            return _needs(state, question)
        case "reaching":
            return _reaching(int(question["total"][0]))
        case "ages":
            names = question.names or seats
            return " ".join(f"{name} is {state.ages[name]}, and was {seats[name].original_age}." for name in names)
    return None


def _reaching(total: int) -> str:
    return f"Two dice make {total} or more {odds.to_reach(total)}."


def _needs(state: State, question: Phrase) -> str:
    choices = [years for years in question.numbers if years in rules.NEEDED]
    if not choices and question.numbers:
        return _reaching(question.numbers[0])
    if not choices and (declared := [name for name in question["NAME"] if name in state.declared]):
        return "\n".join(f"{name} declared {odds.terms(state, state.declared[name])}" for name in declared)
    lines = [odds.terms(state, years) for years in choices or rules.NEEDED]
    if state.declared and not choices:
        lines.append(f"Declared: {listing(f'{name} {years}' for name, years in state.declared.items())}.")
    return "\n".join(lines)
