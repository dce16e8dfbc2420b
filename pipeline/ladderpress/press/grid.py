"""Arranging cards on pages.

Cards keep their order. They take as few pages as the least box allows, or `per_page` to a page,
and then the boxes grow as far as those pages permit. A run of cards has one box size; only a
ladder too big for it gets a smaller one.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from ladderpress.errors import LadderError
from ladderpress.press.cards import Card, Plan
from ladderpress.press.design import Design
from ladderpress.press.drawing import INCH, Drawing
from ladderpress.press.ladders import LEAST_PITCH, MOST_PITCH
from ladderpress.puzzles.record import EMPTY_BOX, Puzzle

_ACROSS_GAP, _DOWN_GAP = 18, 14
_MOST_DOWN_GAP = 60
_SPARE_PAGES = 1.15
_Item = TypeVar("_Item")


class Grid(NamedTuple):
    """The cards of one page."""

    cards: list[Card]
    plans: list[Plan]
    columns: int
    height: float  # the room that the page has for them


class Arranger:
    """For pages with `height` to spare, less `first_used` on the first page of each run."""

    def __init__(self, design: Design, height: float, first_used: float = 0) -> None:
        self._design = design
        self._height = height
        self._first_used = first_used
        self._ceiling = design.most_box * 1.5  # per_page may leave room for very large boxes
        self._largest: dict[Card, float] = {}

    def arranged(self, runs: Sequence[Sequence[Card]]) -> list[list[Grid]]:
        """The pages of each run. All the runs get the same box."""
        self._largest = {card: self._largest_box(card) for run in runs for card in run}
        per_page = self._design.settings.page.per_page
        box = self._box_for_count(runs, per_page) if per_page else self._best_box(runs)
        return [self._pages(run, box) for run in runs]

    def _best_box(self, runs: Sequence[Sequence[Card]]) -> float:
        design = self._design

        @cache
        def pages(box: float) -> int:
            return sum(len(self._pages(run, box)) for run in runs)

        def largest(most_pages: float) -> float:
            return _largest(design.least_box, design.most_box, lambda b: pages(b) <= most_pages)

        # One page that is just full should not keep the boxes small on all the others.
        fewest = pages(design.least_box)
        choices = largest(fewest), largest(fewest * _SPARE_PAGES)
        return max(choices, key=lambda box: box**2 / max(pages(box), 1))

    def _box_for_count(self, runs: Sequence[Sequence[Card]], per_page: int) -> float:
        design = self._design

        def emptiest(box: float) -> int:
            counts = (len(grid.cards) for run in runs for grid in self._pages(run, box)[:-1])
            return min(counts, default=per_page)

        if (fitting := emptiest(design.smallest_box)) < per_page:
            raise LadderError(
                f"{per_page} puzzles do not fit the {design.size} inch page with boxes of at least "
                f"{design.smallest_box / INCH:g} inch. Set per_page under [page] to "
                f"{max(fitting, 1)} or less, or leave it out, or choose a larger size."
            )
        return _largest(design.smallest_box, self._ceiling, lambda box: emptiest(box) == per_page)

    def _fits(self, card: Card, box: float) -> bool:
        plan = card.plan(box, self._design.width)
        return plan.width <= self._design.width + 0.01 and plan.height <= self._height

    def _largest_box(self, card: Card) -> float:
        """The largest box with which the card fits a page of its own."""
        smallest = self._design.smallest_box
        if not self._fits(card, smallest):
            card.shrink_clues()
            if not self._fits(card, smallest):
                raise self._too_big(card.puzzle)
        return _largest(smallest, self._ceiling, lambda box: self._fits(card, box))

    def drawing(self, grid: Grid) -> Drawing:
        """Spare height opens the rungs and then the rows. The drawing's height is what is used."""
        room = self._room(grid.columns)
        rows = _rows(grid.plans, grid.columns)
        spare = grid.height - _height(rows) - _DOWN_GAP * len(rows)
        stretch = sum(max((p.shape.rungs - 1) * p.shape.box for p in row) for row in rows)
        pitch = round(min(MOST_PITCH, LEAST_PITCH + max(0, spare) * 0.7 / max(stretch, 1)), 2)
        plans = [
            card.plan(plan.shape.box, room, pitch)
            for card, plan in zip(grid.cards, grid.plans, strict=True)
        ]
        rows = _rows(plans, grid.columns)
        extra = min((grid.height - _height(rows)) / (len(rows) + 0.5), _MOST_DOWN_GAP - _DOWN_GAP)
        page = Drawing(self._design.width, extra / 2)
        widest = max((plan.width for plan in plans), default=0)
        # Half as much air at the sides as between the columns.
        air = (page.width - widest * grid.columns) / grid.columns
        between = max(air, _ACROSS_GAP)
        left = (page.width - widest * grid.columns - between * (grid.columns - 1)) / 2
        for row, cards in zip(rows, _rows(grid.cards, grid.columns), strict=True):
            for column, (card, plan) in enumerate(zip(cards, row, strict=True)):
                inset = 0 if plan.clue_width else (widest - plan.width) / 2
                x = left + column * (widest + between) + inset
                page.place(card.drawing(plan), x, page.height)
            page.height += max(plan.height for plan in row) + _DOWN_GAP + extra
        page.height -= extra / 2
        return page

    def _room(self, columns: int) -> float:
        return (self._design.width - _ACROSS_GAP * (columns - 1)) / columns

    def _pages(self, cards: Sequence[Card], box: float) -> list[Grid]:
        per_page = self._design.settings.page.per_page
        pages: list[Grid] = []
        done = 0
        while done < len(cards):
            height = self._height - (0 if pages else self._first_used)
            coming = range(done, min(len(cards), done + (per_page or len(cards))))
            choices = [self._filled(cards, coming, box, 1, height)]
            while len(choices[-1].cards) >= choices[-1].columns:
                choices.append(self._filled(cards, coming, box, len(choices) + 1, height))
            before = pages[-1].columns if pages else 0
            pages.append(max(choices, key=lambda grid: _merit(grid, before)))
            done += len(pages[-1].cards)
        return pages

    def _filled(
        self, cards: Sequence[Card], coming: range, box: float, columns: int, height: float
    ) -> Grid:
        grid, room = Grid([], [], columns, height), self._room(columns)
        top, tallest = 0.0, -float(_DOWN_GAP)
        for place, index in enumerate(coming):
            if place % columns == 0:
                top, tallest = top + tallest + _DOWN_GAP, 0
            card = cards[index]
            plan = card.plan(min(box, self._largest[card]), room)
            if plan.width > room + 0.01 or top + plan.height > height:
                break
            tallest = max(tallest, plan.height)
            grid.cards.append(card)
            grid.plans.append(plan)
        return grid

    def _too_big(self, puzzle: Puzzle) -> LadderError:
        design, box = self._design, self._design.smallest_box

        def fits(letters: int, steps: int) -> bool:
            word = EMPTY_BOX * letters
            clues = puzzle.clues[: steps - 1]
            order = [index for index in puzzle.clue_order if index < len(clues)]
            smaller = replace(
                puzzle, start=word, ladder=[word] * (steps + 1), clues=clues, clue_order=order
            )
            card = Card(smaller, puzzle.number, design)
            card.shrink_clues()
            return self._fits(card, box)

        shapes = product(range(len(puzzle.start), 1, -1), range(puzzle.steps, 1, -1))
        fitting = "The headings, instructions and clues leave it too little room."
        if shape := next((shape for shape in shapes if fits(*shape)), None):
            fitting = f"A ladder of {shape[0]} letters and {shape[1]} steps would fit."
        remedies = ["Choose a larger size under [page]", "use smaller ladders"]
        remedies += ["shorten the clues"] * bool(puzzle.clues)
        remedies += ["lower least_box"] * bool(design.settings.page.least_box)
        remedies += ["turn large_print off"] * design.settings.page.large_print
        return LadderError(
            f"Puzzle {puzzle.number} ({len(puzzle.start)} letters, {puzzle.steps} steps) does not "
            f"fit the {design.size} inch page with boxes of at least {box / INCH:g} inch. "
            f"{fitting} {', or '.join(remedies)}."
        )


def _merit(grid: Grid, columns_before: int) -> tuple[int, bool, int, int]:
    """Most cards; then the columns of the page before; then a full last row; then squareness."""
    holes = -len(grid.cards) % grid.columns
    return (
        len(grid.cards),
        grid.columns == columns_before,
        -holes,
        -abs(grid.columns**2 - len(grid.cards)),
    )


def _rows(items: list[_Item], columns: int) -> list[list[_Item]]:
    return [items[first : first + columns] for first in range(0, len(items), columns)]


def _height(rows: list[list[Plan]]) -> float:
    return sum(max(plan.height for plan in row) + _DOWN_GAP for row in rows) - _DOWN_GAP


def _largest(least: float, most: float, works: Callable[[float], bool]) -> float:
    """The largest box that works, to half a point, given that the least one does."""
    if works(most):
        return most
    while most - least > 0.5:
        middle = (least + most) / 2
        least, most = (middle, most) if works(middle) else (least, middle)
    return least
