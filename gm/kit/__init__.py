"""All that an installed game needs of Fairtale. docs/adding-a-game.md is the guide.

These names are public and are kept. The modules beneath them are not.
"""

from collections.abc import Mapping, Sequence
from warnings import warn

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.kit.rules import Choice, Choose, Chose, Game, Over, Roll, Rolled, Table

__all__ = ["Choice", "Choose", "Chose", "Game", "Luck", "Over", "Roll", "Rolled", "SetupError", "Table", "check"]


def check(
    name: str, *, players: Sequence[str] = (), npcs: Sequence[str] = (), options: Mapping[str, int] | None = None
) -> None:
    """Runs the conformance suite on the installed game of that name, and raises an error at its first fault.

    By default it seats one player, and as many NPCs as the smallest table takes.
    """
    from gm.kit.game import wordings_never_used
    from gm.table.conformance import check_game

    played = check_game(name, players, npcs, {option: str(value) for option, value in (options or {}).items()})
    for key in sorted(wordings_never_used(played.game, played.setup) if played.game.story.phrasebook else ()):
        warn(f"phrasebook.toml words an event called {key}, and no game brought one.", stacklevel=2)
