"""The jobs themselves. Their process imports this, so it stays clear of the web framework."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from gm.analysis.review import Review
from gm.core.errors import DamagedError, SetupError
from gm.table.history import History
from gm.table.log import Header, Record
from gm.table.review import review_of


def reads_uploads(game_name: str) -> bool:
    """A game takes uploads by having a module `upload`, with `read_upload`."""
    return find_spec(_upload_module(game_name)) is not None


def read_upload(game_name: str, content: bytes) -> tuple[str | None, dict[str, Any]]:
    try:
        seat, details = import_module(_upload_module(game_name)).read_upload(content)
    except DamagedError as error:
        raise SetupError(str(error)) from None
    return seat, details


def review(header: Header, records: Sequence[Record]) -> Review:
    history = History(header)
    for record in records:
        history.replay(record)
    return review_of(history)


def _upload_module(game_name: str) -> str:
    return f"gm.games.{game_name.replace('-', '_')}.upload"
