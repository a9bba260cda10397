"""Lifts the players' own prose out of a set-up sentence, so that "a gruff ranger" is not taken for two more seats."""

import re
from collections.abc import Collection

ROLES = r"npc|bot|rival|computer|player"

_OPENS = re.compile(
    r"\b(?:set )?(?P<scene>(?:in|at|on|inside|aboard|beneath|under) (?:an?|the) )(?!table|game)"
    r"|(?<!\bas )(?<!with )(?<!and )(?<!^)(?<!\. )\b(?P<article>an?|the) (?P<age>\d+ )?(?=(?-i:[a-z]))",
    re.IGNORECASE,
)
_NEXT_SEAT = rf"(?-i:[A-Z])|\d|\w+,? \(?\d|(?:an? )?(?:\w+ )?(?:{ROLES})s?\b"
_CLOSES = re.compile(
    rf"[.;!?()\n]|$| ?\b(?:\d|\w+=|(?:as|versus|vs|called|named|(?:{ROLES})s?)\b)"
    rf"| (?:with|against|and|plus) (?:{_NEXT_SEAT})|,? (?:set )?in (?:an?|the) "
    rf"|, (?:{_NEXT_SEAT}|(?:with|and|against|at|on|an?|the|you|we|i|both|all|s?he|they)\b)",
    re.IGNORECASE,
)


def lifted(text: str, temperaments: Collection[str]) -> tuple[str, list[str]]:
    """The sentence with `about=N` or `scene=N` in the place of each description, and the descriptions."""
    prose: list[str] = []
    kept, done = "", 0
    while opening := _OPENS.search(text, done):
        closing = _CLOSES.search(text, opening.end())
        assert closing
        words = text[opening.end() : closing.start()].strip(" ,")
        kept += text[done : opening.start()]
        if not words or words.lower() in temperaments:
            kept += f"{opening[0]}{words}"
        else:
            kept += f" {opening['age'] or ''} {'scene' if opening['scene'] else 'about'}={len(prose)} "
            prose.append(f"{opening['scene'] or opening['article'] + ' '}{words}")
        done = closing.start()
    return kept + text[done:], prose
