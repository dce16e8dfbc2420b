"""A finished PDF's pages as PDFium sees them: their sizes, and their pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

import pypdfium2
from PIL.Image import Image

_pdfium = Lock()  # it is not thread-safe, even across documents


@contextmanager
def _opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        yield document


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """In points."""
    with _opened(pdf) as document:
        return [document.get_page_size(at) for at in range(len(document))]


def page_image(pdf: bytes, at: int, pixels_a_point: float, grey: bool = True) -> Image:
    with _opened(pdf) as document:
        bitmap = document[at].render(scale=pixels_a_point, grayscale=grey)
        image: Image = bitmap.to_pil().copy()
        bitmap.close()  # here, since the collector would do it without the lock
    return image
