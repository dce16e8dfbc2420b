"""The front of a book: title page, copyright page and contents."""

from collections.abc import Sequence

from ladderpress.press.design import Design
from ladderpress.press.drawing import BLACK, CENTRE, MID, RIGHT, Drawing, Paint
from ladderpress.press.ladders import WORKED, Shape, bare_ladder, changes_of, ladder_drawing
from ladderpress.press.pages import Page, chapter
from ladderpress.press.text import (
    Block,
    display,
    flowed,
    gap,
    height_of,
    paragraph,
    stacked,
    strips,
    wrapped,
)
from ladderpress.puzzles.record import BookRecord

_BORDER = 24


def puzzle_count(record: BookRecord, design: Design) -> str:
    count = len(record.puzzles)
    return design.say("puzzle_count_one" if count == 1 else "puzzle_count", count=f"{count:,}")


def dictionary_note(record: BookRecord, design: Design) -> str:
    name, description = record.dictionary.name, record.dictionary.description
    name = name.rpartition(".")[0] or name  # a reader has no use for a file's extension
    note = design.say("dictionary", name=name, description=f" ({description})" * bool(description))
    if added := record.settings.add_words:
        words = ", ".join(design.cased(word.strip().lower()) for word in added)
        note += " " + design.say("added_words", words=words)
    return note


def title_pages(record: BookRecord, design: Design) -> list[Page]:
    """One page, unless the titles are too long for it."""
    settings, em = record.settings, design.body.size
    width, height = design.width - 2 * _BORDER, design.height - 2 * _BORDER
    least = max(design.least_type, 12)
    large = design.heading._replace(size=design.width / 8.5)
    middling = design.body._replace(size=max(least, design.width / 27))
    above = [
        *display(settings.title, large, least, width, height * 0.26, CENTRE),
        gap(em * 0.7),
        *display(settings.subtitle, middling, least, width, height * 0.12, CENTRE),
    ]
    below = [
        *display(
            settings.author, middling._replace(face=design.bold), least, width, em * 5, CENTRE
        ),
        gap(em / 2),
        *paragraph(puzzle_count(record, design), design.body, width, CENTRE),
    ]
    spare = height - height_of(above + below)
    if spare < 0:
        return [Page(stacked(b), numbered=False) for b in flowed([above + below], design.height)]
    emblem = _emblem(record.example, width * 0.6, min(spare * 0.68, height * 0.45), design)
    air = (spare - emblem.height) / 6
    content = stacked(
        [gap(air * 1.6), *above, gap(air * 1.7), emblem, gap(air * 1.9), *below], CENTRE
    )
    page = Drawing(design.width, design.height)
    # With no running head or number, the border can reach the margins.
    top, tall = -design.head_room, design.head_room + design.height + design.foot_room
    for inset, paint in ((1, Paint(None, BLACK, 2)), (6, Paint(None, MID))):
        page.rounded(
            inset, top + inset, page.width - 2 * inset, tall - 2 * inset, 13 - inset, paint
        )
    page.place(content, (design.width - content.width) / 2, _BORDER)
    return [Page(page, bookmark="" if design.printer else settings.title, numbered=False)]


def _emblem(example: list[str], width: float, height: float, design: Design) -> Drawing:
    if example:
        shape = Shape.within(len(example[0]), len(example), width, height, design.width / 10)
        if shape.box >= design.smallest_box:
            return ladder_drawing(example, shape, design, changes_of(example), WORKED)
    return bare_ladder(height * 0.3, height, 6, MID)


def copyright_pages(record: BookRecord, design: Design) -> list[Page]:
    settings, details, say = record.settings, record.settings.copyright, design.say
    holder = details.holder or settings.author or details.publisher
    owned = (
        say("copyright", year=details.year or "", holder=holder) if holder or details.year else ""
    )
    facts = [
        details.edition,
        details.publisher and say("publisher", publisher=details.publisher),
        details.isbn and say("isbn", isbn=details.isbn),
    ]
    paragraphs = [
        f"{owned}\n{details.notice or say('rights')}",
        "\n".join(filter(None, facts)),
        f"{dictionary_note(record, design)} {say('credit', credit=record.dictionary.credit)}",
        say("model_clues") if record.model_written_clues else "",
    ]
    width = min(design.width, design.small.size * 36)
    blocks = [paragraph(settings.title, design.label, width)] + [
        [gap(design.small.size * 0.8), *paragraph(text, design.small, width)]
        for text in paragraphs
        if text
    ]
    return [
        Page(stacked([gap(design.height - height_of(column)), *column]), numbered=False)
        for column in flowed(blocks, design.height)
    ]


def contents_pages(entries: Sequence[tuple[str, int]], design: Design) -> list[Page]:
    lines = [_contents_entry(title, page, design) for title, page in entries]
    return chapter(design.say("contents"), [gap(design.body.size)], lines, design)


def _contents_entry(title: str, page: int, design: Design) -> Block:
    type_ = design.body._replace(size=design.body.size + 1)
    em = type_.size
    lines = wrapped(title, type_, design.width - 4 * em) or [""]
    block = strips(lines, type_, design.width)
    baseline = block[-1].height / 2 + em * 0.3
    block[-1].text(str(page), design.width, baseline, type_._replace(face=design.bold), RIGHT)
    x = design.width - 2.4 * em
    while x > type_.width(lines[-1]) + em / 2:
        block[-1].disc(x, baseline - 0.6, 0.6, Paint(MID))
        x -= em / 2
    return [*block, gap(em * 0.9)]
