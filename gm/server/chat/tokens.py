"""The token at the top of each reply. A chat app sends no conversation id, so this is all that finds a position."""

import hmac
import re
from dataclasses import dataclass, replace

from gm.core.luck import Seed
from gm.games import GOOD_NAME, playable_names
from gm.table.opening import ID_LETTERS, drawn_id

SIGNATURE_LENGTH = 14
"""In letters of 27 kinds, which makes 66 bits."""

_WRITTEN = (
    rf"(?:new|(?P<game_id>[{ID_LETTERS}]{{6}})-(?P<turn>0|[1-9][0-9]{{0,6}}))"
    rf"(?:-(?P<next_game>{GOOD_NAME}))?-(?P<signature>[{ID_LETTERS}]{{{SIGNATURE_LENGTH}}})"
)
_IN_A_REPLY = re.compile(rf"`{_WRITTEN}`")


@dataclass(frozen=True, slots=True)
class Token:
    game_id: str | None = None
    """None before the chat's first game. Such a token opens nothing, so its signature is only drawn at random."""
    turn: int = 0
    next_game: str | None = None
    """The game being set up, while the chat is at no table."""
    signature: str = ""

    @classmethod
    def first(cls, next_game: str) -> "Token":
        return cls(None, 0, next_game, drawn_id(SIGNATURE_LENGTH))

    @classmethod
    def all_in(cls, reply: str) -> list["Token"]:
        return list(filter(None, map(cls._of, _IN_A_REPLY.finditer(reply))))

    @classmethod
    def read(cls, written: str) -> "Token | None":
        match = re.fullmatch(_WRITTEN, written.strip("` "))
        return match and cls._of(match)

    @classmethod
    def _of(cls, match: re.Match[str]) -> "Token | None":
        if match["next_game"] not in (None, *playable_names()):
            return None
        return cls(match["game_id"], int(match["turn"] or 0), match["next_game"], match["signature"])

    def __str__(self) -> str:
        place = f"{self.game_id}-{self.turn}" if self.game_id else "new"
        return "-".join(filter(None, (place, self.next_game, self.signature)))


@dataclass(frozen=True, slots=True)
class Signer:
    """Signs one game's tokens. The seed is revealed at the end, so the key also holds a seal that never is."""

    game_id: str
    seal: str
    seed: Seed

    def token(self, turn: int, next_game: str | None = None) -> Token:
        unsigned = Token(self.game_id, turn, next_game)
        luck = self.seed.at(self.seal, unsigned)
        return replace(unsigned, signature="".join(luck.pick(ID_LETTERS) for _ in range(SIGNATURE_LENGTH)))

    def signed(self, token: Token) -> bool:
        return hmac.compare_digest(str(token), str(self.token(token.turn, token.next_game)))
