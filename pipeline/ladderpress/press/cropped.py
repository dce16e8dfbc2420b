"""Each puzzle and its solution alone, cropped, for a newsletter or a layout program."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

from ladderpress.press.cards import Card
from ladderpress.press.design import Design
from ladderpress.press.drawing import INCH, Drawing
from ladderpress.press.pdf import PdfPage, pdf_of
from ladderpress.puzzles.record import BookRecord

_BORDER = 6
_PITCH = 1.3
_CLUE_EMS = 17


def cropped_files(record: BookRecord, dpi: int = 300) -> Iterator[tuple[str, bytes]]:
    """Four files for each puzzle, named like `puzzle-001.pdf` and `solution-001.png`."""
    design = Design(record.settings, record.dictionary.dotless_i)
    digits = max(3, len(str(max((puzzle.number for puzzle in record.puzzles), default=0))))
    box = design.least_box * 1.15
    for puzzle in record.puzzles:
        card = Card(puzzle, puzzle.number, design)
        plan = card.plan(box, box * (len(puzzle.start) + 1) + design.clue.size * _CLUE_EMS, _PITCH)
        for name, solved in (("puzzle", False), ("solution", True)):
            page = Drawing(plan.width + 2 * _BORDER, plan.height + 2 * _BORDER)
            page.place(card.drawing(plan, solved), _BORDER, _BORDER)
            pdf = pdf_of([PdfPage(page)], design)
            yield f"{name}-{puzzle.number:0{digits}}.pdf", pdf
            yield f"{name}-{puzzle.number:0{digits}}.png", _png(pdf, dpi)


def _png(pdf: bytes, dpi: int) -> bytes:
    content = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[0].render(scale=dpi / INCH, grayscale=True).to_pil()
        image.save(content, "PNG", dpi=(dpi, dpi))
    return content.getvalue()
