"""The review of a finished game."""

from fastapi import APIRouter

from gm.analysis.review import Review, why_no_review
from gm.analysis.svg import review_svg
from gm.server.access import TheService, Watcher
from gm.server.errors import Refused
from gm.server.responses import Svg
from gm.table.review import review_of
from gm.table.table import Table

router = APIRouter(prefix="/api/games/{game_id}", tags=["records"])


@router.get("/review")
async def review(visitor: Watcher, service: TheService) -> Review:
    """How the chances moved, the turning point, the costliest choices, and what was luck. It may take seconds."""
    room = service.rooms[visitor.game_id]

    def reviewed(table: Table) -> Review:
        _check_reviewable(table)
        turns = len(table.history.records)
        if room.review is None or room.review[0] != turns:
            room.review = turns, review_of(table.history)
        return room.review[1]

    return await room.use(reviewed)


@router.get("/review.svg", response_class=Svg)
async def review_chart(visitor: Watcher, service: TheService) -> Svg:
    """Each seat's chance of winning, through the game."""
    return Svg(review_svg(await review(visitor, service)))


def _check_reviewable(table: Table) -> None:
    if table.game.solver_at(table.history.head.state) is None:
        raise Refused(422, why_no_review(table.game))
    if table.history.head.request:
        raise Refused(409, "The review comes once the game is over.")
