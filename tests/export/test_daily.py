"""The `daily` config, as a newspaper would use it."""

import json
from datetime import date, timedelta
from itertools import pairwise
from statistics import median
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from book_checks import assert_true_book, pairs_of, picked
from ladderpress import export_book
from pdf_reader import page_texts


def dates_of(record):
    return [date.fromisoformat(puzzle["date"]) for puzzle in record["puzzles"]]


def assert_sound_series(record, start, days):
    assert dates_of(record) == [start + timedelta(day) for day in range(days)]
    assert len(set(pairs_of(record))) == days
    assert all(p["ties"] == 1 or "".join(p["pattern"][1:-1]).strip("_") for p in record["puzzles"])
    assert_true_book(record)  # which proves that given letters leave one answer


def test_a_year_has_one_answer_a_day_in_pictures_of_one_size_and_can_be_doubled(tmp_path):
    year, _ = picked(tmp_path, "daily")
    by_weekday = [[p["difficulty"] for p in year["puzzles"][day::7]] for day in range(6)]
    assert all(median(a) < median(b) for a, b in pairwise(by_weekday))

    folder = export_book(tmp_path / "out", out=tmp_path / "pictures", dpi=36).folder
    sizes = set()
    for day in dates_of(year):
        svg = ElementTree.parse(folder / f"{day}.svg").getroot()
        with (
            Image.open(folder / f"{day}.png") as png,
            pypdfium2.PdfDocument(folder / f"{day}.pdf") as pdf,
        ):
            sizes.add((svg.get("width"), svg.get("height"), png.size, pdf[0].get_size()))
    assert len(sizes) == 1

    two_years, notes = picked(tmp_path, "daily", days=730)
    assert "WARNING" not in notes
    assert two_years["puzzles"][:365] == year["puzzles"]
    assert_sound_series(two_years, date(2027, 1, 4), 730)


@pytest.mark.parametrize("days", [3, None])
def test_a_series_may_start_on_any_weekday(tmp_path, days):
    record, _ = picked(tmp_path, "daily", start_date="2028-02-25", days=days)
    assert_sound_series(record, date(2028, 2, 25), days or 365)


def test_a_saved_series_keeps_its_dates_and_its_length_until_others_are_given(tmp_path):
    first, _ = picked(tmp_path, "daily", start_date="2028-03-06", days=9)
    assert picked(tmp_path, "daily")[0] == first
    assert picked(tmp_path, "daily", days=12)[0]["puzzles"][:9] == first["puzzles"]
    assert not list(tmp_path.glob("out/earlier/*"))
    assert_sound_series(
        picked(tmp_path, "daily", start_date="2028-03-13")[0], date(2028, 3, 13), 12
    )
    assert list(tmp_path.glob("out/earlier/*"))


def test_a_longer_calendar_leaves_the_published_files_as_they_were(tmp_path):
    def exported(days):
        record, _ = picked(tmp_path, "daily", start_date="2027-01-07", days=days)
        book = export_book(tmp_path / "out", dpi=36)
        return record["puzzles"], {path.name: path.read_bytes() for path in book.files}

    (_, before), (puzzles, after) = exported(3), exported(9)
    assert all(after[name] == content for name, content in before.items() if name[0].isdigit())

    feed = json.loads(after["feed.json"])["puzzles"]
    assert feed[0]["previous"] is None
    for (yesterday, today), entry in zip(pairwise(puzzles), feed[1:], strict=True):
        assert entry["previous"] == {key: yesterday[key] for key in ("date", "ladder")}
        assert (entry["date"], entry["ladder"]) == (today["date"], today["ladder"])
        [text] = page_texts(after[entry["files"]["pdf"]])
        assert " ".join(text.split()).endswith(", ".join(yesterday["ladder"]).upper())
