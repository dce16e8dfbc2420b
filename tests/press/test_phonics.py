import json
import re

import pytest

from ladderpress import Overrides, make_book
from pdf_marks import pages_of
from pdf_reader import collisions, ink_extent, page_texts


def printed(folder, **options):
    make_book("phonics", out=folder, overrides=Overrides(**options))
    return json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]


def test_the_child_gets_boxes_words_and_tiles_and_the_teacher_a_script(tmp_path):
    printed(tmp_path, ladders=["pip ship shop hop hope"])
    boxes, reading, tiles = page_texts(tmp_path / "worksheets.pdf")
    squeezed = [re.sub(r"\s", "", text) for text in (boxes, reading, tiles)]
    assert re.search(r"eachbox\..*bikeisb\+i-e\+k\.1pip1$", squeezed[0])
    assert "pipshipshophophope" in squeezed[1]
    assert "ppiohshoe" in squeezed[2]
    [script] = page_texts(tmp_path / "answers.pdf")
    assert "Change “pip” to “ship”. sh i p Change the first p to sh" in script
    assert "Change “hop” to “hope”. h o-e p Change o to o-e" in script
    assert not re.search(r"\btie|shortest|word list", script)


def test_each_pupil_and_day_has_its_own_sheet_and_script(tmp_path):
    puzzles = printed(tmp_path, pupils=2, days=2, count=2, two_sided=True)
    script = " ".join(page_texts(tmp_path / "answers.pdf"))
    found = re.findall(r"0(\d), Day (\d): Chain \d.*?first word: “(\w+)”", script, re.S)
    puzzles.sort(key=lambda puzzle: puzzle["day"])
    assert found == [(str(p["sheet"]), str(p["day"]), p["start"]) for p in puzzles]
    first, second = page_texts(tmp_path / "book.pdf")[:2]
    assert "Day 1" in first
    assert not second.strip()  # the words to read are not on the back of their boxes


@pytest.mark.parametrize(
    "options",
    [
        {"stage": "phase-5-alternatives", "paper": "a4"},
        {"stage": "phase-4", "paper": "a5", "count": 2},
        {"stage": "phase-5", "large_print": True, "count": 2},
        {"steps": 24, "count": 2},
    ],
)
def test_nothing_collides_or_leaves_the_page(tmp_path, options):
    printed(tmp_path, **options)
    for page in filter(lambda page: page.chars, pages_of(tmp_path / "book.pdf")):
        left, top, right, bottom = ink_extent(page)
        assert min(left, top, page.width - right, page.height - bottom) > 30
        assert not collisions(page)


def test_the_script_says_what_it_takes_the_class_to_know(tmp_path):
    printed(tmp_path, focus="sh")
    script = " ".join(" ".join(page_texts(tmp_path / "answers.pdf")).split())
    assert "Practising: sh Taken as taught: s a t p i n m d g o c k" in script
    assert "y z zz qu sh Graphemes in" in script


def test_alien_words_are_marked_for_the_child_and_the_teacher(tmp_path):
    def curves(folder):
        return [len(page.curves) for page in pages_of(folder / "worksheets.pdf")[:2]]

    printed(tmp_path / "real", ladders=["map cap cat"])
    printed(tmp_path / "alien", ladders=["map vap vat"], alien=True)
    for text in page_texts(tmp_path / "alien" / "worksheets.pdf")[:2]:
        assert "A word with an alien is made up" in " ".join(text.split())
    assert all(
        a > b for a, b in zip(*map(curves, (tmp_path / "alien", tmp_path / "real")), strict=True)
    )
    [script] = page_texts(tmp_path / "alien" / "answers.pdf")
    assert "Change “map” to “vap”. (alien word)" in script
    assert script.count("(alien word)") == 1


def test_a_name_has_its_capital_and_the_e_of_taste_its_place(tmp_path):
    printed(tmp_path, ladders=["am sam sat", "taste paste past"])
    reading = re.sub(r"\s", "", page_texts(tmp_path / "worksheets.pdf")[1])
    assert "Sam" in reading
    assert "paste" in reading
    assert "Change “am” to “Sam”." in page_texts(tmp_path / "answers.pdf")[0]
