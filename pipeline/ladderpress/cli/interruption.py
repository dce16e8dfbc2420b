"""Ctrl-C ends a command quietly, wherever it lands."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ladderpress.cli.terminal import Exit


@contextmanager
def quiet_interruption() -> Iterator[None]:
    """polars and numba turn an interrupt into errors of their own, so the signal is remembered."""
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        sys.unraisablehook = lambda error: None
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if interrupted:
            # Scratch files are gone by now, and a library's threads may still be at work.
            os._exit(Exit.INTERRUPTED)
