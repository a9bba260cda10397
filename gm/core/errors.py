"""Everything that can go wrong, worded for the person who will read it."""

from collections.abc import Mapping
from typing import ClassVar, Literal

RefusalKind = Literal["unreadable", "illegal", "ambiguous", "stale", "forbidden"]


class AuthorsMistake(Exception):
    """A game's code or data breaks the contract. It is a bug and not a player's doing, so it keeps its traceback."""


class FairtaleError(Exception):
    """The base of every error that is worded for a player."""


class SetupError(FairtaleError):
    """A game, a setting or a command was asked for in a way that cannot work."""


class Counteroffer(SetupError):
    """A set-up that does not add up, with the options that would mend it. A door that can ask, asks."""

    def __init__(self, working: str, question: str, options: Mapping[str, str]) -> None:
        super().__init__(f"{working} To play on, give {' and '.join(map('='.join, options.items()))}.")
        self.working, self.question, self.options = working, question, options


def install_advice(extra: str) -> str:
    """By path, since the name on the package index may be somebody else's."""
    return f'In Fairtale\'s folder, with its environment active, run: pip install ".[{extra}]"'


class BrokenGame(SetupError):
    """An installed game has failed. Its author's own error is the cause of this one."""


class StorageError(FairtaleError):
    """The saved games cannot be reached or written just now. Nothing was changed."""


class DamagedError(FairtaleError):
    """A file or a saved game fails its check."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Refusal(FairtaleError):
    """A line that changes nothing, and the reason."""

    kind: ClassVar[RefusalKind] = "illegal"


class Unreadable(Refusal):
    """The line was not understood."""

    kind = "unreadable"


class Illegal(Refusal):
    """The line was understood, and the rules forbid it."""


class Ambiguous(Refusal):
    """The line could mean more than one thing."""

    kind = "ambiguous"


class Stale(Refusal):
    """The line answers a request that the game has moved past."""

    kind = "stale"


class Forbidden(Refusal):
    """The line may be legal, but it is somebody else's to say."""

    kind = "forbidden"
