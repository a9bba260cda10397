"""The `fairtale` command. Each command imports what it needs when it runs, so that starting up stays quick."""

import os
import sys

from gm.cli.app import app, spoken_arguments
from gm.cli.streams import complain, prepare_streams
from gm.core.errors import DamagedError, FairtaleError


def main() -> None:
    prepare_streams()
    try:
        try:
            app(spoken_arguments(sys.argv[1:]), prog_name="fairtale")
        finally:
            sys.stdout.flush()
    except FairtaleError as error:
        complain(str(error))
        sys.exit(1 if isinstance(error, DamagedError) else 2)
    except OSError as error:
        # Python flushes stdout once more as it exits, and would report the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        complain(f"{error.strerror}{f': {error.filename}' if error.filename else ''}. Every accepted move is saved.")
        sys.exit(2)
