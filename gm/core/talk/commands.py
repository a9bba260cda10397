"""Recognises what every table understands, whatever the game: undo, roll, quit, and words meant for an NPC."""

import re

from gm.core.talk.line import ASKING_TO_SEE, ME, Line, is_number
from gm.core.talk.names import MARK
from gm.core.talk.words import DOUBT, HARMLESS
from gm.core.text import word_set

_PLEASANTRIES = word_set("please pls thanks ok okay now just so then again gm the a , . ! ? - /")
_POLITELY = (
    r"^(?:please )?(?:(?:can|could|would|will) you|can we(?= undo| take back| go back))"
    rf" (?!(?:please )?(?:{ASKING_TO_SEE}|repeat(?! (?:the )?orders))(?!\S))(.*?)(?: \?)?$"
)
_BEGGING = rf"^(?=.*please)(?:please )?can ({MARK} )(?:please )?((?:have|take|try|go for) .*)"
_UNDO = rf"undo|take (?:that|it|this|{ME} last \w+|the last \w+) back|take back|go back|rewind|scratch that"
_ABOUT_UNDO = word_set("undo back last previous wait wrong mistake typo move line entry rewind scratch step need")
_ROLL = r"roll|toss|flip|throw|autoroll"
_BEFORE_AN_ORDER = (
    r"please|pls|ok|okay|yes|yeah|oh|fine|sure|right|alright|now|just|so|then|and|go|on|ahead|auto|let'?s|can|may|to"
    r"|(?:do|make) (?:the|this|that|a|\S)"
)
_AN_ORDER_TO_ROLL = rf"(?:^|(?:[,;.!/-]|you|gm|master) )(?:(?:{_BEFORE_AN_ORDER}) )*(?:{_ROLL})(?! (?:was|is)\b)"
"""And not "nice roll" or "we'll roll"."""
_ABOUT_ROLL = word_set("""
    roll flip coins coin everyone everybody rest others remaining ahead auto autoroll game behalf whatever left
""")

SAVED = "The game is saved after every move. Type quit to leave, and resume it whenever you like."


def bare(line: Line) -> str:
    """The line without its pleasantries, to compare with a command."""
    return " ".join(token for token in line.tokens if token not in _PLEASANTRIES)


def wants_to_quit(line: Line) -> bool:
    return bool(
        re.fullmatch(
            r"(?:save (?:and|&) )?(?:quit|exit|leave|stop|bye|goodbye|good ?night|night night)(?: game)?", bare(line)
        )
    )


def wants_undo(line: Line) -> bool:
    line = as_an_order(line).rewritten([(r"1 (?=step|move|line)(\w+)", r"\1")])
    if line.is_question or line.numbers:
        return False
    for clause in re.split(r" [,;.!—-](?: |$)", line.text):
        if re.search(rf"\b(?:{_UNDO})\b", clause):
            return all(line.knows(token) or token in _ABOUT_UNDO for token in clause.split())
    return False


def wants_roll(line: Line) -> bool:
    line = as_an_order(line)
    if line.is_question or not line.has(_ROLL) or line.has(rf"{ME} (?:\w+ )?(?:{_ROLL})|{MARK} (?:{_ROLL})|re|again"):
        return False
    if _tells_a_person_to_roll(line) or not line.has(_AN_ORDER_TO_ROLL):
        return False
    return all(token in HARMLESS or token in _ABOUT_ROLL or re.fullmatch(rf"{MARK}|\W", token) for token in line.tokens)


def _tells_a_person_to_roll(line: Line) -> bool:
    """ "Max, your roll" is said to Max. The game master's are "roll for Max" and "roll Max's dice"."""
    rest = line.rewritten([(rf"(?:for|of|(?:{_ROLL})(?=.* (?:dice|die|coins)))(?: (?:{MARK}|and|&|,))+", "")])
    return any(name in line.humans for name in rest.names)


def wants_all_rolls(line: Line) -> bool:
    """Hands over every roll until the round ends or somebody has a choice to make."""
    return bool(
        re.fullmatch(r"keep rolling|(?:you )?finish (?:this )?(?:turn|round)(?: for \S+)?", bare(as_an_order(line)))
    )


def hands_over_dice(line: Line) -> bool:
    return bool(roll_phrase(line)) or wants_roll(line) or wants_all_rolls(line)


def wants_retelling(line: Line) -> bool:
    return bare(line) in ("retell", "retell that", "retell it", "tell it", "tell that")


def sounds_like_a_correction(line: Line) -> bool:
    """Of the last line. One that opens with a number, as "3 no wait 4" does, only corrects itself."""
    regret = line.has(r"oops|whoops|wait|meant|wrong|mistake|typo|actually|sorry|changed?|^no")
    return bool(regret) and not line.has(r"^\d+ .* \d+")


def sounds_like_leaving(line: Line) -> bool:
    later = r"(?:finish|continue|carry on|play)(?: \w+){0,2} (?:tomorrow|later)"
    stop = r"(?:to|we|let's|lets) (?:stop|pause|quit)"
    return not line.numbers and bool(line.has(rf"save[ds]?|saving|bed ?time|(?:for|to) bed|{later}|{stop}"))


def roll_phrase(line: Line) -> str | None:
    """The kind of request that a phrase such as "roll for age exchange" is meant for."""
    for pattern, kind in line.dialect.roll_phrases:
        if re.fullmatch(rf"(?:let's |lets )?(?:{pattern})", bare(line)):
            return kind
    return None


def addressee(line: Line) -> str | None:
    """The NPC that a line such as "Mira, you'll pay for that" speaks to."""
    calling = re.match(rf"(?:(?:hey|oh|oi|hi|hello|so|well|listen) (?:, )?)?({MARK}) [,!] \w", line.text)
    calling = calling or re.search(rf"\w , ({MARK})(?: [.!?])*$", line.text)
    name = line.roster.name(calling[1]) if calling else None
    might_be_a_move = any(is_number(token) or token in line.dialect.words for token in line.tokens)
    if name is None or name in line.humans or might_be_a_move:
        return None
    # "Mira, not Bram" and "Mira, or maybe Bram" are second thoughts about a move.
    return None if len(line.names) > 1 and DOUBT & set(line.tokens) else name


def as_an_order(line: Line) -> Line:
    """The line without the "could you" and the question mark of a polite request."""
    return line.rewritten([(_POLITELY, r"\1"), (_BEGGING, r"\1\2")])
