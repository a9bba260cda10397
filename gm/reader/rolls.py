"""Finds the rolls in a line, and gives each to its seat."""

from collections.abc import Iterator, Sequence

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.request import Request, Tally
from gm.core.talk import Throw
from gm.core.text import listing
from gm.reader.line import Line
from gm.reader.meaning import Floor, parts_of
from gm.reader.mentions import Heard, Standing, standing_of, weighed
from gm.reader.owners import Owners
from gm.reader.throws import one_throw, several_throws, with_values


def kinds_of(request: Request) -> tuple[str, ...]:
    return request.kind, request.tally, "roll"


def rolls_in(line: Line, floor: Floor, request: Request) -> Heard | None:
    may_mend, line = bool(line.find("correction.outright")), with_values(line, request.tally)
    standings = {at: standing_of(line, at, kinds_of(request)) for at in line.where("VALUE")}
    if not (meant := weighed(line, standings)):
        return None
    parallel = [at for at, each in standings.items() if each is Standing.PARALLEL]
    owners = Owners(line, floor, [*meant, *parallel])
    # One sure roll vouches for the others that have a name, however they are put: "and Bo grunts his way to 2".
    if any(meant.values()) and not request.pooled:
        served = {name for at in meant for name in owners.of(at)}
        meant |= {at: False for at in parallel if set(owners.of(at)) & set(floor.waiting) - served}
    if request.pooled and sum(len(line.of(line.tokens[at].parts).where("NUM")) for at in meant if meant[at]) >= len(
        request.dice
    ):
        meant = {at: sure for at, sure in meant.items() if sure}
    if not line.is_a_tale:
        _check_whole(line, owners, list(meant))
    if request.tally is Tally.FACES:
        throws = [(request.who[0], _pool(line, request, owners, list(meant)))]
    else:
        throws = list(_shared_out(line, floor, request, owners, sorted(meant)))
    if line.is_a_tale:  # It may go over rolls that are in already.
        throws = [each for each in throws if each[0] in floor.waiting] or throws
    names = [who for who, _ in throws]
    if len(names) > len(set(names)) and not line.is_a_tale and all(map(owners.is_named, meant)):
        raise Illegal(f"{max(names, key=names.count)} is in that line twice.")
    is_sure = any(meant.values()) and all(sure or owners.is_named(at) for at, sure in meant.items())
    # The first seat gets a roll that has no name only if the sentence has not been about somebody else.
    is_sure &= request.pooled or not any(
        line.around(at, "roll.after_a_name") for at in meant if not owners.is_named(at)
    )
    moves = [floor.talk.thrown(floor.state, who, throw) for who, throw in dict(throws).items()]
    return Heard(moves, is_sure and not _gives_pause(line, floor, throws, may_mend))


def _gives_pause(line: Line, floor: Floor, throws: Sequence[tuple[str, Throw]], may_mend: bool) -> bool:
    """Whether it gives one seat two rolls, may be a correction that was not read, or may only echo the last roll."""
    if len({(who, throw.total) for who, throw in throws}) > len(dict(throws)):
        return True
    may_echo = line.has("WORD") and not line.has("THROWS") and len({throw.total for _, throw in throws}) == 1
    latest = floor.entries()[: len(floor.names) if len(throws) > 1 else 1] if may_echo or may_mend else ()
    return any(may_mend or throws[0][1].total in parts_of(entry.move) for entry in latest)


def _check_whole(line: Line, owners: Owners, values: Sequence[int]) -> None:
    """One bad entry refuses the whole line."""
    if trouble := line.find("roll.broken"):
        raise Ambiguous(trouble.says)
    served = {name for at in values for name in owners.of(at)}
    bare = [line.tokens[at].text for at in line.where("NAME") if line.around(at, "roll.listed")]
    if lacking := [name for name in bare if name not in served]:
        raise Unreadable(f"I see {listing(lacking)} without a number.")


def _pool(line: Line, request: Request, owners: Owners, values: Sequence[int]) -> Throw:
    """Several people may hold a die each, and so may somebody who has no seat."""
    if request.humans and any(owners.name_beside(at) in {*request.party} - {*request.who} for at in values):
        raise Illegal(f"This roll is {request.who[0]}'s.")
    if request.humans and any(line.around(at, "faces.opposed") for at in values):
        raise Illegal(f"One pool at a time: {request.who[0]}'s comes first, and then its opposition.")
    runs = dict.fromkeys(line.tokens[at].parts for at in values) if len(request.dice) == 1 else None
    parts = runs or [line.tokens[at].parts for at in values]
    return one_throw(line.of(token for run in parts for token in run), request)


def _shared_out(
    line: Line, floor: Floor, request: Request, owners: Owners, values: Sequence[int]
) -> Iterator[tuple[str, Throw]]:
    for at in values:
        run = line.of(line.tokens[at].parts)
        seats = owners.of(at) or _unnamed(line, at, floor, request, is_alone=len(values) == 1)
        items = several_throws(run, request) if len(seats) > 1 else []
        if len(items) > 1 and line.around(at, "roll.alike"):
            items = []
        if len(items) > 1 and (
            len(items) != len(seats) or (_may_be_faces(items, request) and line.tokens[at - 1].is_a("NAME"))
        ):
            raise Ambiguous(f"I see {len(items)} rolls for {len(seats)} seats. Please put each after its name.")
        for who, item in zip(seats, items if len(items) > 1 else [run] * len(seats), strict=True):
            yield who, one_throw(item, request.of(who))


def _unnamed(line: Line, at: int, floor: Floor, request: Request, is_alone: bool) -> Sequence[str]:
    """Bare numbers are the first seat's roll, or else every seat's in order."""
    first = floor.speaker or floor.waiting[0]
    if not is_alone and first not in floor.humans and len(floor.waiting) > 1:
        raise Ambiguous("One of those numbers has no name. Please put each after its name.")
    items = several_throws(line.of(line.tokens[at].parts), request)
    if len(items) < 2 or len(floor.waiting) == 1 or floor.speaker or not is_alone:
        return [first]
    if not _may_be_faces(items, request):
        return floor.waiting
    if len(floor.waiting) > len(items) and (line.is_a_tale or line.of(line.tokens[at].parts).has("ARTICLE")):
        return [first]
    faces = "+".join(item.tokens[0].text for item in items)
    raise Ambiguous(f"Is that {first}'s dice, or a total for each? Type {faces}, or use names.")


def _may_be_faces(items: Sequence[Line], request: Request) -> bool:
    if request.tally is not Tally.TOTAL or len(items) != len(request.dice):
        return False
    return all(len(item.tokens) == 1 and int(item.tokens[0].text) <= max(request.dice) for item in items)
