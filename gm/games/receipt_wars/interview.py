"""Asks people for their names and their receipts."""

from collections.abc import Mapping
from functools import cache, partial

from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.receipt_wars import printed, rules
from gm.games.receipt_wars.intake import MADE_UP, take_in
from gm.games.receipt_wars.seating import check_fighter_names
from gm.games.receipt_wars.setup_talk import SETUP_TALK
from gm.games.receipt_wars.state import Receipt
from gm.reader.interview import ask_for_seats
from gm.reader.seats import Seat

_WAYS_TO_GIVE_A_RECEIPT = f"""\
Empty your pockets! For each receipt, do any of these:
  drag a photo or a PDF of it here, or paste its text
  type its time, its number of items and its total: {printed.EXAMPLE}
  press Enter, and I will make one up"""


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    def ask_receipt(seat: Seat) -> str:
        if seat.npc:
            return ""
        explain_once()
        return _receipt_of(seat.name, interviewer)

    explain_once = cache(partial(interviewer.tell, _WAYS_TO_GIVE_A_RECEIPT))
    sizes = range(rules.MIN_FIGHTERS, rules.MAX_FIGHTERS + 1)
    return ask_for_seats(interviewer, options, SETUP_TALK, rules.RULEBOOK, sizes, check_fighter_names, ask_receipt)


def ask_anew(interviewer: Interviewer, name: str) -> str:
    if interviewer.ask(f"A new receipt for {name}?", "yes").lower().startswith("n"):
        return ""
    return _receipt_of(name, interviewer)


def _receipt_of(name: str, interviewer: Interviewer) -> str:
    """As `--player` takes it, and already confirmed, so that no photo is read twice."""
    read = partial(take_in, name, wishes=Wishes().asking(interviewer))
    taken = ask_until_valid(interviewer, f"{name}'s receipt?", MADE_UP, read)
    if isinstance(taken, Receipt):
        return printed.write_printed(taken)
    return printed.write_stats(taken) if taken else MADE_UP
