"""What a mission's words mean, for somebody who has not read the rules."""

import re

from gm.core.talk.line import Line
from gm.games.expedition.dice import CRITICAL_MARGIN

_TERM = r"(?:an? |the )?(?:\w+ ){1,2}"
_ASKS_THE_MEANING = rf"^what(?:'?s| is| are) {_TERM}(?:for )?\? |^what (?:does|do) {_TERM}(?:mean|do) |^explain "
_HOW_IT_STANDS = r"(?:is|are|what'?s) (?:the|our|for|in|at)"

_MEANINGS = {
    "pools?": "A pool is the dice that you roll together. Only the highest counts, and no dice count as 1 (E1).",
    "criticals?|crit": f"To win by {CRITICAL_MARGIN} or more is a critical success, and it counts twice (E2, E3).",
    "success(?:es)?": (
        "Each member rolls against the place's die. Matching it or beating it is a success, and more successes "
        "bring more plants, or more ground explored (E3)."
    ),
    "against|difficulty": '"Against d4" means that the place rolls a die of 4 sides, and you must match it (E3).',
    "assists?|teamwork": (
        "When somebody fails, a teammate rolls for teamwork. If that passes, the teammate tries in their place, "
        "which is an assist, and the two may become friends (E4, E5)."
    ),
    "exhausted|exhaustion": (
        "Each person may try to help once in a mission, and is then exhausted. They still get their own roll (E4)."
    ),
    "friendliness": "Friendliness is a die that joins the teamwork roll, so friendly people help more often (E4).",
    "bonds?|rungs?": (
        "A bond is a friendship, made when one teammate covers for another. The larger its die, the more often "
        "the two can help each other, so keep teams together (E7)."
    ),
    "nutrition|raw|cooked|cooking (?:value|difficulty)": (
        "Nutrition is what a plant is worth raw, and its cooking value is added once it is cooked. Its cooking "
        "difficulty is how good the cooks must be (E10)."
    ),
}


def asks_the_meaning(line: Line) -> bool:
    """ "What is a bond?" does, and "what is the difficulty?" asks how things stand."""
    return bool(re.search(_ASKS_THE_MEANING, f"{line.text.removesuffix(' ?')} ? ")) and not line.has(_HOW_IT_STANDS)


def meaning(line: Line) -> str | None:
    if not asks_the_meaning(line):
        return None
    return next((text for pattern, text in _MEANINGS.items() if line.has(pattern)), None)
