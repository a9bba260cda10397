"""Lays a table of Age-Shift from flags, a sentence or a few questions."""

import re
from collections.abc import Mapping
from functools import partial

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.core.names import check_names
from gm.core.numerals import with_digits
from gm.core.rivals import GOOD_TABLE, USUAL_TEMPERAMENTS, Level, check_temperament, dealt, level_of, rivals_for
from gm.core.talk import SetupTalk
from gm.core.text import excerpt, fold, one_line, word_set
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.age_shift import rules, stated
from gm.games.age_shift.npcs import TEMPERAMENTS
from gm.games.age_shift.opening import check_age, start
from gm.games.age_shift.rules import House
from gm.games.age_shift.state import Declaring, Seat, Setup, State
from gm.reader.interview import ask_for_seats
from gm.reader.seats import Seat as SaidSeat

RESERVED = word_set("year years bank swap exchange oldest youngest boxcars double doubles") | {"snake eyes"}
_CASTS = {
    Level.EASY: ("cautious",),
    Level.NORMAL: USUAL_TEMPERAMENTS,
    Level.HARD: ("cunning",),
}
_AN_AGE = r"(?:(?:i'?m|i am|s?he'?s|[a-z]+ is) )?(\d{1,9}|\d{1,3},\d{3})(?: and a half)?(?: years?(?: old)?)?"
_YEARS_PER_SEAT_AND_ROUND = 1.25
_LONG_GAME_ROUNDS = 30


_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()

SETUP_TALK = SetupTalk(
    question="Who is playing, and how old is everyone? Younger ages make a shorter game.",
    examples=("Ada 30, with Mira 25 and Bram 41 as NPCs", "Ada 12 and Bo 9, with one NPC. You roll the dice"),
    rewrites=(
        (r"(\d+)[- ]?(?:years?|yrs?|y/?o)(?:[- ]old)?", r"\1"),
        (r"(?:original|real|true) age:?", " was "),
        (r"(?:current age|age now):?", " now "),
        (r"age[ds]?:?", " "),
        (r"\((\d+)\)(?= is now)", r" was \1"),
        *((rf"(?:in )?(?:the )?{word} round", f"round {place}") for place, word in enumerate(_ORDINALS, start=1)),
        (r"(?:in )?(?:the )?(\d+)(?:st|nd|rd|th) round", r"round \1"),
        (
            r"(?:(?:now|currently) )?(\d+)(?: now)?,?(?: but| and)? \(? *(?:was|originally|used to be):? +(\d+)\)?",
            r"\2 now=\1 ",
        ),
        (
            r"(?:was|originally) +(\d+),?(?: but| and)? \(? *(?:is )?(?:now|currently):?(?: is)? +(\d+)\)?",
            r"\1 now=\2 ",
        ),
        (r"(?:(?:it|we)(?: is|'s| are|'re| were| was) )?(?:(?:in|on|at|from) )?round:? (\d+)", r" round=\1 "),
        (r"(?:the )?bank(?: is| was| has| had| holds| held| of| at|:)* (\d+)(?: left)?", r" bank=\1 "),
        (r"(?:there (?:are|were) )?(\d+) (?:(?:are|is|left|still) )*in the bank", r" bank=\1 "),
        (r"was(?= +\d)", " "),
        (r"(easy|normal|hard) (npcs?|rivals?|bots?)", r"\2, \1"),
        (r"(?:(?:difficulty|level):? )?(easy|normal|hard)(?: mode| difficulty| level)?", r" difficulty=\1 "),
    ),
    sizes=range(rules.MIN_SEATS, rules.MAX_SEATS + 1),
    temperaments=tuple(TEMPERAMENTS),
    needs="an age",
    good_size=GOOD_TABLE,
    by_seat={"now": "ages"},
    company=[f"{npc['name']}:{npc['age']}" for npc in rules.RULEBOOK.tables["company"]],
)


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    if not wishes.players and not wishes.npcs:
        raise SetupError("Say who is playing, such as --player Ada:30 --npc Mira:25 --npc Bram:41.")
    npcs = dealt(rivals_for(wishes, SETUP_TALK), _CASTS[level_of(wishes.options)], luck)
    seats = [*(_seat(text, None) for text in wishes.players), *(_seat(*each) for each in npcs)]
    house = House.of(wishes.options)
    setup = Setup(tuple(seats), house.chosen, stated.position_in(wishes.options, seats, house.start))
    if "bank" in wishes.options:
        check(setup)
        stated.check_bank(wishes.options["bank"], start(setup)[0])
    return setup


def asked_for(setup: Setup) -> Wishes:
    players = [f"{seat.name}:{seat.original_age}" for seat in setup.seats if not seat.temperament]
    npcs = [f"{seat.name}:{seat.original_age}:{seat.temperament}" for seat in setup.seats if seat.temperament]
    return Wishes(players, npcs, setup.house_rules)


def carrying_on(state: State) -> Wishes | None:
    if not isinstance(state.phase, Declaring):
        return None
    position = stated.options_for(state) if state.round > 1 or set(state.ages.values()) != {state.house.start} else {}
    return asked_for(Setup(tuple(state.company.seats.values()), {**position, **state.house.chosen}))


def check_player(text: str) -> None:
    check_names([_seat(text, None).name], RESERVED)


def check(setup: Setup) -> None:
    check_names([seat.name for seat in setup.seats], RESERVED | ({"pass"} if "swap" in setup.house_rules else set()))
    for seat in setup.seats:
        if seat.temperament is not None:
            check_temperament(seat.temperament, TEMPERAMENTS)


def advice(setup: Setup) -> list[str]:
    notes = []
    seats = len(setup.seats)
    bank = start(setup)[0].bank
    if (rounds := round(bank / seats / _YEARS_PER_SEAT_AND_ROUND)) > _LONG_GAME_ROUNDS:
        notes.append(f"These ages make a very long game, about {rounds:,} rounds. Younger ages make a shorter one.")
    if setup.began and setup.began.round > 1 and len(set(setup.began.ages)) == 1:
        notes.append(f'Everyone is still {setup.began.ages[0]}. To give the ages now, say "Ada is 9 (was 30)".')
    if seats == 2 and "swap" not in setup.house_rules:
        notes.append("Two seats simply swap ages every round. A third seat makes a better game.")
    return notes


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    def ask_age(seat: SaidSeat) -> str:
        question = f"How old is {seat.name}? Real or made up, from {rules.STARTING_AGE} on. Younger is quicker."
        return str(ask_until_valid(interviewer, question, "18", partial(_read_age, seat.name)))

    check = partial(check_names, game_words=RESERVED)
    return ask_for_seats(interviewer, options, SETUP_TALK, rules.RULEBOOK, check, ask_age)


def _seat(text: str, drawn_temperament: str | None) -> Seat:
    name, *details = [one_line(part) for part in text.split(":")]
    if not 1 <= len(details) <= (2 if drawn_temperament else 1):
        example = "An NPC is NAME:AGE or NAME:AGE:TEMPERAMENT" if drawn_temperament else "A player is NAME:AGE"
        raise SetupError(f"{example}, such as Ada:30, and {excerpt(text)} is not.")
    return Seat(name, _read_age(name, details[0]), fold(details[1]) if details[1:] else drawn_temperament)


def _read_age(name: str, answer: str) -> int:
    age = re.fullmatch(_AN_AGE, with_digits(fold(answer[:100]).strip(" .!")), re.ASCII)
    if not age:
        raise SetupError(f"{name}'s age must be a whole number, not {excerpt(answer)}.")
    return check_age(name, int(age[1].replace(",", "")))
