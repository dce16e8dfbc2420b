import json
import subprocess
import sys

import pytest

from book_checks import assert_true_book, contents, own, pairs_of, picked, read, section
from ladderpress import LadderError, edit_puzzle, make_book, puzzle_choices, verify_book

BOOK = "".join(
    own(pairs=[pair], kind=kind)
    for pair, kind in (
        ("cat dog", "clued"),
        ("cold warm", "classic"),
        ("head tail", "givens"),
        ("pig hen", "detour"),
    )
)


def test_edit_lists_the_choices_then_takes_one_and_prints_again(ladder, tmp_path):
    picked(tmp_path, BOOK)
    make_book(tmp_path / "book.toml", out=tmp_path / "out")
    before = contents(tmp_path / "out")
    choices = json.loads(ladder("edit", "out", 1, "--json").stdout)
    assert sorted([choices["ladder"], *choices["keys"]]) == [
        ["cat", "cot", "cog", "dog"],
        ["cat", "cot", "dot", "dog"],
    ]
    assert choices["clues"]["cot"][0] in ladder("edit", "out", 1).stdout
    assert contents(tmp_path / "out") == before
    ladder("edit", "out", 1, "--ladder", " > ".join(choices["keys"][0]), "--clue", "COT=A = b")
    first = read(tmp_path / "out")["puzzles"][0]
    assert (first["ladder"], first["clues"][0]) == (choices["keys"][0], "A = b")
    assert contents(tmp_path / "out")["book.pdf"] != before["book.pdf"]
    assert verify_book(tmp_path / "out") == []


@pytest.mark.parametrize("number", [2, 3, 4])
def test_every_key_that_is_offered_can_be_taken(tmp_path, number):
    picked(tmp_path, BOOK)
    keys = puzzle_choices(tmp_path / "out", number).keys
    assert keys
    for key in keys[:3]:
        edit_puzzle(tmp_path / "out", number, ladder=key)
        assert read(tmp_path / "out")["puzzles"][number - 1]["ladder"] == key
        assert_true_book(read(tmp_path / "out"))


@pytest.mark.parametrize(
    ("number", "change", "expected"),
    [
        (1, {"ladder": "cat cag cog dog"}, "CAG, it is not in the dictionary"),
        (1, {"ladder": "cat cog dog"}, "COG is not one letter from CAT"),
        (1, {"ladder": "cat hat hot dot dog"}, "by way of HAT it takes 4 steps"),
        (1, {"ladder": "cat cot cog log"}, "LOG is not DOG"),
        (1, {"ladder": ""}, "at least three words"),
        (1, {"clues": {"cot": "A cot for one"}}, "COT holds the word itself"),
        (1, {"clues": {"hat": "Cap"}}, "HAT is not one of its blanks"),
        (1, {"clues": {"cot": " "}}, "COT is empty"),
        (1, {"clues": {"cot": "Shit bed"}}, "SHIT is banned"),
        (2, {"clues": {"cord": "Rope"}}, "prints no clue for CORD"),
        (4, {"ladder": "pig pin pen hen"}, "takes 3 steps, not exactly 5"),
        (4, {"ladder": "pig big bin pin pen hen"}, "BIG can be skipped"),
        (9, {"title": "Mine"}, "no puzzle 9"),
    ],
)
def test_a_false_edit_is_refused_by_its_word_and_changes_nothing(
    tmp_path, number, change, expected
):
    picked(tmp_path, BOOK)
    before = contents(tmp_path / "out")
    with pytest.raises(LadderError, match=expected):
        edit_puzzle(tmp_path / "out", number, **change)
    assert contents(tmp_path / "out") == before


def test_several_puzzles_are_replaced_at_once_or_none(ladder, tmp_path):
    before, _ = picked(tmp_path, section(8))
    ladder("replace", "out", "2,99", status=2)
    ladder("replace", "out", "2,3", "cold", "warm", status=2)
    assert read(tmp_path / "out") == before
    ladder("replace", "out", "2,5-6")
    after = read(tmp_path / "out")
    changed = [
        a["number"] for a, b in zip(before["puzzles"], after["puzzles"], strict=True) if a != b
    ]
    assert changed == [2, 5, 6]
    assert len({*pairs_of(before), *pairs_of(after)}) == 11


def test_commands_on_one_book_at_once_lose_nothing_even_if_nobody_listens(tmp_path):
    before, _ = picked(tmp_path, section(4))
    command = [sys.executable, "-m", "ladderpress", "replace", tmp_path / "out"]
    runs = [
        subprocess.Popen([*command, n], stderr=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for n in "123"
    ]
    for run in runs:
        run.stderr.close()
    for run in runs:
        run.wait()
    same = [a == b for a, b in zip(pairs_of(before), pairs_of(read(tmp_path / "out")), strict=True)]
    assert same == [False, False, False, True]
