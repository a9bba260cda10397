"""Reads rolls: `7`, "Ada 7, Mira 4+5", "a 4 and a 5 for Mira", "snake eyes"."""

import re

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.entries import URGING, Entry, default_seat, read_entries
from gm.core.talk.line import Line, is_number
from gm.core.talk.names import MARK
from gm.core.text import excerpt, fold
from gm.games.age_shift import rules
from gm.games.age_shift.dialect import OF_DECLARING, OF_DICE, OF_SWAPPING
from gm.games.age_shift.state import ExchangeRoll, RetrievalRoll, Retrieving, State

_CHEERING = rf"(?:{URGING}) (?:[^\d.!]+ )?\d+|^(?:{MARK} (?:, )?)?(?:get|roll|throw) an? \d+"

_TOTAL = r"(?P<total>\d+)"
_FACES = r"(?P<first>\d+) (?:(?:, )?(?:and|plus|&) |[+,] )?(?P<second>\d+)"
_MAKING = r"(?:(?:[,.(=!—-]|so|that's|thats|that|is|it's|for|which|makes?|making|equals?|gives|total|of|comes|to) )+"
_WAYS_TO_GIVE_A_ROLL = (
    _TOTAL,
    _FACES,
    rf"{_FACES} (?!, \d){_MAKING}{_TOTAL}",  # 3 and 4 makes 7
    rf"{_TOTAL} (?:total )?(?:[(=—-]|with|from) {_FACES}",  # 7 (3+4)
    rf"{_TOTAL} (?:total )?, (?=\d+ (?:and|plus|\+)){_FACES}",  # 7, a 3 and a 4
)


def read_rolls(state: State, line: Line) -> list[RetrievalRoll | ExchangeRoll]:
    kind = RetrievalRoll if isinstance(state.phase, Retrieving) else ExchangeRoll
    _refuse_talk_of_ages(state, line)
    if line.has(OF_DECLARING) and not line.has(OF_DICE):
        raise Illegal("The declarations are made, and it is time for dice (A3). To change one, type undo.")
    if line.has(f"exchange|{OF_SWAPPING}" if kind is RetrievalRoll else "retrieval"):
        raise Illegal("Retrieval rolls come first, then exchange rolls, and neither serves as the other (A7).")
    if line.has(_CHEERING):
        raise Ambiguous("That sounds like a wish. Once the dice have fallen, type what they show.")
    entries = read_entries(line, lambda token: is_number(token) or _is_a_pictured_die(token))
    if entries[0].who is None:
        entries = _unnamed(entries[0].text, line)
    return [kind(who := entry.who or default_seat(line), *_dice(entry.text, who)) for entry in entries]


def _refuse_talk_of_ages(state: State, line: Line) -> None:
    """ "Max is 8" may be Max's age, where "Max's is 8" is a roll."""
    if line.has(r"bank (?:\w+ )*\d+|\d+ (?:\w+ )*in the bank"):
        raise Ambiguous("That number sounds like the bank's. Type what the dice show.")
    stated = line.has(rf"({MARK}) is (?:(?:on|at|up to|now|only|still|already) )*(\d+)")
    if stated and (name := line.roster.name(stated[1])) and "'s" not in fold(line.typed):
        ages = (state.ages[name], state.company.seats[name].original_age)
        if stated[2] in map(str, ages):
            raise Ambiguous(f'Is that an age or a roll? For a roll, type "{name} {stated[2]}".')


def _unnamed(text: str, line: Line) -> list[Entry]:
    """Bare numbers are one seat's dice or every seat's total, and are refused where they could be either."""
    one_roll = [Entry(None, text)]
    groups = re.findall(r"\d+(?: \+ \d+)*(?: = \d+)?|die\d(?: die\d)?", text)
    if len(groups) == 1 or len(line.waiting) == 1 or line.speaker:
        return one_roll
    if len(groups) == 2 and all(is_number(group) and int(group) <= rules.DICE[0] for group in groups):
        if line.has(r"a \d+ and a \d+") and len(line.waiting) > 2:
            return one_roll
        raise Ambiguous(f"Is that {line.waiting[0]}'s two dice, or two totals? Type {'+'.join(groups)}, or use names.")
    is_a_plain_list = not re.sub(r"\b(?:die\d|\d+|and|an?|then)\b|[ ,;+=/]", "", text)
    if not is_a_plain_list:
        return one_roll
    if len(groups) != len(line.waiting):
        raise Ambiguous(f"I see {len(groups)} rolls and {len(line.waiting)} seats waiting. Please use names.")
    return [Entry(who, group) for who, group in zip(line.waiting, groups, strict=True)]


def _dice(text: str, who: str) -> tuple[int, tuple[int, ...]]:
    """The total and the faces that an entry gives. Whether two dice can show them is for the engine to say."""
    if _is_a_pictured_die(text):
        raise Ambiguous(f"That is one die, and {who} rolls two.")
    plain = re.sub(r"\bdie(?=\d)|\b(?:an?|then|the|other) ", "", text)
    for way in _WAYS_TO_GIVE_A_ROLL:
        if match := re.fullmatch(way, plain):
            found = {part: int(number) for part, number in match.groupdict().items()}
            faces = (found["first"], found["second"]) if "first" in found else ()
            return found.get("total", sum(faces)), faces
    raise Unreadable(f"I cannot read {excerpt(plain)} as {who}'s two dice.")


def _is_a_pictured_die(text: str) -> bool:
    return bool(re.fullmatch(r"die\d", text))
