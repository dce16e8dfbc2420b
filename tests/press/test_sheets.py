import pytest

from pdf_marks import pages_of
from pdf_reader import bookmarks, collisions, ink_extent, page_texts, read_puzzles

WORDS = ["night", "don't", "ice cream", "antidisestablishmentarianism"]


def test_every_sheet_has_name_date_and_rules(record_of, printed):
    files = printed(record_of({"count": 14, "kind": "marked"}, page={"layout": "worksheet"}))
    sheets = page_texts(files["worksheets.pdf"])
    assert len(sheets) > 1
    for text in sheets:
        assert all(part in text for part in ("Name", "Date", "Change one letter", "circle"))
    assert page_texts(files["book.pdf"])[0] == sheets[0]


@pytest.mark.parametrize("layout", ["book", "worksheet"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_key_starts_a_fresh_piece_of_paper(record_of, printed, layout, count):
    keys = {"layout": layout, "per_page": 1, "two_sided": layout == "worksheet"}
    book = printed(record_of({"count": count}, page=keys))["book.pdf"]
    page = bookmarks(book)["Answers"]
    assert page % 2 == 1
    assert "“trial” word list" in page_texts(book)[page - 1]
    assert "Other lists may allow other ladders" in page_texts(book)[page - 1]


def test_each_pupil_has_their_own_paper_numbers_and_key(record_of, printed):
    record = record_of({"count": 3}, pupils=3, page={"per_page": 1, "two_sided": True})
    files = printed(record)
    puzzles, texts = read_puzzles(files["worksheets.pdf"]), page_texts(files["worksheets.pdf"])
    assert [puzzle.number for puzzle in puzzles] == [1, 2, 3] * 3
    assert [puzzle.page for puzzle in puzzles] == [1, 2, 3, 5, 6, 7, 9, 10, 11]
    keys = " ".join(page_texts(files["answers.pdf"])).split("Sheet ")[1:]
    for seen, puzzle in zip(puzzles, record.puzzles, strict=True):
        code, key = record.sheet_codes[puzzle.pupil - 1], keys[puzzle.pupil - 1]
        assert seen.rungs == puzzle.pattern and code in texts[seen.page - 1]
        assert key.startswith(code) and puzzle.start.upper() in key


@pytest.mark.parametrize("page", [{}, {"size": "a5"}, {"large_print": True}, {"per_page": 4}])
@pytest.mark.parametrize("words", [WORDS[:2], WORDS * 12], ids=["few", "many"])
def test_every_pupil_gets_the_spelling_strip(record_of, printed, page, words):
    record = record_of(
        {"count": 4}, pupils=2, page=page | {"case": "lower"}, extra={"spelling_words": words}
    )
    sheets = printed(record)["worksheets.pdf"]
    text = " ".join(page_texts(sheets))
    assert text.count("don’t") == 2 * words.count("don't")
    assert all(not collisions(page) and min(ink_extent(page)) >= 36 for page in pages_of(sheets))


@pytest.mark.parametrize("settings", [{"pupils": 2}, {"page": {"layout": "worksheet"}}, {}])
def test_a_list_with_no_ladders_still_makes_a_sheet(record_of, printed, settings):
    record = record_of(**settings, extra={"spelling_words": WORDS, "puzzles": []})
    sheets = page_texts(printed(record)["worksheets.pdf"])
    assert len(sheets) == settings.get("pupils", 1)
    assert all("Copy and spell" in text and "ICE CREAM" in text for text in sheets)
