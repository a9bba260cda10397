"""The questions by which a game with seats finds out who is playing. A sentence may answer several at once."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gm.core.errors import SetupError
from gm.core.rivals import level_of, without_level
from gm.core.rulebook import Rulebook
from gm.core.talk import SetupTalk
from gm.core.text import fold, listing, one_line
from gm.core.wishes import Interviewer, Wishes, ask_until_valid, name_of, read_count
from gm.reader.seats import Seat, Sentence, read_sentence


def ask_for_seats(
    interviewer: Interviewer,
    options: Mapping[str, str],
    talk: SetupTalk,
    rulebook: Rulebook,
    check_names: Callable[[Sequence[str]], None],
    ask_details: Callable[[Seat], str],
) -> Wishes:
    """`ask_details` gives what follows a seat's name in its flag."""
    sizes = talk.sizes
    level_of(options)  # A mistyped level is refused before any question is asked.
    question = "Who is playing? Give names, or a sentence such as"
    read = partial(_read_seats, talk, rulebook, sizes[-1], check_names)
    sentence = ask_until_valid(interviewer, f'{question} "{talk.examples[0]}".', "Hero", read)
    for note in sentence.notes:
        interviewer.tell(note)
    seats = sentence.seats
    for seat in seats:
        seat.details = seat.details or ask_details(seat)
    players, npcs = ([str(seat) for seat in seats if bool(seat.npc) is npc] for npc in (False, True))
    is_whole = not set(talk.by_seat.values()).isdisjoint({*sentence.options, *options})
    if not (npcs or is_whole) or len(seats) < sizes[0]:
        company = talk.free_company(seat.name for seat in seats)
        room = range(max(sizes[0] - len(seats), 0), sizes[-1] - len(seats) + 1)
        usual = min(max(room[0], talk.good_size - len(seats), int("difficulty" in options)), room[-1])
        first = listing(map(name_of, company[:2]))
        question = f"How many rivals shall I play? {first} are first in line."
        npcs += company[: ask_until_valid(interviewer, question, str(usual), partial(read_count, room))]
    chosen = {**sentence.options, **options}
    return Wishes(players, npcs, chosen if npcs else without_level(chosen), staging=sentence.staging)


def _read_seats(
    talk: SetupTalk, rulebook: Rulebook, most: int, check_names: Callable[[Sequence[str]], None], answer: str
) -> Sentence:
    sentence = read_sentence(answer, talk, rulebook)
    if not (
        sentence.unmistakable
        or sentence.options
        or re.match(r"(?:i'?m|i am|we'?re|we are|my name|call me)\b", fold(answer))
    ):
        # In a bare list, even a word such as "An" or "The" is part of a name.
        sentence = Sentence([Seat([name]) for part in re.split(r",|;|\band\b", answer) if (name := one_line(part))])
    if not 1 <= len(sentence.seats) <= most:
        raise SetupError(f"Please give 1 to {most} names.")
    check_names([seat.name for seat in sentence.seats])
    return sentence
