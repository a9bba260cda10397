"""How a fight is asked for in a sentence."""

from gm.core.talk import SetupTalk
from gm.core.text import word_set
from gm.games.receipt_wars import printed, rules
from gm.games.receipt_wars.intake import MADE_UP
from gm.games.receipt_wars.npcs import TEMPERAMENTS

SETUP_TALK = SetupTalk(
    question=(
        "Who is fighting, and with what? After each name give a receipt's time, number of items and total, "
        f"or Speed, Might and Brain, or the word {MADE_UP}."
    ),
    examples=(
        f"Ada {printed.EXAMPLE}, with Cy as an NPC",
        "Ada 3,5,2 against Bo 4,4,4",
        f"Ada {MADE_UP}, with two NPCs",
    ),
    rewrites=(
        (r"speed:? (\d+),? might:? (\d+),? (?:and )?brain:? (\d+)", r"\1,\2,\3"),
        (r"(\d[\d:.]*) ([ap])\.?m\.?", r"\1\2m"),
        (
            r"(\w+)(?::|,|'s receipt(?: is|:)?) ((?-i:[A-Z])[\w'& ]{0,30}), (\d\d?:[\d:apm]+, \d+ items?, \S*\d)",
            r"\1 \3 @ \2",
        ),
        (r"([.,]\d\d) (?:euros?|dollars?|pounds?)", r"\1"),
        (r"([.,]\d\d),? (?:from|at)(?= (?-i:[A-Z]))", r"\1 @"),
        (r"(?:with )?(?:an? )?(?:made[- ]up|random)(?: receipt)?", MADE_UP),
        (r"(?:with )?(?:(?:this|that|my|his|her|their|the) )?(?:attached )?(?:receipt|photo|picture)s?:?", " "),
        (r"fighters?:?|stats:?|time:?|total:?|fights?|fighting", " "),
    ),
    detail_words=word_set(f"{MADE_UP} item items"),
    brought="receipts",
    temperaments=tuple(TEMPERAMENTS),
    company=rules.RULEBOOK.tables["company"],
)
