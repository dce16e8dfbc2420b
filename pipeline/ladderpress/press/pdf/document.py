"""From drawings to the bytes of a PDF, which are the same on every run."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from ladderpress.press.pdf.drawing import Drawing
from ladderpress.press.pdf.fonts import tidy
from ladderpress.press.style import Design

# reportlab keeps its switches, and its place in each font file, where every thread shares them.
_REPORTLAB = Lock()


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
    overlay: Drawing | None = None  # lies over the picture


def pdf_of(pages: Sequence[PdfPage], design: Design) -> bytes:
    with _REPORTLAB, _binary_streams():
        canvas = _canvas(design)
        for number, (drawing, bookmark, picture, overlay) in enumerate(pages):
            canvas.setPageSize((drawing.width, drawing.height))
            canvas.addLiteral(_from_top(drawing, drawing.height))
            if picture:
                jpeg, x, y, width, height = picture
                bottom = drawing.height - y - height
                canvas.drawImage(ImageReader(BytesIO(jpeg)), x, bottom, width, height)
            if overlay:
                canvas.addLiteral(_from_top(overlay, drawing.height))
            if bookmark and not design.printer:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(tidy(bookmark), str(number))
            canvas.showPage()
            page = canvas._doc.Pages[-1]
            page.Contents = _deflated_stream(page.stream)
        content: bytes = canvas.getpdfdata()
    return content


def _from_top(drawing: Drawing, height: float) -> str:
    return f"q 1 j 1 0 0 1 0 {height:.2f} cm\n{drawing.code}\nQ"


def _deflated_stream(code: str) -> Any:
    filters = pdfdoc.PDFArray([pdfdoc.PDFName("FlateDecode")])
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": filters}), _deflated(code))


@lru_cache(maxsize=256)
def _deflated(code: str) -> bytes:
    """Most pages of a paperback go into two files."""
    return zlib.compress(code.encode())


def _canvas(design: Design) -> Any:
    # Without an initial font of ours, reportlab names an unembedded Helvetica.
    initial = design.regular.font
    pdfmetrics.registerFont(initial)
    canvas: Any = Canvas(BytesIO(), invariant=1, initialFontName=initial.fontName)
    canvas.setTitle(tidy(design.settings.title))
    canvas.setAuthor(tidy(design.settings.author))
    canvas.setSubject(tidy(design.settings.subtitle))
    canvas.setCreator("Ladderpress")
    for face in design.faces:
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
