"""Lays a table of Age-Shift from flags or from a few questions."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.core.numerals import with_digits
from gm.core.talk.names import check_names
from gm.core.text import excerpt, fold, listing, one_line, word_set
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.age_shift import rules
from gm.games.age_shift.engine import check_age
from gm.games.age_shift.npcs import TEMPERAMENTS
from gm.games.age_shift.state import Seat, Setup

RESERVED = word_set("year years bank swap exchange oldest youngest boxcars double doubles") | {"snake eyes"}
_DRAWN_TEMPERAMENTS = ("bold", "cautious", "spiteful", "steady")
_YEARS_PER_SEAT_AND_ROUND = 1.25
_LONG_GAME_ROUNDS = 30


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    wishes.allow_only((), rules.RULEBOOK.title)
    if not wishes.players and not wishes.npcs:
        raise SetupError("Say who is playing, such as --player Ada:30 --npc Mira:25 --npc Bram:41.")
    # Dealt like cards, so that a small table never gets the same character twice.
    dealt = luck.shuffled(_DRAWN_TEMPERAMENTS)
    seats = [_seat(text, None) for text in wishes.players]
    seats += [_seat(text, dealt[place % len(dealt)]) for place, text in enumerate(wishes.npcs)]
    return Setup(tuple(seats))


def check(setup: Setup) -> None:
    check_names([seat.name for seat in setup.seats], RESERVED)
    for seat in setup.seats:
        if seat.temperament is not None and seat.temperament not in TEMPERAMENTS:
            raise SetupError(f"{excerpt(seat.temperament)} is no temperament. Choose {listing(TEMPERAMENTS, 'or')}.")


def advice(setup: Setup) -> list[str]:
    notes = []
    seats = len(setup.seats)
    bank = sum(seat.original_age - rules.STARTING_AGE for seat in setup.seats)
    if (rounds := round(bank / seats / _YEARS_PER_SEAT_AND_ROUND)) > _LONG_GAME_ROUNDS:
        notes.append(f"These ages make a very long game, about {rounds:,} rounds. Younger ages make a shorter one.")
    if seats == 2:
        notes.append("Two seats simply swap ages every round. A third seat makes a better game.")
    return notes


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    names = ask_until_valid(interviewer, "Who is playing? Put commas between names.", "Hero", _read_names)
    players = []
    for name in names:
        question = f"How old is {name}? Any age from {rules.STARTING_AGE} will do, and younger is quicker."
        players.append(f"{name}:{ask_until_valid(interviewer, question, '18', partial(_read_age, name))}")
    taken = {fold(name) for name in names}
    company = [npc for npc in rules.RULEBOOK.tables["company"] if fold(npc["name"]) not in taken]
    room = range(max(rules.MIN_SEATS - len(names), 0), rules.MAX_SEATS - len(names) + 1)
    question = f"How many rivals shall I play? {company[0]['name']} and {company[1]['name']} are first in line."
    rivals = ask_until_valid(interviewer, question, str(max(3 - len(names), 0)), partial(_read_rivals, room))
    return Wishes(players, [f"{npc['name']}:{npc['age']}" for npc in company[:rivals]], options)


def _seat(text: str, drawn_temperament: str | None) -> Seat:
    name, *details = [one_line(part) for part in text.split(":")]
    if not 1 <= len(details) <= (2 if drawn_temperament else 1):
        example = "An NPC is NAME:AGE or NAME:AGE:TEMPERAMENT" if drawn_temperament else "A player is NAME:AGE"
        raise SetupError(f"{example}, such as Ada:30, and {excerpt(text)} is not.")
    return Seat(name, _read_age(name, details[0]), fold(details[1]) if details[1:] else drawn_temperament)


def _read_names(answer: str) -> Sequence[str]:
    names = [name for part in re.split(r",|;|\band\b", answer) if (name := one_line(part))]
    if not 1 <= len(names) <= rules.MAX_SEATS:
        raise SetupError(f"Please give 1 to {rules.MAX_SEATS} names.")
    check_names(names, RESERVED)
    return names


def _read_age(name: str, answer: str) -> int:
    age = re.fullmatch(r"(\d{1,9}|\d{1,3},\d{3})(?: years?(?: old)?)?", with_digits(fold(answer).strip()), re.ASCII)
    if not age:
        raise SetupError(f"{name}'s age must be a whole number, not {excerpt(answer)}.")
    return check_age(name, int(age[1].replace(",", "")))


def _read_rivals(room: range, answer: str) -> int:
    number = with_digits(fold(answer).strip()).replace("none", "0")
    if number not in map(str, room):
        raise SetupError(f"Please give a number from {room[0]} to {room[-1]}.")
    return int(number)
