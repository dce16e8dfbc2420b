"""A drawing: shapes and text as PDF code, made once and placed any number of times.

Lengths are points, and y runs down from the top left corner. No line is thinner than printers
allow and nothing is transparent.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ladderpress.press.pdf.fonts import Face

INCH = 72
HAIRLINE = 0.75
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Colour = float | tuple[float, float, float]  # a grey from 0 (black) to 1, or red, green and blue
BLACK, DARK, MID, RULE, FAINT, TINT, WHITE = 0.0, 0.25, 0.45, 0.7, 0.8, 0.88, 1.0
_ARC = 0.4477  # how far a Bézier control point lies from the corner of a quarter circle


class Type(NamedTuple):
    face: Face
    size: float
    colour: Colour = BLACK

    def width(self, text: str) -> float:
        return self.face.width(text, self.size)

    def baseline(self, middle: float) -> float:
        """Where to set capitals so that they are centred on `middle`."""
        return middle + self.face.cap_height * self.size / 2


class Paint(NamedTuple):
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = HAIRLINE


class Drawing:
    """`width` and `height` are the room that it takes in a layout."""

    def __init__(self, width: float = 0, height: float = 0) -> None:
        self.width = width
        self.height = height
        self._code: list[str] = []

    @property
    def code(self) -> str:
        return "\n".join(self._code)

    def place(
        self, other: "Drawing", x: float = 0, y: float = 0, turn: float = 0, scale: float = 1
    ) -> None:
        """`turn` is in degrees, clockwise about the other's top left corner."""
        matrix = "1 0 0 1"
        if turn or scale != 1:
            cos, sin = (scale * part(math.radians(turn)) for part in (math.cos, math.sin))
            matrix = f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f}"
        self._code.append(f"q {matrix} {x:.2f} {-y:.2f} cm\n{other.code}\nQ")

    def text(self, text: str, x: float, baseline: float, type_: Type, align: float = LEFT) -> None:
        face, size, colour = type_
        if align:
            x -= face.width(text, size) * align
        shown = face.shown(text, size)
        self._code.append(f"BT {_fill(colour)} {x:.2f} {-baseline:.2f} Td {shown} ET")

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._paint(f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re", paint)

    def rounded(
        self, x: float, y: float, width: float, height: float, radius: float, paint: Paint
    ) -> None:
        self._code.append(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm")
        self._paint(_rounded_path(width, height, radius), paint)
        self._code.append("Q")

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius, paint)

    def line(
        self, *points: tuple[float, float], colour: Colour = BLACK, weight: float = HAIRLINE
    ) -> None:
        self._code.append(f"{_paint_code((None, colour, weight))[0]} {_path(points)} S")

    def polygon(self, *points: tuple[float, float], paint: Paint) -> None:
        self._paint(f"{_path(points)} h", paint)

    def diamond(self, x: float, y: float, radius: float, paint: Paint) -> None:
        corners = (x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)
        self.polygon(*corners, paint=paint)

    def place_turned(self, other: "Drawing", x: float, y: float, turn: float) -> None:
        """Turns the other about its centre, which lands on x and y."""
        centred = Drawing()
        centred.place(other, -other.width / 2, -other.height / 2)
        self.place(centred, x, y, turn)

    def rule(self, x: float, y: float, width: float, colour: Colour = RULE) -> None:
        self.line((x, y), (x + width, y), colour=colour)

    def _paint(self, path: str, paint: Paint) -> None:
        before, operator = _paint_code(paint)
        self._code.append(f"{before} {path} {operator}")


def _path(points: Sequence[tuple[float, float]]) -> str:
    return " l ".join([f"{x:.2f} {-y:.2f}" for x, y in points]).replace(" l ", " m ", 1) + " l"


@cache
def _fill(colour: Colour) -> str:
    if isinstance(colour, tuple):
        return " ".join(f"{part:.3f}" for part in colour) + " rg"
    return f"{colour:.2f} g"


@lru_cache(maxsize=256)
def _paint_code(paint: tuple[Colour | None, Colour | None, float]) -> tuple[str, str]:
    paint = Paint(*paint)
    fill = "" if paint.fill is None else _fill(paint.fill)
    if paint.stroke is None:
        return fill, "f"
    stroke = f"{_fill(paint.stroke).upper()} {max(paint.weight, HAIRLINE):.2f} w"
    return f"{fill} {stroke}", "B" if fill else "S"


@lru_cache(maxsize=256)
def _rounded_path(width: float, height: float, radius: float) -> str:
    w, h, r, c = width, -height, radius, radius * _ARC
    segments = [
        ((r, 0), "m"),
        ((w - r, 0), "l"),
        ((w - c, 0, w, -c, w, -r), "c"),
        ((w, h + r), "l"),
        ((w, h + c, w - c, h, w - r, h), "c"),
        ((r, h), "l"),
        ((c, h, 0, h + c, 0, h + r), "c"),
        ((0, -r), "l"),
        ((0, -c, c, 0, r, 0), "c"),
        ((), "h"),
    ]
    return " ".join(
        "".join(f"{number:.2f} " for number in numbers) + operator for numbers, operator in segments
    )
