"""A chat that is at no table: it asks who is playing, and lays the table once it has been told."""

import re
from contextlib import suppress
from dataclasses import replace

from anyio import to_thread

from gm.core.errors import Counteroffer, SetupError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.text import fold, listing
from gm.games import game_to_explain, load_game, playable_names
from gm.reader import is_assent
from gm.reader.seats import Sentence, read_sentence
from gm.server.chat import attachments, markdown
from gm.server.chat.conversation import Conversation
from gm.server.chat.sitting import Sitting
from gm.server.chat.speech import Speech, plainly
from gm.server.chat.tokens import Token
from gm.server.room import Room
from gm.server.service import Service
from gm.server.visitors import seal_for
from gm.table.documents import split_pasted
from gm.table.opening import arranged
from gm.table.orders import order_from, order_in_words, split_start
from gm.table.sequel import Sequel

_MOST_ALIKE_CHATS = 200
_GO_AHEAD = re.compile(r"(?:yes|ok|okay|go|go ahead|let'?s go|begin|start|ready|defaults?)\W*")
_RULES = re.compile(r"(?:(?:show|what are)(?: me)? )?(?:the )?(?:rules|rulebook)\W*|how (?:do|to) (?:\w+ )?play\b.*")


class SettingUp:
    def __init__(self, service: Service, address: str, game: AnyGame, token: Token, has_asked: bool) -> None:
        """`has_asked` says that the last reply asked who is playing, so that bare words may be names."""
        self._service = service
        self._address = address
        self._game = game
        self._talk = game.seating.talk
        self._token = token
        self._has_asked = has_asked
        self._heading = markdown.heading(game.rulebook.title, token)

    async def answer(self, chat: Conversation) -> Speech:
        named, said = split_start(await to_thread.run_sync(self._meant, chat))
        words = fold(chat.said[:100])
        if explained := game_to_explain(chat.said) or (self._game.name if _RULES.fullmatch(words) else None):
            return self.ask(*markdown.message(load_game(explained).rulebook.in_full()))
        seal = await to_thread.run_sync(self._seal, chat)
        if game_id := await to_thread.run_sync(self._service.seals.game_of, seal):
            return await self._reopen(game_id, seal)
        try:
            said, contents = self._sentence_and_documents(said, chat)
            sentence = read_sentence(said, self._talk, self._game.rulebook)
            if contents or self._is_set_up(sentence, said, named):
                return await self._lay(sentence, contents, seal)
        except Counteroffer as offer:
            return plainly(self._heading, *markdown.message(offer.working), markdown.prompt(offer.question))
        except SetupError as error:
            return self.ask(*markdown.message(f"{error} No game has started."))
        if self._has_asked and not named:
            return self.ask("No game is running yet.")
        others = listing((f"`start the {name} game`" for name in playable_names() if name != self._game.name), "or")
        welcome = "" if named else f"No game is running yet. For another game than this, type {others}."
        return self.ask(*markdown.message(self._game.rulebook.premise), welcome)

    async def rematch(self, sitting: Sitting, sequel: Sequel, chat: Conversation) -> Speech:
        """Raises SetupError."""
        _, contents = self._sentence_and_documents("", chat)
        if sequel.brings_something_new and not contents:
            raise SetupError(
                f'Say "play again" with {self._talk.brought} attached, or "play again, {self._talk.examples[0]}".'
            )
        seal = seal_for(str(self._token), "rematch", sequel.setup, sequel.from_here, chat.attachments, chat.documents)
        if game_id := await to_thread.run_sync(self._service.seals.game_of, seal):
            return await self._reopen(game_id, seal)
        uploads = await attachments.read_all(self._service, self._game.name, contents)
        return await self._open(
            await self._service.rooms.rematch(sitting.room, sequel, None, uploads, sitting.turn), seal
        )

    def ask(self, *before: str) -> Speech:
        upload = " Or attach a photo for each name." if self._game.seating.read_upload else ""
        question = markdown.prompt(f"{self._talk.question}{upload}{' For example:' * bool(self._talk.examples)}")
        return plainly(self._heading, *before, question, markdown.examples(self._talk.examples))

    def _meant(self, chat: Conversation) -> str:
        """A yes to a counteroffer stands for the set-up that got it, mended."""
        if chat.before and is_assent(chat.said):
            with suppress(SetupError):
                try:
                    arranged(self._game, order_in_words(self._game, chat.before).wishes, Seed.new())
                except Counteroffer as offer:
                    return ". ".join([chat.before, *map("=".join, offer.options.items())])
        return chat.said

    def _seal(self, chat: Conversation) -> str:
        """A table is laid once for each question and answer, so regenerating its opening draws no new dice.

        A first message has no token to tell it from a new chat's, so it finds its game only until that has had a move.
        """
        said = (chat.said, chat.attachments, chat.documents)
        for repeat in range(0 if self._has_asked else _MOST_ALIKE_CHATS):
            game_id = self._service.seals.game_of(seal := seal_for(self._game.name, repeat, *said))
            if game_id is None or not self._service.store.has_turn(game_id, 1):
                return seal
        return seal_for(str(self._token), *said)

    def _sentence_and_documents(self, said: str, chat: Conversation) -> tuple[str, list[bytes]]:
        if not self._game.seating.read_upload:
            return said, []
        said, pasted = split_pasted(said)
        texts = [text.encode(errors="replace") for text in (*chat.documents, *pasted)]
        return said, [*map(attachments.content_of, chat.attachments), *texts]

    def _is_set_up(self, sentence: Sentence, said: str, named: str | None) -> bool:
        if sentence.unmistakable or self._is_an_example(said):
            return True
        if self._has_asked and _GO_AHEAD.fullmatch(fold(said)):
            sentence.seats.clear()
            return True
        return self._has_asked and not named and sentence.only_names

    def _is_an_example(self, said: str) -> bool:
        """An example may ask for the game as it comes, and so hold no name or number to know it by."""
        return _gist(said) in map(_gist, self._talk.examples)

    async def _lay(self, sentence: Sentence, contents: list[bytes], seal: str) -> Speech:
        order = order_from(sentence, self._talk, await attachments.read_all(self._service, self._game.name, contents))
        if not sentence.seats and (self._talk.needs or self._game.seating.read_upload):
            raise SetupError("Say who is playing.")
        return await self._open(await self._service.rooms.start(self._game, order, self._token.game_id), seal)

    async def _open(self, room: Room, seal: str) -> Speech:
        rooms, seals = self._service.rooms, self._service.seals
        if not await to_thread.run_sync(seals.attach, seal, room.id):
            # A copy of this request was quicker.
            await rooms.delete(room.id)
            game_id = await to_thread.run_sync(seals.game_of, seal)
            return await self._reopen(game_id or room.id, seal)
        sitting, opening = await Sitting.under(self._service, room.id, seal), await room.open()
        return sitting.speak(opening, await sitting.ways_on(self._address))

    async def _reopen(self, game_id: str, seal: str) -> Speech:
        sitting = await Sitting.under(self._service, game_id, seal)
        opening = await sitting.room.use(lambda table: table.opening())
        return sitting.speak(replace(opening, repeated=True), await sitting.ways_on(self._address))


def _gist(words: str) -> str:
    return fold(words).strip(" .!").removeprefix("the ")
