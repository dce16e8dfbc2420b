"""From the record of a book to its PDFs. The same record always gives the same bytes."""

from collections.abc import Sequence
from typing import NamedTuple

from ladderpress.press.book import Book, home_book, paperback
from ladderpress.press.cover import Cover
from ladderpress.press.design import Design
from ladderpress.press.pages import finished
from ladderpress.press.pdf import PdfPage, pdf_of
from ladderpress.press.sheets import worksheets
from ladderpress.progress import Reporter
from ladderpress.puzzles.record import BookRecord


class Printed(NamedTuple):
    files: dict[str, bytes]
    pages: int  # of book.pdf


def render(record: BookRecord, reporter: Reporter) -> Printed:
    design = Design(record.settings, record.dictionary.dotless_i)
    with reporter.task("Setting the pages"):
        book = _book(record, design)
        contents = {
            "book.pdf": _extract(book, range(len(book.pages))),
            "worksheets.pdf": _extract(book, book.puzzles),
            "answers.pdf": _extract(book, book.answers),
        }
        if design.printer:
            cover = Cover(record, design, reporter)
            contents["cover.pdf"] = [cover.page(design.printer, len(book.pages))]
        files = {name: pdf_of(pages, design) for name, pages in contents.items()}
    if text := design.regular.misprinted() or design.bold.misprinted():
        reporter.note(
            f"WARNING: {text[:60]!r} will not read correctly: right-to-left and Indic scripts are "
            "set left to right, with no letters joined. `ladder export --csv-only` gives the "
            "puzzles to a layout program."
        )
    if design.printer and record.model_written_clues:
        reporter.note(
            "The clues are model-written, as the copyright page says. KDP asks publishers to "
            "declare AI-generated text, and other shops may too: say so when you upload the book."
        )
    return Printed(files, len(book.pages))


def _book(record: BookRecord, design: Design) -> Book:
    if design.printer:
        return paperback(record, design, design.printer)
    if design.worksheets or record.sheet_codes or (record.spelling_words and not record.puzzles):
        return worksheets(record, design)
    return home_book(record, design)


def _extract(book: Book, indexes: Sequence[int]) -> list[PdfPage]:
    """A paperback's pages keep their numbers, since its key points to them."""
    return [
        finished(book.pages[index], index + 1 if book.design.printer else number, book.design)
        for number, index in enumerate(indexes, 1)
    ]
