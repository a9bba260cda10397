"""What a door knows of a line, besides its words."""

from dataclasses import dataclass

from gm.table.rights import EVERY_RIGHT, Rights


@dataclass(frozen=True, slots=True, kw_only=True)
class Envelope:
    rights: Rights = EVERY_RIGHT
    speaker: str | None = None
    """The seat that "me" and a bare number stand for."""
    answering: int | None = None
    """The id of the request that the sender saw. A move is refused once the game has gone past it."""
    at: int | None = None
    """An earlier turn to branch from."""
    sender: str | None = ""
    """Tells apart the people at one table, so that a yes takes up only their own offer. None keeps no offer."""
    before: str | None = None
    """The sender's previous line, from a door whose lines may each reach another process."""
    key: str | None = None
    """Up to 64 characters. A line whose key has already changed the game gets that turn's reply again."""
