"""The games on offer."""

from fastapi import APIRouter

from gm.games import GAME_NAMES, load_game
from gm.server import shapes
from gm.server.access import TheService

router = APIRouter(prefix="/api/catalogue", tags=["catalogue"])


@router.get("")
def catalogue(service: TheService) -> shapes.Catalogue:
    """The games that can be played here, and what this server asks of a client."""
    settings = service.settings
    return shapes.Catalogue(
        games=[_offer(name) for name in GAME_NAMES],
        needs_key=service.config.key is not None,
        lists_saved_games=not service.config.hosted,
        narrator="llm" if settings.uses_model else settings.narrator or "storyteller",
    )


def _offer(name: str) -> shapes.Offer:
    game = load_game(name)
    return shapes.Offer(
        name=name,
        title=game.rulebook.title,
        premise=game.rulebook.premise,
        rules=[shapes.Rule.model_validate(rule) for rule in game.rulebook.rules.values()],
        help=game.talk.help,
        default_dice=game.seating.default_dice,
        reads_uploads=False,
    )
