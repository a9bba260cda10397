"""The words and the slang of an Age-Shift table."""

import re

from gm.core.talk.line import Dialect
from gm.core.talk.names import MARK
from gm.core.text import word_set

# Patterns that show which step of a round a line is talking about.
OF_DECLARING = "declare|declares|declaring|years?|yrs?|wants?|(?:go|going|try|trying) for"
OF_DICE = r"rolled|rolls|threw|thrown|got|dice|die|die\d|landed|\+"
OF_SWAPPING = "swap|swaps|swapping|switch|trade|steal"

_PLURAL_FACES = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
_FACE = rf"({'|'.join(_PLURAL_FACES)}|\d'?s)"


def _double(match: re.Match[str]) -> str:
    face = _PLURAL_FACES.get(match[1], match[1].rstrip("'s"))
    return f"{face} + {face}"


_SPELLINGS = (
    (r"yeers?|yeras|yaers?|yers", "years"),
    (r"roled|rold|rolld|rollled|throwed", "rolled"),
    (r"swops?|swapp|swapsies", "swap"),
    (r"dubble|duble|doubel|dbl", "double"),
    (r"(?<=\d )n(?= (?:an? )?\d)", "and"),
)
_SLANG = (
    (r"snake (?:- )?eyes|snakeeyes", "1 + 1"),
    (r"box (?:- )?cars|boxcars", "6 + 6"),
    (rf"(?:doubles?|pair of|2|both) {_FACE}", _double),
    (r"doubles? (?:- )?(\d)", _double),
    (r"1 (\d) and 1 (\d)", r"\1 + \2"),
    (r"(?:a )?couple(?: of)?(?= years)", "2"),
    (r"(?:1 )?single(?= year)|(?<!\d )a(?= year)", "1"),
    (rf"(\d+) (?:, )?and so did ({MARK})", r"\1 , \2 \1"),
    (r"^(?:show )?(?:the )?ages$", "status"),
)
_NUMBERS_THAT_ARE_NO_MOVE = (
    (r"(?:on )?2d6", ""),
    (r"2 dice", "dice"),
    (r"on (?:1|the first) die(?= .*the (?:other|second))", ""),
    (r"(?:in|for) round \d+", ""),
)

DIALECT = Dialect(
    words=word_set("""
        year years yr yrs declare declares declared declaring declaration retrieve retrieval back bank age ages
        exchange swap swaps swapping swapped switch switching trade trades trading steal stealing target places
        oldest eldest youngest person player seat whoever who tie tiebreak tiebreaker break breaker worth yours
    """),
    unit="year",
    rewrites=(*_SPELLINGS, *_SLANG, *_NUMBERS_THAT_ARE_NO_MOVE),
    roll_phrases=(
        (r"roll for (?:the )?(?:age )?(?:exchange|swap)", "exchange_rolls"),
        (r"roll for (?:the )?(?:age )?(?:retrieval|years)", "retrieval_rolls"),
    ),
)
