"""The first position of a game: after the spell, or as the players have stated it."""

from gm.core.errors import SetupError
from gm.core.text import count
from gm.games.age_shift import rules
from gm.games.age_shift.events import Event, Resumed, RoundOpened, SpellCast
from gm.games.age_shift.rules import House
from gm.games.age_shift.state import Company, Declaring, Seat, Setup, State, StatedPosition

MAX_ROUND = 100_000


def start(setup: Setup) -> tuple[State, list[Event]]:
    """A1, H1: everyone is six, and the bank holds the rest."""
    company, began = _company(setup.seats, House.of(setup.house_rules)), setup.began
    names, start = company.names, company.house.start
    if began:
        _check_stated(began, company)
    ages = dict(zip(names, began.ages if began else [start] * len(names), strict=True))
    bank = sum(seat.original_age for seat in setup.seats) - sum(ages.values())
    if not bank:
        cause = "Those ages use up every year" if began else f"Everyone is {start} already"
        raise SetupError(f"{cause}, so the bank would start empty (A2).")
    state = State(company, began.round if began else 1, bank, ages, {}, Declaring(names))
    if company.house.win == "first" and state.home:
        raise SetupError(f"In a race home every seat starts below its original age, and {state.home[0]} does not (H6).")
    return state, [Resumed(state.round, bank, ages) if began else SpellCast(bank), RoundOpened(state.round, bank)]


def check_age(name: str, age: int) -> int:
    if not rules.STARTING_AGE <= age <= rules.MAX_AGE:
        raise SetupError(f"{name}'s age must be from {rules.STARTING_AGE} to {rules.MAX_AGE:,}, not {age} (A2).")
    return age


def _company(seats: tuple[Seat, ...], house: House) -> Company:
    """A2, H1."""
    if not rules.MIN_SEATS <= len(seats) <= rules.MAX_SEATS:
        raise SetupError(f"Age-Shift needs {rules.MIN_SEATS} to {rules.MAX_SEATS} seats, not {len(seats)} (A2).")
    youngest = min(check_age(seat.name, seat.original_age) for seat in seats)
    if not 1 <= house.start <= youngest:
        raise SetupError(f"The starting age is from 1 up to the youngest original age, which is {youngest} (H1).")
    names = tuple(seat.name for seat in seats)
    humans = tuple(seat.name for seat in seats if seat.temperament is None)
    if names[: len(humans)] != humans:
        raise SetupError("The humans sit before the NPCs (A2).")
    return Company(dict(zip(names, seats, strict=True)), names, humans, house)


def _check_stated(began: StatedPosition, company: Company) -> None:
    if not 1 <= began.round <= MAX_ROUND:
        raise SetupError(f"A round is from 1 to {MAX_ROUND:,}, not {began.round:,}.")
    if len(began.ages) != len(company.names):
        raise SetupError("A stated position has one age for each seat.")
    for name, age in zip(company.names, began.ages, strict=True):
        if age < (start := company.house.start):
            raise SetupError(f"{name} cannot be {age}: everyone starts at {start}, and no age goes below that (A1).")
    now, originally = sum(began.ages), sum(seat.original_age for seat in company.seats.values())
    if now > originally:
        raise SetupError(
            f"Those ages add up to {now:,} and the original ages to {originally:,}, so there "
            f"{'is' if now - originally == 1 else 'are'} {count(now - originally, 'year')} too many (A1)."
        )
