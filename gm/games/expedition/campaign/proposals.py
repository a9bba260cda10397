"""Answers "can the Otters go to B3?", which may be a wish or only a question, with the line that would do it."""

import re

from gm.core.errors import Illegal, Refusal
from gm.core.talk.line import ME, Line
from gm.games.expedition.campaign import orders, outlook, report, talk
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.moves import Command, Invest, Order, Proceed, Rename, Swap, TakeDice, Transfer

_ASKING = (
    rf"(?:(?:so|ok|okay|and|please) (?:, )?)*(?:can|could|may|shall|should|(?:what|how) (?:about|if)) (?:we |{ME} )?"
)


def answer(campaign: Campaign, line: Line) -> str | None:
    base = campaign.base
    if base.ending or campaign.day or not (line.is_question and re.match(_ASKING, line.text)):
        return None
    proposed = line.rewritten([(rf"^{_ASKING}(\S+)", r"\1"), (r"\?|maybe|perhaps", "")])
    try:
        moves = [move for move in talk.read(campaign, proposed) if isinstance(move, Command | Proceed)]
        results = []
        for move in moves:
            if isinstance(move, Command):
                base = orders.obey(base, move)
            if isinstance(move, Order):
                results.append(report.of_a_command(move, base).text)
    except Illegal as why_not:
        return str(why_not)
    except Refusal:
        return None
    typed = ", ".join(map(_as_typed, moves))
    how = " ".join([f'To do that, type "{typed}".', *results])
    return f"{how}\n{outlook.counsel(campaign)}" if line.has("should") else how


def _as_typed(move: Command | Proceed) -> str:
    match move:
        case Order(_, team, task, zone):
            return f"{team} {task} {zone}".strip()
        case Invest(_, stat):
            return f"invest in {stat}"
        case Transfer(_, person, team):
            return f"move {person} to the {team}" if team else f"bench {person}"
        case Swap(_, person, other):
            return f"swap {person} and {other}"
        case Rename(_, team, name):
            return f"rename the {team} to {name}"
        case TakeDice(_, team):
            return f"roll for the {team}"
        case Proceed(_, turns):
            return "go" if turns == 1 else f"run {turns} turns"
