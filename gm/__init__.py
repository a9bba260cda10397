"""Fairtale: a game master that cannot cheat.

    with gm.start("age-shift", "Ada 30, with Mira 25 and Bram 41 as NPCs") as table:
        print(table.say("I'll try for two"))

These names and those of `gm.kit` are the whole public surface. They load at first use, since the command passes
through here too.
"""

TYPE_CHECKING = False  # Type checkers know this name, and importing `typing` takes time.
if TYPE_CHECKING:
    from gm.library import (
        GAMES,
        Awaiting,
        DamagedError,
        FairtaleError,
        Reply,
        SetupError,
        StorageError,
        Table,
        resume,
        rules,
        start,
    )

__all__ = [
    "GAMES",
    "Awaiting",
    "DamagedError",
    "FairtaleError",
    "Reply",
    "SetupError",
    "StorageError",
    "Table",
    "resume",
    "rules",
    "start",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'gm' has no attribute {name!r}")
        from gm import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
