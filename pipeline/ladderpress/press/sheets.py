"""Classroom sheets: name and date lines, the rules on every page, and little ink."""

from collections.abc import Sequence
from contextlib import suppress

from ladderpress.errors import LadderError
from ladderpress.press.book import Book, add, start_right
from ladderpress.press.cards import Card
from ladderpress.press.design import Design
from ladderpress.press.drawing import DARK, MID, RIGHT, Drawing
from ladderpress.press.fonts import tidy
from ladderpress.press.grid import Arranger
from ladderpress.press.guide import tips
from ladderpress.press.key import hint_pages, key_pages
from ladderpress.press.pages import BLANK, Page, heading
from ladderpress.press.sections import Part, instructions, parts_of
from ladderpress.press.text import Block, flowed, gap, height_of, paragraph, shortened, stacked
from ladderpress.puzzles.record import BookRecord


def worksheets(record: BookRecord, design: Design) -> Book:
    strip = _spelling_strip(record.spelling_words, design)
    pages: list[Page] = []
    if record.sheet_codes:
        parts = _pupils_parts(record, design)
        sheets = _sheets(parts, strip, design)
        for part, sheet in zip(parts, sheets, strict=True):
            for number, page in enumerate(sheet, 1):
                folio = part.title + (f"  ({number}/{len(sheet)})" if len(sheet) > 1 else "")
                pages.append(page._replace(folio=shortened(folio, design.label, design.width)))
            if any(len(other) > 1 for other in sheets):
                start_right(pages, BLANK)
    else:
        parts = parts_of(record, design) or [Part("", "", [])]
        for part in parts:
            pages += _sheets([part], strip if part is parts[-1] else [], design)[0]
    puzzles = list(range(len(pages)))
    extras = tips(design) if record.settings.tips and record.puzzles else []
    if record.settings.hints and record.puzzles:
        extras += hint_pages(parts, design)
    if extras:
        start_right(pages, BLANK)
        pages += extras
    start_right(pages, BLANK)
    return Book(pages, puzzles, add(pages, key_pages(record, parts, design, {})), design)


def _pupils_parts(record: BookRecord, design: Design) -> list[Part]:
    intro = "\n".join(section.intro for section in record.settings.section if section.intro)
    parts = [Part(design.say("sheet", code=code), intro, []) for code in record.sheet_codes]
    for puzzle in record.puzzles:
        cards = parts[(puzzle.sheet or 1) - 1].cards
        cards.append(Card(puzzle, len(cards) + 1, design))
    return parts


def _sheets(parts: Sequence[Part], strip: Block, design: Design) -> list[list[Page]]:
    """The pages of each part, all with one box size. A short strip goes on each first page."""
    rules = instructions([card for part in parts for card in part.cards], design)
    tops = [_top(part, rules if part.cards else "", design) for part in parts]
    height = design.height - max(top.height for top in tops)
    if height < design.height / 4:
        raise LadderError(
            f"The title and instructions fill the {design.size} inch sheet. Shorten the title and "
            "the section's intro, or choose a larger size under [page]."
        )
    runs = [part.cards for part in parts]
    arranger, grids = Arranger(design, height), []
    if strip and height_of(strip) < height * 0.4 and all(runs):
        with suppress(LadderError):  # per_page may leave no room for the strip
            grids = Arranger(design, height, height_of(strip)).arranged(runs)
    shared = bool(grids)
    grids = grids or arranger.arranged(runs)
    sheets = []
    for part, top, run in zip(parts, tops, grids, strict=True):
        bodies = [stacked([top, arranger.drawing(grid)]) for grid in run]
        if shared:
            bodies[0].place(stacked(strip), 0, design.height - height_of(strip))
        elif strip or not bodies:
            plain = _top(part, "", design)
            bodies += [stacked([plain, *lines]) for lines in flowed([strip[1:]], height)]
        sheets.append([Page(bodies[0], bookmark=part.title), *map(Page, bodies[1:])])
    return sheets


def _top(part: Part, rules: str, design: Design) -> Drawing:
    """The name and date lines, the title and the rules."""
    settings, type_ = design.settings, design.clue
    lines = Drawing(design.width, type_.size * 1.4 + 18)
    baseline = type_.size + 6
    for key, start, end in (("name", 0, 0.6), ("date", 0.64, 1)):
        label = shortened(design.say(key), type_, design.width * (end - start) * 0.7)
        x = design.width * start + type_.width(label) + 5
        lines.text(label, design.width * start, baseline, type_)
        lines.rule(x, baseline + 2, design.width * end - x, DARK)
    title = heading(settings.title, design)
    named = settings.pupils or any(
        section.title.strip() == part.title for section in settings.section
    )
    label = tidy(part.title) if named else ""
    taken = design.heading.width(tidy(settings.title)) + design.heading.size * 2
    if title[0].height > design.heading.size and taken + design.strong.width(label) < design.width:
        title[0].text(label, design.width, design.heading.size * 0.89, design.strong, RIGHT)
    else:
        title += paragraph(label, design.strong, design.width)
    return stacked(
        [lines, *title, *paragraph(f"{part.intro}\n{rules}", type_, design.width), gap(10)]
    )


def _spelling_strip(words: Sequence[str], design: Design) -> Block:
    """A rule to part it from the puzzles; then each word, with two lines to copy it on."""
    if not words:
        return []
    type_ = design.strong._replace(size=design.body.size + 2)
    em = type_.size
    shown = [design.cased(tidy(word)) for word in words]
    word_width = min(max(map(type_.width, shown)) + 1, design.width * 0.5)
    line_width = max(word_width * 1.3, em * 5)
    across = max(1, int(design.width / (word_width + 2 * line_width + 3 * em)))
    across = min(across, len(shown))
    cell = (design.width + em * 1.5) / across
    line_width = (cell - em * 1.5 - word_width) / 2 - em * 0.7
    title = Drawing(design.width, 16)
    title.rule(0, 11, design.width, DARK)
    strip = [title, *paragraph(design.say("spelling"), design.strong, design.width)]
    for first in range(0, len(shown), across):
        row = Drawing(design.width)
        for place, word in enumerate(shown[first : first + across]):
            text = stacked([gap(em * 0.7), *paragraph(word, type_, word_width)])
            row.place(text, place * cell)
            row.height = max(row.height, text.height)
            for line in range(2):
                x = place * cell + word_width + em * 0.7 + line * (line_width + em * 0.7)
                row.rule(x, text.height - em * 0.25, line_width, MID)
        strip.append(row)
    return strip
