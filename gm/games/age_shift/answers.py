"""Answers the questions that are Age-Shift's own."""

from gm.core.talk.line import ME, Line
from gm.core.text import listing
from gm.games.age_shift import odds, rules
from gm.games.age_shift.state import State


def answer(state: State, line: Line) -> str | None:
    if line.has("calculate (?:the )?(?:age )?bank|bank calculation") or (line.has("bank") and _only_asks(line)):
        return _bank(state)
    if not (line.is_question or line.has("^odds")) or line.has("why|win|wins|winning|hint|advice|tips?|best"):
        return None
    about_a_roll = line.numbers or any(name in state.declared for name in line.names)
    if line.has("need|needs|needed|thresholds?") or (about_a_roll and line.has("chances?|odds|likely|probability")):
        return _odds(state, line)
    names = line.names or (line.humans if line.has(ME) else ())
    if names and line.has("old|age") and not line.has("should"):
        seats = state.company.seats
        return " ".join(f"{name} is {state.ages[name]}, and was {seats[name].original_age}." for name in names)
    return None


def _only_asks(line: Line) -> bool:
    if line.is_question:
        return not line.has("why|if|when|happens|odds|chances?|should")
    return set(line.tokens) <= {"bank", "age", "the", "show", "check", "please", ",", ".", "!"}


def _bank(state: State) -> str:
    originals = [seat.original_age for seat in state.company.seats.values()]
    opening = rules.opening_bank(originals)
    return (
        f"Original ages: {' + '.join(map(str, originals))} = {sum(originals)}.\n"
        f"The bank began at {sum(originals)} - {len(originals)} x {rules.STARTING_AGE} = {opening} (A1).\n"
        f"Ages now: {' + '.join(map(str, state.ages.values()))} = {sum(state.ages.values())}.\n"
        f"The bank holds {sum(originals)} - {sum(state.ages.values())} = {state.bank}."
    )


def _odds(state: State, line: Line) -> str:
    if asked := line.has(r"(?:roll|rolling|throw|throwing|get|getting) (?:an? |at least )*(\d{1,2})(?! year)"):
        return f"Two dice make {asked[1]} or more {odds.to_reach(int(asked[1]))}."
    if totals := [number for number in line.numbers if max(rules.NEEDED) < number <= rules.HIGHEST_ROLL]:
        return f"Two dice make {totals[0]} or more {odds.to_reach(totals[0])}."
    choices = [years for years in line.numbers if years in rules.NEEDED]
    if not choices and (declared := {name: state.declared[name] for name in line.names if name in state.declared}):
        return "\n".join(f"{name} declared {odds.terms(years)}" for name, years in declared.items())
    lines = [odds.terms(years) for years in choices or rules.NEEDED]
    if state.declared and not choices:
        lines.append(f"Declared: {listing(f'{name} {years}' for name, years in state.declared.items())}.")
    return "\n".join(lines)
