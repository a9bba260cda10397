"""Works out whose number is whose in a line such as "me 7, a 4 and a 5 for Mira"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.talk.words import EVERYONE
from gm.core.text import listing, word_set

URGING = (
    rf"(?:come|go) on|gimme|give (?:{ME}|us)|(?:please|let it) be|let'?s get|you can|can {MARK} (?:have|get)|will|gonna"
)
"""A pattern for what goes before a number that is only wished for."""

_BREAKS = frozenset(",;.!—")
_HANDS_OVER = word_set("for from by")
_FOR_ALL = word_set("both each all apiece")


class Entry(NamedTuple):
    who: str | None
    """None when the line names nobody at all."""
    text: str
    """The tokens from the entry's first value to its last."""


@dataclass(slots=True)
class _Draft:
    owners: list[str]
    values: list[int] = field(default_factory=list)


def read_entries(line: Line, is_value: Callable[[str], bool], addressed: bool = False) -> list[Entry]:
    """Shares a line's values out among its names.

    `addressed` says that the prompt spoke to the first seat listed, so that a lone "I" is that seat.
    """
    line = line.certain(is_value)
    if line.has(r"(?:and|plus|&|\+)(?: an?)?$"):
        raise Unreadable("That line stops halfway.")
    if line.has(r"(?<!this )(?<!that )round \d+"):
        raise Ambiguous("That number sounds like a round's.")
    if line.has(r"^(?:and|plus|&|\+)(?: an?)? \d+(?: \W)*$") and len(line.waiting) < len(line.roster.names):
        raise Ambiguous("Whose is that? If it belongs with the last line, type undo and then give both together.")
    if len(line.waiting) > 1 and (sweeping := line.has(r"^(?:all|both) (\d+)(?: \W)*$")):
        raise Ambiguous(f'For each seat, type "everyone {sweeping[1]}". For one, use its name.')
    drafts = _drafts(line, is_value)
    if not any(draft.values for draft in drafts):
        raise Unreadable("I did not understand that.")
    drafts = [draft for draft in _values_first(drafts) if draft.values or set(draft.owners) - {ME}]
    named = {name for draft in drafts for owner in draft.owners if (name := line.roster.name(owner))}
    entries = []
    for draft in drafts:
        if not draft.values:
            raise Unreadable(f"I see {listing(filter(None, map(line.roster.name, draft.owners)))} without a number.")
        text = " ".join(line.tokens[draft.values[0] : draft.values[-1] + 1])
        entries += [Entry(who, text) for who in _owners(draft, line, named, len(drafts) == 1, addressed)]
    _refuse_repeats(entries)
    return entries


def default_seat(line: Line) -> str:
    """Whose an unnamed value is: the speaker's if the door knows one, else that of the first seat listed."""
    return line.speaker or line.waiting[0]


def who_is_me(line: Line, named: set[str], addressed: bool) -> str:
    if line.speaker:
        return line.speaker
    if len(line.humans) == 1:
        return line.humans[0]
    candidates = [name for name in line.humans if name in line.waiting and name not in named]
    if len(candidates) == 1 or (candidates and addressed and not named):
        return candidates[0]
    raise Ambiguous('I cannot tell who "I" is. Please use a name.')


def group_meant(line: Line) -> Sequence[str]:
    """Who "we", "they both" or "each" are among those awaited. Nobody, if the line speaks of no group."""
    people = [name for name in line.waiting if name in line.humans]
    group: Sequence[str] = line.waiting
    if line.has(r"we(?:'\w+)?|us") and len(line.humans) > 1:
        group = people
    if not (_FOR_ALL & set(line.tokens) and line.has(r"we(?:'\w+)?|us|them|they(?:'\w+)?|each")):
        if len(people) > 1 and line.has(r"we(?:'\w+)?") and not line.speaker:
            raise Ambiguous('Is that for all of you? Say "we all", or use a name.')
        return ()
    if not group or (line.has("both") and len(group) > 2):
        raise Ambiguous("I cannot tell who that is. Please use names.")
    return group


def _drafts(line: Line, is_value: Callable[[str], bool]) -> list[_Draft]:
    drafts = [_Draft([])]
    run: list[int] = []  # Values since the last name or break. "for Mira" can still claim them.
    closed = False
    for at, token in enumerate(line.tokens):
        current = drafts[-1]
        if is_value(token):
            if closed:
                drafts.append(current := _Draft([]))
            current.values.append(at)
            run, closed = [*run, at], False
        elif token in _BREAKS:
            run = []
        elif token == ME or token in EVERYONE or line.roster.name(token):
            before = line.tokens[at - 1] if at else ""
            if run and before in _HANDS_OVER:
                del current.values[-len(run) :]
                drafts.append(_Draft([token], run))
                closed = True
            elif before in ("and", "&") and _joins(line, at, current):
                current.owners.append(token)
            else:
                drafts.append(_Draft([token]))
                closed = False
            run = []
    return [draft for draft in drafts if draft.owners or draft.values]


def _joins(line: Line, at: int, current: _Draft) -> bool:
    """ "Ada and Bo take 2", or "2 for Ada and Bo" with nothing after it."""
    follows_a_name = at >= 2 and line.tokens[at - 2] in current.owners
    return follows_a_name and (not current.values or set(line.tokens[at + 1 :]) <= _BREAKS | _FOR_ALL)


def _values_first(drafts: list[_Draft]) -> list[_Draft]:
    """ "7 Ada, 5 Mira": every value stands before its name."""
    if drafts[0].owners or drafts[-1].values or drafts[-1].owners == [ME]:
        return drafts
    if all(len(draft.values) == 1 for draft in drafts[:-1]):
        return [_Draft(after.owners, draft.values) for draft, after in pairwise(drafts)]
    return drafts


def _owners(draft: _Draft, line: Line, named: set[str], alone: bool, addressed: bool) -> list[str | None]:
    if len(draft.owners) > 1 and len(draft.values) > 1 and not _FOR_ALL & set(line.tokens):
        raise Ambiguous("I cannot tell which number is whose. Please put each after its name.")
    if EVERYONE & set(draft.owners):
        return list(line.waiting)
    if alone and not draft.owners and len(draft.values) == 1 and (group := group_meant(line)):
        return list(group)
    if not draft.owners:
        if not alone and default_seat(line) not in line.humans:
            raise Ambiguous("One of those numbers has no name. Please put each after its name.")
        return [None if alone else default_seat(line)]
    return [line.roster.name(owner) or who_is_me(line, named, addressed) for owner in draft.owners]


def _refuse_repeats(entries: list[Entry]) -> None:
    names = [entry.who for entry in entries]
    for name in names:
        if names.count(name) > 1:
            raise Illegal(f"{name} is in that line twice.")
