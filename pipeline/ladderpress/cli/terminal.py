"""Results to standard output; notes and progress to standard error."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from ladderpress.base.errors import Problem
from ladderpress.base.progress import Advance, Reporter

if TYPE_CHECKING:
    from rich.progress import Progress


class Exit(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3


def note(message: str) -> None:
    """Work goes on though nobody reads the notes, as after `2>&1 | head -1`."""
    try:
        print(message, file=sys.stderr)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def print_json(result: object) -> None:
    print(json.dumps(result, ensure_ascii=False))


class TerminalReporter(Reporter):
    def note(self, message: str | Problem) -> None:
        super().note(message)
        note(self.notes[-1])

    @contextmanager
    def task(self, label: str, total: int | None = None) -> Iterator[Advance]:
        if not sys.stderr.isatty():
            yield lambda amount: None
            return
        task = (bars := _bars()).add_task(label, total=total)
        try:
            bars.start()
            yield lambda amount: bars.advance(task, amount)
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()


@cache
def _bars() -> "Progress":
    """One display for a task and those within it, since two would draw over each other."""
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(text_format_no_percentage="{task.completed:,.0f}"),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
