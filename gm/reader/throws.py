"""Reads what dice or coins showed: "a 4 and a 5", "HHTHTT", "9 on the d12"."""

from collections.abc import Sequence

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.request import Request, Tally
from gm.core.talk import Throw
from gm.core.text import count, excerpt, listing
from gm.reader.grammar import Token
from gm.reader.line import Line


def with_values(line: Line, tally: Tally) -> Line:
    """Each run of faces or coins as one VALUE, with a UNIT after it if it could be nothing else."""
    grammar = line.grammar
    counted = [at for at in line.where("NUM") if line.around(at, "counted")]
    line = line.replacing({range(at, at + 1): [grammar.token(line.tokens[at].text, "COUNT")] for at in counted})
    values = {}
    for run in line.find_all(f"{tally}.runs"):
        parts = tuple(line[run.span])
        unit = [grammar.token("", "UNIT")] * any(token.is_a("TELLING") for token in parts)
        values[run.span] = [grammar.token(" ".join(token.text for token in parts), "VALUE", parts), *unit]
    return line.replacing(values)


def one_throw(run: Line, request: Request) -> Throw:
    if request.tally is Tally.FACES:
        faces = _faces(run, request.dice)
        return Throw(max(faces), faces)
    if request.tally is Tally.HEADS:
        return Throw(_heads(run, len(request.dice)))
    if not (way := (run := run.without("ARTICLE")).match("total.ways")):
        raise Unreadable(f"I cannot read {_quoted(run)} as one roll.")
    faces, total = (tuple(_numbers(run[way.parts.get(part, range(0))])) for part in ("faces", "total"))
    return Throw(total[0] if total else sum(faces), faces)


def several_throws(run: Line, request: Request) -> list[Line]:
    """The run as a list of rolls for several seats, if it is nothing more than that."""
    items = [found.span for found in run.find_all(f"{request.tally}.items")]
    rest = run.replacing(dict.fromkeys(items, ()))
    is_a_list = all(token.is_a("JOINT") for token in rest.tokens)
    sizes = {len(dice) for dice in (request.dice, *request.own_dice.values())}
    is_one_toss = run.has("COINS") and any(len(token.text) not in sizes for token in run.tokens)
    return [run.of(run[item]) for item in items] if is_a_list and not is_one_toss else []


def _numbers(tokens: Sequence[Token]) -> list[int]:
    return [int(token.text) for token in tokens if token.is_a("NUM")]


def _quoted(run: Line) -> str:
    return excerpt(" ".join(token.text for token in run.tokens))


def _heads(run: Line, coins: int) -> int:
    sides: list[tuple[str, int]] = []
    shown = ""
    for found in run.find_all("heads.counts"):
        if "many" in found.parts:
            many = run[found.parts["many"]][0]
            side = run[found.parts["side"]][0].text[0] if "side" in found.parts else "h"
            sides.append((side, coins if many.text == "all" else int(many.text)))
        else:
            shown += "".join(token.text if token.is_a("COINS") else token.text[0] for token in run[found.span])
    if len(counts := dict(sides)) < len(set(sides)) or (len(sides) > len(counts) and not run.has("SIDE")):
        raise Ambiguous(f"I see more than one number in {_quoted(run)}.")
    heads, tails = (counts.get(side, 0) + shown.count(side) for side in "ht")
    if (shown or len(counts) > 1 or tails > coins) and heads + tails != coins:
        raise Illegal(f"A toss is {coins} coins, and I count {count(heads + tails, 'coin')} there.")
    return coins - tails if tails or "t" in counts else heads


def _faces(run: Line, dice: Sequence[int]) -> tuple[int, ...]:
    """Named dice take their places, and the other faces fill the gaps in the order given."""
    named = _with_their_dice(run)
    if len(named) < len(dice) and run.has("EACH"):
        named = [(sides, pips) for sides, pips in named for _ in range(dice.count(sides) if sides else len(dice))]
    if len(named) != len(dice):
        return tuple(pips for _, pips in named)
    placed: dict[int, int] = {}
    for sides, pips in sorted(named, key=lambda face: not face[0]):
        if (free := next((at for at, die in enumerate(dice) if at not in placed and sides in (0, die)), None)) is None:
            raise Illegal(f"The dice to roll are {listing(f'd{die}' for die in dice)}, with no d{sides} to spare.")
        placed[free] = 10 if (pips, dice[free]) == (0, 10) else pips
    return tuple(placed[at] for at in range(len(dice)))


def _with_their_dice(run: Line) -> list[tuple[int, int]]:
    """Each face with the sides of its die, or with 0. "9 on the d12", "d12 9" and "d12 and d4: 9 and 3" all name it."""
    run = run.rewritten("faces.turned_round")
    dice = [int(token.text.partition("d")[2]) for token in run.tokens if token.is_a("DIE")]
    faces = _numbers(run.tokens)
    if len(dice) == len(faces):
        return list(zip(dice, faces, strict=True))
    if len(dice) > len(faces):
        raise Ambiguous("I cannot tell which face is on which die.")
    named, sides = [], 0
    for token in run.tokens:
        sides = dice.pop(0) if token.is_a("DIE") else sides
        named += [(sides, pips) for pips in _numbers([token])]
    return named
