"""`ladder exists` as a user or a script runs it."""

import json
import os
import signal
import sys
from functools import partial

import pytest

from processes import Command, limit_files

QUESTIONS = "start,end,steps\ncat,dog,3\ncat,dxg,3\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and file limits")


def test_a_single_question_exits_with_its_answer(ladder):
    lines = ladder("exists", "HEAD", "tail", "4", "--count", "blanks").stdout.splitlines()
    assert lines[0] == "yes: HEAD to TAIL can take 4 blanks."
    assert len(lines[1].split()) == 6
    assert lines[-1] == "Possible nearby: 4, 5, 6, 7 blanks."
    no = json.loads(ladder("exists", "cat", "dog", 2, "--json", status=1).stdout)
    keys = ("answer", "reason", "shortest", "ties", "ladder")
    assert [no[key] for key in keys] == ["no", "too_short", 3, 2, None]
    assert "--budget" in ladder("exists", "gurgle", "bungle", 37, "--budget", 5, status=3).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("cat dgo 3", "DOG"),
        ("cat dogs 3", "DOGS has 4"),
        ("cat dog three", "not a number"),
        ("cat dog 3 --out a.csv", "for a file"),
        ("q.csv answers.csv", "with --out"),
        ("missing.csv", "does not exist"),
        ("missing.csv --out a.pdf", ".xlsx"),
    ],
)
def test_bad_input_exits_with_2(ladder, arguments, message):
    assert message in ladder("exists", *arguments.split(), status=2).stderr


def test_standard_input_to_standard_output_with_a_summary(ladder):
    result = ladder("exists", "-", stdin=QUESTIONS)
    assert result.stdout.splitlines() == [
        "start,end,steps,answer,reason,shortest,ties,ladder",
        "cat,dog,3,yes,found,3,2,cat cot dot dog",
        "cat,dxg,3,invalid,not_in_dictionary,,,",
    ]
    assert "1 invalid (1 not_in_dictionary)" in result.stderr


def test_a_file_of_ladders_to_poop_points_to_the_games_list(ladder):
    assert "--dictionary poople" in ladder("exists", "-", stdin="cold,POOP,5").stderr
    for arguments, text in (([], QUESTIONS), (["--dictionary", "standard"], "cold,poop,5")):
        assert "Poople" not in ladder("exists", "-", *arguments, stdin=text).stderr


def test_the_input_is_never_overwritten(ladder, tmp_path):
    (tmp_path / "q.csv").write_text(QUESTIONS, encoding="utf-8")
    assert "overwrite" in ladder("exists", "q.csv", "--out", tmp_path / "q.csv", status=2).stderr
    assert (tmp_path / "q.csv").read_text(encoding="utf-8") == QUESTIONS


@posix_only
@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet"])
def test_a_full_disk_keeps_the_earlier_answers(ladder, tmp_path, extension):
    rows = "".join(f"cat,dog,{row % 40},{row**7}\n" for row in range(5000))
    (tmp_path / "q.txt").write_text(rows, encoding="utf-8")
    out = tmp_path / f"answers.{extension}"
    out.write_bytes(b"earlier")
    result = ladder("exists", "q.txt", "--out", out, status=2, prepare=partial(limit_files, 20_000))
    assert "disk is full" in result.stderr
    assert (out.read_bytes(), len(list(tmp_path.iterdir()))) == (b"earlier", 2)


@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_an_interrupted_run_keeps_the_earlier_answers(ladder, tmp_path, name):
    (tmp_path / "q.csv").write_text("black,white,60\n" * 1_000_000, encoding="utf-8")
    out = tmp_path / "answers.csv"
    out.write_bytes(b"earlier")
    with Command("exists", "q.csv", "--out", out, folder=tmp_path) as run:
        run.wait_until(lambda: any(path.stat().st_size for path in tmp_path.glob(".*.partial")))
        os.kill(run.process.pid, getattr(signal, name))
        result = run.result()
    assert "Traceback" not in result.stderr
    assert result.returncode != 0
    assert out.read_bytes() == b"earlier"
    ladder("exists", "-", "--out", out, stdin=QUESTIONS)
    assert len(out.read_bytes().splitlines()) == 3
