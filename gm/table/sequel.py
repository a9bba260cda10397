"""Reads a wish for the next game: the same again, with changes, or from this position with a house rule."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gm.core.errors import Illegal, Refusal, SetupError
from gm.core.house_rules import menu
from gm.core.text import fold, listing, one_line
from gm.core.wishes import Upload, Wishes, name_of
from gm.reader import read
from gm.reader.house_rules import HEADING, options_asked_for
from gm.reader.meaning import Floor, Meaning, Question, Remark, Suggestion
from gm.reader.seats import MAX_SETUP_LENGTH, read_sentence
from gm.table.history import History, Position
from gm.table.orders import Order, order_from

_POLITELY = r"\W*(?:(?:yes|yay|ok|okay|please|let'?s|(?:can|could|shall) we|we want to)\W+)*"
_AGAIN = re.compile(
    rf"{_POLITELY}(?:(?:play )?(?:again|same again|same as before)|"
    r"(?:have |play )?(?:(?:a )?rematch|another (?:game|one)))"
    r"(?:\W+please)?(?:\W*$|[,:.] (?P<after>.+)| (?:with |but |(?=without ))(?P<with>.+))",
    re.IGNORECASE,
)
_CARRY_ON = re.compile(rf"{_POLITELY}(?:carry on|continue|go on)(?: from here)? with (?P<with>.+)", re.IGNORECASE)
_QUESTION = re.compile(
    r"\W*(?:wh\w+|how|do|does|is|are|will|would)\b|(?!\W*(?:can|could|shall) we\b).*\?", re.IGNORECASE
)
_SOMETHING_NEW = re.compile(r"(?:(?:a|my|our) )?(?:new|different|another|fresh|other) [a-z]+\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Sequel:
    """A new game that a line asks for. That is for the door to begin, and the old one is kept."""

    setup: str = ""
    """What is to be different, as a set-up sentence."""
    flags: Wishes = field(default_factory=Wishes)
    """And as seats and options."""
    from_here: bool = False
    brings_something_new: bool = False
    """As in "play again with new receipts", which leaves the door to ask for them."""


def read_with_sequels(typed: str, floor: Floor, history: History, position: Position) -> Meaning | Sequel:
    """A move comes first, unless the line calls itself a house rule. Raises a Refusal."""
    line, refusal = one_line(typed[:MAX_SETUP_LENGTH]).replace("’", "'"), None
    try:
        meaning = read(typed, floor)
        is_a_question = isinstance(meaning, Question) and bool(meaning.topics)
        is_understood = not isinstance(meaning, Remark | Question | Suggestion) or (is_a_question and "?" in line)
        if is_understood and not (HEADING.search(line) or _CARRY_ON.fullmatch(line) or _AGAIN.fullmatch(line)):
            return meaning
    except Refusal as error:
        refusal = error
    if sequel := _sequel_in(line, history, position):
        return sequel
    _check_no_house_rule_is_wished(line, history, position, is_a_move_refused=isinstance(refusal, Illegal))
    if refusal:
        raise refusal
    return meaning


def _sequel_in(line: str, history: History, position: Position) -> Sequel | None:
    """Before the first move or after the last, a house rule can simply be asked for."""
    is_over, rulebook = position.request is None, history.game.rulebook
    is_between = is_over or position.previous is None
    if again := _AGAIN.fullmatch(line):
        changes = again["after"] or again["with"] or ""
        if is_between and _SOMETHING_NEW.fullmatch(changes) and history.game.seating.ask_anew:
            return Sequel(brings_something_new=True)
        if is_over or (is_between and again["with"]) or options_asked_for(changes, rulebook):
            return Sequel(changes)
    asked = _CARRY_ON.fullmatch(line)
    options, words = options_asked_for(asked["with"] if asked else line, rulebook), re.findall(r"\w+", fold(line))
    # "I pass" is a move at the wrong time, where "use the handicap" can be nothing but a wish.
    is_outright = HEADING.search(line) or all(option.partition("=")[0] in words for option in options)
    if options and is_outright and is_between and not (asked or _QUESTION.match(line)):
        return Sequel(", ".join(options), from_here=_can_carry_on(history, position))
    return (
        Sequel(", ".join(options), from_here=True) if options and asked and _can_carry_on(history, position) else None
    )


def _can_carry_on(history: History, position: Position) -> bool:
    return bool(position.request and _wishes_for(history, position, from_here=True))


def _check_no_house_rule_is_wished(line: str, history: History, position: Position, is_a_move_refused: bool) -> None:
    """A move that is refused, such as a pass, has its own reason."""
    book, wish, asked = history.game.rulebook, HEADING.split(line)[1:], _CARRY_ON.fullmatch(line)
    options = options_asked_for(asked["with"] if asked else line, book) if wish or not is_a_move_refused else []
    is_wished = options or (wish and re.search(r"\w", wish[0]))
    if not is_wished or (_QUESTION.match(line) and ":" not in line):
        return
    choices = menu(book.title, book.house_rules)
    if not book.house_rules:
        raise Illegal(f"I invent no rules, and {choices}")
    opening = (
        "A game keeps the rules that it began with." if options else "I invent no rules, and I have none like that."
    )
    example = next((rule for rule in book.house_rules if not rule.numbers), book.house_rules[0])
    wanted = ", ".join(options) or f"{example.option}={example.value}"
    aim, words = (
        ("carry on from this position", "carry on")
        if _can_carry_on(history, position)
        else ("start afresh", "play again")
    )
    how = f'To {aim} with {"it, say" if options else "one, say for instance"} "{words} with {wanted}"'
    raise Illegal(f"{opening} {choices}\n{how}. That begins a new game, and keeps this one.")


def order_for(sequel: Sequel, history: History, position: Position, uploads: Sequence[Upload] = ()) -> Order | None:
    """Everything that lays the new table, or None if the old set-up is simply to be used again. Raises SetupError."""
    seating = history.game.seating
    if (known := _wishes_for(history, position, sequel.from_here)) is None:
        if sequel.setup or sequel.from_here or sequel.flags != Wishes():
            raise SetupError("This game's rematch can change only who rolls. Set up a new game instead.")
        return None
    sentence = read_sentence(sequel.setup, seating.talk, history.game.rulebook)
    if uploads and not sentence.seats:
        sentence = read_sentence(listing(map(name_of, known.players)), seating.talk, history.game.rulebook)
    for seat in sentence.seats:
        seat.npc = seat.npc or fold(seat.name) in {fold(name_of(npc)) for npc in known.npcs}
    order = order_from(sentence, seating.talk, uploads)
    if order.seed is not None:
        raise SetupError("A rematch draws its own dice, so it takes no seed.")
    return replace(order, wishes=known.changed_by(order.wishes).changed_by(sequel.flags))


def _wishes_for(history: History, position: Position, from_here: bool) -> Wishes | None:
    """From here means from the latest position at which a game can begin, such as the opening of this round."""
    seating = history.game.seating
    if not from_here:
        return seating.asked_for(history.setup)
    return next(filter(None, (seating.carrying_on(each.state) for each in history.path(position))), None)


def how_to_begin(sequel: Sequel, history: History, position: Position) -> str:
    """For a door that stays at its table."""
    try:
        order = order_for(sequel, history, position)
    except SetupError as error:
        return str(error)
    if not (order and sequel.setup):
        return "A rematch is a new game. In this one you can still ask questions, or undo."
    wishes = order.wishes
    flags = {"--player": wishes.players, "--npc": wishes.npcs, "--option": map("=".join, wishes.options.items())}
    words = [word for flag, values in flags.items() for value in values for word in (flag, value)]
    return f"That takes a new game, which this begins:\n  {shlex.join(['fairtale', 'play', history.game.name, *words])}"
