"""The jobs themselves. Their process imports this, so it stays clear of the web framework."""

from collections.abc import Sequence

from gm.analysis.review import Review
from gm.core.errors import DamagedError, SetupError
from gm.core.wishes import Upload
from gm.games import load_game
from gm.table.history import History
from gm.table.log import Header, Record
from gm.table.review import review_of


def read_upload(game_name: str, content: bytes) -> Upload:
    read = load_game(game_name).seating.read_upload
    assert read
    try:
        return read(content)
    except DamagedError as error:
        raise SetupError(str(error)) from None


def review(header: Header, records: Sequence[Record]) -> Review:
    history = History(header)
    for record in records:
        history.replay(record)
    return review_of(history)
