"""The ladder itself: two rails, and a rung of letter boxes for each word.

One routine draws puzzles, solutions, the worked example and the cover.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ladderpress.graph import wordgraph
from ladderpress.press.design import Design
from ladderpress.press.drawing import (
    BLACK,
    CENTRE,
    DARK,
    MID,
    TINT,
    WHITE,
    Colour,
    Drawing,
    Paint,
    Type,
)
from ladderpress.puzzles.record import EMPTY_BOX

# As shares of a box
_RAIL = 0.13
_SIDE = 0.25  # a rail, and the stub of rung between it and the boxes
OVERHANG = 0.22
LEAST_PITCH, MOST_PITCH = 1.16, 1.4
_LETTER = 0.64


class Inks(NamedTuple):
    rail: Paint = Paint(DARK)
    line: Colour = DARK
    end: Colour = TINT
    letter: Colour = BLACK
    change: Colour | None = None  # fills the box that changes, which otherwise gets a circle


SOLID = Inks()
WORKED = Inks(end=WHITE, change=0.84)
OUTLINED = Inks(rail=Paint(WHITE, DARK, 1), end=0.9)


class Shape(NamedTuple):
    letters: int
    rungs: int
    box: float
    pitch: float  # from one rung to the next

    @classmethod
    def within(cls, letters: int, rungs: int, width: float, height: float, most: float) -> "Shape":
        """The largest ladder that fits, with boxes of at most `most`."""
        unit = cls(letters, rungs, 1, 1.25)
        box = min(most, width / unit.width, height / unit.height)
        return cls(letters, rungs, box, box * unit.pitch)

    @property
    def width(self) -> float:
        return (self.letters + 2 * _SIDE) * self.box

    @property
    def height(self) -> float:
        return (self.rungs - 1) * self.pitch + (1 + 2 * OVERHANG) * self.box

    def middle(self, rung: int, design: Design) -> float:
        """The height of a rung's centre. Rung 0 is the first word."""
        row = self.rungs - 1 - rung if design.settings.page.direction == "up" else rung
        return (OVERHANG + 0.5) * self.box + row * self.pitch


def changes_of(ladder: Sequence[str]) -> dict[int, int]:
    """The box that changes on each rung after the first.

    >>> changes_of(["cat", "cot", "dot"])
    {1: 1, 2: 0}
    """
    return dict(enumerate(wordgraph.marks(ladder), 1))


def ladder_drawing(
    rungs: Sequence[str],
    shape: Shape,
    design: Design,
    marks: dict[int, int] | None = None,
    inks: Inks | None = None,
) -> Drawing:
    inks = inks or (OUTLINED if design.worksheets else SOLID)
    box = shape.box
    drawing = Drawing(shape.width, shape.height)
    drawing.place(_empty_ladder(shape, inks))
    for rung, place in (marks or {}).items():
        x, y = (_SIDE + place + 0.5) * box, shape.middle(rung, design)
        if inks.change is None:
            drawing.disc(x, y, box * 0.46, Paint(None, MID))
        else:
            drawing.rect(x - box / 2, y - box / 2, box, box, _box_paint(box, inks.change, inks))
    size = max(box * _LETTER, min(design.least_type, box * 0.76))
    # Small letters sit higher than capitals, to leave room for their tails.
    lift = size * 0.06 if design.settings.page.case == "lower" else 0
    for rung, word in enumerate(rungs):
        face = design.bold if rung in (0, len(rungs) - 1) else design.regular
        type_ = Type(face, size, inks.letter)
        baseline = type_.baseline(shape.middle(rung, design)) - lift
        for place, letter in enumerate(design.cased(word)):
            if letter != EMPTY_BOX:
                drawing.text(letter, (_SIDE + place + 0.5) * box, baseline, type_, CENTRE)
    return drawing


def bare_ladder(width: float, height: float, rungs: int, colour: Colour) -> Drawing:
    """Rails and plain rungs, as an ornament."""
    drawing = Drawing(width, height)
    rail = width * 0.11
    for rung in range(rungs):
        y = height * (rung + 0.5) / rungs
        drawing.rect(rail / 2, y - rail * 0.4, width - rail, rail * 0.8, Paint(colour))
    for x in (0, width - rail):
        drawing.rounded(x, 0, rail, height, rail / 2, Paint(colour))
    return drawing


def _box_paint(box: float, fill: Colour, inks: Inks) -> Paint:
    return Paint(fill, inks.line, box / 36)


@lru_cache(maxsize=128)
def _empty_ladder(shape: Shape, inks: Inks) -> Drawing:
    drawing = Drawing()
    box, rail = shape.box, shape.box * _RAIL
    for row in range(shape.rungs):
        top = OVERHANG * box + row * shape.pitch
        drawing.rect(rail / 2, top + (box - rail) / 2, shape.width - rail, rail, inks.rail)
        paint = _box_paint(box, inks.end if row in (0, shape.rungs - 1) else WHITE, inks)
        for place in range(shape.letters):
            drawing.rect((_SIDE + place) * box, top, box, box, paint)
    for x in (0, shape.width - rail):
        drawing.rounded(x, 0, rail, shape.height, rail / 2, inks.rail)
    return drawing
