"""Reads the faces of real dice as people type them, and asks for the next pool."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.entries import URGING
from gm.core.talk.line import ME, Line, Rewrite, is_number
from gm.core.talk.words import DOUBT
from gm.core.text import count, excerpt, listing, word_set
from gm.games.expedition import household_dice
from gm.games.expedition.dice import Pool, score, spell_pool
from gm.games.expedition.mission import report
from gm.games.expedition.mission.state import Contest, Mission, PoolRoll, Stage

HELP = """\
When I ask for dice, type the faces: 9 3. Only ordinary dice? Type: dice
  Ask       who NAME, bonds, who is exhausted?, what is an assist?"""
DICE_TIP = 'With only ordinary dice at home, type "dice".'

_OPPOSITION = "difficulty|opposition|opposing|against|forest|woods|wild|wilds|nature|enemy|opponent|monster|place"
WORDS = word_set("""
    pool face faces forage forages foraging exploring skill teamwork friendliness friendship bond test check assist
    help helping helps side ally team mission max highest
""") | set(_OPPOSITION.split("|"))

_THROWS = r"got|gets|rolled|rolls|threw|throws|has|is|says|scored"
_NO_ROLLER = DOUBT | word_set("nobody none nothing who what target limit morale food difficulty")

_FACES = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6, "sevens": 7, "eights": 8}
_FACES |= {"nines": 9, "tens": 10, "elevens": 11, "twelves": 12}
_PLURAL = rf"({'|'.join(_FACES)}|\d+'?s)"
_DIE = r"d\d{1,3}"
_ON = rf"(?:on|for|from|with|off)(?: (?:the|a|an|his|her|their|other|both|each|first|second|{ME}))*"


class _Face(NamedTuple):
    sides: int | None
    """Of the die that it is said to be on, if the line names one."""
    pips: int


def _times(number: int, face: str) -> str:
    return " and ".join([str(_FACES.get(face, face.rstrip("'s")))] * number)


_SLANG: Sequence[Rewrite] = (
    (r"snake (?:- )?eyes", "1 and 1"),
    (r"box (?:- )?cars|boxcars", "6 and 6"),
    (r"die(\d)", r"\1"),
    (r"(\d+) (?:- )?(?:sided|sider)", r"d\1"),
    (r"d (?:- )?(\d+)", r"d\1"),
    (rf"\d({_DIE})|({_DIE})'?s", lambda match: match[1] or match[2]),
    (rf"(?:doubles?|pair of|both) {_PLURAL}", lambda match: _times(2, match[1])),
    (r"doubles? (?:- )?(\d+)", lambda match: _times(2, match[1])),
    (rf"all {_PLURAL}", lambda match: f"all {_times(1, match[1])}"),
    (r"triples? (\w+)", lambda match: _times(3, match[1])),
    (rf"([2-5]) {_PLURAL}", lambda match: _times(int(match[1]), match[2])),
)


def prompt(mission: Mission, who: Sequence[str] = (), tip: str = DICE_TIP) -> str:
    """Only the first explains itself, and carries the tip."""
    assert mission.contest
    what = report.name_of(mission.contest, mission.party.skill)
    side = f"for {what}" if mission.faces is None else f"against {what}, which scores {score(mission.faces)}"
    if mission.faces == ():
        side += " with no dice"
    asked, faces = f"Roll {spell_pool(mission.dice)} {side}.", f'"{_example(mission.dice)}"'
    faces = f"each face, like {faces}" if len(mission.dice) > 1 else f"the face, like {faces}"
    if not (mission.successes or mission.exhausted) and mission.faces is None:
        return f'{asked} Type {faces}, or "roll" and I will. {tip}'
    return f'{asked} Type {faces if len(mission.dice) > 1 else "it"}, or "roll".'


def read(mission: Mission, line: Line) -> list[PoolRoll]:
    assert mission.contest
    dice = mission.dice
    line = _without_the_roller(mission, line.rewritten(_SLANG))
    if line.has("reroll|rerolls"):
        raise Illegal("The rules have no second roll (E2). If a face was mistyped, type undo.")
    if line.has(r"(?:have|has|got|own|only) (?:\w+ )?\d+ (?:\w+ )?(?:die|dice)(?! .*\d)"):
        raise Ambiguous(f"That sounds like how many dice you have, and not what they show. {DICE_TIP}")
    if line.has(rf"(?:{URGING}) (?:[^\d.!]+ )?\d+"):
        raise Ambiguous("That sounds like a wish. Once the dice have fallen, type what they show.")
    # The word list knows a die as a number with a sign before it.
    line = line.rewritten([(r"d(\d{1,3})", r"# \1")]).certain(is_number).rewritten([(r"# (\d+)", r"d\1")])
    if not line.numbers:
        raise Unreadable(f"I need {count(len(dice), 'face')}, for {spell_pool(dice)}.")
    _check_whose(mission, mission.contest, line)
    faces = _in_order(_spread(_labelled(line), line, dice), dice)
    tens = [10 if (face, sides) == (0, 10) else face for face, sides in zip(faces, dice, strict=False)]
    if len(dice) == len(faces) == 1 and dice[0] < faces[0] <= household_dice.ORDINARY:
        recipe = household_dice.recipe(dice[0])
        raise Illegal(f"A d{dice[0]} shows 1 to {dice[0]}, not {faces[0]}. Is yours an ordinary die? {recipe}")
    return [PoolRoll(mission.contest.who, (*tens, *faces[len(dice) :]))]


def _example(dice: Pool) -> str:
    return " ".join(str(sides * 3 // 4 or 1) for sides in dice)


def _without_the_roller(mission: Mission, line: Line) -> Line:
    """In "Zoë got 3", Zoë is no member of the team but whoever is holding the die."""

    def is_at_the_table(word: str) -> bool:
        if name := line.roster.name(word):
            return name not in mission.party.people
        in_the_team = any(name in mission.party.people for name in line.roster.resembling(word))
        return word.removesuffix("'s").isalpha() and not (line.knows(word) or word in _NO_ROLLER or in_the_team)

    def unnamed(match: re.Match[str]) -> str:
        # Anything at all can be or have a number, so after those two verbs only a capital marks a person.
        is_a_thing = match["kept"] in ("is", "has") and match["roller"] in re.findall(r"\w+", line.typed)
        return match["kept"] if is_at_the_table(match["roller"]) and not is_a_thing else match[0]

    line = line.rewritten(
        [
            (rf"(?:(?<=^)|(?<=and )|(?<=[,.!] ))(?P<roller>\S+) (?:just )?(?P<kept>{_THROWS})", unnamed),
            (r"(?P<kept>\d+) (?:for|from) (?P<roller>\S+)(?= and| [,.!]|$)", unnamed),
        ]
    )
    strangers = [word for word in line.tokens if is_at_the_table(word)]
    if len(strangers) == 1 and len(line.tokens) == len(line.numbers) + 1 > 1 and not line.names:
        faces = " ".join(map(str, line.numbers))
        raise Unreadable(f'I do not know {excerpt(strangers[0])}. If that is the roll, type only "{faces}".')
    return line


def _check_whose(mission: Mission, contest: Contest, line: Line) -> None:
    names = line.names
    if names and not set(names) <= {contest.who, contest.member}:
        raise Illegal(f"This roll is {contest.who}'s.")
    if names and contest.who not in names and contest.stage is Stage.ASSIST and not line.has(r"(?:for|helping) \S"):
        raise Illegal(f"This roll is {contest.who}'s, who has stepped in for {contest.member}.")
    if mission.faces is None and line.has(_OPPOSITION):
        raise Illegal(f"One pool at a time: {contest.who}'s comes first, and then its opposition.")
    if len(line.numbers) > 1 and line.has("total|totals|totalling|sum|altogether|combined|together"):
        raise Ambiguous("Dice are not added up here: a pool scores its highest die (E1). Please give only the faces.")


def _labelled(line: Line) -> list[_Face]:
    """Reads "9 on the d12", "d12 9", "9 3" and "d12 and d4: 9 and 3"."""
    on_a_die = rf"\b(\d+) {_ON} d(\d{{1,3}})\b"
    placed = [_Face(int(sides), int(pips)) for pips, sides in re.findall(on_a_die, line.text)]
    loose = re.findall(rf"\b(?:{_DIE}|\d+)\b", re.sub(on_a_die, "", line.text))
    dice = [int(token[1:]) for token in loose if not token.isdigit()]
    faces = [int(token) for token in loose if token.isdigit()]
    if not dice:
        return placed + [_Face(None, pips) for pips in faces]
    if len(dice) == len(faces):
        return placed + [_Face(sides, pips) for sides, pips in zip(dice, faces, strict=True)]
    if len(dice) > len(faces) or loose[0].isdigit() or not loose[-1].isdigit():
        raise Ambiguous("I cannot tell which face is on which die.")
    # "d12 9, the d4s 3 and 1": a die's name holds until the next one.
    sides = dice[0]
    for token in loose:
        if token.isdigit():
            placed.append(_Face(sides, int(token)))
        else:
            sides = int(token[1:])
    return placed


def _spread(labelled: list[_Face], line: Line, dice: Pool) -> list[_Face]:
    """One face may stand for several dice: "both 3", or "4 on the d6 and 1 on each d2"."""
    if len(labelled) >= len(dice) or not line.has("both|all|each"):
        return labelled
    if len(labelled) == 1 and labelled[0].sides is None:
        return labelled * (2 if line.has("both") else len(dice))
    return [face for face in labelled for _ in range(max(dice.count(face.sides), 1))]


def _in_order(labelled: list[_Face], dice: Pool) -> list[int]:
    """Named dice take their places, and the other faces fill the gaps in the order given."""
    if len(labelled) != len(dice):
        return [face.pips for face in labelled]
    placed: dict[int, int] = {}
    for sides, pips in sorted(labelled, key=lambda face: face.sides is None):
        free = [place for place, die in enumerate(dice) if place not in placed and sides in (None, die)]
        if not free:
            raise Illegal(f"The dice to roll are {listing(f'd{die}' for die in dice)}, with no d{sides} to spare.")
        placed[free[0]] = pips
    return [placed[place] for place in range(len(dice))]
