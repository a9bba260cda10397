"""The `fairtale` command. Each command imports what it needs when it runs, so that starting up stays quick."""

import errno
import os
import sys

from gm.cli.app import app, spoken_arguments
from gm.cli.streams import complain, prepare_streams
from gm.core.errors import DamagedError, FairtaleError


def main() -> None:
    prepare_streams()
    try:
        _run(spoken_arguments(sys.argv[1:]))
    except FairtaleError as error:
        complain(str(error))
        sys.exit(1 if isinstance(error, DamagedError) else 2)
    except OSError as error:
        # Python flushes stdout once more as it exits, and would report the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        cause = "The output was closed" if _is_closed_pipe(error) else error.strerror
        complain(f"{cause}{f': {error.filename}' if error.filename else ''}. Every accepted move is saved.")
        sys.exit(2)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to one as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    )


def _run(arguments: list[str]) -> None:
    try:
        app(arguments, prog_name="fairtale")
    except SystemExit as leaving:
        # Typer leaves on a closed pipe without a word, and with the exit code of a damaged file.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        raise
    finally:
        sys.stdout.flush()
