"""Reads the photos, files and pasted text that come with a set-up. Nothing is ever fetched, and nothing is kept."""

import base64

from gm.core.errors import SetupError
from gm.core.wishes import Upload
from gm.server import slow_work
from gm.server.service import Service
from gm.table.documents import within_the_limit


def content_of(address: str) -> bytes:
    kind, comma, data = address.partition(",")
    if not (comma and kind.lower().startswith("data:")):
        raise SetupError("I never fetch a link. Please attach the photo itself, or type its numbers.")
    if not kind.lower().endswith(";base64"):
        raise SetupError("An attachment has to be a data URL in base64.")
    try:
        return base64.b64decode(f"{data}==", altchars=b"-_")
    except ValueError:
        raise SetupError("That attachment arrived damaged. Please attach it again.") from None


async def read_all(service: Service, game_name: str, contents: list[bytes]) -> list[Upload]:
    return [await service.uploads.run(slow_work.read_upload, game_name, each) for each in within_the_limit(contents)]
