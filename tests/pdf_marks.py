"""What lies on a PDF's pages, as PDFium finds it. Lengths are points, from the top left corner.

Each mark is a dict with its `x0`, `x1`, `top`, `bottom`, `width` and `height`.
"""

from ctypes import c_double, c_float, c_int, c_uint, create_string_buffer
from functools import cached_property

import pypdfium2
from pypdfium2 import raw

LINE_END_HYPHEN = 2  # PDFium's own code for it


def pages_of(source):
    """Of a path or of bytes. No file is left open."""
    document = pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())
    return [Page(document, index) for index in range(len(document))]


class Page:
    def __init__(self, document, index):
        self._document, self.number = document, index + 1
        self.width, self.height = document.get_page_size(index)

    @cached_property
    def chars(self):
        """A character is as wide as its advance, and its size high from its font's descent."""
        page, chars, runs, x, y = self._page.get_textpage(), [], {}, c_double(), c_double()
        text = page.raw
        for index in range(page.count_chars()):
            if raw.FPDFText_IsGenerated(text, index):
                continue
            run = raw.FPDFText_GetTextObject(text, index)
            if (address := bytes(run)) not in runs:
                runs[address] = _type_of(text, index, run)
            font, descent, (a, b, c, d), look = runs[address]
            code, advance = raw.FPDFText_GetUnicode(text, index), c_float()
            code = ord("-") if code == LINE_END_HYPHEN else code
            raw.FPDFFont_GetGlyphWidth(font, code, 1, advance)
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            baseline, wide = self.height - y.value, advance.value
            left, low = x.value + c * descent, baseline - d * descent
            xs = left, left + a * wide, left + c, left + a * wide + c
            ys = low, low - b * wide, low - d, low - b * wide - d
            chars.append(_bounds(xs, ys, **look, text=chr(code), baseline=round(baseline, 1)))
        return chars

    @cached_property
    def shapes(self):
        """One for each run of a path. `points` are the ends of its pieces, and a colour is RGB."""
        return [
            _bounds(
                *zip(*points, strict=True), **paint, points=points, kind=_kind(points, is_curved)
            )
            for path, matrix in self._objects[raw.FPDF_PAGEOBJ_PATH]
            for paint in [_paint_of(path, matrix)]
            for points, is_curved in _runs_of(path, matrix)
        ]

    def _of_kind(self, kind):
        return [shape for shape in self.shapes if shape["kind"] == kind]

    rects = cached_property(lambda self: self._of_kind("rect"))
    lines = cached_property(lambda self: self._of_kind("line"))
    curves = cached_property(lambda self: self._of_kind("curve"))

    @property
    def has_image(self):
        return bool(self._objects[raw.FPDF_PAGEOBJ_IMAGE])

    @cached_property
    def _page(self):
        return self._document[self.number - 1]

    @cached_property
    def _objects(self):
        """By type, each with the matrix that takes it to the page. Forms are opened."""
        found = {raw.FPDF_PAGEOBJ_PATH: [], raw.FPDF_PAGEOBJ_IMAGE: []}

        def gather(holder, count, get, outer):
            for each in (get(holder, index) for index in range(count(holder))):
                if (kind := raw.FPDFPageObj_GetType(each)) == raw.FPDF_PAGEOBJ_TEXT:
                    continue
                raw.FPDFPageObj_GetMatrix(each, own := raw.FS_MATRIX())
                matrix = pypdfium2.PdfMatrix.from_raw(own).multiply(outer)
                if kind == raw.FPDF_PAGEOBJ_FORM:
                    gather(each, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, matrix)
                else:
                    found[kind].append((each, matrix))

        downwards = pypdfium2.PdfMatrix(d=-1, f=self.height)
        gather(self._page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, downwards)
        return found


def _bounds(xs, ys, **more):
    x0, x1, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return dict(more, x0=x0, x1=x1, top=top, bottom=bottom, width=x1 - x0, height=bottom - top)


def _colour(get, thing):
    channels = [c_uint() for _ in range(4)]
    get(thing, *channels)
    return tuple(channel.value for channel in channels[:3])


def _type_of(text, index, run):
    font, descent, name = raw.FPDFTextObj_GetFont(run), c_float(), create_string_buffer(200)
    raw.FPDFFont_GetDescent(font, 1, descent)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    size = raw.FPDFText_GetFontSize(text, index)
    axes = matrix.a * size, matrix.b * size, matrix.c * size, matrix.d * size
    colour = _colour(raw.FPDFPageObj_GetFillColor, run)
    look = {"fontname": name.value.decode(), "fill": colour, "size": abs(complex(*axes[2:]))}
    return font, descent.value, axes, look


def _paint_of(path, matrix):
    """`stroke` is the weight of its line. Without a line or a fill, each is None."""
    raw.FPDFPath_GetDrawMode(path, filled := c_int(), stroked := c_int())
    raw.FPDFPageObj_GetStrokeWidth(path, weight := c_float())
    return {
        "fill": _colour(raw.FPDFPageObj_GetFillColor, path) if filled.value else None,
        "stroke": weight.value * abs(matrix.a + matrix.b * 1j) if stroked.value else None,
    }


def _runs_of(path, matrix):
    runs, handles, x, y = [], 0, c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        if (kind := raw.FPDFPathSegment_GetType(segment)) == raw.FPDF_SEGMENT_MOVETO:
            runs.append([[], False])
        elif kind == raw.FPDF_SEGMENT_BEZIERTO:
            runs[-1][1], handles = True, (handles + 1) % 3
        if not handles:
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            runs[-1][0].append(matrix.on_point(x.value, y.value))
    return runs


def _kind(points, is_curved):
    if is_curved or len(points) not in (2, 5):
        return "curve"
    if len(points) == 2:
        return "line"
    sides = ({round(value, 2) for value in values} for values in zip(*points, strict=True))
    return "rect" if points[0] == points[-1] and max(map(len, sides)) <= 2 else "curve"
