"""A book's sections, and the pages that hold their puzzles."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ladderpress.press.cards import Card
from ladderpress.press.design import Design
from ladderpress.press.drawing import BLACK, CENTRE, RULE, WHITE, Drawing, Paint, Type
from ladderpress.press.grid import Arranger
from ladderpress.press.ladders import bare_ladder
from ladderpress.press.pages import Page, heading, note_lines
from ladderpress.press.text import display, flowed, gap, height_of, paragraph, stacked
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.settings.book import Section

_LEAST_NOTES = 110
_OPENER_RUNGS = 7


class Part(NamedTuple):
    """A run of puzzles that starts a new page: a section, or one pupil's sheet."""

    title: str
    intro: str
    cards: list[Card]


def parts_of(record: BookRecord, design: Design) -> list[Part]:
    sections = dict(enumerate(record.settings.section, 1))
    in_order = sorted(record.puzzles, key=lambda puzzle: puzzle.section)
    runs = [list(run) for _, run in groupby(in_order, lambda puzzle: puzzle.section)]
    defaults = [design.say(f"title_{_kinds_of(run)[0]}") for run in runs]
    parts = []
    for index, (run, title) in enumerate(zip(runs, defaults, strict=True)):
        section = sections.get(run[0].section, Section())
        if defaults.count(title) > 1:
            title += f" {defaults[: index + 1].count(title)}"
        cards = [Card(puzzle, puzzle.number, design) for puzzle in run]
        parts.append(Part(section.title.strip() or title, section.intro, cards))
    return parts


def _kinds_of(puzzles: Iterable[Puzzle]) -> list[str]:
    """The kinds as wording names them, where jumbled clues are a kind of their own."""
    return list(
        dict.fromkeys("jumbled" if puzzle.clue_order else puzzle.kind for puzzle in puzzles)
    )


def instructions(cards: Sequence[Card], design: Design) -> str:
    kinds = [kind for kind in _kinds_of(card.puzzle for card in cards) if kind != "classic"]
    return " ".join(design.say(f"rule_{key}") for key in [design.settings.page.direction, *kinds])


def loose_pages(part: Part, design: Design) -> list[Page]:
    """For a home printer: each page has the title and the rules, so that it can be used alone."""
    rules = paragraph(instructions(part.cards, design), design.clue, design.width)
    intro = paragraph(part.intro, design.clue, design.width)
    top = heading(part.title, design)
    every = [*top, *rules, gap(12)]
    first = [*top, *intro, *rules, gap(12)]
    bodies = []
    if height_of(first) > design.height / 3:
        # That much text gets pages of its own, and leaves the ladders theirs.
        bodies = [stacked(block) for block in flowed([first], design.height)]
        first = every = []
    arranger = Arranger(
        design, design.height - height_of(every), height_of(first) - height_of(every)
    )
    for place, grid in enumerate(arranger.arranged([part.cards])[0]):
        puzzles = _with_notes(arranger.drawing(grid), grid.height, design)
        bodies.append(stacked([*(every if place else first), puzzles]))
    return [Page(bodies[0], bookmark=part.title), *map(Page, bodies[1:])]


def bound_pages(part: Part, number: int, count: int, design: Design) -> list[Page]:
    """For a paperback: an opening page with the rules, then pages of puzzles alone."""
    arranger = Arranger(design, design.height)
    return _opener(part, number, count, design) + [
        Page(_with_notes(arranger.drawing(grid), grid.height, design), part.title, cards=grid.cards)
        for grid in arranger.arranged([part.cards])[0]
    ]


def _with_notes(puzzles: Drawing, height: float, design: Design) -> Drawing:
    spare = height - puzzles.height
    return stacked([puzzles, note_lines(spare, design)]) if spare >= _LEAST_NOTES else puzzles


def _opener(part: Part, number: int, count: int, design: Design) -> list[Page]:
    width = design.width * (1 if design.settings.page.large_print else 0.8)
    em, say = design.body.size, design.say
    title = design.heading._replace(size=design.heading.size * 1.5)
    span = say("puzzle_range", first=part.cards[0].number, last=part.cards[-1].number)
    rule = Drawing(width, em * 2.6)
    rule.line((width / 2 - 20, em * 1.3), (width / 2 + 20, em * 1.3), weight=1.5)
    text = [
        *paragraph(say("part", number=number), design.body, width, CENTRE),
        gap(em / 3),
        *display(
            part.title, title, max(design.least_type, 14), design.width, title.size * 2.4, CENTRE
        ),
        gap(em / 2),
        *(paragraph(span, design.body, width, CENTRE) if len(part.cards) > 1 else []),
        rule,
        *([*paragraph(part.intro, design.body, width, CENTRE), gap(em)] if part.intro else []),
        *paragraph(instructions(part.cards, design), design.body, width, CENTRE),
        Drawing(design.width),
    ]
    tall = min(design.height * 0.4, design.height - height_of(text) - em * 3)
    if tall > 110:
        text = [_progress_ladder(number, count, tall, design), gap(em * 2.5), *text]
    text.insert(0, gap(max(0, design.height - height_of(text)) * 0.3))
    first, *rest = (stacked(block, CENTRE) for block in flowed([text], design.height))
    return [Page(first, bookmark=part.title, numbered=False), *(Page(b, part.title) for b in rest)]


def _progress_ladder(number: int, count: int, height: float, design: Design) -> Drawing:
    """The part's number, which climbs the ladder as the book goes on."""
    ladder = bare_ladder(height * 0.26, height, _OPENER_RUNGS, RULE)
    rung = round((number - 1) / max(count - 1, 1) * (_OPENER_RUNGS - 1))
    y = height * (1 - (rung + 0.5) / _OPENER_RUNGS)
    figures = Type(design.bold, max(height * 0.085, design.least_type), WHITE)
    ladder.disc(ladder.width / 2, y, figures.size * 0.82, Paint(BLACK))
    ladder.text(str(number), ladder.width / 2, figures.baseline(y), figures, CENTRE)
    return ladder
