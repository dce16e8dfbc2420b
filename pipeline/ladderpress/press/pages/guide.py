"""The pages that teach: how to play, with a worked example, and tips."""

from ladderpress.graph.rules import CHANGE, Rules, Step
from ladderpress.kinds import kind_of
from ladderpress.kinds.view import Rung
from ladderpress.press.design import Design
from ladderpress.press.ladder import LadderSize, ladder_drawing
from ladderpress.press.pages.frame import FramedPage, chapter, heading
from ladderpress.press.pages.word_list import added_words
from ladderpress.press.pdf.drawing import CENTRE, Drawing, Type
from ladderpress.press.pdf.text import Block, gap, height_of, indented, paragraph, stacked
from ladderpress.press.pdf.typography import tidy
from ladderpress.press.puzzle.labels import grade_badge
from ladderpress.record.model import BookRecord, shared_rules
from ladderpress.settings.section import GRADES
from ladderpress.showing.view import (
    climbing_rules,
    example_of,
    has_other_answers,
    rules_text,
    view_of,
)

_TIPS = ("compare", "backwards", "vowel", "dead_ends", "pencil")


def how_to_play(record: BookRecord, design: Design) -> list[FramedPage]:
    say, em = design.say, design.body.size

    def prose(text: str, type_: Type = design.body) -> Block:
        return [*paragraph(text, type_, design.width), gap(em * 0.6)]

    rules = _rules_taught(record)
    moves = "" if rules == CHANGE else "_moves"
    led = _is_led(record)
    steps = [rules_text(view_of(p, say) for p in record.puzzles)] if led else None
    before = [
        prose(" ".join([say(f"how_intro{moves}"), *(steps or climbing_rules(rules, say))])),
        prose(say(f"how_rules{moves}")),
    ]
    after: list[Block] = []
    if more := tuple(move for move in record.rules.moves if move not in rules.moves):
        after.append(prose(say("how_more_moves", moves=say.moves(Rules(more)))))
    if has_other_answers(record):
        after.append(prose(say("how_ties")))
    graded = any(puzzle.grade and say(puzzle.grade).strip() for puzzle in record.puzzles)
    if graded and design.settings.page.grades:
        after.append([*prose(say("grades")), *_grade_legend(design), gap(em * 0.6)])
    if added := added_words(record, design):
        after.append(prose(added))
    title = say("how_to_play")
    spare = design.height - sum(map(height_of, [heading(title, design), *before, *after]))
    rungs = example_of(record)
    example = _worked_example(rungs, spare - 4 * em, design, not led) if rungs else []
    return chapter(title, [], [*before, example, *after], design)


def tips(record: BookRecord, design: Design) -> list[FramedPage]:
    if _is_led(record):
        return []
    em = design.body.size
    indent = em * 2.7
    blocks = []
    # The first holds only of changes. In large print the last would have a page to itself.
    first = _rules_taught(record) != CHANGE
    for number, tip in enumerate(
        _TIPS[first : -1 if design.settings.page.large_print else None], 1
    ):
        title = design.strong._replace(size=em + 2)
        lines = paragraph(design.say(f"tip_{tip}_title"), title, design.width - indent)
        lines += paragraph(design.say(f"tip_{tip}"), design.body, design.width - indent)
        block = indented(lines, indent, design.width)
        for strip in block[:1]:
            design.style.bullet(strip, number, design)
        blocks.append(
            [
                gap(em * 0.5),
                *block,
                gap(12 if design.settings.page.large_print else design.height / 28),
            ]
        )
    return chapter(design.say("tips"), [], blocks, design)


def _is_led(record: BookRecord) -> bool:
    """Whether every step is given, so that there is no last word to find a way to."""
    return not any(kind_of(puzzle).shows_end for puzzle in record.puzzles)


def _rules_taught(record: BookRecord) -> Rules:
    is_uniform = len({puzzle.rules for puzzle in record.puzzles}) <= 1
    return record.rules if is_uniform else shared_rules(record.puzzles)


def _worked_example(example: list[Rung], spare: float, design: Design, as_puzzle: bool) -> Block:
    """The puzzle beside its solution where there is room, and else the solution alone."""
    em = design.small.size
    notes = {at: _step_note(rung.step, design) for at, rung in enumerate(example) if rung.step}
    notes_width = em + max(map(design.small.width, notes.values()))
    rungs, room = len(example), design.width - notes_width
    height = max(spare, min(design.height * 0.8, design.smallest_box * 1.4 * rungs))
    shape = LadderSize.within(example, room / 2 - 2 * em, height, design.most_box * 1.25)
    paired = as_puzzle and shape.box >= design.smallest_box
    if not paired:
        shape = LadderSize.within(example, room, height, design.least_box)
    if shape.box * 0.76 < design.least_type:
        return []
    solved = ladder_drawing(example, shape, design, True, design.style.worked_ladder)
    for rung, note in notes.items():
        baseline = design.small.baseline(shape.middle(rung, design))
        solved.text(note, shape.width + em, baseline, design.small)

    panels = [("example_puzzle", ladder_drawing(example, shape, design, False))] if paired else []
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


def _step_note(step: Step, design: Design) -> str:
    key = "add" if not step.old else "drop" if not step.new else "change"
    key = "rearrange" if step.move == "rearrange" else key
    return tidy(
        design.say(f"example_{key}", old=design.cased(step.old), new=design.cased(step.new))
    )


def _grade_legend(design: Design) -> Block:
    badges = [grade_badge(grade, design) for grade in GRADES if design.say(grade).strip()]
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
