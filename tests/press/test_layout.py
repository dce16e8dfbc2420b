"""Every kind on every page: what was recorded is printed, and nothing overlaps or is clipped."""

import re
from collections import Counter

import pytest

from book_checks import changed_places
from ladderpress.base.errors import LadderError
from ladderpress.kinds import KINDS
from pdf_marks import pages_of
from pdf_reader import collisions, ink_extent, page_texts, read_answers, read_puzzles

SECTIONS = [*({"kind": kind} for kind in KINDS), {"kind": "clued", "jumbled": True}]
LONG = "The Extraordinarily Long and Winding Title of a Book That Goes On " * 3


def changes(ladder):
    return [None, *changed_places(ladder)]


def assert_clean(content, least_type=7):
    for page in pages_of(content):
        assert not collisions(page), page.number
        assert min(ink_extent(page)) >= 36, page.number
        assert all(char["size"] >= least_type - 0.01 for char in page.chars), page.number


@pytest.mark.parametrize(
    "page",
    [
        {"size": "letter"},
        {"size": "a4", "layout": "worksheet", "case": "lower", "direction": "up"},
        {"size": "6x9", "printer": "kdp"},
        {"size": "8x10", "large_print": True},
    ],
    ids=str,
)
def test_the_pages_show_the_record(record_of, printed, page, style):
    sections = ({"count": 3, "length": "3-5"} | kind for kind in SECTIONS)
    record = record_of(*sections, page=page | style)
    files = printed(record)
    puzzles = read_puzzles(files["worksheets.pdf"])
    order = slice(None, None, -1 if page.get("direction") == "up" else 1)
    for puzzle, seen in zip(record.puzzles, puzzles, strict=True):
        assert seen.number == puzzle.number
        assert seen.rungs[order] == puzzle.pattern
        assert puzzle.grade.title() in seen.caption
        is_counted = puzzle.kind == "detour" or "layout" not in page
        assert (f"{puzzle.steps} steps" in seen.caption) == is_counted
        circles = changes(puzzle.ladder) if puzzle.kind == "marked" else [None] * len(seen.rungs)
        assert seen.circles[order] == circles
        if puzzle.clues and not puzzle.clue_order:
            beside = seen.beside[order][1:]
            assert all(map(str.endswith, beside, puzzle.clues))
            assert puzzle.instructions or beside == [*puzzle.clues, ""]
    if "layout" in page:  # a lesson's key is of filled ladders
        key = "".join(page_texts(files["answers.pdf"])).replace(" ", "")
        assert all(f"{p.number}{''.join(p.ladder)}" in key for p in record.puzzles)
        return
    for puzzle, answer in zip(record.puzzles, read_answers(files["answers.pdf"]), strict=True):
        assert answer.number == puzzle.number
        assert (answer.ladder, answer.marked) == (puzzle.ladder, changes(puzzle.ladder))
        assert answer.others == puzzle.alternatives
        if puzzle.kind in ("classic", "marked"):
            assert (answer.note == "The only answer.") == (puzzle.ties == 1)
        assert ("Any ladder of exactly" in answer.note) == (puzzle.kind == "detour")


def test_jumbled_clues_print_in_their_own_order(record_of, printed):
    bank = [f"Clue{letter}" for letter in "ABCDEFGH"]
    record = record_of({"count": 1, "steps": 8, "kind": "clued", "jumbled": True}, clue_bank=bank)
    [puzzle], [text] = record.puzzles, page_texts(printed(record)["worksheets.pdf"])
    assert re.findall(r"Clue[A-H]", text) == [puzzle.clues[index] for index in puzzle.clue_order]


@pytest.mark.parametrize("size", ["5x8", "a5", "7x10", "letter"])
def test_every_kind_fits_from_the_smallest_ladder_to_the_largest(record_of, book_pdf, size, style):
    shapes = [{"length": 3, "steps": 2}, {"length": 12, "steps": 3}, {"length": 4, "steps": 12}]
    sections = [{"count": 1} | kind | shape for kind in SECTIONS for shape in shapes]
    sections.append({"count": 1, "length": 12, "steps": 20})
    assert_clean(book_pdf(record_of(*sections, page={"size": size} | style, hints=True)))


@pytest.mark.parametrize(
    "page",
    [{"size": "letter"}, {"size": "6x9", "printer": "kdp"}, {"size": "a4", "layout": "worksheet"}],
    ids=str,
)
def test_large_print_is_18_points_throughout(record_of, book_pdf, page, style):
    sections = [{"count": 1} | kind for kind in SECTIONS]
    record = record_of(*sections, page=page | style | {"large_print": True}, hints=True, tips=True)
    assert_clean(book_pdf(record), least_type=18)


@pytest.mark.parametrize("page", [{"layout": "worksheet"}, {"size": "5x8", "printer": "kdp"}, {}])
def test_long_titles_and_clues_wrap(record_of, book_pdf, page, style):
    page = page | style
    section = {"count": 8, "steps": 3, "kind": "clued", "title": LONG, "intro": LONG}
    record = record_of(
        section, {"count": 30}, clue_bank=[LONG, "W" * 70], title=LONG, subtitle=LONG, page=page
    )
    book = book_pdf(record)
    assert_clean(book)
    assert LONG.strip() in page_texts(book)[0]


@pytest.mark.parametrize(("length", "steps"), [(4, 40), (15, 3)])
def test_a_ladder_too_big_is_refused_with_what_would_fit(record_of, printed, length, steps):
    page = {"size": "5x8", "least_box": 0.3}
    with pytest.raises(LadderError, match=r"Puzzle 1 .* does not fit the 5x8") as refusal:
        printed(record_of({"length": length, "steps": steps}, page=page))
    letters, most = map(int, re.search(r"of (\d+) letters and (\d+)", str(refusal.value)).groups())
    assert printed(record_of({"count": 1, "length": letters, "steps": most}, page=page))
    with pytest.raises(LadderError):
        printed(
            record_of(
                {"length": letters + (letters < length), "steps": most + (most < steps)}, page=page
            )
        )


@pytest.mark.parametrize("per_page", [1, 4, 12])
def test_per_page_is_obeyed(record_of, printed, per_page):
    files = printed(record_of({"count": 12}, page={"per_page": per_page}))
    pages = Counter(puzzle.page for puzzle in read_puzzles(files["worksheets.pdf"]))
    assert set(pages.values()) == {per_page}


def test_too_many_for_a_page_names_a_number_that_works(record_of, printed):
    with pytest.raises(LadderError, match="48 puzzles do not fit") as refusal:
        printed(record_of({"count": 60}, page={"per_page": 48}))
    fitting = int(re.search(r"to (\d+) or less", str(refusal.value))[1])
    assert printed(record_of({"count": 60}, page={"per_page": fitting}))


def test_a_section_has_one_box_size_of_at_least_least_box(record_of, printed):
    record = record_of({"count": 9, "length": "3-5", "steps": "3-6"}, page={"least_box": 0.6})
    [box] = {round(p.box, 1) for p in read_puzzles(printed(record)["worksheets.pdf"])}
    assert box >= 0.6 * 72 - 0.05
