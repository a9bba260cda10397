"""What a Receipt Wars table asks for, and the answers that it takes."""

from collections.abc import Mapping, Sequence

from gm.core.talk import Option, Talk
from gm.core.text import listing
from gm.games.receipt_wars import answers
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN
from gm.games.receipt_wars.state import Attack, Attacking, Move, State, Toss

HELP = """\
Each round: name an attack, then toss the coins. Brain wears down Speed, Speed wears down Might, Might wears down Brain.
  Attack    might Bo, or: hit Bo with my brain
  Toss      Ada 4, Bo 2, or: four heads, HHTHTT, no heads
  Ask       cards, or: how much Brain does Bo have left?"""


def options(state: State, who: str) -> list[Option]:
    return [_option(state, Attack(who, stat, foe)) for foe in state.ring.foes(who) for stat in STATS]


def _option(state: State, attack: Attack) -> Option:
    own, worn = state.ring.stats[attack.who], WEARS_DOWN[attack.stat]
    value = own.of(attack.stat)
    also: list[str | int] = [value, f"their {worn}", *["strongest"] * (value == max(own))]
    return Option(f"{attack.stat.label} {value} at {attack.target}'s {worn.label}", line(attack), (attack,), also)


def line(move: Move) -> str:
    if isinstance(move, Toss):
        return f"{move.who} {move.heads}"
    return f"{move.who} attacks {move.target} with {move.stat}"


def prompt(state: State, who: Sequence[str]) -> str:
    if not isinstance(state.phase, Attacking):
        return _ask_for_coins({name: state.company.coins(name) for name in who})
    own, foes = state.ring.stats[who[0]], state.ring.foes(who[0])
    if len(foes) == 1:
        theirs = state.ring.stats[foes[0]]
        choices = [
            f"{stat} ({own.of(stat)}, at {WEARS_DOWN[stat].label} {theirs.of(WEARS_DOWN[stat])})" for stat in STATS
        ]
        return f"{who[0]}, how will you attack {foes[0]}? Type {listing(choices, 'or')}."
    choices = [f"{stat} ({own.of(stat)}, at {WEARS_DOWN[stat].label})" for stat in STATS]
    return f'{who[0]}, attack with {listing(choices, "or")}, and name a target, like "{own.best} {foes[0]}".'


def _ask_for_coins(coins: Mapping[str, int]) -> str:
    shown = ("4", ("HHTHTT" * 2)[: [*coins.values()][-1]])
    example = ", ".join(f"{name} {heads}" for name, heads in zip(coins, shown, strict=False))
    if len(set(coins.values())) > 1:
        task = listing(f"{many} coins for {name}" for name, many in coins.items())
    else:
        task = f"{max(coins.values())} coins{' each' * (len(coins) > 1)} for {listing(coins)}"
    return f'Toss {task}. Type the heads like "{example}", or "roll" and I will.'


TALK: Talk[State, Move] = Talk(
    wording=("receipt-wars",),
    options=options,
    thrown=lambda _, who, throw: Toss(who, throw.total),
    line=line,
    prompt=prompt,
    help=lambda _: HELP,
    answer=answers.answer,
)
