"""`receipt`."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import options as flag

commands = typer.Typer()


@commands.command()
def receipt(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, a photo or a PDF. - reads standard input.")],
    as_json: flag.Json = False,
    plain: flag.Plain = False,
) -> None:
    """Read a receipt, and show the fighter that it makes."""
    import sys
    from contextlib import nullcontext

    from gm.cli.screen import Screen
    from gm.cli.streams import print_json
    from gm.core.files import read_bytes
    from gm.games.receipt_wars.receipts.reader.document import MAX_FILE_SIZE, needs_ocr, read_document
    from gm.games.receipt_wars.receipts.reader.finding import UNREAD, NothingFound

    piped = str(file) == "-" and sys.stdin is not None
    content = sys.stdin.buffer.read(MAX_FILE_SIZE + 1) if piped else read_bytes(file, MAX_FILE_SIZE)
    screen = Screen(plain)
    with screen.working("Reading the receipt...") if needs_ocr(content) and not as_json else nullcontext():
        try:
            reading = read_document(content)
        except NothingFound:
            if not as_json:
                raise
            reading = UNREAD  # To a script, an unread field is no error.
    if as_json:
        print_json(reading.to_json())
    else:
        screen.say(str(reading))
