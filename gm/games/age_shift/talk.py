"""What an Age-Shift table asks for, and the answers that it takes."""

from collections.abc import Sequence

from gm.core.talk import Option, Talk, Throw
from gm.core.text import count, listing
from gm.games.age_shift import answers, rules
from gm.games.age_shift.state import (
    Choosing,
    Declare,
    Declaring,
    ExchangeRoll,
    Exchanging,
    Move,
    Pass,
    RetrievalRoll,
    Retrieving,
    State,
    Swap,
)

HELP = """\
Each round: declare years, roll for them, then roll again for the exchange.
  Declare   3, or: *stamps a foot* "Three years, please!"
  Roll      Ada 7, Mira 4+5, all at once or one by one
  Swap      Mira, or: swap with the oldest{passing}
  Ask       calculate age bank, or: what do I need for 3 years?"""


def options(state: State, who: str) -> list[Option]:
    if isinstance(state.phase, Declaring):
        moves = [Declare(who, years) for years in rules.declarations(state.bank)]
        return [Option(f"{count(m.years, 'year')}, needs {state.house.needed[m.years]}", line(m), (m,)) for m in moves]
    others = {name: age for name, age in state.ages.items() if name != who}
    ranks = {"oldest": max(others.values()), "youngest": min(others.values())}
    swaps = [
        Option(f"{name} ({age})", name, (Swap(who, name),), [age, *(rank for rank in ranks if ranks[rank] == age)])
        for name, age in others.items()
    ]
    return swaps + [Option(f"Pass, and stay {state.ages[who]}", "pass", (Pass(who),))] * state.house.may_pass


def thrown(state: State, who: str, throw: Throw) -> Move:
    return (RetrievalRoll if isinstance(state.phase, Retrieving) else ExchangeRoll)(who, *throw)


def line(move: Move) -> str:
    match move:
        case Declare(who, years):
            return f"{who} {years}"
        case Swap(_, target):
            return target
        case Pass():
            return "pass"
    return f"{move.who} {'+'.join(map(str, move.faces)) or move.total}"


def prompt(state: State, who: Sequence[str]) -> str:
    match state.phase:
        case Declaring():
            choices = [f"{years} (needs {state.house.needed[years]})" for years in rules.declarations(state.bank)]
            return f"{who[0]}, how many years: {listing(choices, 'or')}?"
        case Choosing():
            targets = [f"{name} ({age})" for name, age in state.ages.items() if name != who[0]]
            passing = ' Or type "pass".' * state.house.may_pass
            return f"{who[0]}, whose age will you take? Type a name: {listing(targets, 'or')}.{passing}"
        case Exchanging(tie_breaks=0):
            task = "The exchange: roll two fresh dice"
        case Exchanging():
            task = "Tie-break: roll two fresh dice"
        case _:
            task = "Roll two dice"
    rolls = ("3+3", "4+5") if state.house.doubles and isinstance(state.phase, Retrieving) else ("7", "4+5")
    example = ", ".join(f"{name} {roll}" for name, roll in zip(who, rolls, strict=False))
    each = " each" if len(who) > 1 else ""
    return f'{task}{each} for {listing(who)}. Type like "{example}", or "roll".'


TALK: Talk[State, Move] = Talk(
    wording=("age-shift",),
    options=options,
    thrown=thrown,
    line=line,
    prompt=prompt,
    help=lambda state: HELP.format(passing=", or: pass" * state.house.may_pass),
    answer=answers.answer,
)
