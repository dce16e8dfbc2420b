"""`ladder` in a process of its own, which can be limited, interrupted or killed.

On Linux it is forked from a process that has loaded `warm`, and so starts at once.
"""

import multiprocessing
import os
import pkgutil
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from unittest.mock import patch

_STREAMS = ("stdout", "stderr")


class Command:
    """`prepare` is called in the new process first. Leaving its `with` block stops it."""

    def __init__(self, *arguments, folder, stdin="", prepare=None):
        self._said = TemporaryDirectory()
        for name in _STREAMS:
            Path(self._said.name, name).touch()
        given = list(map(str, arguments)), folder, dict(os.environ), stdin, self._said.name, prepare
        self.process = _context().Process(target=_run, args=given)
        self.process.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.join()
        self._said.cleanup()

    def wait_until(self, happened):
        while self.process.is_alive() and not happened():
            sleep(0.01)

    def said(self, stream):
        return Path(self._said.name, stream).read_text(encoding="utf-8")

    def result(self):
        self.process.join()
        return subprocess.CompletedProcess([], self.process.exitcode, *map(self.said, _STREAMS))


def limit_files(size):
    import resource

    sys.dont_write_bytecode = True  # or Python would save some that is cut short
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def interrupt_at(target, nth, name):
    """Sends itself a signal as one function is about to be called for the nth time."""
    real, calls = pkgutil.resolve_name(target), []

    def interrupting(*arguments, **options):
        calls.append(None)
        if len(calls) == nth:
            os.kill(os.getpid(), 9) if name == "SIGKILL" else signal.raise_signal(signal.SIGINT)
        return real(*arguments, **options)

    patch(target, interrupting).start()


@cache
def _context():
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["warm"])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def _run(arguments, folder, environment, stdin, said, prepare):
    from ladderpress.__main__ import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    reader, writer = os.pipe()
    os.write(writer, stdin.encode())
    os.close(writer)
    os.dup2(reader, 0)
    sys.argv, sys.stdin = ["ladder", *arguments], os.fdopen(0, closefd=False)
    for number, name in enumerate(_STREAMS, 1):
        os.dup2(os.open(Path(said, name), os.O_WRONLY), number)
        setattr(sys, name, os.fdopen(number, "w", buffering=1, closefd=False))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    if prepare:
        prepare()
    main()
