"""No output replaces an input, and a set of files changes whole or not at all.

What only Windows or macOS does is simulated here.
"""

import errno
import io
import os
import signal
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.error import URLError

import pytest

from ladderpress.base.errors import LadderError
from ladderpress.base.files import write_files
from ladderpress.base.progress import Reporter
from ladderpress.cli import main
from ladderpress.questions.columns import ColumnNames
from ladderpress.questions.reading import STANDARD_INPUT, Source, open_questions
from ladderpress.words import download

WORDS = "cat\ncot\ncog\ndog\n"


@pytest.mark.parametrize(
    "command",
    ["exists q.txt -d words.csv --out words.csv", "stats -d words.csv --length 3 --pdf words.csv"],
)
def test_no_output_replaces_an_input(ladder, tmp_path, command):
    (tmp_path / "q.txt").write_text("cat,dog,3\n", encoding="utf-8")
    (tmp_path / "words.csv").write_text(WORDS, encoding="utf-8")
    assert "would overwrite" in ladder(*command.split(), status=2).stderr
    assert (tmp_path / "words.csv").read_text(encoding="utf-8") == WORDS


def test_a_file_that_windows_holds_open_leaves_the_whole_set_as_it_was(tmp_path, monkeypatch):
    book, new, answers = (tmp_path / name for name in ("book.pdf", "cover.pdf", "answers.pdf"))
    write_files({book: b"old", answers: b"old"})
    replace = Path.replace

    def held(scratch, target):
        if target == answers:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(LadderError, match=r"close answers\.pdf"):
        write_files({book: b"new", new: b"new", answers: b"new"})
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {
        book: b"old",
        answers: b"old",
    }


def test_a_closed_pipe_on_windows_is_no_error():
    code = f"""
import sys, {main.__name__} as cli
def closed():
    sys.platform = "win32"
    raise OSError({errno.EINVAL}, "Invalid argument")
cli._run = closed
cli.main()
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_work_goes_on_when_nobody_reads_the_notes(tmp_path):
    (tmp_path / "q.txt").write_text("cat,dog,3\n", encoding="utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "ladderpress", "exists", "q.txt", "--out", "a.csv"]
    assert subprocess.run(command, cwd=tmp_path, stderr=writer).returncode == 0
    os.close(writer)
    assert "yes" in (tmp_path / "a.csv").read_text(encoding="utf-8")


def test_missing_certificates_on_macos_are_named(monkeypatch):
    def untrusted(*_, **__):
        raise URLError(ssl.SSLError("[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"))

    monkeypatch.setattr(download, "urlopen", untrusted)
    with pytest.raises(LadderError, match=r"Install Certificates\.command"):
        download.download("https://game.invalid")


def test_a_full_temporary_folder_is_named(monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"cat,dog"), encoding="utf-8"))
    source = Source(STANDARD_INPUT, ColumnNames())
    with pytest.raises(LadderError, match="TMPDIR"), open_questions(source, Reporter()):
        pass


SIGNALLED = """
import runpy, signal, sys
name, event, detail = sys.argv[1:4]
del sys.argv[1:4]
def hook(happening, arguments):
    global event
    if happening == event and detail in str(arguments[0]):
        event = None
        signal.raise_signal(getattr(signal, name))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(hook)
runpy.run_module("ladderpress", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("name", "event", "detail"),
    [("SIGINT", "import", "typer"), ("SIGTERM", "tempfile.mkstemp", ".partial")],
)
def test_a_signal_at_the_start_or_in_a_workbook_leaves_nothing(tmp_path, name, event, detail):
    (tmp_path / "q.csv").write_text("start,end,steps\ncat,dog,3\n", encoding="utf-8")
    result = subprocess.run(
        [
            sys.executable,
            "-c",
            SIGNALLED,
            name,
            event,
            detail,
            "exists",
            "q.csv",
            "--out",
            "a.xlsx",
        ],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (128 + getattr(signal, name), b"")
    assert [path.name for path in tmp_path.iterdir()] == ["q.csv"]
