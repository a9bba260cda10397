"""A chat at one game's table, at the turn that its token names."""

import secrets
from dataclasses import dataclass, replace
from itertools import takewhile

from anyio import to_thread

from gm.core.game import AnyGame
from gm.core.text import one_line
from gm.reader import is_assent
from gm.server.chat import markdown, speech
from gm.server.chat.speech import Speech
from gm.server.chat.tokens import Signer, Token
from gm.server.room import Room
from gm.server.service import Service
from gm.server.visitors import digest, seal_for
from gm.table.envelope import Envelope
from gm.table.questions import story_so_far
from gm.table.reply import Reply
from gm.table.store import NoSuchGame
from gm.table.table import Table

_FROM_A_CHAT = "chat:"


@dataclass(frozen=True, slots=True)
class Sitting:
    service: Service
    room: Room
    game: AnyGame
    signer: Signer
    turn: int

    @classmethod
    async def under(cls, service: Service, game_id: str, seal: str) -> "Sitting":
        """At the game's latest turn."""
        room = service.rooms[game_id]

        def sit(table: Table) -> Sitting:
            return cls(service, room, table.game, Signer(game_id, seal, table.seed), len(table.history.records) - 1)

        return await room.use(sit)

    @classmethod
    async def by_token(cls, service: Service, token: Token) -> "Sitting | None":
        """None for a token that this server never gave, or whose game is gone."""
        if token.game_id is None:
            return None
        for seal in await to_thread.run_sync(service.seals.of_game, token.game_id):
            try:
                sitting = await cls.under(service, token.game_id, seal)
            except NoSuchGame:
                return None
            if sitting.signer.signed(token) and token.turn <= sitting.turn:
                return replace(sitting, turn=token.turn)
        return None

    @classmethod
    async def by_id(cls, service: Service, game_id: str) -> "Sitting":
        """For the machine's owner, who may open any of its games. Raises NoSuchGame."""
        await to_thread.run_sync(service.store.load, game_id)
        if not (known := await to_thread.run_sync(service.seals.of_game, game_id)):
            known = [seal_for(secrets.token_hex())]
            await to_thread.run_sync(service.seals.attach, known[0], game_id)
        return await cls.under(service, game_id, known[0])

    async def latest(self) -> "Sitting":
        return await self.under(self.service, self.room.id, self.signer.seal)

    async def look(self, note: str = "", with_recap: bool = False) -> Reply:
        def look(table: Table) -> Reply:
            position = table.history.positions[self.turn]
            status = table.game.report.status(position.state)
            story = story_so_far(table.history, position, short=True) if with_recap else ""
            unchanged = replace(
                table.reply_to_turn(self.turn), changed=False, aside=False, facts=(), narration="", cue=None
            )
            return replace(unchanged, message=f"{story or note}\n{status}".strip())

        return await self.room.use(look, fresh=False)

    async def play(self, line: str, before: str | None = None) -> Reply:
        """The same line from the same turn has the same key, so it is applied once however often it is sent."""
        visitor = await to_thread.run_sync(self.service.visitors.find, self.room.id, self.signer.seal)
        key = self._key(f"{before} {line}" if before and is_assent(line) else line)
        envelope = Envelope(rights=visitor.rights, at=self.turn, sender=None, before=before, key=key)
        return await self.room.play(line, envelope)

    async def was_overtaken(self, line: str) -> bool:
        """Whether the game went on from this very turn in a browser or a terminal, and nowhere else."""

        def check(table: Table) -> bool:
            history = table.history
            if len(history.records) == self.turn + 1:
                return False
            later = self.service.store.records(table.id, self.turn + 1)
            by_chat = {record.turn: key for record, key, _ in later if key and key.startswith(_FROM_A_CHAT)}
            since = list(takewhile(lambda position: position.turn > self.turn, history.path(history.head)))
            leads_on = bool(since) and since[-1].previous == history.positions[self.turn].turn
            is_repeat = self._key(line) in by_chat.values()
            return leads_on and not is_repeat and not any(position.turn in by_chat for position in since)

        return await self.room.use(check, fresh=False)

    def speak(self, reply: Reply, *asides: str) -> Speech:
        token = self.signer.token(reply.turn if reply.changed else self.turn)
        heading = markdown.heading(self.game.rulebook.title, token)
        return speech.of_reply(heading, reply, self.room, self.game.name, asides)

    async def ways_on(self, address: str) -> str:
        """A hosted server's games open only by their code, and nobody there has its terminal."""
        if self.service.config.hosted:
            code = await to_thread.run_sync(self.service.visitors.code, self.room.id)
            return f"You can also [take a seat in the browser]({address}/#join={code})."
        link, command = f"{address}/#/game/{self.room.id}", f"fairtale resume {self.room.id}"
        return f"You can also play on [in the browser]({link}), or with `{command}`."

    def _key(self, line: str) -> str:
        return f"{_FROM_A_CHAT}{digest(f'{self.turn} {one_line(line)}')}"[:64]
