"""The games on offer, and the reading of what somebody brings to one."""

from pathlib import Path

from fastapi import APIRouter, Depends, Request

from gm.games import load_game, playable_names
from gm.server import shapes, slow_work
from gm.server.access import TheService, has_key
from gm.server.errors import Refused
from gm.server.service import Service
from gm.table.casting import ready_scenes

router = APIRouter(prefix="/api/catalogue", tags=["catalogue"])

ANY_FILE = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}


@router.get("")
def catalogue(service: TheService) -> shapes.Catalogue:
    """The games that can be played here, and what this server asks of a client."""
    settings = service.settings
    return shapes.Catalogue(
        games=[_offer(name) for name in playable_names()],
        scenes=[shapes.ReadyScene.model_validate(each) for each in ready_scenes().values()],
        needs_key=service.config.key is not None,
        lists_saved_games=not service.config.hosted,
        narrator="llm" if settings.uses_model else settings.narrator or "storyteller",
    )


@router.post("/{game}/readings", dependencies=[Depends(has_key)], openapi_extra=ANY_FILE)
async def read_upload(game: str, request: Request, service: TheService) -> shapes.Reading:
    """Reads a photo, a PDF or pasted text, sent as the body, for one seat. Nothing of it is kept."""
    return await read_for_a_seat(game, request, service)


async def read_for_a_seat(game: str, request: Request, service: Service) -> shapes.Reading:
    if game not in playable_names() or not load_game(game).seating.read_upload:
        raise Refused(404, "That game takes no uploads.")
    upload = await service.uploads.run(slow_work.read_upload, game, await request.body())
    return shapes.Reading(seat=upload.seat, details=upload.details)


def board_files(name: str) -> dict[str, Path]:
    """These two, and nothing else of a game's package, are served."""
    folder = load_game(name).board if name in playable_names() else None
    return {file: folder / file for file in ("board.js", "board.css") if folder and (folder / file).exists()}


def _offer(name: str) -> shapes.Offer:
    game = load_game(name)
    return shapes.Offer(
        name=name,
        title=game.rulebook.title,
        premise=game.rulebook.premise,
        rules=[shapes.Rule.model_validate(rule) for rule in game.rulebook.rules.values()],
        default_dice=game.seating.default_dice,
        options=dict(game.seating.options),
        house_rules=[shapes.HouseRule.model_validate(rule) for rule in game.rulebook.house_rules],
        setup_question=game.seating.talk.question,
        setup_examples=list(game.seating.talk.examples),
        rivals=list(game.seating.talk.company),
        board_files=[f"/web/installed/{name}/{file}" for file in board_files(name)],
        reads_uploads=game.seating.read_upload is not None,
        has_review=game.analysis.solver is not None,
    )
