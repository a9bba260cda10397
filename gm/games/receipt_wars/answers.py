"""Answers the questions that are Receipt Wars' own."""

from gm.core.talk.line import ME, Line
from gm.games.receipt_wars import report, rules
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN
from gm.games.receipt_wars.state import State

_CARDS = "cards?|receipts?|working"
_WEARING = "wears?|beats?|hurts?|damages?|counters?|against|targets?|attacks?|hits?|do"


def answer(state: State, line: Line) -> str | None:
    askers = [line.speaker] if line.speaker else list(line.humans)
    named = line.names or (askers if line.has(ME) else [])
    if line.has(_CARDS) and (line.is_question or not line.numbers) and not line.has("speed|might|brain"):
        seats = [state.company.seats[name] for name in line.names or state.company.seats]
        return "\n".join(fact.text for seat in seats for fact in report.card(seat))
    asks_for_stats = bool(named and line.has("stats|status") and not line.has("highest|best|strongest|of"))
    if not (line.is_question or asks_for_stats) or line.has("why|odds|chances?|should|hint"):
        return None
    if line.has(_WEARING) and line.has("speed|might|brain|stats?") and not line.has("who|who's|have|left|coins?|ties?"):
        return " ".join(f"{stat.label} wears down {WEARS_DOWN[stat].label}." for stat in STATS) + " (R3)"
    if line.has("coins?") and line.has("how many"):
        return str(rules.RULEBOOK.rules["R4"])
    if named and line.has("speed|might|brain|stats?|status|left|out|standing|doing|health"):
        return "\n".join(report.standing_of(state, name) for name in dict.fromkeys(named))
    return None
