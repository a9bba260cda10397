"""Looking back: the turns, the transcript and the tale."""

from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query

from gm.server import shapes
from gm.server.access import TheService, Watcher
from gm.server.errors import Refused
from gm.server.responses import JsonLines, Markdown
from gm.table.inner_positions import Grain, moments
from gm.table.table import Table
from gm.table.tale import tale_lines
from gm.table.transcript import transcript_lines

router = APIRouter(prefix="/api/games/{game_id}", tags=["records"])

MAX_TURNS_IN_A_PAGE = 1000


@router.get("/turns")
async def turns(
    visitor: Watcher,
    service: TheService,
    after: Annotated[int, Query(ge=-1)] = -1,
    limit: Annotated[int, Query(ge=1, le=MAX_TURNS_IN_A_PAGE)] = MAX_TURNS_IN_A_PAGE,
) -> shapes.Turns:
    """Every turn with its facts, narration and state, undos included."""

    def page(table: Table) -> shapes.Turns:
        history = table.history
        numbers = range(len(history.records))[after + 1 :][:limit]
        return shapes.Turns(
            turns=[shapes.Turn.of(table.reply_to_turn(number), history) for number in numbers],
            latest=len(history.records) - 1,
            path=sorted(position.turn for position in history.path(history.head)),
        )

    return await service.rooms[visitor.game_id].use(page)


@router.get("/moments")
async def game_moments(visitor: Watcher, service: TheService, each: Grain = "round") -> shapes.Moments:
    """The opening and the position after each round or move, even where one turn held many. At most 1,000."""

    def listed(table: Table) -> shapes.Moments:
        scenes = islice(moments(table.history, each), MAX_TURNS_IN_A_PAGE)
        return shapes.Moments(moments=[shapes.Moment.of(table.game, scene) for scene in scenes])

    return await service.rooms[visitor.game_id].use(listed)


@router.get("/transcript", response_class=JsonLines)
async def transcript(visitor: Watcher, service: TheService) -> JsonLines:
    """What `fairtale export` prints. Its header may hold a world's secrets, so guests wait until the game ends."""

    def written(table: Table) -> str:
        if not visitor.host and table.history.first_ending is None:
            raise Refused(403, "Until the game is over, only the host can take its transcript.")
        return "".join(f"{line}\n" for line in transcript_lines(table.history, table.seed))

    return JsonLines(await service.rooms[visitor.game_id].use(written), headers=_download(visitor.game_id, "jsonl"))


@router.get("/tale", response_class=Markdown)
async def tale(visitor: Watcher, service: TheService) -> Markdown:
    """The game as a story to keep."""
    text = await service.rooms[visitor.game_id].use(
        lambda table: "\n".join(tale_lines(table.history, table.revealed_seed))
    )
    return Markdown(f"{text}\n", headers=_download(visitor.game_id, "md"))


def _download(game_id: str, ending: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="fairtale-{game_id}.{ending}"'}
