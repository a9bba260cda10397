"""Reads a line that mends something already entered: "sorry, Mira's was an 8, not a 6"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from gm.core.errors import Ambiguous, Illegal
from gm.core.request import Need
from gm.core.talk import Throw
from gm.reader.choices import Menu, clues_of, fitting, pick
from gm.reader.grammar import Token
from gm.reader.line import Line
from gm.reader.meaning import Correction, Entry, Floor, Suggestion, parts_of, values_of
from gm.reader.mentions import Standing, standing_of
from gm.reader.orders import orders_in
from gm.reader.owners import Owners
from gm.reader.rolls import kinds_of
from gm.reader.spelling import line_of
from gm.reader.throws import one_throw, with_values

_NOT_MEANT = (Standing.NEVER, Standing.ASKED, Standing.UNSURE, Standing.FOREIGN)

Change = tuple[Entry, Any]


def correction_in(line: Line, floor: Floor) -> Correction | Suggestion | None:
    """The plainer its word of regret, the more readily a line is taken for one."""
    is_outright = bool(line.find("correction.outright"))
    is_hesitant = bool(line.find("correction.hesitant")) and not line.has("QUOTE")
    has_a_cue = is_outright or is_hesitant or bool(line.find("correction.faint"))
    is_at_the_orders = floor.talk.orders and floor.request and floor.request.need is Need.CHOICE
    if not (has_a_cue or (line.find("correction.possible") and not is_at_the_orders)) or line.find("correction.idle"):
        return None
    line = line.rewritten("proposals").rewritten("correction.idioms")
    for _, batch in groupby(floor.entries(), lambda entry: entry.request.place):
        entries = list(batch)
        is_contrast = _contrasts(line, entries)
        if not (has_a_cue or is_contrast or _restates(line, floor, entries[0])):
            continue
        if not (changes := [change for change in _changes(line, floor, entries) if not _is_the_same(*change)]):
            continue
        may_be_a_move = not is_outright and _may_be_a_move(line, floor, changes)
        # A second thought about a choice, once its dice have fallen, is far likelier to be the next choice.
        is_roll_for_roll = floor.request and floor.request.need is entries[0].request.need is Need.ROLL
        if may_be_a_move and not ((is_hesitant or is_contrast) and is_roll_for_roll):
            return None
        if sum(token.is_a("THIRD") for token in line.tokens) > 1 and len(line.where("NAME")) > 1:
            raise Ambiguous("I cannot tell whose is which. Please put each after its name.")
        if rolled := [entry for entry, _ in changes if not entry.by_a_person]:
            raise Illegal(f"I made that move for {rolled[0].move.who} myself, so it stands.")
        is_sure = (has_a_cue or is_contrast) and not may_be_a_move
        return Correction(changes) if is_sure else Suggestion(Correction(changes))
    return None


def _contrasts(line: Line, entries: Sequence[Entry]) -> bool:
    """Whether it sets a value against one that was entered: "Bo did not get 6, he got 3"."""
    entered = {str(value) for entry in entries for value in parts_of(entry.move)}
    return any(line[found.parts["old"]][0].text in entered for found in line.find_all("correction.contrasts"))


def _restates(line: Line, floor: Floor, entry: Entry) -> bool:
    """Whether it plainly gives, once more, a roll or a choice of the kind that `entry` is."""
    request = entry.request
    if request.pooled or (request.need is Need.CHOICE and floor.request and floor.request.need is Need.CHOICE):
        return False
    if request.need is Need.CHOICE:
        return not floor.talk.orders and bool(line.find(f"{request.kind}.restated"))
    line = with_values(line, request.tally)
    values = line.where("VALUE")
    if len(values) != 1 or not line.around(values[0], "correction.stated"):
        return False
    return standing_of(line, values[0], kinds_of(request)) in (Standing.SURE, Standing.BARE)


def _may_be_a_move(line: Line, floor: Floor, changes: Sequence[Change]) -> bool:
    """Whether the same words would answer the present request."""
    entry, now = changes[0][0], floor.request
    if now is None or (entry.is_held and entry.move.who not in floor.waiting):
        return False
    if now.need is Need.CHOICE:
        return entry.request.need is Need.CHOICE or not (line.has("THROWN") or line.has("SIDE"))
    line = with_values(line, now.tally)
    return any(standing_of(line, at, kinds_of(now), _NOT_MEANT) is Standing.LOOSE for at in line.where("VALUE"))


def _is_the_same(entry: Entry, move: Any) -> bool:
    old, new = values_of(entry.move), values_of(move)
    return entry.move.who == move.who and all(old.get(name) == value for name, value in new.items() if value != ())


def _changes(line: Line, floor: Floor, entries: Sequence[Entry]) -> Iterator[Change]:
    request = entries[0].request
    then = replace(floor, state=entries[-1].state, request=request, waiting=[entry.move.who for entry in entries])
    if request.need is not Need.CHOICE:
        yield from _rolls(line, then, entries)
    elif floor.talk.orders:
        # Once a turn has been played, its orders are history, and a new one is simply the next order.
        last_line = [entry for entry in entries if entry.turn == entries[0].turn]
        yield from _order(line, then, last_line) if entries[0].is_held else ()
    else:
        yield from _choices(line, then, [entry for entry in entries if entry.by_a_person])


def _old_and_new(line: Line, kinds: dict[int, Sequence[str]]) -> tuple[list[int], list[int]]:
    cut = max((found.span.start for found in line.find_all("correction.withdrawn")), default=0)
    meant = [at for at in kinds if standing_of(line, at, kinds[at], _NOT_MEANT) is Standing.LOOSE and at >= cut]
    old = [at for at in kinds if line.around(at, "correction.old")]
    return old, [at for at in meant if at not in old and not line.around(at, "correction.unreal")]


def _rolls(line: Line, floor: Floor, entries: Sequence[Entry]) -> Iterator[Change]:
    request, talk = entries[0].request, floor.talk
    is_outright, line = bool(line.find("correction.outright", "correction.contrasts")), with_values(line, request.tally)
    old, new = _old_and_new(line, dict.fromkeys(line.where("VALUE"), kinds_of(request)))
    owners = Owners(line, floor, [*old, *new])
    was = {int(part.text) for at in old for part in line.tokens[at].parts if part.is_a("NUM")}
    for at in new:
        owned = ([] if request.pooled else _owners_of(owners, place) for place in (at, *old))
        # In "I put Bo down as 9, but it was 4", the "I" is only whoever is typing.
        is_typist = not owners.is_beside(at) and is_outright
        named = (is_typist and _named_once(line)) or next(filter(None, owned), _named_once(line))
        theirs = [entry for entry in entries if not named or entry.move.who in named or request.pooled]
        theirs = [entry for entry in theirs if not was or len(new) > 1 or was & parts_of(entry.move)]
        if not named:
            theirs = [entry for entry in theirs if entry.turn == theirs[0].turn]
            theirs = [entry for entry in theirs if len(theirs) == 1 or [entry.move.who] == list(floor.me)]
        for entry in theirs[:1]:
            throw = one_throw(line.of(line.tokens[at].parts), entry.request.of(entry.move.who))
            if entry.request.pooled and len(throw.faces) < len(entry.request.dice):
                throw = _with_one_face_changed(entry, was, throw.total)
            yield entry, talk.thrown(entry.state, entry.move.who, throw)
    for at in old:
        if heir := line.around(at, "correction.reassigned"):
            seat = line[heir.parts["who"]][0]
            held = [entry for entry in entries if entry.is_held and was & parts_of(entry.move)]
            yield from (
                (each, replace(each.move, who=seat.text if seat.is_a("NAME") else owners.me())) for each in held[:1]
            )
    pair = [entry for entry in entries if len(entries) == 2 or entry.move.who in _everyone_named(line, floor)]
    if not new and len(pair) == 2 and line.find("correction.switched"):
        yield from ((one, replace(other.move, who=one.move.who)) for one, other in (pair, pair[::-1]))


def _with_one_face_changed(entry: Entry, was: set[int], face: int) -> Throw:
    faces = list(entry.move.faces)
    if len(places := [at for at, old in enumerate(faces) if old in was]) != 1:
        raise Ambiguous("Please give all the faces of that roll again.")
    faces[places[0]] = face
    return Throw(max(faces), tuple(faces))


def _choices(line: Line, floor: Floor, entries: Sequence[Entry]) -> Iterator[Change]:
    if not entries:
        return
    menu = Menu(line, replace(floor, waiting=[entry.move.who for entry in entries]))
    kinds = {at: (entries[0].request.kind, kind) for at, kind in menu.mentions() if kind != "detail"}
    old, new = _old_and_new(line, dict(kinds))
    objects = [at for at in line.where("NAME") if menu.takes_seats and line.tokens[at].text not in menu.options]
    owners = Owners(line, floor, [at for at in (*old, *new) if not line.tokens[at].is_a("NAME")], objects)
    new = [
        at
        for at in new
        if line.tokens[at].is_a("NUM") or not (owners.is_subject(at) or line.tokens[at].is_a("PRONOUN"))
    ]
    for entry in entries:
        who, options = entry.move.who, floor.talk.options(entry.state, entry.move.who)
        before = set(values_of(entry.move).values())
        was = {menu.clue(at, who) for at in old}
        is_latest = entry is next((each for each in entries if was <= set(values_of(each.move).values())), None)
        own = [at for at in new if who in _owners_of(owners, at) or (is_latest and not _owners_of(owners, at))]
        if (clues := {clue for at in own if (clue := menu.clue(at, who)) not in (None, who)}) and (
            was & before or not was
        ):
            clues = {clue for clue in clues - before if fitting(options, [clue])} or clues - before or clues
            # Whatever the line does not speak of stays as it was.
            nearest = sorted(fitting(options, clues), key=lambda option: -len(before & clues_of(option)))
            yield entry, nearest[0].moves[0] if nearest else pick(options, clues)


def _order(line: Line, floor: Floor, entries: Sequence[Entry]) -> Iterator[Change]:
    """The old order's own line, with the new words put in the places of their like."""
    old, new = _old_and_new(line, dict.fromkeys(line.where("DETAIL"), ("correction",)))
    talk, words = floor.talk, [line.tokens[at] for at in (*new, *old)]
    lines = [line_of(talk.line(each.move), line.grammar, floor.names, talk.things(each.state)) for each in entries]
    mentioned = {line.tokens[at].text for at in (*old, *new)}
    entry, was = max(zip(entries, lines, strict=True), key=lambda each: len(mentioned & _texts(each[1].tokens)))
    if not words or not line.find("correction.outright"):
        return
    then = replace(floor, state=entry.state)
    if not all(_likes(was, word) for word in words):
        # It is another sort of order altogether, which takes the old one's place.
        heard = orders_in(line, then) if line.find("retractions") else None
        yield from ((entry, move) for move in (heard.moves if heard and len(heard.moves) == 1 else ()))
        return
    changes = {}
    for word in (word for word in words if word.text not in _texts(was.tokens)):
        places = _likes(was, word)
        at = next((at for at in places if was.tokens[at].text in {line.tokens[each].text for each in old}), places[-1])
        changes[range(at, at + 1)] = [word]
    if changes and (heard := orders_in(was.replacing(changes).rewritten("correction.orders"), then)):
        yield entry, heard.moves[0]


def _likes(line: Line, word: Token) -> list[int]:
    sorts = word.labels & line.grammar.members("DETAIL")
    return [at for at, token in enumerate(line.tokens) if token.labels & sorts]


def _owners_of(owners: Owners, at: int) -> list[str]:
    """Where several people share a keyboard, "I" is only whoever is typing."""
    with suppress(Ambiguous):
        return owners.of(at)
    return []


def _texts(tokens: Sequence[Token]) -> set[str]:
    return {token.text for token in tokens}


def _everyone_named(line: Line, floor: Floor) -> set[str]:
    return {*(line.tokens[at].text for at in line.where("NAME")), *(floor.me if line.has("ME") else ())}


def _named_once(line: Line) -> list[str]:
    names = list(dict.fromkeys(line.tokens[at].text for at in line.where("NAME")))
    return names if len(names) == 1 else []
