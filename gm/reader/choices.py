"""Finds the choices in a line, by what tells the request's options apart: a number, a seat or a word."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from gm.core.errors import Ambiguous, Illegal
from gm.core.request import Request
from gm.core.talk import Option
from gm.core.text import listing
from gm.reader.line import Line
from gm.reader.meaning import Floor, parts_of, values_of
from gm.reader.mentions import DOUBTS, UNSURE, Heard, Standing, retracted_before, standing_of, weighed
from gm.reader.owners import Owners

Clue = str | int

_OPTIONS_LISTED = 4


def clues_of(option: Option) -> set[Clue]:
    return {*parts_of(option.moves[0]), *option.also}


class Menu:
    """The options of all who are awaited, and the places where a line speaks of them."""

    def __init__(self, line: Line, floor: Floor) -> None:
        self.options = {who: floor.talk.options(floor.state, who) for who in floor.waiting}
        offered = [option for options in self.options.values() for option in options]
        values = {value for option in offered for value in parts_of(option.moves[0])}
        self.takes_numbers = any(isinstance(value, int) for value in values)
        self.takes_seats = not values.isdisjoint(floor.names)
        self.words = {value for value in values if isinstance(value, str)} - set(floor.names)
        self._also = {clue for option in offered for clue in option.also}
        self._line = line

    def mentions(self) -> Iterator[tuple[int, str]]:
        """Each place, with the group of sections that judges it."""
        for at, token in enumerate(self._line.tokens):
            if token.is_a("NUM"):
                yield at, "number" if self.takes_numbers else "detail"
            elif token.is_a("TARGET") and self.takes_seats:
                yield at, "seat"
            elif not token.is_a("NAME") and (token.text in self.words or token.text in self._also):
                yield at, "word" if self.words else "seat"

    def clue(self, at: int, chooser: str) -> Clue | None:
        line, token = self._line, self._line.tokens[at]
        if token.is_a("NUM"):
            return int(token.text)
        if token.is_a("TARGET") and not token.is_a("NAME"):
            return self._referent(at, chooser)
        theirs = token.text in self.words and line.around(at, "word.theirs")
        is_own = theirs and "whose" in theirs.parts and line[theirs.parts["whose"]][0].text == chooser
        return f"their {token.text}" if theirs and not is_own else token.text

    def _referent(self, at: int, chooser: str) -> str | None:
        """Whom "him" or "you" stands for: the last one named, or else the next."""
        line = self._line
        others = [place for place in line.where("NAME") if line.tokens[place].text != chooser]
        called = [place for place in others if place in line.sentence(at) and line.around(place, "vocatives")]
        nearest = (
            (called if line.tokens[at].is_a("YOU") else []) or [place for place in others if place < at][-1:] or others
        )
        return line.tokens[nearest[0]].text if nearest else None


def choices_in(line: Line, floor: Floor, request: Request) -> Heard | None:
    menu = Menu(line, floor)
    if (listed := _in_seat_order(line, floor, menu)) is not None:
        return listed
    kinds = dict(menu.mentions())
    standings = {at: standing_of(line, at, (request.kind, kind)) for at, kind in kinds.items()}
    objects = [at for at in line.where("NAME") if menu.takes_seats and _is_only_named(line, at, floor)]
    owners = Owners(line, floor, [at for at in kinds if kinds[at] != "seat" or not menu.words], objects)
    for at in [at for at in kinds if kinds[at] == "seat"]:
        # Names are everywhere in roleplay, so one that no phrase marks out is no stray.
        if owners.is_subject(at) or standings[at] is Standing.LOOSE:
            standings[at] = Standing.NEVER if standings[at] is not Standing.UNSURE else standings[at]
        elif standings[at] is Standing.BARE and line.is_a_tale and not menu.words:
            standings[at] = Standing.LIKELY if line.has("TOPIC") else Standing.NEVER
    standings |= {
        at: Standing.NEVER for at in objects if menu.words and standings[at] not in (Standing.SURE, Standing.UNSURE)
    }
    standings |= {at: Standing.NEVER for at in kinds if kinds[at] == "word" and standings[at] is Standing.LOOSE}
    meant = weighed(line, standings)
    if any(standings[at] is Standing.SURE and kinds[at] != "seat" for at in meant) and line.is_a_tale:
        meant = {at: sure and standings[at] is not Standing.BARE for at, sure in meant.items()}
    said: dict[str, list[int]] = defaultdict(list)
    for at in meant:
        # Somebody who was only in the sentence before, and has no choice to make, is part of the scenery.
        named = [who for who in owners.of(at, addressed=True) if who in floor.waiting or owners.is_close(at)]
        for who in named or [floor.speaker or floor.waiting[0]]:
            said[who].append(at)
    # An aim alone is no choice, and in a tale the NPCs swing and boast as well.
    said = {who: places for who, places in said.items() if not menu.words or any(kinds[at] == "word" for at in places)}
    if line.is_a_tale:
        said = {who: places for who, places in said.items() if who in floor.waiting}
    heard = [_choice(line, floor, menu, who, {at: meant[at] for at in places}) for who, places in said.items()]
    moves = [move for each in heard for move in each.moves]
    return Heard(moves, all(each.sure for each in heard)) if moves else None


def declined_in(line: Line, floor: Floor, request: Request) -> Heard | None:
    """The option that has nothing to choose, such as a pass, if it is on offer and the line takes it."""
    who, section = floor.speaker or floor.waiting[0], f"{request.kind}.declining"
    offered = floor.talk.options(floor.state, who) if section in line.grammar.rules and who in floor.waiting else ()
    for option in (each for each in offered if not clues_of(each)):
        for found in line.find_all(section):
            at = found.parts["verb"].start
            if at >= retracted_before(line) and standing_of(line, at, [], DOUBTS) is Standing.LOOSE:
                return Heard(option.moves, not any(each.span.start > at for each in line.find_all("misgivings")))
    return None


def _in_seat_order(line: Line, floor: Floor, menu: Menu) -> Heard | None:
    """Several bare numbers go to the humans in seat order, if there is one for each."""
    numbers = [int(line.tokens[at].text) for at in line.where("NUM")]
    if not (menu.takes_numbers and len(numbers) > 1 and line.match("number.lists")):
        return None
    if len(numbers) != len(floor.waiting) or floor.speaker:
        raise Ambiguous(f"I see more than one number for {floor.speaker or floor.waiting[0]}.")
    return Heard([pick(menu.options[who], {number}) for who, number in zip(floor.waiting, numbers, strict=True)], True)


def _is_only_named(line: Line, at: int, floor: Floor) -> bool:
    """In "Bo, speed", Bo is the target unless Bo has a choice to make."""
    may_choose = line.tokens[at].text in floor.waiting
    return bool(line.around(at, "seat.aimed_at" if may_choose else "seat.leading"))


def _choice(line: Line, floor: Floor, menu: Menu, who: str, places: dict[int, bool]) -> Heard:
    if who not in menu.options:
        npc = f"{who} is an NPC, and makes their own choices."
        raise Illegal(f"I am not waiting for {who} just now." if who in floor.humans else npc)
    options = menu.options[who]
    if any(sure for at, sure in places.items() if not menu.words or line.tokens[at].is_a("CHOICE")):
        places = {at: sure for at, sure in places.items() if sure}
    elif menu.words:
        places = dict.fromkeys(places, False)
    clues = {clue for at in places if (clue := menu.clue(at, who)) is not None}
    is_sure = any(places.values())
    if line.is_a_tale and not menu.words and len(clues) > 1 and not fitting(options, clues):
        clues, is_sure = {clue for clue in [menu.clue(max(places), who)] if clue}, False
    if not clues and len(options) > 1:
        return Heard((), False)
    if menu.takes_seats and clues.isdisjoint(floor.names) and menu.words:
        named = _others_named(line, floor, who, next(iter(places)))
        named = {name: sure for name, sure in named.items() if sure} or named
        if len(named) == 1 and (len(fitting(options, clues)) > 1 or not line.is_a_tale):
            clues, is_sure = {*clues, *named}, is_sure and all(named.values())
    return Heard([pick(options, clues)], is_sure)


def _others_named(line: Line, floor: Floor, chooser: str, at: int) -> dict[str, bool]:
    """The seats that a line names without aiming at them, each with whether it is surely the target."""
    named: dict[str, bool] = {}
    for place in line.where("NAME"):
        if (name := line.tokens[place].text) != chooser and place >= retracted_before(line):
            if standing_of(line, place, ["seat"], [Standing.UNSURE]) is Standing.UNSURE:
                raise Ambiguous(UNSURE)
            is_close = place in line.sentence(at) or not line.is_a_tale or bool(line.around(place, "vocatives"))
            if not line.around(place, "any.unreal"):
                named[name] = named.get(name, False) or is_close
    return named


def fitting(options: Sequence[Option], clues: Collection[Clue]) -> list[Option]:
    return [option for option in options if clues_of(option) >= set(clues)]


def pick(options: Sequence[Option], clues: Collection[Clue]) -> Any:
    """The one move that fits. Where none does, the move as it was said, so that the engine can give its reason."""
    if len(found := fitting(options, clues)) == 1:
        return found[0].moves[0]
    strange = [clue for clue in clues if not fitting(options, [clue])]
    nearest = fitting(options, set(clues) - set(strange))
    if not found and len(strange) == 1 and nearest:
        move = nearest[0].moves[0]
        alike = [name for name, value in values_of(move).items() if type(value) is type(strange[0])]
        if alike and getattr(move, alike[0]) not in clues:
            return replace(move, **{alike[0]: strange[0]})
    found = found or [option for option in options if not clues_of(option).isdisjoint(clues)]
    lines = [f'"{option.line}"' for option in (found if len(found) > 1 else options)[:_OPTIONS_LISTED]]
    raise Ambiguous(f"I cannot tell which you mean. Say one, such as {listing(lines, 'or')}.")
