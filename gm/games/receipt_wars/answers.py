"""Answers the questions that are Receipt Wars' own."""

from gm.core.talk import Phrase
from gm.games.receipt_wars import report
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN
from gm.games.receipt_wars.state import State


def answer(state: State, question: Phrase) -> str | None:
    seats = state.company.seats
    match question.topic:
        case "cards":
            return "\n".join(fact.text for name in question["NAME"] or seats for fact in report.card(seats[name]))
        case "wearing":
            return " ".join(f"{stat.label} wears down {WEARS_DOWN[stat].label}." for stat in STATS) + " (R3)"
        case "stats":
            return "\n".join(report.standing_of(state, name) for name in dict.fromkeys(question.names or seats))
    return None
