"""From the record of a book to its PDFs. The same record always gives the same bytes."""

from collections.abc import Sequence
from typing import NamedTuple

from ladderpress.base.progress import Reporter
from ladderpress.press.check import warnings_of
from ladderpress.press.design import Design
from ladderpress.press.layouts.book import PageOrder, home_book, paperback
from ladderpress.press.layouts.cover import cover_page
from ladderpress.press.layouts.cut_and_stick import with_cut_and_stick
from ladderpress.press.layouts.phonics import phonics_pack
from ladderpress.press.layouts.sheets import worksheets
from ladderpress.press.pages.frame import credited, finished
from ladderpress.press.pdf.document import PdfPage
from ladderpress.record.model import BookRecord
from ladderpress.showing.titles import retitled

# Class sheets of their own, for a book that holds only that kind.
_CLASS_LAYOUTS = {"chain": phonics_pack}
_PAGES_GLIMPSED = 4


class Printed(NamedTuple):
    files: dict[str, bytes]
    pages: int  # of book.pdf


def render(record: BookRecord, reporter: Reporter, only: str | None = None) -> Printed:
    """All of its files, or `only` one."""
    record = retitled(record)
    design = Design.of(record)
    with reporter.task("Setting the pages", total=5) as advance:
        book = _book(record, design)
        if design.worksheets and record.settings.page.cut_and_stick:
            book = with_cut_and_stick(book, record)
        contents = {
            "book.pdf": _extract(book, range(len(book.pages))),
            "worksheets.pdf": _extract(book, book.puzzles),
            "answers.pdf": _extract(book, book.answers),
        }
        if len(book.pages) > _PAGES_GLIMPSED:
            reporter.glimpse(lambda: design.pdf_of(contents["book.pdf"][:_PAGES_GLIMPSED]))
        if printer := design.printer:
            contents["cover.pdf"] = [cover_page(record, design, printer, len(book.pages), reporter)]
        contents = {only: contents[only]} if only else contents
        advance(5 - len(contents))
        files = {}
        for name, pages in contents.items():
            has_copyright_page = design.printer and name in ("book.pdf", "cover.pdf")
            files[name] = design.pdf_of(pages if has_copyright_page else credited(pages, design))
            advance(1)
    for warning in (*book.notes, *warnings_of(record, design)):
        reporter.note(warning)
    return Printed(files, len(book.pages))


def page_count(record: BookRecord) -> int:
    record = retitled(record)
    return len(_book(record, Design.of(record)).pages)


def _book(record: BookRecord, design: Design) -> PageOrder:
    if design.printer:
        return paperback(record, design, design.printer)
    kinds = {puzzle.kind for puzzle in record.puzzles}
    if design.worksheets and len(kinds) == 1 and (layout := _CLASS_LAYOUTS.get(kinds.pop())):
        return layout(record, design)
    if design.worksheets or record.sheet_codes or (record.spelling_words and not record.puzzles):
        return worksheets(record, design)
    return home_book(record, design)


def _extract(book: PageOrder, indexes: Sequence[int]) -> list[PdfPage]:
    """A paperback's pages keep their numbers, since its key points to them."""
    return [
        finished(book.pages[index], index + 1 if book.design.printer else number, book.design)
        for number, index in enumerate(indexes, 1)
    ]
