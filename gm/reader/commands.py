"""Reads what every table understands, whatever the game: undo, a hand-over of the dice, and questions."""

from gm.core.errors import Illegal
from gm.core.request import Need, Request
from gm.core.talk import Phrase
from gm.reader.line import Found, Line
from gm.reader.meaning import Floor, HandOver, Question, Undo
from gm.reader.mentions import DOUBTS, Standing, retracted_before, standing_of


def undo_in(line: Line) -> Undo | None:
    for found in line.find_all("undo"):
        if _is_meant(line, found, "undo") and not line.of(line[range(found.parts["verb"].start)]).find(
            "undo.own_words"
        ):
            words = line.words(found)
            return Undo(int(words.get("lines", ["1"])[0]), next(iter(words.get("NAME", ())), None))
    return None


def hand_over_in(line: Line, floor: Floor, request: Request) -> HandOver | None:
    for found in line.find_all("hand_over.sure"):
        if (
            _is_meant(line, found, "hand_over")
            and found.span.start >= retracted_before(line)
            and _fits(line, found, request)
        ):
            if request.need is Need.CHOICE and line.is_a_tale:
                return None
            if request.need is Need.CHOICE:
                raise Illegal("It is not time for dice yet.")
            own = line.of(line.tokens[found.parts["verb"].start : found.span.stop])
            if foreign := own.around(0, f"{request.kind}.foreign"):
                raise Illegal(foreign.says)
            words = line.words(found)
            mine = floor.me if own.find("hand_over.mine_too") and len(floor.me) == 1 else ()
            names = () if request.pooled or words.get("GROUP") else [*mine, *words.get("NAME", ())]
            return HandOver(list(dict.fromkeys(names)), keeps_rolling=found.says == "all")
    return None


def _is_meant(line: Line, found: Found, kind: str) -> bool:
    return standing_of(line, found.parts["verb"].start, [kind], (Standing.NEVER, *DOUBTS)) is Standing.LOOSE


def _fits(line: Line, found: Found, request: Request) -> bool:
    """ "Roll 2d6" is a hand-over only where those are the dice that are asked for."""
    words = line.words(found)
    dice = {f"{many}d{sides}" for sides in request.dice for many in ("", request.dice.count(sides))}
    return set(words.get("DIE", ())) <= dice and words.get("dice", []) in ([], [str(len(request.dice))])


def foreign_die(line: Line, request: Request) -> str | None:
    """The "d20" of "Ada 7 on a d20". A pool's own dice are checked where it is read."""
    named = [line.tokens[at].text for at in line.where("DIE")] if request.dice and not request.pooled else []
    return next((die for die in named if die.partition("d")[2] not in map(str, request.dice)), None)


def command_in(line: Line, floor: Floor) -> Question | None:
    """A topic by itself, as in "status" or "show me the map", needs no question mark."""
    bare = line.without("COURTESY").rewritten("asking.to_see")
    is_a_keyword = len(bare.tokens) == 1
    topics = [phrase_of(bare, found, floor) for found in bare.match_all("topics", *["questions"] * is_a_keyword)]
    return Question(topics) if topics and line.tokens else None


def question_in(line: Line, floor: Floor) -> Question | None:
    """Its topics may be none, and then the table does not know."""
    asked = [sentence for sentence in line.sentences if line.of(line[sentence]).find("asking.signs")]
    question = line.of(token for sentence in asked for token in line[sentence]).without("END")
    topics = [phrase_of(question, found, floor) for found in question.first_of_each("questions")] if asked else []
    topics += [phrase_of(line, found, floor) for found in line.first_of_each("statements")]
    return Question(topics) if asked or topics else None


def phrase_of(line: Line, found: Found, floor: Floor) -> Phrase:
    words = line.words(found, range(len(line.tokens)))
    return Phrase(found.says, words, floor.me if line.has("ME") else (), floor.columns)
