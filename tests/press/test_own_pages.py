"""What an author adds: pages of their own, art and a ladder for the cover, and a key of grids."""

import re
from itertools import groupby

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from ladderpress.base.progress import Reporter
from ladderpress.press.render import render
from ladderpress.record.model import DictionaryRecord
from ladderpress.words import scowl
from pdf_marks import pages_of
from pdf_reader import collisions, page_texts, read_puzzles

KDP = {"size": "6x9", "printer": "kdp", "per_page": 1}
FRONT = {
    "belongs_to": True,
    "dedication": "For <you> & yours",
    "introduction": " ".join(f"word{n}" for n in range(900)),
    "about": "Lives by\nthe sea.",
    "also_by": ["Book One", "Book Two"],
}


def test_the_authors_pages_come_in_order_and_in_the_contents(record_of, printed, style):
    files = printed(record_of({"count": 20}, page=KDP | style, front=FRONT, author="The Author"))
    texts = page_texts(files["book.pdf"])
    assert texts[2:6] == ["This book belongs to", "", "For <you> & yours", ""]
    for title in ("Introduction", "About the Author", "Also by The Author"):
        assert texts[int(re.search(rf"{title} (\d+)", texts[6])[1]) - 1].startswith(title)
    whole = " ".join(texts)
    assert re.findall(r"word\d+", whole) == FRONT["introduction"].split()
    assert "Lives by the sea." in whole and "Book One Book Two" in whole
    assert len(texts) % 2 == 0 and all(len(list(run)) == 1 for _, run in groupby(texts))
    assert "Book One" not in " ".join(page_texts(files["answers.pdf"]))


def test_a_home_book_has_them_too_and_worksheets_say_that_they_do_not(record_of, printed):
    whole = " ".join(page_texts(printed(record_of(front=FRONT))["book.pdf"]))
    assert all(text in whole for text in ("belongs to", "& yours", "word899", "Also Available"))
    reporter = Reporter()
    render(record_of(front=FRONT, page={"layout": "worksheet"}), reporter)
    assert any("[front]" in note for note in reporter.notes)


def test_the_cover_has_the_chosen_ladder_and_the_volume(record_of, printed, style):
    cover = {"ladder": "Sun, sum, hum", "volume": 3}
    files = printed(record_of({"count": 20}, page=KDP | style, cover=cover))
    [text] = page_texts(files["cover.pdf"])
    assert "SUNSUMHUM" in text.replace(" ", "") and "COLD" not in text.replace(" ", "")
    assert "Volume 3" in text and "Volume 3" in page_texts(files["book.pdf"])[0]


def test_a_cover_never_solves_a_puzzle(record_of):
    record, reporter = record_of({"count": 20}, page=KDP), Reporter()
    cover = replace(record.settings.cover, ladder=" ".join(record.puzzles[4].ladder))
    files = render(replace(record, settings=replace(record.settings, cover=cover)), reporter).files
    assert "COLDCORDCARD" in page_texts(files["cover.pdf"])[0].replace(" ", "")
    assert any(re.search("would solve Puzzle 5 ", str(note)) for note in reporter.notes)


@pytest.mark.parametrize("lettering", [True, False])
def test_art_fills_the_front_to_the_edge_of_the_bleed(record_of, printed, tmp_path, lettering):
    Image.new("RGB", (60, 90), (255, 0, 0)).save(tmp_path / "art.png")
    cover = {"art": str(tmp_path / "art.png"), "lettering": lettering}
    pdf = printed(record_of({"count": 20}, page=KDP, cover=cover, title="Zigzag"))["cover.pdf"]
    with pypdfium2.PdfDocument(pdf) as document:
        front = document[0].render().to_pil().convert("RGB")
    front = front.crop((front.width - 440, 1, front.width - 1, front.height - 1))
    corners = [(x, y) for x in (0, front.width - 1) for y in (0, front.height - 1)]
    assert all(front.getpixel(corner)[0] > 250 for corner in corners)
    has_white = front.getextrema()[1][1] > 250
    assert has_white == ("Zigzag" in page_texts(pdf)[0]) == lettering


@pytest.mark.parametrize(("large_print", "least"), [(False, 7), (True, 18)])
def test_a_key_of_grids_shows_every_answer(record_of, printed, style, large_print, least):
    page = style | {"key": "grids", "large_print": large_print}
    record = record_of({"count": 9, "length": "3-6"}, {"kind": "clued"}, page=page)
    key = printed(record)["answers.pdf"]
    seen = {grid.number: grid.rungs for grid in read_puzzles(key)}
    assert seen == {puzzle.number: puzzle.ladder for puzzle in record.puzzles}
    pages = pages_of(key)
    assert not any(map(collisions, pages))
    assert min(char["size"] for page in pages for char in page.chars) >= least - 0.01


@pytest.mark.parametrize("page", [{}, KDP, {"layout": "worksheet"}])
@pytest.mark.parametrize("name", ["large", "standard"])
def test_the_list_is_credited_and_the_key_has_no_jargon(record_of, printed, page, name):
    dictionary = DictionaryRecord(name, "0", scowl.CUTS[name].description, scowl.CREDIT)
    files = printed(record_of({"count": 20}, page=page, extra={"dictionary": dictionary}))
    book, key = (" ".join(page_texts(files[file])) for file in ("book.pdf", "answers.pdf"))
    assert "Kevin Atkinson" in book and f"“{name}”" in book
    assert ("Copyright (c) J Ross Beresford 1993-1999" in book) == (name == "large")
    assert not re.search(r"SCOWL size|\bties?\b", key)


def test_a_key_says_once_that_every_answer_is_the_only_one(record_of, printed):
    record = record_of()
    puzzles = [replace(puzzle, ties=1, alternatives=[]) for puzzle in record.puzzles]
    [mixed], [unique] = (
        page_texts(printed(each)["answers.pdf"])
        for each in (record, replace(record, puzzles=puzzles))
    )
    assert "The only answer" in mixed and "just one answer" not in mixed
    assert "The only answer" not in unique and "just one answer" in unique


def test_grades_can_be_hidden(record_of, printed):
    book = printed(record_of(page={"grades": False}))["book.pdf"]
    assert not re.search("Easy|Medium|Hard|Expert|how hard", " ".join(page_texts(book)))
