"""The requests that an app makes behind the player's back, for a title, suggestions or a tool. None moves a game."""

import json
import re
from collections.abc import Sequence

from gm.core.game import AnyGame
from gm.table.reply import Reply

_MOST_SUGGESTIONS = 5
_OPEN_WEBUI = "### Task:"
_WHICH_TOOL = ("History:\n", "Query: ")
_LIBRECHAT = re.compile(r"5-word-or-less title|\AAnalyze this conversation and provide", re.IGNORECASE)
_WANTED = re.compile(r'"(title|tags|follow_ups|queries|text|prompt)"|\b(title|tags|follow.ups?|queries)\b')


def is_chore(said: str) -> bool:
    return said.startswith((_OPEN_WEBUI, *_WHICH_TOOL)) or bool(_LIBRECHAT.search(said[:200]))


def answer_chore(said: str, game: AnyGame, position: Reply | None) -> str:
    """`position` is where the quoted chat stands, if it is at a table."""
    title = f"A game of {game.rulebook.title}"
    if said.startswith(_WHICH_TOOL):
        return json.dumps({"tool_calls": []})
    if not said.startswith(_OPEN_WEBUI):
        return title
    answers: dict[str, object] = {
        "title": f"🎲 {title}",
        "tags": ["Games", game.rulebook.title],
        "follow_ups": _suggestions(game, position),
        "queries": [],
        "text": "",
        "prompt": game.rulebook.premise,
    }
    # The quoted name of the field is surer than a word in the instructions, and the chat itself is no guide at all.
    mentions = _WANTED.findall(said[:10_000].partition("<chat_history>")[0])
    wanted = [quoted for quoted, _ in mentions if quoted] or [
        "follow_ups" if word.startswith("follow") else word for _, word in mentions
    ]
    return json.dumps({field: answers[field] for field in wanted[:1]}, ensure_ascii=False)


def _suggestions(game: AnyGame, position: Reply | None) -> Sequence[str]:
    """Open WebUI shows these as buttons, so each is a line that the game understands."""
    if position is None:
        return [*game.seating.talk.examples, f"{game.name} rules"]
    if position.awaiting is None:
        return [f"start the {game.name} game", "review" if game.analysis.solver else "status", "undo"]
    if options := position.awaiting.options.get(position.awaiting.who[0]):
        return [*(option.line for option in options), "hint"][:_MOST_SUGGESTIONS]
    return ["roll", "odds", "status"]
