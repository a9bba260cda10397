"""The games, built in and installed, each loaded when it is first played."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from gm.core.errors import BrokenGame, SetupError
from gm.core.text import excerpt, fold, listing, one_line

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from gm.core.game import AnyGame

BUILT_IN = ("age-shift", "receipt-wars", "expedition")
ENTRY_POINT_GROUP = "fairtale.games"
GOOD_NAME = r"[a-z][a-z0-9-]{0,29}"


def load_game(name: str) -> "AnyGame":
    if not (known := _game_called(name)):
        raise SetupError(f"There is no game called {excerpt(name)}. Choose {listing(game_names(), 'or')}.")
    if known in BUILT_IN:
        game: AnyGame = import_module(f"gm.games.{known.replace('-', '_')}.game").GAME
        return game
    if isinstance(loaded := _load_installed(known), BrokenGame):
        raise loaded
    return loaded


def game_names() -> tuple[str, ...]:
    """Even of those that will turn out to be broken. Nothing is loaded."""
    return (*BUILT_IN, *_installed()[0])


def playable_names() -> tuple[str, ...]:
    return tuple(name for name in game_names() if name in BUILT_IN or not isinstance(_load_installed(name), BrokenGame))


def troubles() -> Iterator[str]:
    """A sentence for each installed game that cannot be played."""
    found, misnamed = _installed()
    yield from (str(loaded) for loaded in map(_load_installed, found) if isinstance(loaded, BrokenGame))
    yield from misnamed


def game_to_start(typed: str) -> str | None:
    """The game that "play age-shift game" or "start the age-shift game" names."""
    asking = (
        r"(?:please |let'?s |i want to |can we )?(?:play|start|begin|new)(?: an?| the| our| my)?(?: new)?(?: game of)?"
    )
    return _game_in(rf"{asking} (.+?)(?: game)?(?:,? please)?", typed)


def game_to_explain(typed: str) -> str | None:
    """The game that "age-shift rules" names."""
    return _game_in(r"(?:show )?(?:the )?(.+?)(?: game)? rules", typed) or _game_in(r"rules (?:of |for )?(.+)", typed)


@cache
def _installed() -> "tuple[dict[str, EntryPoint], list[str]]":
    """By name, and then the complaints about those whose name will not do."""
    from importlib.metadata import entry_points

    found: dict[str, EntryPoint] = {}
    misnamed = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: (each.name, each.value)):
        if not re.fullmatch(GOOD_NAME, entry.name):
            misnamed.append(_broken(entry, "Its name must be up to 30 small letters, digits and hyphens."))
        elif _letters(entry.name) in map(_letters, (*BUILT_IN, *found)):
            misnamed.append(_broken(entry, "Another game has that name."))
        else:
            found[entry.name] = entry
    return found, misnamed


@cache
def _load_installed(name: str) -> "AnyGame | BrokenGame":
    from gm.kit.game import assembled

    entry = _installed()[0][name]
    try:
        return assembled(name, entry.load())
    except (Exception, SystemExit) as error:  # Somebody else's code can fail in any way, and must spoil no other game.
        broken = BrokenGame(_broken(entry, f"{type(error).__name__}: {error}"))
        broken.__cause__ = error
        return broken


def _broken(entry: "EntryPoint", cause: str) -> str:
    return one_line(f"The installed game {excerpt(entry.name)}, from {entry.value}, cannot be played. {cause}")


def _game_in(pattern: str, typed: str) -> str | None:
    match = re.fullmatch(pattern, " ".join(fold(typed[:100]).split()).strip('.!?" '))
    return _game_called(match[1]) if match else None


def _game_called(words: str) -> str | None:
    """Looking for installed games takes time, which a built-in one is spared."""
    built_in = next((name for name in BUILT_IN if _letters(name) == _letters(words)), None)
    return built_in or next((name for name in _installed()[0] if _letters(name) == _letters(words)), None)


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", fold(words))
