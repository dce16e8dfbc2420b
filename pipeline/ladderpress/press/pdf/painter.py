"""Shapes onto a reportlab canvas, where y runs up and so changes its sign.

Paths and inks are written as PDF operators, since the canvas's own methods are far slower.
"""

from cmath import rect
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from math import radians

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ladderpress.press.pdf.shapes import (
    Circle,
    Colour,
    Group,
    Image,
    Line,
    Paint,
    Path,
    Placed,
    Rectangle,
    Shape,
    Text,
)

_ROUND = 1
_HANDLE = 0.5528  # of a curve that passes for a quarter of a circle, in radii
_REACH = 14_400  # the side of the largest page, so that a group's box cuts nothing off
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "c", "closePath": "h"}
_ENDINGS = {(0, 0): "n", (0, 1): "S", (1, 0): "f", (1, 1): "B"}  # by fill, and by stroke


class Painter:
    """It sets a colour or a weight only when that changes."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._write = canvas, canvas.addLiteral
        self._forms: dict[Group, str] = {}
        self._fill: Colour | None = None
        self._stroke: tuple[Colour, float] | None = None

    def paint(self, shapes: Iterable[Shape], top: float) -> None:
        """A whole page or form, whose origin is `top` over the canvas's."""
        self._fill = self._stroke = None
        self._canvas.setLineJoin(_ROUND)
        self._paint(shapes, 0, top)

    def _paint(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        write = self._write
        for shape in shapes:
            if type(shape) is Text:
                text, x, baseline, (face, size, colour) = shape
                if colour != self._fill:
                    self._fill_with(colour)
                writer = self._canvas.beginText(left + x, top - baseline)
                writer.setFont(face.font.fontName, size)
                writer.textLine(text)  # quicker than textOut, which measures it
                self._canvas.drawText(writer)
            elif type(shape) is Placed and not shape.turn and shape.scale == 1:
                self._paint(shape.shapes, left + shape.x, top - shape.y)
            elif type(shape) is Line:
                first, *rest = [f"{left + x:.3f} {top - y:.3f}" for x, y in shape.points]
                ending = self._inked(shape.paint)
                write(f"{first} m {' l '.join(rest)} l {'h ' * shape.closed}{ending}")
            elif type(shape) is Rectangle:
                x, y, width, height, paint, radius = shape
                self._stamp(_box(width, height, radius), left + x, top - y - height, paint)
            elif type(shape) is Circle:
                self._stamp(_circle(shape.radius), left + shape.x, top - shape.y, shape.paint)
            else:
                inks = self._fill, self._stroke
                write(f"q 1 0 0 1 {left:.3f} {top:.3f} cm")
                self._draw_at_origin(shape)
                write("Q")
                self._fill, self._stroke = inks

    def _stamp(self, outline: str, x: float, y: float, paint: Paint) -> None:
        """An outline is worked out once, and the same numbers each time compress well."""
        ending = self._inked(paint)
        self._write(f"q 1 0 0 1 {x:.3f} {y:.3f} cm {outline} {ending} Q")

    def _draw_at_origin(self, shape: Shape) -> None:
        canvas = self._canvas
        match shape:
            case Group(alt=alt):
                form = self._forms.get(shape) or self._embedded(shape)
                if alt:  # reportlab writes no tags, but marked content can carry a description
                    self._write(f"/Span <</Alt <feff{alt.encode('utf-16-be').hex()}>>> BDC")
                canvas.doForm(form)
                if alt:
                    self._write("EMC")
            case Placed(shapes, x, y, turn, scale):
                across = rect(scale, radians(-turn))
                self._write(_operation("cm", across, across * 1j, complex(x, -y)))
                self._paint(shapes, 0, 0)
            case Path(data, paint, even_odd):
                canvas.setLineCap(_ROUND)
                ending = self._inked(paint)
                self._write(f"{_traced(data)} {ending}{'*' * (even_odd and ending in 'fB')}")
            case Image(content, x, y, width, height):
                canvas.drawImage(ImageReader(BytesIO(content)), x, -y - height, width, height)

    def _embedded(self, group: Group) -> str:
        name = self._forms[group] = f"Group{len(self._forms)}"
        self._canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
        self.paint(group.shapes, 0)
        self._canvas.endForm()
        return name

    def _inked(self, paint: Paint) -> str:
        """The operator that ends a path."""
        fill, stroke, weight = paint
        if fill is not None and fill != self._fill:
            self._fill_with(fill)
        if stroke is not None and self._stroke != (stroke, weight):
            self._stroke = stroke, weight
            self._write(f"{weight:.6f} w {_ink(stroke).upper()}")
        return _ENDINGS[fill is not None, stroke is not None]

    def _fill_with(self, colour: Colour) -> None:
        self._fill = colour
        self._write(_ink(colour))


@lru_cache
def _ink(colour: Colour) -> str:
    """It fills. In capitals it strokes."""
    parts, operator = (colour, "rg") if isinstance(colour, tuple) else ([colour], "g")
    return " ".join([*(f"{part:.6f}" for part in parts), operator])


def _operation(operator: str, *points: complex) -> str:
    return (
        "".join([f"{point.real:.6f} {point.imag:.6f} " for point in points]).replace(".000000", "")
        + operator
    )


def _corner(centre: complex, radius: complex) -> str:
    """A quarter of a circle, anticlockwise from the end of `radius`."""
    ends = (1 + _HANDLE * 1j, _HANDLE + 1j, 1j)
    return _operation("c", *(centre + radius * end for end in ends))


@lru_cache
def _circle(radius: float) -> str:
    return " ".join([_operation("m", radius), *(_corner(0, radius * 1j**n) for n in range(4))])


@lru_cache
def _box(width: float, height: float, radius: float) -> str:
    if not radius:
        return _operation("re", 0, complex(width, height))
    right, top = width - radius, height - radius
    centres = (right, radius), (right, top), (radius, top), (radius, radius)
    outline = [_operation("m", radius)]
    for n, centre in enumerate(complex(x, y) for x, y in centres):
        outward = radius * 1j ** (n - 1)
        outline += _operation("l", centre + outward), _corner(centre, outward)
    return " ".join([*outline, "h"])


@lru_cache(maxsize=1024)
def _traced(data: str) -> str:
    """The parser turns arcs into curves. PDF has no quadratic curve, so that is made cubic."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    parse_path(data, pen := RecordingPen())
    outline, here = [], 0j
    for verb, pairs in pen.value:
        points = [complex(x, -y) for x, y in pairs]
        if verb == "qCurveTo":
            control, end = points
            points = [(here + 2 * control) / 3, (end + 2 * control) / 3, end]
        if verb != "endPath":
            outline.append(_operation(_OPERATORS[verb], *points))
        here = points[-1] if points else here
    return " ".join(outline)
