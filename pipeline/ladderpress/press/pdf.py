"""From drawings to the bytes of a PDF, which are the same on every run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from ladderpress.press.design import Design
from ladderpress.press.drawing import Drawing
from ladderpress.press.fonts import tidy


class Picture(NamedTuple):
    """A JPEG, and where it lies on a page."""

    jpeg: bytes
    x: float
    y: float
    width: float
    height: float


class PdfPage(NamedTuple):
    drawing: Drawing
    bookmark: str = ""
    picture: Picture | None = None


def pdf_of(pages: Sequence[PdfPage], design: Design) -> bytes:
    with _binary_streams():
        canvas = _canvas(design)
        for number, (drawing, bookmark, picture) in enumerate(pages):
            canvas.setPageSize((drawing.width, drawing.height))
            canvas.addLiteral(f"q 1 j 1 0 0 1 0 {drawing.height:.2f} cm\n{drawing.code}\nQ")
            if picture:
                jpeg, x, y, width, height = picture
                bottom = drawing.height - y - height
                canvas.drawImage(ImageReader(BytesIO(jpeg)), x, bottom, width, height)
            if bookmark and not design.printer:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(tidy(bookmark), str(number))
            canvas.showPage()
        content: bytes = canvas.getpdfdata()
    return content


def _canvas(design: Design) -> Any:
    # Without an initial font of ours, reportlab names an unembedded Helvetica.
    initial = design.regular.font
    pdfmetrics.registerFont(initial)
    canvas: Any = Canvas(BytesIO(), invariant=1, initialFontName=initial.fontName)
    canvas.setTitle(tidy(design.settings.title))
    canvas.setAuthor(tidy(design.settings.author))
    canvas.setSubject(tidy(design.settings.subtitle))
    canvas.setCreator("Ladderpress")
    for face in (design.regular, design.bold):
        face.embed(canvas._doc)
    return canvas


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ASCII85 is slow and swells the file, and reportlab has only a global switch for it."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before
