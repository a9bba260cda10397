"""Receipt Wars' table talk: which reader a line goes to, and what the table asks for."""

from collections.abc import Sequence

from gm.core.game import Option
from gm.core.talk.line import Dialect, Line
from gm.core.text import listing
from gm.games.receipt_wars import attack_talk, coin_talk
from gm.games.receipt_wars.rules import COINS, STATS, WEARS_DOWN
from gm.games.receipt_wars.state import Attacking, Move, State

DIALECT = Dialect(words=attack_talk.WORDS | coin_talk.WORDS, rewrites=(*attack_talk.SYNONYMS, *coin_talk.SPELLINGS))

HELP = """\
Each round: name an attack, then toss the coins. Brain wears down Speed, Speed wears down Might, Might wears down Brain.
  Attack    might Bo, or: hit Bo with my brain
  Toss      Ada 4, Bo 2, or: four heads, HHTHTT, no heads
  Ask       cards, or: how much Brain does Bo have left?"""


def read(state: State, line: Line) -> Sequence[Move]:
    if isinstance(state.phase, Attacking):
        return attack_talk.read_attacks(state.ring, line)
    return coin_talk.read_tosses(line)


def prompt(state: State, who: Sequence[str]) -> str:
    if not isinstance(state.phase, Attacking):
        example = ", ".join(f"{name} {heads}" for name, heads in zip(who, ("4", "HHTHTT"), strict=False))
        each = " each" if len(who) > 1 else ""
        return f'Toss {COINS} coins{each} for {listing(who)}. Type the heads like "{example}", or "roll" and I will.'
    own, foes = state.ring.stats[who[0]], state.ring.foes(who[0])
    if len(foes) == 1:
        theirs = state.ring.stats[foes[0]]
        choices = [
            f"{stat} ({own.of(stat)}, at {WEARS_DOWN[stat].label} {theirs.of(WEARS_DOWN[stat])})" for stat in STATS
        ]
        return f"{who[0]}, how will you attack {foes[0]}? Type {listing(choices, 'or')}."
    choices = [f"{stat} ({own.of(stat)}, at {WEARS_DOWN[stat].label})" for stat in STATS]
    return f'{who[0]}, attack with {listing(choices, "or")}, and name a target, like "{own.best} {foes[0]}".'


def options(state: State, who: str) -> list[Option]:
    own = state.ring.stats[who]
    return [
        Option(f"{stat.label} {own.of(stat)} at {foe}'s {WEARS_DOWN[stat].label}", f"{who} attacks {foe} with {stat}")
        for foe in state.ring.foes(who)
        for stat in STATS
    ]
