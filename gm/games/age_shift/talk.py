"""Reads Age-Shift's table talk, and words its prompts."""

import re
from collections.abc import Sequence

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.game import Option
from gm.core.talk.entries import Entry, default_seat, read_entries
from gm.core.talk.line import ME, Dialect, Line, is_number
from gm.core.talk.names import MARK
from gm.core.text import count, excerpt, fold, listing, word_set
from gm.games.age_shift import rules
from gm.games.age_shift.state import (
    Choosing,
    Declare,
    Declaring,
    ExchangeRoll,
    Exchanging,
    Move,
    RetrievalRoll,
    Retrieving,
    State,
    Swap,
)

_PLURAL_FACES = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
_FACE = rf"({'|'.join(_PLURAL_FACES)}|\d'?s)"


def _double(match: re.Match[str]) -> str:
    face = _PLURAL_FACES.get(match[1], match[1].rstrip("'s"))
    return f"{face} + {face}"


DIALECT = Dialect(
    words=word_set("""
        year years yr yrs declare declares declared declaring declaration retrieve retrieval back bank age ages
        exchange swap swaps swapping swapped switch switching trade trades trading steal stealing target places
        oldest eldest youngest person player seat whoever who tie tiebreak tiebreaker break breaker worth
    """),
    unit="year",
    rewrites=(
        (r"snake (?:- )?eyes|snakeeyes", "1 + 1"),
        (r"box (?:- )?cars|boxcars", "6 + 6"),
        (rf"(?:doubles?|pair of|2|both) {_FACE}", _double),
        (r"doubles? (?:- )?(\d)", _double),
        (r"(?:a )?couple(?: of)?(?= years)", "2"),
        (r"(?:1 )?single(?= year)|(?<!\d )a(?= year)", "1"),
        (rf"(\d+) (?:, )?and so did ({MARK})", r"\1 , \2 \1"),
        (r"^(?:show )?(?:the )?ages$", "status"),
        (r"(?:on )?2d6", ""),
        (r"on (?:1|the first) die(?= .*the (?:other|second))", ""),
        (r"(?:in|for) round \d+", ""),
    ),
    roll_phrases=(
        (r"roll for (?:the )?(?:age )?(?:exchange|swap)", "exchange_rolls"),
        (r"roll for (?:the )?(?:age )?(?:retrieval|years)", "retrieval_rolls"),
    ),
)

HELP = """\
Each round: declare years, roll for them, then roll again for the exchange.
  Declare   3, or: I'll go for three
  Roll      Ada 7, Mira 4+5, all at once or one by one
  Swap      Mira, or: swap with the oldest
  Ask       calculate age bank, or: what do I need for 3 years?"""

_ROLL_WORDS = r"rolled|rolls|threw|thrown|got|dice|die|die\d|landed|\+"
_SWAP_WORDS = "swap|swaps|swapping|switch|trade|steal"
_DECLARE_WORDS = "declare|declares|declaring|years?|yrs?|wants?|(?:go|going|try|trying) for"


def read(state: State, line: Line) -> Sequence[Move]:
    match state.phase:
        case Declaring():
            return _declarations(state, line)
        case Choosing():
            return [_swap(state, line)]
        case phase:
            _refuse_talk_of_ages(state, line)
            return _rolls(line, RetrievalRoll if isinstance(phase, Retrieving) else ExchangeRoll)


def prompt(state: State, who: Sequence[str]) -> str:
    match state.phase:
        case Declaring():
            choices = [f"{years} (needs {rules.NEEDED[years]})" for years in rules.declarations(state.bank)]
            return f"{who[0]}, how many years? Type {listing(choices, 'or')}."
        case Choosing():
            return f"{who[0]}, whose age will you take? Type a name: {listing(_targets(state, who[0]), 'or')}."
        case Exchanging(tie_breaks=0):
            task = "The exchange: roll two fresh dice"
        case Exchanging():
            task = "Tie-break: roll two fresh dice"
        case _:
            task = "Roll two dice"
    example = ", ".join(f"{name} {roll}" for name, roll in zip(who, ("7", "4+5"), strict=False))
    each = " each" if len(who) > 1 else ""
    return f'{task}{each} for {listing(who)}. Type like "{example}", or "roll".'


def options(state: State, who: str) -> list[Option]:
    if isinstance(state.phase, Choosing):
        return [Option(label, name) for label, name in _targets(state, who).items()]
    return [
        Option(f"{count(years, 'year')}, needs {rules.NEEDED[years]}", f"{who} {years}")
        for years in rules.declarations(state.bank)
    ]


def _targets(state: State, who: str) -> dict[str, str]:
    return {f"{name} ({age})": name for name, age in state.ages.items() if name != who}


def _declarations(state: State, line: Line) -> list[Declare]:
    if line.has(_ROLL_WORDS):
        raise Illegal("Everyone declares before any dice are rolled (A3).")
    if line.has(f"{_SWAP_WORDS}|exchange"):
        raise Illegal("The exchange comes after the retrieval rolls (A7).")
    if line.has(rf"(?:{ME}|{ME} am|{MARK} is|age|round|turn|be) \d+(?: years?)? old|(?<!this )round \d+|age \d+"):
        raise Unreadable("That does not sound like a declaration.")
    declarations = []
    for entry in _one_each(read_entries(line, is_number, addressed=True), line):
        who = entry.who or default_seat(line)
        if who not in state.company.humans:
            raise Illegal(f"{who} is an NPC, and makes their own declaration (A11).")
        if len(numbers := set(re.findall(r"\d+", entry.text))) > 1 or re.fullmatch(r"\d+ (and )?\d+", entry.text):
            raise Ambiguous(f"I see more than one number for {who}.")
        declarations.append(Declare(who, int(numbers.pop())))
    return declarations


def _refuse_talk_of_ages(state: State, line: Line) -> None:
    """ "Max is 8" may be Max's age, where "Max's is 8" is a roll."""
    stated = line.has(rf"({MARK}) is (\d+)")
    if stated and (name := line.roster.name(stated[1])) and "'s" not in fold(line.typed):
        ages = (state.ages[name], state.company.seats[name].original_age)
        if stated[2] in map(str, ages):
            raise Ambiguous(f'Is that an age or a roll? For a roll, type "{name} {stated[2]}".')


def _rolls(line: Line, kind: type[RetrievalRoll | ExchangeRoll]) -> list[Move]:
    if line.has(_DECLARE_WORDS) and not line.has(_ROLL_WORDS):
        raise Illegal("The declarations are made, and it is time for dice (A3). To change one, type undo.")
    if line.has("exchange|" + _SWAP_WORDS if kind is RetrievalRoll else "retrieval"):
        raise Illegal("Retrieval rolls come first, then exchange rolls, and neither serves as the other (A7).")
    entries = read_entries(line, lambda token: is_number(token) or bool(re.fullmatch(r"die\d", token)))
    if entries[0].who is None:
        entries = _unnamed_rolls(entries[0].text, line)
    return [kind(who := entry.who or default_seat(line), *_dice(entry.text, who)) for entry in entries]


def _unnamed_rolls(text: str, line: Line) -> list[Entry]:
    """Bare numbers are one seat's dice or every seat's total, and are refused where they could be either."""
    groups = re.findall(r"\d+(?: \+ \d+)*(?: = \d+)?|die\d(?: die\d)?", text)
    if len(groups) == 1 or len(line.waiting) == 1 or line.speaker:
        return [Entry(None, text)]
    if len(groups) == 2 and all(is_number(group) and int(group) <= rules.DICE[0] for group in groups):
        if line.has(r"a \d+ and a \d+") and len(line.waiting) > 2:
            return [Entry(None, text)]
        raise Ambiguous(f"Is that {line.waiting[0]}'s two dice, or two totals? Type {'+'.join(groups)}, or use names.")
    if re.sub(r"\b(?:die\d|\d+|and|an?|then)\b|[ ,;+=/]", "", text):
        return [Entry(None, text)]
    if len(groups) != len(line.waiting):
        raise Ambiguous(f"I see {len(groups)} rolls and {len(line.waiting)} seats waiting. Please use names.")
    return [Entry(who, group) for who, group in zip(line.waiting, groups, strict=True)]


def _one_each(entries: list[Entry], line: Line) -> list[Entry]:
    """ "1, 3" gives two waiting humans a number each."""
    numbers = entries[0].text.split(" , ")
    if entries[0].who is None and len(numbers) == len(line.waiting) > 1 and not line.speaker:
        return [Entry(who, number) for who, number in zip(line.waiting, numbers, strict=True)]
    return entries


def _dice(text: str, who: str) -> tuple[int, tuple[int, ...]]:
    """The total and the faces that an entry gives. Whether two dice can show them is for the engine to say."""
    if re.fullmatch(r"die\d", text):
        raise Ambiguous(f"That is one die, and {who} rolls two.")
    plain = re.sub(r"\bdie(?=\d)|\b(?:an?|then|the|other) ", "", text)
    faces = r"(?P<first>\d+) (?:(?:, )?(?:and|plus|&) |[+,] )?(?P<second>\d+)"
    sums_up = (
        r"(?:(?:[,.(=!—-]|so|that's|thats|that|is|it's|for|which|makes?|making|equals?|gives|total|of|comes|to) )+"
    )
    forms = (
        r"(?P<total>\d+)",
        faces,
        rf"{faces} (?!, \d){sums_up}(?P<total>\d+)",
        rf"(?P<total>\d+) (?:total )?(?:[(=—-]|with|from) {faces}",
        rf"(?P<total>\d+) (?:total )?, (?=\d+ (?:and|plus|\+)){faces}",
    )
    for form in forms:
        if match := re.fullmatch(form, plain):
            found = {part: int(number) for part, number in match.groupdict().items()}
            shown = (found["first"], found["second"]) if "first" in found else ()
            return found.get("total", sum(shown)), shown
    raise Unreadable(f"I cannot read {excerpt(plain)} as {who}'s two dice.")


def _swap(state: State, line: Line) -> Swap:
    who = line.waiting[0]
    if line.has(r"pass|skip|nobody|no|none|keep|stay|stick"):
        raise Illegal("The swap is compulsory, even for the oldest: the rules offer no pass (A8).")
    line = line.rewritten([(r"(\d+) (?:- )?year (?:- )?old", r"age \1")])
    line = line.certain(lambda token: token in ("oldest", "eldest", "youngest") or is_number(token))
    only_remarks = line.has(r"^(?:thanks?|hi|hey|sorry)|(?<!it )(?:is|was|has|had)|good|nice|lucky|poor")
    if only_remarks and not line.has(f"{_SWAP_WORDS}|take|taking|pick|choose|want|give|whoever|who|choice"):
        raise Ambiguous("Is that your choice? Type just the name to swap.")
    others = {name: age for name, age in state.ages.items() if name != who}
    readings = [{name} for name in line.names if name != who]
    if line.has("oldest|eldest"):
        readings.append({name for name, age in others.items() if age == max(others.values())})
    if line.has("youngest"):
        readings.append({name for name, age in others.items() if age == min(others.values())})
    if line.numbers and (line.has(_ROLL_WORDS) or not line.has(f"{_SWAP_WORDS}|age|take|want")):
        raise Illegal(f"No number is needed now: {who} has won the exchange and picks a seat (A7).")
    readings += [{name for name in others if others[name] == age} for age in line.numbers if age != state.ages[who]]
    if not readings:
        if who in line.names or line.has(f"with {ME}"):
            return Swap(who, who)
        raise Unreadable("I did not catch a name.")
    if len(targets := set.intersection(*readings)) != 1:
        candidates = [name for name in others if name in (targets or set.union(*readings))]
        raise Ambiguous(f"That could be {listing(candidates, 'or')}." if candidates[1:] else "Nobody fits that.")
    return Swap(who, targets.pop())
