"""Decides what a chat's last message is: a chore, a set-up, a way back to a game, or a line for the table."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm.core.errors import Refusal, SetupError
from gm.core.game import AnyGame
from gm.core.text import fold
from gm.games import game_to_explain, load_game
from gm.server.chat import chores
from gm.server.chat.conversation import MAX_TOKENS_TRIED, Conversation
from gm.server.chat.setting_up import SettingUp
from gm.server.chat.sitting import Sitting
from gm.server.chat.speech import Speech, plainly
from gm.server.chat.tokens import Token
from gm.server.service import Service
from gm.table.orders import split_start, wants_to_carry_on
from gm.table.store import NoSuchGame

_RESUME = re.compile(r"(?:fairtale )?resume(?: (?:the )?game)?(?: `?([a-z0-9-]{6,60})`?)?[.!]?")
_LOST = "The game that this chat was playing is not on this server. It may have been deleted."
_OVERTAKEN = "This game has gone on somewhere else, so your line was not played. Here is where it stands."


class Dialogue:
    def __init__(self, service: Service, address: str, model: AnyGame) -> None:
        """`model` is the game that is set up unless the chat names another."""
        self._service = service
        self._address = address
        self._model = model

    async def answer(self, chat: Conversation) -> Speech:
        """Whatever changes a game is done by the time this returns. Only words are left to the speech."""
        if chores.is_chore(chat.said):
            return await self._do_chore(chat.said)
        token, sitting = await self._place(chat.tokens)
        if asked := _RESUME.fullmatch(fold(chat.said[:100])):
            return await self._resume(asked[1], token, sitting)
        if sitting and token and not token.next_game:
            return await self._play(chat, sitting)
        if sitting and wants_to_carry_on(chat.said):
            return await self._resume(None, token, sitting)
        named = split_start(chat.said)[0]
        if not sitting and chat.tokens and chat.tokens[0].game_id:
            # Dice meant for the lost game, such as "Ada 7, Mira 9", must not be taken for a set-up.
            setting_up = self._setting_up(named, None, None)
            return await setting_up.answer(chat) if named else setting_up.ask(_LOST)
        return await self._setting_up(named, token, sitting).answer(chat)

    async def _place(self, tokens: Sequence[Token]) -> tuple[Token | None, Sitting | None]:
        """The latest token that is genuine. An unsigned one counts only in a chat that has had no game."""
        for token in tokens:
            if sitting := await Sitting.by_token(self._service, token):
                return token, sitting
        return next((token for token in tokens if token.game_id is None), None), None

    def _setting_up(self, named: str | None, token: Token | None, left: Sitting | None) -> SettingUp:
        name = named or (token and token.next_game) or self._model.name
        if left:
            here = left.signer.token(left.turn, name)
        else:
            here = replace(token, next_game=name) if token else Token.first(name)
        return SettingUp(self._service, self._address, load_game(name), here, has_asked=token is not None)

    async def _play(self, chat: Conversation, sitting: Sitting) -> Speech:
        if await sitting.was_overtaken(chat.said):
            sitting = await sitting.latest()
            return sitting.speak(await sitting.look(_OVERTAKEN if chat.said else ""))
        if not chat.said:
            return sitting.speak(await sitting.look("A picture counts only at set-up." if chat.attachments else ""))
        reply = await sitting.play(chat.said, chat.before)
        if reply.sequel:
            try:
                return await self._setting_up(sitting.game.name, None, sitting).rematch(sitting, reply.sequel, chat)
            except SetupError as error:
                return sitting.speak(replace(reply, message=f"{error} No new game has started."))
        is_answered = reply.is_recorded or game_to_explain(chat.said)
        named = reply.asks_to_start or (None if is_answered else split_start(chat.said)[0])
        if named and reply.over:
            return await self._setting_up(named, None, sitting).answer(chat)
        if named and not reply.asks_to_start:
            reply = await sitting.play(f"start {named}")  # The table says that its game is kept.
        if reply.quitting:
            saved = f"The game is saved, and `resume` returns to it. {await sitting.ways_on(self._address)}"
            return self._setting_up(None, None, sitting).ask(saved, "Or begin another.")
        return sitting.speak(reply)

    async def _resume(self, wanted: str | None, token: Token | None, here: Sitting | None) -> Speech:
        try:
            sitting = await self._saved_game(wanted, here)
        except Refusal as refusal:
            if here and token and not token.next_game:
                return here.speak(replace(await here.look(), message=f"{refusal} Nothing has changed."))
            return self._setting_up(None, token, here).ask(str(refusal))
        return sitting.speak(await sitting.look(with_recap=True))

    async def _saved_game(self, wanted: str | None, here: Sitting | None) -> Sitting:
        if here and wanted in (None, here.room.id):
            return await here.latest()
        if wanted is None:
            raise Refusal("This chat has had no game. Type resume and then a game's id, or a token from another chat.")
        if token := Token.read(wanted):
            if sitting := await Sitting.by_token(self._service, token):
                return sitting
            raise Refusal("That token opens no game on this server.")
        if self._service.config.hosted:
            raise Refusal("On a hosted server a game opens only by the token at the top of one of its replies.")
        try:
            return await Sitting.by_id(self._service, wanted)
        except NoSuchGame:
            raise Refusal("There is no saved game with that id.") from None

    async def _do_chore(self, said: str) -> Speech:
        """A chore quotes the chat, tokens and all."""
        token, sitting = await self._place(Token.all_in(said)[::-1][:MAX_TOKENS_TRIED])
        if sitting and token and not token.next_game:
            return plainly(chores.answer_chore(said, sitting.game, await sitting.look()))
        game = load_game(token.next_game) if token and token.next_game else self._model
        return plainly(chores.answer_chore(said, game, None))
