"""A game as one visitor sees it."""

from typing import Literal

from fastapi import Request, Response

from gm.server import shapes
from gm.server.access import let_browser_watch
from gm.server.service import Service
from gm.server.visitors import Visitor, digest
from gm.table.table import Table


def company(table: Table, visitor: Visitor) -> shapes.Company:
    """Where the whole cast is the game's own, people may adopt any of them."""
    cast, rights = table.history.cast(), visitor.rights
    has_humans = any(character.human for character in cast)

    def holder(name: str) -> Literal["you", "host", "guest"] | None:
        if name not in visitor.holders:
            return None
        return "you" if name in rights.seats else "host" if visitor.holders[name].host else "guest"

    seats = [
        shapes.Seat(
            name=character.name,
            human=character.human,
            voice=character.voice,
            about=character.described or character.about,
            pronoun=character.pronoun,
            claimable=character.human or not has_humans,
            holder=holder(character.name),
            yours=bool(rights.among([character.name])),
        )
        for character in map(table.history.staging.dressed, cast)
    ]
    return shapes.Company(host=visitor.host, seats=seats, scene=table.history.staging.scene)


def join_url(service: Service, request: Request, code: str) -> str:
    """The code is in the fragment, which a browser sends to nobody."""
    return f"{service.config.address or str(request.base_url).rstrip('/')}/#join={code}"


async def game_view(service: Service, request: Request, visitor: Visitor) -> shapes.Game:
    def view(table: Table) -> shapes.Game:
        header, code = table.history.header, service.visitors.code(table.id)
        position = shapes.Position.model_validate(table.look())
        position.turn = len(table.history.records) - 1
        return shapes.Game(
            **dict(company(table, visitor)),
            id=table.id,
            game=table.game.name,
            title=table.game.rulebook.title,
            dice=header.dice,
            seed_hash=header.seed_hash,
            seed_chosen=table.seed.chosen,
            advice=[*table.game.seating.advice(table.history.setup), *table.staging_notes()],
            code=code,
            join_url=join_url(service, request, code),
            position=position,
        )

    return await service.rooms[visitor.game_id].use(view)


async def admit(service: Service, request: Request, response: Response, game_id: str, host: bool) -> shapes.Admission:
    token = await service.threads.run(service.visitors.admit, game_id, host)
    visitor = await service.threads.run(service.visitors.find, game_id, digest(digest(token)))
    request.state.game_id = game_id
    let_browser_watch(request, response, game_id, token)
    return shapes.Admission(**dict(await game_view(service, request, visitor)), token=token)
