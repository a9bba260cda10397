"""The games, each loaded when it is first played."""

import re
from importlib import import_module
from typing import TYPE_CHECKING

from gm.core.errors import SetupError
from gm.core.text import excerpt, fold, listing

if TYPE_CHECKING:
    from gm.core.game import AnyGame

GAME_NAMES = (
    "age-shift",
    "receipt-wars",
    "expedition",
)


def load_game(name: str) -> "AnyGame":
    if not (known := _game_called(name)):
        raise SetupError(f"There is no game called {excerpt(name)}. Choose {listing(GAME_NAMES, 'or')}.")
    game: AnyGame = import_module(f"gm.games.{known.replace('-', '_')}.game").GAME
    return game


def game_to_start(typed: str) -> str | None:
    """The game that "play age-shift game" or "start the age-shift game" names."""
    asking = (
        r"(?:please |let'?s |i want to |can we )?(?:play|start|begin|new)(?: an?| the| our| my)?(?: new)?(?: game of)?"
    )
    return _game_in(rf"{asking} (.+?)(?: game)?(?:,? please)?", typed)


def game_to_explain(typed: str) -> str | None:
    """The game that "age-shift rules" names."""
    return _game_in(r"(?:show )?(?:the )?(.+?)(?: game)? rules", typed) or _game_in(r"rules (?:of |for )?(.+)", typed)


def _game_in(pattern: str, typed: str) -> str | None:
    match = re.fullmatch(pattern, " ".join(fold(typed[:100]).split()).strip('.!?" '))
    return _game_called(match[1]) if match else None


def _game_called(words: str) -> str | None:
    letters = re.sub(r"[\W_]", "", fold(words))
    return next((name for name in GAME_NAMES if name.replace("-", "") == letters), None)
