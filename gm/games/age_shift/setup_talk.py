"""How a table of Age-Shift is asked for in a sentence."""

from gm.core.talk import SetupTalk
from gm.games.age_shift import rules
from gm.games.age_shift.npcs import TEMPERAMENTS

SETUP_TALK = SetupTalk(
    question="Who is playing, and how old is everyone? Younger ages make a shorter game.",
    examples=("Ada 30, with Mira 25 and Bram 41 as NPCs", "Ada 12 and Bo 9, with one NPC. You roll the dice"),
    rewrites=(
        (r"(\d+)[- ]?(?:years?|yrs?|y/?o)(?:[- ]old)?", r"\1"),
        (r"(?:original )?age[ds]?:?", " "),
        (
            r"(?:(?:now|currently) )?(\d+)(?: now)?,?(?: but| and)? \(?(?:was|originally|used to be):? +(\d+)\)?",
            r"\2 now=\1 ",
        ),
        (r"(?:was|originally) +(\d+),?(?: but| and)? \(?(?:is )?(?:now|currently):?(?: is)? +(\d+)\)?", r"\1 now=\2 "),
        (r"(?:(?:it|we)(?: is|'s| are|'re| were| was) )?(?:(?:in|on|at|from) )?round:? (\d+)", r" round=\1 "),
        (r"(?:the )?bank(?: is| was| has| had| holds| held| of| at|:)* (\d+)(?: left)?", r" bank=\1 "),
        (r"(?:there (?:are|were) )?(\d+) (?:(?:are|is|left|still) )*in the bank", r" bank=\1 "),
        (r"(easy|normal|hard) (npcs?|rivals?|bots?)", r"\2, \1"),
        (r"(?:(?:difficulty|level):? )?(easy|normal|hard)(?: mode| difficulty| level)?", r" difficulty=\1 "),
    ),
    temperaments=tuple(TEMPERAMENTS),
    needs="an age",
    by_seat={"now": "ages"},
    company=[f"{npc['name']}:{npc['age']}" for npc in rules.RULEBOOK.tables["company"]],
)
