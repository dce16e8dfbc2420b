"""A book that was saved by the first release prints as that release printed it."""

import hashlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from ladderpress.record.file import read_record
from pdf_reader import open_pdf, page_texts

SAVED = Path(__file__).parents[1] / "formats" / "format-1"


def look(pdf):
    """A digest of every character and shape, with its place, size and ink."""
    keys = "text", "x0", "x1", "top", "bottom", "linewidth", "non_stroking_color"
    with open_pdf(pdf) as document:
        marks = [
            [
                round(value, 1) if isinstance(value, float) else value
                for value in map(mark.get, keys)
            ]
            for page in document.pages
            for mark in [*page.chars, *page.rects, *page.lines, *page.curves]
        ]
    return hashlib.sha256(repr(marks).encode()).hexdigest()[:16]


# The digests are of the first release's own PDFs.
@pytest.mark.parametrize(
    ("name", "digest"), [("book", "f361fdcf1321a07d"), ("class", "3d08bfcf387588ae")]
)
def test_it_keeps_its_look(printed, name, digest):
    assert look(printed(read_record(SAVED / name / "puzzles.json"))["book.pdf"]) == digest


def test_a_new_style_brings_the_new_phrases(printed):
    record = read_record(SAVED / "book" / "puzzles.json")
    page = replace(record.settings.page, style="classic")
    restyled = replace(record, settings=replace(record.settings, page=page))
    old, new = (" ".join(page_texts(printed(each)["answers.pdf"])) for each in (record, restyled))
    assert "tie for shortest" in old and "Steps and ties" in old
    assert "tie for shortest" not in new and "Steps and ties" not in new


def test_a_config_can_still_print_the_number_of_ties(record_of, printed):
    record = record_of(wording={"key_ties": "{ties} ways"})
    assert "3 ways" in page_texts(printed(record)["answers.pdf"])[0]
