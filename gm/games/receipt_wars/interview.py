"""Asks people for their names and their receipts."""

from collections.abc import Mapping
from functools import partial

from gm.core.difficulty import level_of, without_level
from gm.core.wishes import Interviewer, Wishes, ask_until_valid, read_count, read_names
from gm.games.receipt_wars import printed, rules
from gm.games.receipt_wars.intake import MADE_UP, take_in
from gm.games.receipt_wars.seating import check_fighter_names, company
from gm.games.receipt_wars.state import Receipt

_WAYS_TO_GIVE_A_RECEIPT = f"""\
Empty your pockets! For each receipt, do any of these:
  drag a photo or a PDF of it here, or paste its text
  type its time, its number of items and its total: {printed.EXAMPLE}
  press Enter, and I will make one up"""


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    level_of(options)  # A mistyped level is refused before any question is asked.
    names = ask_until_valid(interviewer, "Who is fighting? Put commas between names.", "Hero", _read_names)
    interviewer.tell(_WAYS_TO_GIVE_A_RECEIPT)
    players = [f"{name}:{_receipt_of(name, interviewer)}" for name in names]
    room = range(max(rules.MIN_FIGHTERS - len(names), 0), rules.MAX_FIGHTERS - len(names) + 1)
    question = "How many rivals shall I play? They bring receipts of their own."
    usual = min(max(room[0], int("difficulty" in options)), room[-1])
    rivals = ask_until_valid(interviewer, question, str(usual), partial(read_count, room))
    return Wishes(players, company(names)[:rivals], options if rivals else without_level(options))


def _receipt_of(name: str, interviewer: Interviewer) -> str:
    """As `--player` takes it, and already confirmed, so that no photo is read twice."""
    read = partial(take_in, name, wishes=Wishes().asking(interviewer))
    taken = ask_until_valid(interviewer, f"{name}'s receipt?", MADE_UP, read)
    if isinstance(taken, Receipt):
        return printed.write_printed(taken)
    return printed.write_stats(taken) if taken else MADE_UP


def _read_names(answer: str) -> list[str]:
    names = read_names(rules.MAX_FIGHTERS, answer)
    check_fighter_names(names)
    return names
