"""A style owns the look of a book: its faces, its ladders and every ornament.

The pages say what goes where, and ask the style to draw it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ladderpress.press.cover.colours import Palette
from ladderpress.press.pdf.drawing import BLACK, CENTRE, Colour, Drawing, Type
from ladderpress.press.pdf.text import Block
from ladderpress.press.puzzle.ladder import Inks

if TYPE_CHECKING:
    from ladderpress.press.cover.jacket import Jacket
    from ladderpress.press.style import Design


@dataclass(frozen=True)
class Style(ABC):
    faces: tuple[str, str, str]  # regular, bold and italic
    ladder: Inks
    sheet_ladder: Inks  # light on ink
    worked_ladder: Inks  # solved, with what is new tinted
    align: float = CENTRE  # of titles
    title_size: float = 1 / 8.5  # of the page's width
    title_inset: float = 24  # from the title page's border
    centred_heads: bool = False  # headings, running heads and page numbers
    head_rule: bool = False
    cover_inset: float = 0  # of the cover's words, where a frame surrounds them
    counts_on_art: bool = True  # the cover's art shows how many puzzles there are
    roundness: float = 0.5  # of a badge's corners, as a share of its height

    @abstractmethod
    def number(self, number: int, height: float, design: Design) -> Drawing:
        """A puzzle's number."""

    @abstractmethod
    def pip(self, badge: Drawing, x: float, size: float, place: int, filled: bool) -> None:
        """One mark of the scale of difficulty."""

    def bullet(self, strip: Drawing, number: int, design: Design) -> None:
        """The number of a tip, beside the first line of its title."""
        em = design.body.size
        figures = Type(design.bold, em + 2)
        strip.text(str(number), em * 0.9, figures.size * 0.99, figures, CENTRE)

    @abstractmethod
    def heading(self, title: str, design: Design) -> Block:
        """On a worksheet it starts at the left, and leaves the right for a label."""

    @abstractmethod
    def divider(self, width: float, em: float, colour: Colour = BLACK) -> Drawing:
        """An ornament between a title and its text."""

    def border(self, page: Drawing, top: float, height: float) -> None:  # noqa: B027
        """Round the title page."""

    @abstractmethod
    def progress(self, number: int, count: int, height: float, design: Design) -> Drawing:
        """On the opening page of a part: how far through the book it is."""

    def palette(self, colours: Palette) -> Palette:
        return colours

    @abstractmethod
    def cover_ladder(self, colours: Palette, solved: bool) -> Inks: ...

    @abstractmethod
    def cover_titles(self, jacket: Jacket) -> Block: ...

    @abstractmethod
    def cover_art(self, jacket: Jacket, height: float) -> Drawing:
        """For the room that the words leave on the front."""

    def cover_frame(self, side: Drawing, jacket: Jacket, height: float) -> None:  # noqa: B027
        """Round the words on the front or the back."""
