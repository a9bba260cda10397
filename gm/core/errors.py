"""Everything that can go wrong, worded for the person who will read it."""


class FairtaleError(Exception):
    """The base of every error that Fairtale raises on purpose."""


class SetupError(FairtaleError):
    """A game, a setting or a command was asked for in a way that cannot work."""


def install_advice(extra: str) -> str:
    """By path, since the name on the package index may be somebody else's."""
    return f'In Fairtale\'s folder, with its environment active, run: pip install ".[{extra}]"'


class StorageError(FairtaleError):
    """The saved games cannot be reached or written just now. Nothing was changed."""


class DamagedError(FairtaleError):
    """A file or a saved game fails its check."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Refusal(FairtaleError):
    """A line that changes nothing, and the reason."""


class Unreadable(Refusal):
    """The line was not understood."""


class Illegal(Refusal):
    """The line was understood, and the rules forbid it."""


class Ambiguous(Refusal):
    """The line could mean more than one thing."""


class Stale(Refusal):
    """The line answers a request that the game has moved past."""
