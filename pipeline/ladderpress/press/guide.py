"""The pages that teach: how to play, with a worked example, and tips."""

from ladderpress.press.cards import grade_badge
from ladderpress.press.design import Design
from ladderpress.press.drawing import BLACK, CENTRE, WHITE, Drawing, Paint, Type
from ladderpress.press.fonts import tidy
from ladderpress.press.front import dictionary_note
from ladderpress.press.ladders import WORKED, Shape, changes_of, ladder_drawing
from ladderpress.press.pages import Page, chapter, heading
from ladderpress.press.text import Block, gap, height_of, indented, paragraph, stacked
from ladderpress.puzzles.record import BookRecord, pattern_of
from ladderpress.settings.book import GRADES

_TIPS = ("compare", "backwards", "vowel", "dead_ends", "pencil")


def how_to_play(record: BookRecord, design: Design) -> list[Page]:
    say, em = design.say, design.body.size

    def prose(text: str, type_: Type = design.body) -> Block:
        return [*paragraph(text, type_, design.width), gap(em * 0.6)]

    before = [
        prose(f"{say('how_intro')} {say(f'rule_{design.settings.page.direction}')}"),
        prose(say("how_rules")),
    ]
    after: list[Block] = []
    if any(puzzle.ties > 1 or puzzle.kind == "detour" for puzzle in record.puzzles):
        after.append(prose(say("how_ties")))
    if any(puzzle.grade for puzzle in record.puzzles):
        after.append([*prose(say("grades")), *_grade_legend(design), gap(em * 0.6)])
    if not design.printer:  # a paperback has this on its copyright page
        after.append(paragraph(dictionary_note(record, design), design.small, design.width))
    title = say("how_to_play")
    spare = design.height - sum(map(height_of, [heading(title, design), *before, *after]))
    example = _worked_example(record.example, spare - 4 * em, design) if record.example else []
    return chapter(title, [], [*before, example, *after], design)


def tips(design: Design) -> list[Page]:
    em = design.body.size
    indent = em * 2.7
    figures = Type(design.bold, em, WHITE)
    blocks = []
    # In large print the last tip would have a page to itself.
    for number, tip in enumerate(_TIPS[: -1 if design.settings.page.large_print else None], 1):
        title = design.strong._replace(size=em + 2)
        lines = paragraph(design.say(f"tip_{tip}_title"), title, design.width - indent)
        lines += paragraph(design.say(f"tip_{tip}"), design.body, design.width - indent)
        block = indented(lines, indent, design.width)
        for strip in block[:1]:
            strip.disc(em * 0.9, em * 0.9, em * 0.9, Paint(BLACK))
            strip.text(str(number), em * 0.9, figures.baseline(em * 0.9), figures, CENTRE)
        blocks.append(
            [
                gap(em * 0.5),
                *block,
                gap(12 if design.settings.page.large_print else design.height / 28),
            ]
        )
    return chapter(design.say("tips"), [], blocks, design)


def _worked_example(example: list[str], spare: float, design: Design) -> Block:
    """The puzzle beside its solution where there is room, and else the solution alone."""
    changes, em = changes_of(example), design.small.size
    notes = {
        rung: tidy(
            design.say(
                "example_change",
                old=design.cased(example[rung - 1][place]),
                new=design.cased(example[rung][place]),
            )
        )
        for rung, place in changes.items()
    }
    notes_width = em + max(map(design.small.width, notes.values()))
    letters, rungs, room = len(example[0]), len(example), design.width - notes_width
    height = max(spare, min(design.height * 0.8, design.smallest_box * 1.4 * rungs))
    shape = Shape.within(letters, rungs, room / 2 - 2 * em, height, design.most_box * 1.25)
    paired = shape.box >= design.smallest_box
    if not paired:
        shape = Shape.within(letters, rungs, room, height, design.least_box)
    if shape.box * 0.76 < design.least_type:
        return []
    solved = ladder_drawing(example, shape, design, changes, WORKED)
    for rung, note in notes.items():
        baseline = design.small.baseline(shape.middle(rung, design))
        solved.text(note, shape.width + em, baseline, design.small)
    blanks = pattern_of(example)
    panels = [("example_puzzle", ladder_drawing(blanks, shape, design))] if paired else []
    panels.append(("example_solved", solved))
    step = shape.width + min(room - 2 * shape.width, 5 * em)
    left = (room - shape.width - step * (len(panels) - 1)) / 2
    titles, ladders = Drawing(design.width), Drawing(design.width, shape.height)
    for place, (key, ladder) in enumerate(panels):
        title = stacked(paragraph(design.say(key), design.label, shape.width, CENTRE))
        titles.place(title, left + place * step)
        titles.height = max(titles.height, title.height + 2)
        ladders.place(ladder, left + place * step)
    return [gap(em / 2), titles, ladders, gap(design.body.size * 1.3)]


def _grade_legend(design: Design) -> Block:
    badges = [grade_badge(grade, design) for grade in GRADES]
    space = design.small.size * 2
    rows: Block = []
    x = design.width
    for badge in badges:
        if x + badge.width > design.width:
            rows.append(Drawing(design.width, badge.height * 1.5))
            x = 0
        rows[-1].place(badge, x)
        x += badge.width + space
    return rows
