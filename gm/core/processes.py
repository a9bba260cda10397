"""What every child process does first."""

import multiprocessing
import os
import signal
from threading import Thread


def follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle, and a child must not outlive it."""

    def leave_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_it, daemon=True).start()
