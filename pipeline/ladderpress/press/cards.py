"""A card is one puzzle as printed: its number, grade, ladder and clues.

A card is measured many times while its page is planned, and drawn once.
"""

from typing import NamedTuple

from ladderpress.press.design import Design
from ladderpress.press.drawing import (
    BLACK,
    CENTRE,
    DARK,
    FAINT,
    MID,
    RIGHT,
    WHITE,
    Drawing,
    Paint,
    Type,
)
from ladderpress.press.fonts import tidy
from ladderpress.press.ladders import LEAST_PITCH, OVERHANG, Shape, changes_of, ladder_drawing
from ladderpress.press.text import TIGHT, stacked, strips, wrapped
from ladderpress.puzzles.record import Puzzle
from ladderpress.settings.book import GRADES, Grade

# In ems of the clues' type
_LEAST_CLUE_WIDTH = 8

_CLUE_INDENT = 0.7
_LIST_INDENT = 1.7
_LIST_GAP = 0.45


class Plan(NamedTuple):
    width: float
    height: float
    shape: Shape
    clue_width: float = 0
    clues_below: bool = False


class Card:
    def __init__(self, puzzle: Puzzle, number: int, design: Design) -> None:
        self.puzzle = puzzle
        self.number = number
        self._design = design
        self._head = _head(puzzle, number, design)
        self._clues = puzzle.printed_clues
        self._type = design.clue

    @property
    def _em(self) -> float:
        return self._type.size

    def shrink_clues(self) -> None:
        """A last resort, for a ladder that would otherwise not fit its page."""
        self._type = self._type._replace(size=self._design.small.size)

    def plan(self, box: float, room: float, pitch: float = LEAST_PITCH) -> Plan:
        """The card's size in a column as wide as `room`. It may turn out wider than that."""
        shape = Shape(len(self.puzzle.start), len(self.puzzle.ladder), box, box * pitch)
        if not self._clues:
            return Plan(max(shape.width, self._head.width), self._head.height + shape.height, shape)
        indent = self._em * _CLUE_INDENT
        beside = room - shape.width - indent
        if beside < self._em * _LEAST_CLUE_WIDTH and room >= self._design.width:
            width = max(room, shape.width + self._em * _LIST_INDENT, self._head.width)
            height = self._head.height + shape.height + self._em / 2 + self._list_height(room)
            return Plan(width, height, shape, room, clues_below=True)
        beside = max(beside, self._em * _LEAST_CLUE_WIDTH)
        if self.puzzle.clue_order:
            height = max(shape.height, self._list_height(beside) + OVERHANG * box)
        else:
            lines = max(len(wrapped(clue, self._type, beside)) for clue in self._clues)
            shape = shape._replace(pitch=max(shape.pitch, (lines * TIGHT + 0.45) * self._em))
            height = shape.height
        width = max(shape.width + indent + beside, self._head.width)
        return Plan(width, self._head.height + height, shape, beside)

    def drawing(self, plan: Plan, solved: bool = False) -> Drawing:
        puzzle, shape, top = self.puzzle, plan.shape, self._head.height
        marks = changes_of(puzzle.ladder) if solved or puzzle.kind == "marked" else None
        rungs = puzzle.ladder if solved else puzzle.pattern
        card = Drawing(plan.width, plan.height)
        card.place(self._head)
        card.place(ladder_drawing(rungs, shape, self._design, marks), 0, top)
        beside = shape.width + self._em * _CLUE_INDENT
        if plan.clues_below:
            card.place(self._list(plan.clue_width), 0, top + shape.height + self._em / 2)
            for rung in () if puzzle.clue_order else range(1, puzzle.steps):
                baseline = self._type.baseline(top + shape.middle(rung, self._design))
                card.text(str(rung), shape.width + self._em * 0.4, baseline, self._type)
        elif puzzle.clue_order:
            spare = shape.height - OVERHANG * shape.box - self._list_height(plan.clue_width)
            air = min(max(0, spare) / (len(self._clues) + 1), self._em * 0.8)
            card.place(self._list(plan.clue_width, air), beside, top + OVERHANG * shape.box)
        elif self._clues:
            for rung, clue in enumerate(self._clues, 1):
                lines = self._lines(clue, plan.clue_width)
                middle = top + shape.middle(rung, self._design)
                card.place(lines, beside, middle - lines.height / 2)
                card.rule(beside, middle + shape.pitch / 2, plan.clue_width, FAINT)
            highest = min(shape.middle(rung, self._design) for rung in (1, puzzle.steps - 1))
            card.rule(beside, top + highest - shape.pitch / 2, plan.clue_width, FAINT)
        return card

    def _lines(self, text: str, width: float, type_: Type | None = None) -> Drawing:
        type_ = type_ or self._type
        return stacked(strips(wrapped(text, type_, width), type_, width, leading=TIGHT))

    def _list_title(self, width: float) -> Drawing:
        title = self._design.say("jumbled_clues") if self.puzzle.clue_order else ""
        return self._lines(title, width, self._design.label)

    def _list_height(self, width: float) -> float:
        room = width - self._em * _LIST_INDENT
        lines = sum(len(wrapped(clue, self._type, room)) for clue in self._clues)
        title = self._list_title(width).height
        return title + (lines * TIGHT + len(self._clues) * _LIST_GAP) * self._em

    def _list(self, width: float, air: float = 0) -> Drawing:
        """Jumbled clues get a ring to tick; the others get the number of their rung."""
        em, type_ = self._em, self._type
        listing = self._list_title(width)
        for rung, clue in enumerate(self._clues, 1):
            top = listing.height + em * _LIST_GAP + air
            if self.puzzle.clue_order:
                listing.disc(em * 0.6, top + em * 0.58, em * 0.36, Paint(None, DARK))
            else:
                listing.text(str(rung), em * 1.25, top + em * (TIGHT / 2 + 0.3), type_, RIGHT)
            lines = self._lines(clue, width - em * _LIST_INDENT)
            listing.place(lines, em * _LIST_INDENT, top)
            listing.height = top + lines.height
        return listing


def grade_badge(grade: Grade, design: Design) -> Drawing:
    """The grade's name, then a dot for each grade, filled up to this one."""
    name, type_ = tidy(design.say(grade)), design.label
    step = min(type_.size * 0.72, 7.5)
    left = type_.width(name) + step * 0.6
    badge = Drawing(left + step * len(GRADES), type_.size * TIGHT)
    badge.text(name, 0, type_.baseline(badge.height / 2), type_)
    for place in range(len(GRADES)):
        paint = Paint(DARK, DARK) if place <= GRADES.index(grade) else Paint(None, MID)
        badge.disc(left + step * (place + 0.5), badge.height / 2, step * 0.31, paint)
    return badge


def _head(puzzle: Puzzle, number: int, design: Design) -> Drawing:
    """The number in a roundel, and beside it the grade over the step count."""
    small = design.small
    tall = 2 * small.size * TIGHT
    ink = BLACK if design.worksheets else WHITE
    figures = Type(design.bold, max(small.size * 1.2, design.least_type), ink)
    across = min(tall, figures.size + 14)
    wide = max(across, figures.width(str(number)) + figures.size * 0.7)
    steps = tidy(
        design.say("steps_detour" if puzzle.kind == "detour" else "steps", steps=puzzle.steps)
    )
    lines = [grade_badge(puzzle.grade, design)] if puzzle.grade else []
    caption = stacked(lines + strips([steps], small, small.width(steps), leading=TIGHT))
    head = Drawing(wide + small.size * 0.55 + caption.width, tall + 4)
    paint = Paint(None, BLACK, 1.2) if design.worksheets else Paint(BLACK)
    head.rounded(0, (tall - across) / 2, wide, across, across / 2, paint)
    head.text(str(number), wide / 2, figures.baseline(tall / 2), figures, CENTRE)
    head.place(caption, head.width - caption.width, (tall - caption.height) / 2)
    return head
