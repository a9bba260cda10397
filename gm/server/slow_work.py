"""The reading of an upload. Its process imports this, so it stays clear of the web framework."""

from gm.core.errors import DamagedError, SetupError
from gm.core.wishes import Upload
from gm.games import load_game


def read_upload(game_name: str, content: bytes) -> Upload:
    read = load_game(game_name).seating.read_upload
    assert read
    try:
        return read(content)
    except DamagedError as error:
        raise SetupError(str(error)) from None
