"""Kills, Ctrl-C, a full disk, shared caches and a broken compiler cache, in real processes."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import polars as pl
import pytest

import ladderpress
from ladderpress import build_tables, make_book, verify_book
from ladderpress.base.locations import shipped
from processes import Command, interrupt_at, limit_files

SMALL_BOOK = ["book", "--length", "3", "--count", "4", "--out", "out"]


def interrupted(folder, target, nth, signal, *arguments):
    prepare = partial(interrupt_at, target, nth, signal)
    with Command(*arguments, folder=folder, prepare=prepare) as command:
        result = command.result()
    assert result.returncode in (9 if os.name == "nt" else -9, 130), result.stderr
    assert "Traceback" not in result.stderr


def visible(folder):
    files = filter(Path.is_file, folder.rglob("[!.]*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(autouse=True, scope="module")
def compiled_kernels():
    build_tables(2)


@pytest.mark.parametrize("signal", ["SIGKILL", "SIGINT"])
def test_a_build_stopped_in_mid_table_reuses_the_finished_lengths(home, tmp_path, signal):
    target = "ladderpress.graph.all_pairs.batches.PairBatches.batch"
    interrupted(tmp_path, target, 6, signal, "build", "--lengths", "3-5")
    assert [path.name for path in home.rglob("pairs-*.parquet")] == ["pairs-3.parquet"]
    three, four = build_tables("3-4")
    assert (three.reused, four.reused) == (True, False)
    sizes = pl.read_parquet(four.words)["component"].value_counts()["count"]
    assert len(pl.read_parquet(four.pairs)) == (sizes * (sizes - 1) // 2).sum()
    assert not list(home.glob("cache/tables/*/*.partial"))


@pytest.mark.parametrize("signal", ["SIGKILL", "SIGINT"])
@pytest.mark.parametrize(
    ("target", "nth"),
    [
        ("ladderpress.picking.key.Setter.puzzle", 2),
        ("ladderpress.press.render.render", 1),
        ("os.fsync", 3),
        *(("pathlib.Path.replace", nth) for nth in (1, 2, 3)),
    ],
)
def test_a_book_stopped_at_any_stage_loses_nothing(ladder, tmp_path, target, nth, signal):
    ladder(*SMALL_BOOK)
    before = visible(tmp_path / "out")
    interrupted(tmp_path, target, nth, signal, *SMALL_BOOK, "--seed", "2")
    between = visible(tmp_path / "out")
    assert before["puzzles.json"] in between.values()
    ladder(*SMALL_BOOK, "--seed", "2")
    after = visible(tmp_path / "out")
    assert before["puzzles.json"] in after.values()
    assert all(content in (before.get(name), after[name]) for name, content in between.items())
    assert verify_book(tmp_path / "out") == []


def test_ctrl_c_is_quiet_when_a_library_reports_it_as_another_error():
    code = """
import signal
from ladderpress.cli.interruption import quiet_interruption
signal.signal(signal.SIGINT, signal.default_int_handler)
with quiet_interruption():
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        raise TypeError("not a data type")
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (result.returncode, result.stderr) == (130, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a process's files")
def test_a_full_disk_is_named_and_harms_nothing(ladder, home, tmp_path):
    small_disk = partial(limit_files, 15_000)
    ladder(*SMALL_BOOK)
    before = visible(tmp_path / "out")
    for command in ([*SMALL_BOOK, "--title", "New"], ["build", "--lengths", "4"]):
        assert "disk is full" in ladder(*command, status=2, prepare=small_disk).stderr
    assert visible(tmp_path / "out") == before
    assert not [*tmp_path.rglob("*.partial"), *home.rglob("pairs-4.parquet")]
    ladder("build", "--lengths", "4")


def test_commands_that_share_an_empty_cache_all_succeed(home, tmp_path):
    with ExitStack() as stack:
        commands = (
            Command("book", "classroom", "--out", f"out{i}", folder=tmp_path) for i in range(3)
        )
        runs = list(map(stack.enter_context, commands))
        assert [run.result().returncode for run in runs] == [0, 0, 0]
    make_book("classroom", out=tmp_path / "alone")
    assert all(visible(tmp_path / f"out{i}") == visible(tmp_path / "alone") for i in range(3))


def test_nothing_is_written_in_the_package_folder(ladder_process, home, tmp_path, monkeypatch):
    package = tmp_path / "site" / "ladderpress"
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(ladderpress.__file__).parent, package, ignore=ignore)
    for name in ("configs", "wordlists"):
        shutil.copytree(shipped(name), package / "shipped" / name, dirs_exist_ok=True)
    # Permissions do not stop an administrator, but a file in the place of __pycache__ does.
    for folder in package.rglob("__init__.py"):
        folder.with_name("__pycache__").touch()
    before = set(package.rglob("*"))
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    ladder_process(*SMALL_BOOK)
    assert set(package.rglob("*")) == before
