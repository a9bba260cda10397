"""One answer in a chat, piece by piece: the facts at once, the story as it is told, and then what to type."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from gm.core.errors import StorageError
from gm.core.scene import split_closing_heading
from gm.server.chat import markdown
from gm.server.room import Room
from gm.table.reply import Reply

SECONDS_BETWEEN_SIGNS_OF_LIFE = 10

Speech = AsyncIterator[str]
"""An empty piece says only that more is coming."""


async def plainly(*blocks: str) -> Speech:
    yield "\n\n".join(filter(None, blocks))


async def of_reply(heading: str, reply: Reply, room: Room, game_name: str, asides: Sequence[str] = ()) -> Speech:
    # The standings above the prompt already say which round has opened.
    facts, _ = split_closing_heading(reply.facts)
    yield "\n\n".join([heading, *markdown.facts(facts)])
    lead = "\n\n> "
    async for prose in _narration(reply, room):
        yield prose and f"{lead}{markdown.escaped(prose)}"
        lead = " " if prose else lead
    if reply.awaiting:
        standings = [f"*{markdown.escaped(reply.glance)}*"] if reply.glance not in reply.message else []
        closing = [*standings, markdown.prompt(reply.awaiting.prompt)]
    else:
        closing = [
            markdown.prompt(f'The game is over. Ask a question, or type "play again" or "start the {game_name} game".')
        ]
    notices = [f"*{markdown.escaped(notice)}*" for notice in reply.notices]
    yield "\n\n".join(["", *notices, *markdown.message(reply.message), *asides, *closing])


async def _narration(reply: Reply, room: Room) -> Speech:
    """Follows a model's telling of this turn, even one that an earlier copy of the request began."""
    if not reply.changed or reply.turn not in room.tellings:
        if told := await _told_so_far(reply, room):
            yield told
        return
    shown, news = "", asyncio.Event()
    room.watchers.add(news)
    try:
        while True:
            news.clear()
            finished = reply.turn not in room.tellings
            told = await _told_so_far(reply, room)
            yield told[len(shown) :].strip()
            shown = max(shown, told, key=len)
            if finished:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), SECONDS_BETWEEN_SIGNS_OF_LIFE)
    finally:
        room.watchers.discard(news)


async def _told_so_far(reply: Reply, room: Room) -> str:
    if reply.repeated:
        with suppress(StorageError):
            return await room.use(lambda table: table.history.records[reply.turn].narration, fresh=False)
    return reply.narration
