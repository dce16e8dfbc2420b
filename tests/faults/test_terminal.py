"""Progress on a real terminal, read back through an emulator."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

WORK = """
import time
from ladderpress.cli.terminal import TerminalReporter, note
for turn in ("one", "two"):
    note(f"Before {turn}")
    with TerminalReporter().task("Outer work", 2):
        with TerminalReporter().task("Inner work"):
            time.sleep(0.25)
            note(f"Within {turn}")
note("Done")
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_a_task_within_a_task_shows_under_it_and_leaves_only_the_notes():
    import pyte

    screen, seen = pyte.Screen(80, 24), []
    stream, (reader, terminal) = pyte.ByteStream(screen), os.openpty()
    plain = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    with subprocess.Popen([sys.executable, "-c", WORK], stderr=terminal, env=plain):
        os.close(terminal)
        with suppress(OSError), open(reader, "rb", buffering=0) as output:  # noqa: PTH123
            while byte := output.read(1):
                stream.feed(byte)
                if byte == b":":  # of a bar's clock
                    seen.append([line[:10].strip() for line in screen.display if line.strip()])
    assert ["Before one", "Outer work", "Inner work"] in seen
    shown = [line.strip() for line in screen.display if line.strip()]
    assert shown == ["Before one", "Within one", "Before two", "Within two", "Done"]
