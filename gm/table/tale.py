"""A game as a Markdown tale to keep."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from gm.core.luck import Seed
from gm.core.markdown import markdown_text
from gm.core.scene import Fact, split_closing_heading
from gm.table import fairness
from gm.table.history import History, Position
from gm.table.log import Record

_WORDS_OF_ROLEPLAY = 4


def tale_lines(history: History, seed: Seed | None) -> Iterator[str]:
    """The game as it finally went, without the turns that were undone. `seed` is None until it has been revealed."""
    yield f"# {history.game.rulebook.title}\n"
    yield f"*{markdown_text(day_played(history))}*\n"
    for position in reversed(list(history.path(history.head))):
        yield from _turn(history, position)
    ending = "The end." if history.head.request is None else "To be continued."
    yield f"**{ending}** {markdown_text(history.game.report.glance(history.head.state))}\n"
    yield f"*{fairness.second_thoughts(history, len(history.records) - 1)} {fairness.proof(history, seed)}*"


def day_played(history: History) -> str:
    """In this machine's time zone."""
    with suppress(ValueError, OverflowError, OSError):
        day = datetime.fromisoformat(history.header.started).astimezone()
        return f"{day.day} {day:%B %Y}"
    return history.header.started[:10]


def _turn(history: History, position: Position) -> Iterator[str]:
    """A result is told by the story or, where there is none or it covers many rounds, by the facts."""
    record = history.records[position.turn]
    facts, next_round = split_closing_heading(history.game.report.facts(position.scene))
    is_held = position.request is not None and position.request_id != position.turn and position is not history.head
    yield from _said(history, record)
    if (not record.narration and not is_held) or sum(fact.look == "heading" for fact in facts) > 1:
        yield from (f"\n{_heading(f)}" if f.look == "heading" else f"- {markdown_text(f.text)}" for f in facts)
        yield from [""] * bool(facts)
    else:
        yield from (_heading(fact) for fact in facts[:1] if fact.look == "heading")
    yield from _told(record)
    yield from map(_heading, next_round)
    for aside in (history.records[turn] for turn in history.asides.get(position.turn, ())):
        yield from () if aside.staging else (*_said(history, aside), *_told(aside))


def _heading(fact: Fact) -> str:
    return f"## {markdown_text(fact.text).rstrip('.')}\n"


def _said(history: History, record: Record) -> Iterator[str]:
    """Talk and roleplay, but no bare move."""
    names = {character.name for character in history.cast()}
    words = [word for word in record.said.split() if word.strip(",.").isalpha() and word.strip(",.") not in names]
    if record.aside or len(words) >= _WORDS_OF_ROLEPLAY:
        yield f"> {markdown_text(record.said)}\n"


def _told(record: Record) -> Iterator[str]:
    return iter([f"{markdown_text(record.narration)}\n"] * bool(record.narration))
