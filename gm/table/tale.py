"""A game as a Markdown tale to keep."""

from collections.abc import Iterator

from gm.core.markdown import markdown_text
from gm.core.scene import split_closing_heading
from gm.table.history import History


def tale_lines(history: History) -> Iterator[str]:
    """The game as it finally went, without the turns that were undone."""
    yield f"# {history.game.rulebook.title}\n"
    yield f"*{markdown_text(history.header.started[:10])}*\n"
    for position in reversed(list(history.path(history.head))):
        facts, next_round = split_closing_heading(history.game.report.facts(position.scene))
        for fact in facts:
            text = markdown_text(fact.text)
            yield f"\n## {text.rstrip('.')}\n" if fact.look == "heading" else f"- {text}"
        if narration := history.records[position.turn].narration:
            yield f"\n{markdown_text(narration)}\n"
        for heading in next_round:
            yield f"## {markdown_text(heading.text).rstrip('.')}\n"
