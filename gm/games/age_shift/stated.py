"""Reads a position that the players state, and checks their bank against it."""

import re
from collections.abc import Mapping, Sequence

from gm.core.errors import Counteroffer, SetupError
from gm.core.text import count, excerpt, fold, listing, one_line
from gm.games.age_shift.state import Seat, State, StatedPosition

OPTIONS = {
    "ages": "everyone's age now, as Ada:9,Mira:7, to carry on a game that began elsewhere",
    "round": "the round that such a game has reached",
    "bank": "its bank, which is only checked against the ages",
}


def position_in(options: Mapping[str, str], seats: Sequence[Seat], start: int) -> StatedPosition | None:
    if "ages" not in options and "round" not in options:
        return None
    ages = _ages(options["ages"], seats) if "ages" in options else (start,) * len(seats)
    return StatedPosition(_number("round", options.get("round", "1")), ages)


def options_for(state: State) -> dict[str, str]:
    return {"ages": ",".join(f"{name}:{age}" for name, age in state.ages.items()), "round": str(state.round)}


def check_bank(given: str, state: State) -> None:
    if not (missing := state.bank - (stated := _number("bank", given))):
        return
    years = count(abs(missing), "year")
    verdict = f"{years} went missing" if missing > 0 else f"{years} came from nowhere"
    question = f"Shall we play on with {count(state.bank, 'year')} in the bank?"
    raise Counteroffer(f"{working(state)}\nYou have {stated}, so {verdict}.", question, {"bank": str(state.bank)})


def working(state: State) -> str:
    originals, ages = [seat.original_age for seat in state.company.seats.values()], state.ages.values()
    opening = state.house.opening_bank(originals)
    rule = "H1" if "start" in state.house.chosen else "A1"
    return (
        f"Original ages: {' + '.join(map(str, originals))} = {sum(originals)}.\n"
        f"The bank began at {sum(originals)} - {len(originals)} x {state.house.start} = {opening} ({rule}).\n"
        f"Ages now: {' + '.join(map(str, ages))} = {sum(ages)}.\n"
        f"The bank holds {sum(originals)} - {sum(ages)} = {state.bank}."
    )


def _ages(given: str, seats: Sequence[Seat]) -> tuple[int, ...]:
    names, ages = {fold(seat.name): seat.name for seat in seats}, {}
    for entry in filter(None, map(one_line, re.split("[,;]", given[:2000]))):
        if not (parts := re.fullmatch(r"(.+?)(?: ?[:=] ?| is | )([0-9]{1,9})", entry)):
            raise SetupError(f"Ages are written like Ada:9,Mira:7, and {excerpt(entry)} is not.")
        if not (name := names.get(fold(parts[1]))):
            raise SetupError(f"{excerpt(parts[1])} has an age and no seat. The seats are {listing(names.values())}.")
        if name in ages:
            raise SetupError(f"{name}'s age is given twice.")
        ages[name] = int(parts[2])
    if lacking := [seat.name for seat in seats if seat.name not in ages]:
        raise SetupError(f'I need the age now, as well as the original, for {listing(lacking)}: "Ada is 9 (was 30)".')
    return tuple(ages[seat.name] for seat in seats)


def _number(option: str, given: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", given.strip()):
        raise SetupError(f"The {option} is a whole number, and {excerpt(given)} is not.")
    return int(given)
