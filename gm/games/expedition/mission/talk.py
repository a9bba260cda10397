"""Asks for a mission's next pool."""

from collections.abc import Sequence

from gm.core.talk import Talk
from gm.games.expedition.dice import Pool, score, spell_pool
from gm.games.expedition.mission import answers, report
from gm.games.expedition.mission.state import Finds, Mission, PoolRoll

HELP = """\
When I ask for dice, type the faces: 9 3. Only ordinary dice? Type: dice
  Ask       who NAME, bonds, who is exhausted?, what is an assist?"""
DICE_TIP = 'With only ordinary dice at home, type "dice".'


def prompt(mission: Mission, who: Sequence[str] = (), tip: str = DICE_TIP) -> str:
    """Only the first explains itself, and carries the tip."""
    assert mission.contest
    what = report.name_of(mission.contest, mission.party.skill)
    side = f"for {what}" if mission.faces is None else f"against {what}, which scores {score(mission.faces)}"
    if mission.faces == ():
        side += " with no dice"
    asked, faces = f"Roll {spell_pool(mission.dice)} {side}.", f'"{_example(mission.dice)}"'
    faces = f"each face, like {faces}" if len(mission.dice) > 1 else f"the face, like {faces}"
    if not (mission.successes or mission.exhausted) and mission.faces is None:
        return f'{asked} Type {faces}, or "roll" and I will. {tip}'
    return f'{asked} Type {faces if len(mission.dice) > 1 else "it"}, or "roll".'


def _example(dice: Pool) -> str:
    return " ".join(str(sides * 3 // 4 or 1) for sides in dice)


def line(move: PoolRoll | Finds) -> str:
    return " ".join(map(str, move.faces)) if isinstance(move, PoolRoll) else "roll"


TALK: Talk[Mission, PoolRoll | Finds] = Talk(
    wording=("expedition",),
    thrown=lambda _, who, throw: PoolRoll(who, throw.faces),
    line=line,
    prompt=prompt,
    help=lambda _: HELP,
    answer=answers.answer,
)
