"""The printers' rules, checked on finished files. The figures here are the printers' own."""

import re
import zlib
from itertools import groupby

import pypdfium2
import pytest
from PIL import Image

from ladderpress.base.errors import LadderError
from ladderpress.base.progress import Reporter
from ladderpress.press.render import render
from pdf_marks import pages_of
from pdf_reader import bookmarks, ink_extent, page_texts, read_answers, read_puzzles

KDP = {"size": "6x9", "printer": "kdp"}


@pytest.fixture
def of_pages(record_of):
    """A paperback of about that many pages, at one puzzle a page."""

    def record(pages, page=None, **settings):
        section = {"count": round((pages - 7) / 1.055), "length": 3, "steps": 2, "kind": "givens"}
        return record_of(section, page=KDP | {"per_page": 1} | (page or {}), **settings)

    return record


def margins(content):
    """The least inside and outside margins of a few pages from each end."""
    pages = pages_of(content)
    extents = {page.number: ink_extent(page) for page in pages[:9] + pages[-3:]}
    inside = [
        min(e[side] for n, e in extents.items() if n % 2 == odd) for side, odd in ((0, 1), (2, 0))
    ]
    assert inside[0] == pytest.approx(inside[1], abs=0.5)
    return min(inside) / 72, min(map(min, extents.values())) / 72


@pytest.mark.parametrize(
    ("threshold", "below", "above"),
    [(150, 0.375, 0.5), (300, 0.5, 0.625), (500, 0.625, 0.75), (700, 0.75, 0.875)],
)
def test_the_gutter_widens_at_each_threshold(of_pages, threshold, below, above):
    aim, found = threshold - 2, []
    for pages in (threshold, threshold + 2):
        for _ in range(4):
            if (book := render(of_pages(aim), Reporter(), "book.pdf")).pages == pages:
                break
            aim += pages - book.pages
        assert book.pages == pages
        found.append(margins(book.files["book.pdf"]))
        aim += 2
    thin, thick = found
    assert thin[0] >= below and thick[0] >= above
    assert thick[0] - thin[0] == pytest.approx(0.125, abs=0.01)
    assert min(thin[1], thick[1]) >= 0.25


@pytest.mark.parametrize(("pages", "least"), [(40, 0.82), (160, 1), (420, 1.125), (620, 1.25)])
def test_lulu_margins(of_pages, book_pdf, pages, least):
    inside, outside = margins(book_pdf(of_pages(pages, {"printer": "lulu"})))
    assert inside == pytest.approx(least, abs=0.01) and outside >= 0.5


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ({"page": {"printer": "lulu", "size": "6.5x9"}}, "6.5x9 inches is not among"),
        ({"page": {"printer": "lulu", "size": "148x210mm"}}, None),
        ({"copyright": {"isbn": "12345"}}, "'12345' is left out"),
        ({"copyright": {"isbn": "978-0-306-40615-7"}}, None),
    ],
)
def test_what_a_printer_may_refuse_gets_a_warning(of_pages, settings, warning):
    reporter = Reporter()
    render(of_pages(40, **settings), reporter)
    assert [warning in str(note) for note in reporter.notes] == [True] * bool(warning)


def test_a_printers_files_carry_no_metadata(of_pages, printed):
    record = of_pages(40, title="Mine", subtitle="Sub", author="Me")
    for content in printed(record).values():
        metadata = pypdfium2.PdfDocument(content).get_metadata_dict()
        keys = "Title", "Author", "Subject", "Creator", "Producer", "Keywords"
        assert not any(metadata[key] for key in keys)


def test_a_wrong_isbn_is_not_printed(of_pages, printed):
    book = printed(of_pages(40, copyright={"isbn": "978-0-306-40615-8"}))["book.pdf"]
    assert "ISBN" not in page_texts(book)[1]


def test_the_interior_keeps_the_print_rules(record_of, printed, style):
    sections = [{"kind": kind, "count": 7} for kind in ("classic", "marked", "clued", "detour")]
    files = printed(record_of(*sections, page=KDP | style, hints=True, tips=True))
    for content in files.values():
        for banned in (
            b"Helvetica",
            b"/Annots",
            b"/Encrypt",
            b"/SMask",
            b"/ExtGState",
            b"untitled",
        ):
            assert banned not in content
        assert content.count(b"/FontFile2") == content.count(b"/BaseFont") > 0
        assert not bookmarks(content)
    texts = page_texts(files["book.pdf"])
    assert len(texts) % 2 == 0 and len(texts) >= 24
    assert all(len(list(run)) <= 2 for text, run in groupby(texts) if not text)
    for page in pages_of(files["book.pdf"]):
        assert (page.width, page.height) == (432, 648)
        assert all(char["size"] >= 7 for char in page.chars)
        for shape in [*page.rects, *page.lines, *page.curves]:
            assert shape["stroke"] is None or shape["stroke"] >= 0.75
            assert not (shape["fill"] and round(0.9 * 255) < max(shape["fill"]) < 255)
    # PDFium rounds a colour to a byte, so the exact greys are read from the streams.
    streams = map(
        zlib.decompress, re.findall(rb"(?s)>>\nstream\n(.*?)endstream", files["book.pdf"])
    )
    greys = {float(grey) for each in streams for grey in re.findall(rb"(?m)^([\d.]+) g$", each)}
    assert len(greys) > 1 and not [grey for grey in greys if 0.9 < grey < 1]


def test_contents_and_key_point_to_the_right_pages(record_of, printed):
    titles = ["Alpha", "Beta", "Gamma"]
    sections = [{"title": title, "count": 7 + 6 * place} for place, title in enumerate(titles)]
    files = printed(record_of(*sections, page=KDP, hints=True))
    texts = page_texts(files["book.pdf"])
    for title in [*titles, "Hints", "Answers"]:
        page = int(re.search(rf"{title} (\d+)", texts[2])[1])
        assert page % 2 == 1 and title in texts[page - 1] and title not in texts[page - 2]
    pages = {puzzle.number: puzzle.page for puzzle in read_puzzles(files["book.pdf"])}
    assert {answer.number: answer.page for answer in read_answers(files["answers.pdf"])} == pages


def test_the_copyright_page_has_the_details_and_declares_the_clues(of_pages):
    details = {
        "holder": "The Holder",
        "year": 2026,
        "isbn": "978-0-306-40615-7",
        "publisher": "The Press",
    }
    record = of_pages(30, copyright=details, extra={"model_written_clues": True})
    reporter = Reporter()
    text = page_texts(render(record, reporter).files["book.pdf"])[1]
    for expected in ("© 2026 The Holder", "ISBN 978-0", "The Press", "Credit to", "model-written"):
        assert expected in text
    assert any("declare AI-generated" in note for note in reporter.notes)


@pytest.mark.parametrize(("printer", "least"), [("kdp", 24), ("lulu", 32)])
def test_a_short_book_is_told_how_many_puzzles_to_add(record_of, printer, least):
    def book(count):
        record = record_of({"count": count, "steps": 4}, page=KDP | {"printer": printer})
        return render(record, Reporter())

    with pytest.raises(LadderError, match=f"at least {least}") as refusal:
        book(6)
    more = int(re.search(r"Add about (\d+)", str(refusal.value))[1])
    assert least <= book(6 + more).pages <= least + 2


def test_a_long_book_is_told_how_many_puzzles_to_remove(record_of):
    def book(count):
        page = {"size": "8.5x11", "printer": "kdp", "paper": "cream", "per_page": 1}
        return render(record_of({"count": count, "steps": 2}, page=page), Reporter(), "book.pdf")

    with pytest.raises(LadderError, match="at most 550") as refusal:
        book(600)
    fewer = int(re.search(r"Remove about (\d+)", str(refusal.value))[1])
    assert 540 <= book(600 - fewer).pages <= 550


@pytest.mark.parametrize(
    ("pages", "page", "per_page", "extra"),
    [
        (76, {}, 0.002252, 0),
        (120, {"size": "5x8"}, 0.002252, 0),
        (300, {"paper": "cream", "size": "8.5x11"}, 0.0025, 0),
        (150, {"printer": "lulu"}, 1 / 444, 0.06),
    ],
)
def test_the_cover_fits_its_book(of_pages, pages, page, per_page, extra, style):
    cover = {"blurb": "Many words. " * 70, "volume": 2}
    record = of_pages(pages, page | style, author="The Author", cover=cover)
    book = render(record, Reporter(), "cover.pdf")
    width, height = (72 * float(side) for side in record.settings.page.size.split("x"))
    spine, fold = 72 * (book.pages * per_page + extra), 9 + width
    [cover] = pages_of(book.files["cover.pdf"])
    assert (cover.width, cover.height) == pytest.approx((2 * fold + spine, height + 18), abs=0.01)
    on_spine = [char for char in cover.chars if fold - 18 < char["x0"] < fold + spine + 18]
    assert bool(on_spine) == (book.pages >= 80)
    for char in cover.chars:
        assert (
            min(char["x0"], cover.width - char["x1"], char["top"], cover.height - char["bottom"])
            >= 9 + 18
        )
    with pypdfium2.PdfDocument(book.files["cover.pdf"]) as document:
        picture = document[0].render(scale=4).to_pil()

    def plain(*box):
        return picture.crop([round(side * 4) for side in box]).getcolors(maxcolors=1) is not None

    assert plain(fold - 18 - 144, 9 + height - 18 - 86.4, fold - 18, 9 + height - 18)
    clear = 9 if "printer" in page else 4.5
    assert plain(fold - 18, 0, fold + clear, height)
    assert plain(fold + spine - clear, 0, fold + spine + 9, height)


def test_a_cover_image_is_flattened_and_a_soft_one_is_noted(of_pages, tmp_path):
    Image.new("RGBA", (300, 200), (200, 0, 0, 128)).save(tmp_path / "art.png")
    record, reporter = of_pages(30, cover={"image": str(tmp_path / "art.png")}), Reporter()
    cover = render(record, reporter).files["cover.pdf"]
    assert b"/DCTDecode" in cover and b"/SMask" not in cover
    assert any("dpi" in note for note in reporter.notes)
    assert render(record, reporter).files["cover.pdf"] == cover


def test_a_blurb_too_long_is_told_a_length_that_fits(of_pages, printed):
    blurb = "Many words. " * 900
    with pytest.raises(LadderError, match="blurb") as refusal:
        printed(of_pages(30, cover={"blurb": blurb}))
    length = int(re.search(r"about ([\d,]+)", str(refusal.value))[1].replace(",", ""))
    assert printed(of_pages(30, cover={"blurb": blurb[:length]}))
