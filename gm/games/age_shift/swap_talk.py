"""Reads the target of an exchange: `Mira`, "swap with the oldest", "I'll take the 12-year-old"."""

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.line import ME, Line, is_number
from gm.core.text import listing
from gm.games.age_shift.dialect import OF_DICE, OF_SWAPPING
from gm.games.age_shift.state import State, Swap

_A_REMARK = r"^(?:thanks?|hi|hey|sorry)|(?<!it )(?:is|was|has|had)|good|nice|lucky|poor"
_A_CHOICE = f"{OF_SWAPPING}|take|taking|pick|choose|want|give|whoever|who|choice"
_BY_RANK = {"oldest": max, "youngest": min}
_PLAINLY = (
    (r"(\d+) (?:- )?year (?:- )?old", r"age \1"),
    (r"(?:eldest|biggest)(?: 1)?", "oldest"),
    (r"(?:smallest|littlest)(?: 1)?", "youngest"),
)


def read_swap(state: State, line: Line) -> Swap:
    who = line.waiting[0]
    if line.has(r"pass|skip|nobody|no|none|keep|stay|stick"):
        raise Illegal("The swap is compulsory, even for the oldest: the rules offer no pass (A8).")
    line = line.rewritten(_PLAINLY).certain(lambda token: token in _BY_RANK or is_number(token))
    if line.has(_A_REMARK) and not line.has(_A_CHOICE):
        raise Ambiguous("Is that your choice? Type just the name to swap.")
    if line.numbers and (line.has(OF_DICE) or not line.has(f"{OF_SWAPPING}|age|take|want")):
        raise Illegal(f"No number is needed now: {who} has won the exchange and picks a seat (A7).")
    if not (clues := _clues(state, line, who)):
        if who in line.names or line.has(f"with {ME}"):
            return Swap(who, who)  # The engine says why not.
        raise Unreadable("I did not catch a name.")
    if len(targets := set.intersection(*clues)) != 1:
        candidates = [name for name in state.ages if name in (targets or set.union(*clues))]
        raise Ambiguous(f"That could be {listing(candidates, 'or')}." if candidates[1:] else "Nobody fits that.")
    return Swap(who, targets.pop())


def _clues(state: State, line: Line, who: str) -> list[set[str]]:
    """For each name, rank or age in the line, the seats that it fits."""
    others = {name: age for name, age in state.ages.items() if name != who}
    ages = [rank(others.values()) for word, rank in _BY_RANK.items() if line.has(word)]
    ages += [age for age in line.numbers if age != state.ages[who]]
    by_name = [{name} for name in line.names if name != who]
    return by_name + [{name for name in others if others[name] == age} for age in ages]
