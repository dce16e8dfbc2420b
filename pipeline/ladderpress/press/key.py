"""The back of a book: hints, and the answer key."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ladderpress.press.cards import Card
from ladderpress.press.design import Design
from ladderpress.press.drawing import DARK, FAINT, MID, RIGHT, Drawing, Type
from ladderpress.press.fonts import tidy
from ladderpress.press.front import dictionary_note
from ladderpress.press.ladders import changes_of
from ladderpress.press.pages import COLUMN_GAP, Page, chapter, column_width
from ladderpress.press.sections import Part
from ladderpress.press.text import LEADING, Block, gap, paragraph
from ladderpress.puzzles.hints import hint_for
from ladderpress.puzzles.record import BookRecord, Puzzle

_COMPACT_ALTERNATIVES = 2

_ARROW = 1.05  # ems from one word to the next


def key_pages(
    record: BookRecord, parts: Sequence[Part], design: Design, page_of: Mapping[Card, int]
) -> list[Page]:
    """`page_of` gives the pages that the key points to, if it does."""
    type_ = _entry_type(design)
    indent = _indent(parts, type_._replace(face=design.bold))
    widths = sorted(_ladder_width(c.puzzle.ladder, type_, design) for p in parts for c in p.cards)
    usual = widths[len(widths) // 2] if widths else 0
    across = 2 if max(usual, type_.size * 16) + indent <= column_width(2, design) else 1
    width = column_width(across, design)
    compact = design.printer or design.settings.page.large_print

    def entry(card: Card) -> Block:
        puzzle, room = card.puzzle, width - indent
        page = tidy(design.say("page", page=page_of[card])) if page_of else ""
        beside = design.small.width(page) + type_.size if page else 0
        lines = _ladder_lines(puzzle.ladder, type_, room - beside, design)
        if page:
            lines[0].text(page, room, _baseline(type_), design.small, RIGHT)
        for other in puzzle.alternatives[: _COMPACT_ALTERNATIVES if compact else None]:
            lines += _ladder_lines(other, design.small, room, design, tidy(design.say("or")))
        lines += paragraph(_verdict(puzzle, design), design.small, room)
        rule = Drawing(width, min(type_.size * 0.8, 10))
        rule.rule(0, rule.height / 2, width, FAINT)
        return [*_numbered(card.number, lines, indent, type_, design), rule]

    note = f"{design.say('answers_intro')} {dictionary_note(record, design)}"
    if not design.printer:  # a paperback has the credit on its copyright page
        note += " " + design.say("credit", credit=record.dictionary.credit)
    lead = [*paragraph(note, design.small, design.width), gap(10)]
    return chapter(
        design.say("answers"), lead, _blocks(parts, entry, width, design), design, across
    )


def hint_pages(parts: Sequence[Part], design: Design) -> list[Page]:
    type_ = _entry_type(design)
    indent = _indent(parts, type_._replace(face=design.bold))
    across = max(1, int((design.width + COLUMN_GAP) / (indent + type_.size * 10.5 + COLUMN_GAP)))
    width = column_width(across, design)

    def entry(card: Card, air: float) -> Block:
        step, box, letter = hint_for(card.puzzle)
        key = "hint_letter" if letter else "hint_box"
        hint = design.say(key, step=step, box=box, letter=design.cased(letter or ""))
        lines = paragraph(hint, type_, width - indent)
        return [*_numbered(card.number, lines, indent, type_, design), gap(air)]

    lead = [*paragraph(design.say("hints_intro"), design.small, design.width), gap(10)]
    # Set closer, if that saves a page.
    settings = (_blocks(parts, partial(entry, air=air), width, design) for air in (3, 0))
    return min(
        (chapter(design.say("hints"), lead, blocks, design, across) for blocks in settings), key=len
    )


def _entry_type(design: Design) -> Type:
    return design.clue._replace(size=min(design.clue.size, design.small.size + 1))


def _blocks(
    parts: Sequence[Part], entry: Callable[[Card], Block], width: float, design: Design
) -> list[Block]:
    """Each part's title stays with its first entry, and a pupil's sheet stays whole."""
    blocks = []
    for part in parts:
        entries = [entry(card) for card in part.cards]
        if entries and (len(parts) > 1 or design.settings.pupils):
            title = paragraph(part.title, design.strong, width)
            entries[0] = [gap(design.body.size * 0.6), *title, gap(4), *entries[0]]
        if design.settings.pupils:
            entries = [[strip for block in entries for strip in block]]
        blocks += entries
    return blocks


def _verdict(puzzle: Puzzle, design: Design) -> str:
    if puzzle.kind == "detour":
        key = "key_detour" if puzzle.ties == 1 else "key_detour_ties"
    elif puzzle.ties == 1:
        key = "key_unique"
    else:
        key = "key_ties" if puzzle.kind == "classic" else f"key_ties_{puzzle.kind}"
    return design.say(key, ties=f"{puzzle.ties:,}", steps=puzzle.steps, shortest=puzzle.shortest)


def _indent(parts: Sequence[Part], figures: Type) -> float:
    last = max((card.number for part in parts for card in part.cards), default=0)
    return figures.width(str(last)) + figures.size * 0.8


def _baseline(type_: Type) -> float:
    return type_.size * (LEADING / 2 + 0.3)


def _numbered(
    number: int,
    lines: Block,
    indent: float,
    type_: Type,
    design: Design,
) -> Block:
    block = [Drawing(indent + line.width, line.height) for line in lines]
    for strip in block[:1]:
        figures = type_._replace(face=design.bold)
        strip.text(str(number), indent - type_.size * 0.8, _baseline(type_), figures, RIGHT)
    for strip, line in zip(block, lines, strict=True):
        strip.place(line, indent)
    return block


def _ladder_width(ladder: Sequence[str], type_: Type, design: Design) -> float:
    return (
        sum(type_.width(design.cased(word)) + type_.size * (_ARROW + 0.05) for word in ladder)
        - type_.size * _ARROW
    )


def _ladder_lines(
    ladder: Sequence[str], type_: Type, width: float, design: Design, lead_in: str = ""
) -> Block:
    """The words in a row, each with its new letter bold and underlined."""
    em, baseline, bold = type_.size, _baseline(type_), type_._replace(face=design.bold)
    changes = changes_of(ladder)
    lines = [Drawing(width, em * LEADING)]
    x = left = type_.width(lead_in) + em / 2 if lead_in else 0
    if lead_in:
        lines[0].text(lead_in, 0, baseline, type_)
    for rung, word in enumerate(map(design.cased, ladder)):
        place = changes.get(rung, len(word))
        runs = [(word[:place], type_), (word[place : place + 1], bold), (word[place + 1 :], type_)]
        if rung:
            if x + em * _ARROW + sum(run.width(text) for text, run in runs) > width:
                lines.append(Drawing(width, em * LEADING))
                x = left - em * 0.35
            tip, y = x + em * 0.64, baseline - em * 0.34
            back, half = tip - em * 0.2, em * 0.2
            lines[-1].line((back, y - half), (tip, y), (back, y + half), colour=MID)
            x += em * _ARROW
        for text, run in runs:
            if text:
                lines[-1].text(text, x, baseline, run)
                if run is bold:
                    y = baseline + em * (0.17 if text.isupper() else 0.3)
                    lines[-1].line((x, y), (x + run.width(text), y), colour=DARK, weight=em / 11)
                x += run.width(text)
    return lines
