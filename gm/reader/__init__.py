"""The one reader of every game. It decides once what a line means, by the wording in `prompts/talk/` and no model."""

from gm.core.decency import unfit_to_say
from gm.core.errors import Ambiguous, Illegal, Refusal, Unreadable
from gm.core.request import DiceMode, Need, Request
from gm.core.staging import Staging
from gm.core.talk import Phrase
from gm.core.text import one_line
from gm.reader.choices import choices_in, declined_in
from gm.reader.commands import command_in, foreign_die, hand_over_in, phrase_of, question_in, undo_in
from gm.reader.corrections import correction_in
from gm.reader.grammar import grammar_of
from gm.reader.line import Line
from gm.reader.meaning import Command, Floor, HandOver, Meaning, Moves, Question, Remark, Suggestion
from gm.reader.mentions import DOUBTS, UNSURE, Heard, Standing, standing_of
from gm.reader.orders import orders_in
from gm.reader.phrases import phrase_in
from gm.reader.remarks import remark_in
from gm.reader.rolls import rolls_in
from gm.reader.spelling import line_of
from gm.reader.staging import staging_in, staging_in_passing, with_names_for_epithets

MAX_LINE_LENGTH = 2000


def read(typed: str, floor: Floor) -> Meaning:
    """Raises a Refusal for a line that tries to be a move and cannot be read as one."""
    return _as_offered(typed, floor) or _read(typed, floor)


def _as_offered(typed: str, floor: Floor) -> Moves | None:
    """Scripts and buttons send the table's own words back, which need no reading."""
    if floor.request is None or not floor.waiting:
        return None
    if floor.request.need is Need.ROLL:
        return Moves(hand_over=HandOver()) if typed == "roll" else None
    who = floor.speaker or floor.waiting[0]
    options = floor.talk.options(floor.state, who) if who in floor.waiting else ()
    return next((Moves(option.moves) for option in options if option.line == typed), None)


def _read(typed: str, floor: Floor) -> Meaning:
    line, request = _line(typed, floor), floor.request
    if cause := unfit_to_say(typed, floor.names):
        raise Illegal(f"This tale is for all ages, so please say it without {cause}.")
    if staging := staging_in(line.typed, floor):
        return staging
    if whole := _as_a_whole(line.without("COURTESY"), floor) or correction_in(line, floor) or undo_in(line):
        return whole
    heard, hand_over = (_moves(line, floor, request), hand_over_in(line, floor, request)) if request else (None, None)
    if heard and request and (die := foreign_die(line, request)):
        raise Illegal(f"This roll has no {die} in it.")
    if heard and (boost := line.find("boosts")):
        raise Illegal(boost.says)
    if line.find("powers") and not (heard and heard.sure):
        return Remark("power")
    if heard.sure if heard else hand_over:
        return Moves(heard.moves if heard else (), hand_over, question_in(line, floor) if line.has("QUERY") else None)
    is_forbidden = request and len(line.tokens) == 1 and line.find(f"{request.kind}.forbidden")
    if not is_forbidden and (topic := command_in(line, floor)):
        return topic
    if heard:
        return Suggestion(Moves(heard.moves, hand_over))
    return _without_a_move(line, floor)


def is_assent(typed: str) -> bool:
    return len(typed) <= MAX_LINE_LENGTH and bool(line_of(typed, grammar_of(), (), {}).without("BREAK").match("assent"))


def _line(typed: str, floor: Floor) -> Line:
    if len(typed) > MAX_LINE_LENGTH:
        raise Unreadable(f"A line may be up to {MAX_LINE_LENGTH:,} characters long.")
    talk, state = floor.talk, floor.state
    text = one_line(" . ".join(filter(str.strip, typed.splitlines())))
    grammar = grammar_of(*talk.wording)
    line = line_of(with_names_for_epithets(text, floor, grammar), grammar, floor.names, talk.things(state))
    line.typed = text
    return line


def _as_a_whole(line: Line, floor: Floor) -> Meaning | None:
    if command := line.match("commands"):
        return Command("quit" if command.says == "quit" else "retell")
    if mode := line.match("who_rolls"):
        return DiceMode(mode.says)
    if floor.request and floor.talk.orders and (order := line.match(f"{floor.request.kind}.interruptions")):
        return Moves(floor.talk.orders(floor.state, [Phrase(order.says, {})]))
    return None


def _moves(line: Line, floor: Floor, request: Request) -> Heard | None:
    if request.need is not Need.CHOICE:
        return rolls_in(line, floor, request)
    plain = line.rewritten("proposals")
    if floor.talk.chooses_by_phrase:
        heard = phrase_in(plain, floor)
        return heard and Heard(heard.moves, heard.sure and plain is line)
    heard = orders_in(plain, floor) if floor.talk.orders else choices_in(plain, floor, request)
    if declined := declined_in(plain, floor, request):
        if heard and heard.sure:
            raise Ambiguous(UNSURE)
        heard = declined
    return heard and Heard(heard.moves, heard.sure and plain is line)


def _without_a_move(line: Line, floor: Floor) -> Question | Suggestion | Remark | Staging:
    request, question, remark = floor.request, question_in(line, floor), remark_in(line, floor)
    is_answered = bool(question and question.topics)
    is_of_the_tale = remark.kind in ("news", "look") and not is_answered
    if is_of_the_tale or (remark.to and remark.kind != "act" and (line.has("YOU") or not is_answered)):
        return remark
    if question and (is_answered or not (line.is_marked or remark.kind)):
        return question
    if remark.kind != "taunt" and (staging := staging_in_passing(line.typed, floor)):
        return staging
    if request is None and not remark.kind:
        raise Illegal("The game is over. You can still ask questions, or undo.")
    if request and request.need is Need.ROLL and line.find("hand_over.likely") and not line.has("NUM"):
        return Suggestion(Moves(hand_over=HandOver()))
    if request and (refusal := _refusal(line, floor, request, is_talk=remark.kind not in ("", "act"))):
        raise refusal
    return remark


def _refusal(line: Line, floor: Floor, request: Request, is_talk: bool) -> Refusal | None:
    """None for a line that does not try to be a move."""
    if line.is_marked or (line.is_a_tale and not line.find("attempts")):
        return None
    keys = line.where("ATTEMPT")
    foreign = next((found for at in keys if (found := line.around(at, f"{request.kind}.foreign"))), None)
    if hint := line.find(f"{request.kind}.forbidden") or foreign:
        return Illegal(floor.talk.answer(floor.state, phrase_of(line, hint, floor)) or hint.says)
    if any(standing_of(line, at, [], DOUBTS) is not Standing.LOOSE for at in keys):
        return Ambiguous(UNSURE)
    if is_talk and not any(line.tokens[at].is_a("NUM") or line.tokens[at].is_a("CHOICE") for at in keys):
        return None
    if hint := line.find(f"{request.kind}.hints", "hints"):
        return Unreadable(floor.talk.answer(floor.state, phrase_of(line, hint, floor)) or hint.says)
    return Unreadable("I heard no move in that.") if keys or not line.find("chatter") else None
