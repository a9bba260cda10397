"""A game as one visitor sees it."""

import io
from typing import Literal

import segno
from fastapi import Request, Response

from gm.server import shapes
from gm.server.access import let_browser_watch
from gm.server.lobbies import Lobby
from gm.server.responses import Svg
from gm.server.service import Service
from gm.server.visitors import Visitor, digest, stored_form
from gm.table.rights import claimable
from gm.table.table import Table


def company(table: Table, visitor: Visitor) -> shapes.Company:
    history = table.history
    cast, rights = history.cast(), history.rights_of(visitor.rights)
    open_to_people, own = set(claimable(cast)), set(rights.among(each.name for each in cast))

    def holder(name: str) -> Literal["you", "host", "guest"] | None:
        if name not in visitor.holders:
            return None
        return "you" if name in visitor.rights.seats else "host" if visitor.holders[name].host else "guest"

    seats = [
        shapes.Seat(
            name=character.name,
            human=character.human,
            voice=character.voice,
            about=character.described or character.about,
            pronoun=character.pronoun,
            claimable=character.name in open_to_people,
            holder=holder(character.name),
            yours=character.name in own,
        )
        for character in map(history.staging.dressed, cast)
    ]
    leader, scene = table.game.seating.leader(history.setup), history.staging.scene
    return shapes.Company(host=visitor.host, seats=seats, scene=scene, leader=leader, next_lobby=visitor.next_lobby)


def join_url(service: Service, request: Request, code: str) -> str:
    """The code is in the fragment, which a browser sends to nobody."""
    return f"{service.config.address or str(request.base_url).rstrip('/')}/#join={code}"


def qr_code(address: str) -> Svg:
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return Svg(picture.getvalue())


def lobby_view(service: Service, request: Request, lobby: Lobby) -> shapes.Lobby:
    """What a guest brings is shown to them and to the host alone."""
    guests = [
        shapes.Guest(
            id=digest(each.person)[:12],
            name=each.name,
            brings=dict(each.brings) if lobby.you.host or each is lobby.you else {},
            you=each is lobby.you,
        )
        for each in lobby.arrivals
        if not each.host
    ]
    return shapes.Lobby(
        lobby=lobby.id,
        game=lobby.game,
        game_id=lobby.became,
        code=lobby.code,
        join_url=lobby.code and join_url(service, request, lobby.code),
        host=lobby.you.host,
        guests=guests,
    )


async def admit_to_lobby(service: Service, request: Request, lobby_id: str, token: str) -> shapes.LobbyAdmission:
    lobby = await service.threads.run(service.lobbies.find, lobby_id, stored_form(token))
    return shapes.LobbyAdmission(**dict(lobby_view(service, request, lobby)), token=token)


async def game_view(service: Service, request: Request, visitor: Visitor) -> shapes.Game:
    def view(table: Table) -> shapes.Game:
        header, code = table.history.header, service.visitors.code(table.id)
        game, state = table.game, table.history.head.state
        wishes = game.seating.asked_for(table.history.setup)
        position = shapes.Position.model_validate(table.look())
        position.turn = len(table.history.records) - 1
        return shapes.Game(
            **dict(company(table, visitor)),
            id=table.id,
            game=table.game.name,
            title=table.game.rulebook.title,
            dice=position.dice,
            asked_for=shapes.AskedFor.model_validate(wishes) if wishes else None,
            house_rules=[shapes.Rule.model_validate(rule) for rule in game.house_rules_at(state)],
            has_review=game.solver_at(state) is not None,
            seed_hash=header.seed_hash,
            seed_chosen=table.seed.chosen,
            advice=table.advice(),
            code=code,
            join_url=join_url(service, request, code),
            position=position,
        )

    return await service.rooms[visitor.game_id].use(view)


async def admit(service: Service, request: Request, response: Response, game_id: str, host: bool) -> shapes.Admission:
    token = await service.threads.run(service.visitors.admit, game_id, host)
    visitor = await service.threads.run(service.visitors.find, game_id, stored_form(token))
    request.state.game_id = game_id
    let_browser_watch(request, response, game_id, token)
    return shapes.Admission(**dict(await game_view(service, request, visitor)), token=token)
