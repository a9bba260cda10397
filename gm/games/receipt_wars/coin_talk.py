"""Reads tosses: `4`, "four heads", `HHTHTT`, "two tails", "no heads"."""

import re
from collections.abc import Sequence

from gm.core.errors import Ambiguous, Illegal
from gm.core.talk.entries import URGING, Entry, default_seat, read_entries
from gm.core.talk.line import ME, Line, Rewrite, is_number
from gm.core.talk.names import MARK
from gm.core.text import count, word_set
from gm.games.receipt_wars.rules import COINS
from gm.games.receipt_wars.state import Toss

WORDS = word_set("head heads tail tails coin coins flip flips flipped flipping tossing clean sweep lonely lone")
SPELLINGS: Sequence[Rewrite] = (
    (r"heds|hedz|haeds|heafs|headz", "heads"),
    (r"tales|tials|tailz|tals", "tails"),
    (r"n(?= \d)", "and"),
)

_CHEERING = rf"(?:{URGING}|wants?) (?:[^\d.!]+ )?(?:\d+|all)"
_BARE_AFTER_TAILS = rf"tails? .*(?:{MARK}|{ME}) (?:[a-z]+ )*\d(?! (?:\w+ )*(?:tails?|[ht])\b)"
_SIDE = r"(h|t)(?:eads?|ails?)?"
_COIN = r"(?:heads?|tails?|[ht]+)"
_LANDED = r"(?:(?:of (?:them|the coins)|coins?|are|were|is|was|came|come|landed|showing|show|shows|up|on|x) )*"


def read_tosses(line: Line) -> list[Toss]:
    if line.has("speed|might|brain"):
        raise Illegal("The attacks are named, and it is time for coins (R7). To change one, type undo.")
    if line.has("totals?") and not line.has(_COIN):
        raise Ambiguous("Give the number of heads, and I will add the stat (R4).")
    if line.has(_CHEERING):
        raise Ambiguous("That sounds like a wish. Once the coins have fallen, type the heads.")
    if line.has(r"\d+ more") or (line.has(r"\d+ coins?(?! .*\d)") and not line.has(_COIN)):
        raise Ambiguous(f"Of the {COINS} coins, how many show heads?")
    if not line.has("heads?") and line.has(_BARE_AFTER_TAILS):
        raise Ambiguous("After a count of tails, a bare number could be either side. Please say heads or tails.")
    entries = read_entries(line.rewritten(_TO_HEADS), is_number)
    if entries[0].who is None:
        entries = _unnamed(entries[0].text, line)
    tosses = []
    for entry in entries:
        who = entry.who or default_seat(line)
        if len(set(numbers := re.findall(r"\d+", entry.text))) > 1 or re.fullmatch(r"\d+( (\W|and))? \d+", entry.text):
            raise Ambiguous(f"I see more than one number for {who}.")
        tosses.append(Toss(who, int(numbers[0])))
    return tosses


def _unnamed(text: str, line: Line) -> list[Entry]:
    """Several bare numbers go to the fighters in seat order, if there is one for each."""
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 1 or len(line.waiting) == 1 or re.sub(r"\b(?:\d+|and|an?|then)\b|[ ,;/-]", "", text):
        return [Entry(None, text)]
    if len(numbers) != len(line.waiting):
        raise Ambiguous(f"I see {len(numbers)} tosses and {len(line.waiting)} fighters waiting. Please use names.")
    return [Entry(who, number) for who, number in zip(line.waiting, numbers, strict=True)]


def _heads(heads: int, tails: int) -> str:
    if heads + tails != COINS:
        raise Illegal(f"A toss is {COINS} coins, and I count {count(heads + tails, 'coin')} there (R4).")
    return str(heads)


def _from_coins(match: re.Match[str]) -> str:
    """A run of coins. Whole tosses may follow one another, and "heads" by itself only says what is counted."""
    words = re.findall(r"[a-z]+", match[0])
    if words in (["heads"], ["head"]):
        return ""
    groups = [word[0] if word.startswith(("head", "tail")) else word for word in words]
    tosses = groups if all(len(group) == COINS for group in groups) else ["".join(groups)]
    return " , ".join(_heads(toss.count("h"), toss.count("t")) for toss in tosses)


def _from_tails(match: re.Match[str]) -> str:
    return _heads(max(COINS - int(match[1]), 0), int(match[1]))


# Each count becomes a token such as `4h` or `2t`, and then a plain number of heads.
_TO_HEADS: Sequence[Rewrite] = (
    (rf"but(?= (?:{MARK}|{ME}))|while|whereas|vs|versus|against", ","),
    (r"half a dozen", "6"),
    (rf"(?:out of|of|/) (?:the |{ME} )?{COINS}(?: coins)?(?! / \d)(?<!\d / \d / \d)", ""),
    (rf"(?:tossed|flipped|threw) (?:{ME} |the |all )?{COINS} coins(?= .*\d)", "tossed"),
    (rf"all (?:{_COIN} )?(?:but|except|bar) (\d)(?: (?:were|are))?(?: heads)?(?<!tails but \d)", r"\1t"),
    (r"half (?:and|&) half|half heads(?: ,| and)? half tails|(?:an )?even split|3 of each|half heads", "3h"),
    (rf"(?:all|every|nothing but|only|straight)(?: {COINS}| single 1| 1| the| {ME})? {_LANDED}{_SIDE}", rf"{COINS}\1"),
    (rf"(?:no|not (?:a single|a|1|even 1|any)|none|(?:didn't|didnt) get any) {_LANDED}{_SIDE}", r"0\1"),
    (r"none(?: at all)?|(?:didn't|didnt) get any|nothing|nil|zilch|nada|zip|nought", "0"),
    (r"(?:a|1) (?:single |lone |lonely |measly )?(h|t)(?:ead|ail)", r"1\1"),
    (r"(?:a )?(?:pair|couple)(?: of)?(?= heads| tails)", "2"),
    (rf"(\d{{1,2}}) (?:lousy |measly |lovely |big )?{_LANDED}(h|t)(?:eads?|ails?|(?! [ht]\b))", r"\1\2"),
    (r"(\d)([ht])(\d)([ht])", r"\1\2 \3\4"),
    (r"(?:, |and )*(?:the )?(?:rest|others?) (?:are |were |is |was )?(?:heads?|tails?)", ""),
    (r"heads (?:= )?(\d) (?:, |and )*tails (?:= )?(\d)", r"\1h \2t"),
    (rf"{_COIN}(?: (?:[,/-] |and )*{_COIN})*", _from_coins),
    (r"(\d+)h (?:[,/+&(-] |and )*(\d+)t", lambda match: _heads(int(match[1]), int(match[2]))),
    (r"(\d+)t (?:[,/+&(-] |and |so )*(\d+)h", lambda match: _heads(int(match[2]), int(match[1]))),
    (r"(\d+)t", _from_tails),
    (r"(\d+)h", r"\1"),
)
