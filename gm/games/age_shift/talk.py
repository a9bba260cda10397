"""Age-Shift's table talk: which reader a line goes to, and what the table asks for."""

from collections.abc import Sequence

from gm.core.game import Option
from gm.core.talk.line import Line
from gm.core.text import count, listing
from gm.games.age_shift import rules
from gm.games.age_shift.declaration_talk import read_declarations
from gm.games.age_shift.dice_talk import read_rolls
from gm.games.age_shift.state import Choosing, Declaring, Exchanging, Move, State
from gm.games.age_shift.swap_talk import read_swap

HELP = """\
Each round: declare years, roll for them, then roll again for the exchange.
  Declare   3, or: I'll go for three
  Roll      Ada 7, Mira 4+5, all at once or one by one
  Swap      Mira, or: swap with the oldest
  Ask       calculate age bank, or: what do I need for 3 years?"""


def read(state: State, line: Line) -> Sequence[Move]:
    match state.phase:
        case Declaring():
            return read_declarations(line)
        case Choosing():
            return [read_swap(state, line)]
        case _:
            return read_rolls(state, line)


def prompt(state: State, who: Sequence[str]) -> str:
    match state.phase:
        case Declaring():
            choices = [f"{years} (needs {rules.NEEDED[years]})" for years in rules.declarations(state.bank)]
            return f"{who[0]}, how many years: {listing(choices, 'or')}?"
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
