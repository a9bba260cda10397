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
        (r"(easy|normal|hard) (npcs?|rivals?|bots?)", r"\2, \1"),
        (r"(?:(?:difficulty|level):? )?(easy|normal|hard)(?: mode| difficulty| level)?", r" difficulty=\1 "),
    ),
    temperaments=tuple(TEMPERAMENTS),
    needs="an age",
    company=[f"{npc['name']}:{npc['age']}" for npc in rules.RULEBOOK.tables["company"]],
)
