"""Reads declarations: `3`, "I'll go for three", "Bo wants 2 and Ada 1"."""

import re

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.entries import Entry, default_seat, read_entries
from gm.core.talk.line import ME, Line, is_number
from gm.core.talk.names import MARK
from gm.games.age_shift.dialect import OF_DICE, OF_SWAPPING
from gm.games.age_shift.state import Declare

_AN_AGE_OR_A_ROUND = rf"(?:{ME}|{ME} am|{MARK} is|age|round|turn|be) \d+(?: years?)? old|(?<!this )round \d+|age \d+"


def read_declarations(line: Line) -> list[Declare]:
    if line.has(OF_DICE):
        raise Illegal("Everyone declares before any dice are rolled (A3).")
    if line.has(f"{OF_SWAPPING}|exchange"):
        raise Illegal("The exchange comes after the retrieval rolls (A7).")
    if line.has(_AN_AGE_OR_A_ROUND):
        raise Unreadable("That does not sound like a declaration.")
    entries = read_entries(line, is_number, addressed=True)
    if entries[0].who is None:
        entries = _unnamed(entries[0].text, line)
    return [_declaration(entry, line) for entry in entries]


def _unnamed(text: str, line: Line) -> list[Entry]:
    """Several bare numbers go to the humans in seat order, if there is one for each."""
    numbers = text.replace(",", "").split()
    if len(numbers) == len(line.waiting) > 1 and all(map(is_number, numbers)) and not line.speaker:
        return [Entry(who, number) for who, number in zip(line.waiting, numbers, strict=True)]
    return [Entry(None, text)]


def _declaration(entry: Entry, line: Line) -> Declare:
    who = entry.who or default_seat(line)
    if who not in line.humans:
        raise Illegal(f"{who} is an NPC, and makes their own declaration (A11).")
    numbers = set(re.findall(r"\d+", entry.text))
    # "3! Yes, 3" is one number said twice, where "1 and 1" is two.
    if len(numbers) > 1 or re.fullmatch(r"\d+ (and )?\d+", entry.text):
        raise Ambiguous(f"I see more than one number for {who}.")
    return Declare(who, int(numbers.pop()))
