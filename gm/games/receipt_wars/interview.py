"""Asks people for their names and their receipts."""

from collections.abc import Mapping
from functools import partial

from gm.core.text import fold
from gm.core.wishes import Interviewer, Wishes, ask_until_valid, read_count, read_names
from gm.games.receipt_wars import printed, rules
from gm.games.receipt_wars.intake import MADE_UP, take_in
from gm.games.receipt_wars.seating import check_fighter_names
from gm.games.receipt_wars.state import Receipt

_WAYS_TO_GIVE_A_RECEIPT = f"""\
Empty your pockets! For each receipt, do any of these:
  drag a photo or a PDF of it here, or paste its text
  type its time, its number of items and its total: {printed.EXAMPLE}
  press Enter, and I will make one up"""


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    names = ask_until_valid(interviewer, "Who is fighting? Put commas between names.", "Hero", _read_names)
    interviewer.tell(_WAYS_TO_GIVE_A_RECEIPT)
    players = [f"{name}:{_receipt_of(name, interviewer)}" for name in names]
    taken = {fold(name) for name in names}
    company = [name for name in rules.RULEBOOK.tables["company"] if fold(name) not in taken]
    room = range(max(rules.MIN_FIGHTERS - len(names), 0), rules.MAX_FIGHTERS - len(names) + 1)
    question = "How many rivals shall I play? They bring receipts of their own."
    rivals = ask_until_valid(interviewer, question, str(room[0]), partial(read_count, room))
    return Wishes(players, company[:rivals], options)


def _receipt_of(name: str, interviewer: Interviewer) -> str:
    """As `--player` takes it, and already confirmed, so that no photo is read twice."""
    read = partial(take_in, name, wishes=Wishes().asking(interviewer))
    taken = ask_until_valid(interviewer, f"{name}'s receipt?", MADE_UP, read)
    if isinstance(taken, Receipt):
        return printed.write_printed(taken)
    return ",".join(map(str, taken)) if taken else MADE_UP


def _read_names(answer: str) -> list[str]:
    names = read_names(rules.MAX_FIGHTERS, answer)
    check_fighter_names(names)
    return names
