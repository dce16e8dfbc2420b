"""What differs on Windows. Where wine is more lenient than Windows, the fault is simulated."""

import builtins
import errno
import os
import tracemalloc
from datetime import datetime
from pathlib import Path

import openpyxl
import polars as pl
import pytest

from ladderpress.base import files, guards
from ladderpress.base.compiled import kernel
from ladderpress.base.errors import LadderError
from ladderpress.base.files import read_bytes
from ladderpress.base.progress import Reporter
from ladderpress.record.file import read_record
from ladderpress.studio.shelf import Shelf


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(files, "_ON_WINDOWS", True)


@pytest.mark.parametrize("name", ["week:1.csv", "Why?/book.pdf", "nul.csv", "AUX/book.pdf"])
def test_a_name_that_windows_forbids_is_refused(windows, tmp_path, name):
    with pytest.raises(LadderError, match="Windows does not allow"):
        files.write_files({tmp_path / name: b"text"})
    assert not list(tmp_path.iterdir())


def test_any_title_gives_a_folder_that_windows_allows(windows, tmp_path):
    for title in ("Con", "Week 1: why?", "..."):
        files.make_folder(Shelf(tmp_path).new_folder(title))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["book", "con-book", "week-1-why"]


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds an open file in its place")
def test_an_open_file_is_named_and_nothing_changes(tmp_path):
    book, answers = tmp_path / "book.pdf", tmp_path / "answers.pdf"
    files.write_files({book: b"old", answers: b"old"})
    with answers.open("rb"), pytest.raises(LadderError, match=r"close answers\.pdf"):
        files.write_files({book: b"new", answers: b"new"})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old", b"old"]


def test_a_path_too_long_for_windows_is_named(windows, tmp_path):
    path = tmp_path / ("long" * 60)
    error = FileNotFoundError(errno.ENOENT, "No such file or directory", str(path))
    assert "too long" in str(files.write_error(path, error))


def test_files_are_told_apart_on_a_drive_that_does_not_number_them(tmp_path, monkeypatch):
    words, book, stat = tmp_path / "words.txt", tmp_path / "book.pdf", Path.stat
    files.write_files({words: b"cat", book: b"old"})

    def unnumbered(path, **options):
        mode, _, *rest = stat(path, **options)
        return os.stat_result((mode, 0, *rest))

    monkeypatch.setattr(Path, "stat", unnumbered)
    with guards.inputs_guarded():
        guards.protect(words, "word list")
        files.write_files({book: b"new"})
        with pytest.raises(LadderError, match="would overwrite"):
            files.write_files({words: b"new"})
    assert (words.read_bytes(), book.read_bytes()) == (b"cat", b"new")


@pytest.mark.parametrize("title", ["Why?", "Win $$ at 100%%"])
def test_arguments_arrive_as_they_were_typed(ladder_process, tmp_path, title):
    (tmp_path / "Why1").touch()
    ladder_process("pick", "--length", 3, "--count", 1, "--out", "out", "--title", title)
    assert read_record(tmp_path / "out/puzzles.json").settings.title == title


def test_a_time_with_a_zone_is_carried_to_a_workbook(ladder_process, tmp_path):
    noon = datetime(2024, 6, 1, 12)
    asked = pl.Series([noon]).dt.replace_time_zone("Europe/London")
    questions = pl.DataFrame({"start": "cat", "end": "dog", "steps": 3, "asked": asked})
    questions.write_parquet(tmp_path / "q.parquet")
    ladder_process("exists", "q.parquet", "--out", "a.xlsx")
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["D2"].value == noon


def test_a_missing_cpp_runtime_is_named(monkeypatch):
    def missing(*_):
        raise ImportError("DLL load failed while importing _typeconv")

    with pytest.raises(LadderError, match="Redistributable"), monkeypatch.context() as patch:
        patch.setattr(builtins, "__import__", missing)
        kernel(abs).compiled([1], Reporter())


def test_a_small_file_takes_little_memory_whatever_its_limit(tmp_path):
    (tmp_path / "small.pdf").write_bytes(content := bytes(range(256)) * 2000)
    tracemalloc.start()
    try:
        assert read_bytes(tmp_path / "small.pdf", "PDF", 2_000_000_000) == content
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
