"""Takes off what a family wraps an order in: who wants it, why, and "them" for a team just named."""

import re

from gm.core.errors import Ambiguous
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.talk.words import DOUBT
from gm.core.text import fold, word_set
from gm.games.expedition.campaign import words
from gm.games.expedition.campaign.state import Base

_OPENS_A_CLAUSE = r"(?:(?<=^)|(?<=[,;.!] )|(?<=and )|(?<=then ))"
_REST_OF_THE_CLAUSE = rf"(?: (?!(?:{words.SEPARATOR}|but|so|\?)(?!\S))\S+)*"
_WISHES = r"wants?|says?|said|thinks?|reckons?|suggests?|votes?(?: for)?|like(?= to | the )|chooses|picks"
_STATE = r"tired|sleepy|worn out|exhausted|bored|ill|sick|poorly|hungry|starving"
_NOBODY = DOUBT | word_set("nobody none noone who")


def without(base: Base, line: Line) -> Line:
    team = words.any_team(base)

    def unless_it_matters(match: re.Match[str]) -> str:
        word = match["wisher"]
        return match[0] if word in _NOBODY or word in line.dialect.words or word == "everyone" else ""

    def unless_it_runs_on(reason: re.Match[str]) -> str:
        """Without a comma, a reason may hold the next order, or go on past an "and"."""
        before, after = reason.string[: reason.start()], reason.string[reason.end() :]
        open_ended = re.search(rf"{_OPENS_A_CLAUSE}$", before) or re.match(r" (?:and|&|while) (?!go$)", after)
        holds_an_order = re.search(rf"\b(?:{team}) (?:to )?(?:{'|'.join(words.TASKS)}|go)\b", reason[0])
        if holds_an_order or (open_ended and not re.search(rf"\b(?:{_STATE})$", reason[0])):
            raise Ambiguous("I cannot tell where the reason ends. Please give just the orders.")
        return ""

    line = line.rewritten(
        [
            (rf"{_OPENS_A_CLAUSE}{line.roster.mark(base.leader)} (?:{_WISHES})(?: that)?(?= )", ""),
            # A castaway who shares a child's name is taken for the child only where a team is told what to do.
            (rf"{_OPENS_A_CLAUSE}{MARK} (?:{_WISHES})(?= (?:that )?(?:the )?(?:{team}) (?!$))", ""),
            (rf"{_OPENS_A_CLAUSE}(?:{ME} )?(?P<wisher>[a-z]+) (?:{_WISHES})(?: that)?(?= )", unless_it_matters),
            (rf"(?:because|cos|coz|cause|since|so (?:that|we can|they can)){_REST_OF_THE_CLAUSE}", unless_it_runs_on),
        ]
    )
    named = [fold(name) for name in words.teams_in(base, line)]
    if len(named) == 1 and line.has(rf"{named[0]}(?: \S+)* (?:them|they)"):
        line = line.rewritten(
            [(rf"(?:them|they)(?=(?: \w+)* (?:{words.ANY_TASK}|{words.ZONE}|{words.HOME})\b)", named[0])]
        )
    how_they_are = rf"{_OPENS_A_CLAUSE}(?:the )?(?:{team}|we) (?:are|look|seem) (?:\w+ )?(?:{_STATE})"
    return line.rewritten([(rf"(?:{how_they_are}|we're (?:{_STATE})) (?:[,;.!]|so)(?= )", "")])
