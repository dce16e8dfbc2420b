"""Reads a finished PDF as a person would: by where things lie on the page.

It shares no code with the press. Lengths are points, measured from the top left corner.
"""

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import pypdfium2

from pdf_marks import pages_of


class PrintedPuzzle(NamedTuple):
    number: int
    page: int
    rungs: list[str]  # from the top down, in lower case, with _ for an empty box
    circles: list[int | None]  # the circled box of each rung
    beside: list[str]  # the text to the right of each rung
    caption: str
    box: float


class PrintedAnswer(NamedTuple):
    number: int
    ladder: list[str]
    marked: list[int | None]  # the bold letter of each word
    note: str
    others: list[list[str]]
    page: int | None  # the page that it points to


def page_texts(source):
    """The text of each page, with single spaces. Far quicker than reading by position."""
    with pypdfium2.PdfDocument(source) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def bookmarks(source):
    with pypdfium2.PdfDocument(source) as document:
        return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in document.get_toc()}


def read_puzzles(source):
    """Every ladder with a number over it."""
    return [puzzle for page in pages_of(source) for puzzle in _puzzles_on(page)]


def read_answers(source):
    """Every entry of the key. An entry starts at a bold number and ends at a rule."""
    return [answer for page in pages_of(source) for answer in _answers_on(page)]


def words_on(page):
    """Each with its text, its first character's font and size, and its bounds."""
    words = (word for line in _lines(page.chars) for word in line)
    return [word[0] | {"text": _spelt(word), "x1": word[-1]["x1"]} for word in words]


def text_on(page):
    """Line by line, as the page reads and not as it was drawn."""
    return _text(_lines(page.chars))


def boxes_on(page):
    """Squares, with sharp or rounded corners."""
    tiles = [curve for curve in page.curves if len(curve["points"]) > 8 and not _is_ring(curve)]
    return [
        shape
        for shape in [*page.rects, *tiles]
        if abs(shape["width"] - shape["height"]) < 0.05 and shape["stroke"]
    ]


def _is_ring(curve):
    """Its outline touches the top at one point only."""
    tops = [x for x, y in curve["points"] if abs(y - curve["top"]) < 0.05]
    return len(curve["points"]) > 8 and max(tops) - min(tops) < 0.1


def ink_extent(page):
    """The left, top, right and bottom margins that the page leaves clear."""
    marks = [*page.chars, *page.rects, *page.lines, *page.curves]
    return (
        min((mark["x0"] for mark in marks), default=page.width),
        min((mark["top"] for mark in marks), default=page.height),
        page.width - max((mark["x1"] for mark in marks), default=0),
        page.height - max((mark["bottom"] for mark in marks), default=0),
    )


def collisions(page):
    """Characters that run into another character, or across a rule or the edge of a box."""
    glyphs = sorted((_glyph(char) for char in page.chars if char["text"].strip()), key=_top)
    tops, found = list(map(_top, glyphs)), []
    tallest = max((glyph["bottom"] - glyph["top"] for glyph in glyphs), default=0)
    for index, glyph in enumerate(glyphs):
        level = glyphs[index + 1 : bisect(tops, glyph["bottom"])]
        found += [glyph["text"] + other["text"] for other in _overlapping(level, glyph)]
    for shape in [*boxes_on(page), *page.lines]:
        level = glyphs[bisect_left(tops, shape["top"] - tallest) : bisect(tops, shape["bottom"])]
        found += [g["text"] for g in _overlapping(level, shape) if not _inside(g, shape)]
    return found


def _top(thing):
    return thing["top"]


def _glyph(char):
    """From the baseline to the height of an ascender."""
    top, bottom = char["baseline"] - char["size"] * 0.78, char["baseline"]
    return {"text": char["text"], "x0": char["x0"], "x1": char["x1"], "top": top, "bottom": bottom}


def _overlapping(things, shape, slack=0.3):
    x0, top = shape["x0"] + slack, shape["top"] + slack
    x1, bottom = shape["x1"] - slack, shape["bottom"] - slack
    return [
        each
        for each in things
        if each["x0"] < x1 and x0 < each["x1"] and each["top"] < bottom and top < each["bottom"]
    ]


def _inside(a, b, slack=0.5):
    across = b["x0"] - slack <= a["x0"] and a["x1"] <= b["x1"] + slack
    return across and b["top"] - slack <= a["top"] and a["bottom"] <= b["bottom"] + slack


def _within(things, x0, top, x1, bottom):
    return [
        thing
        for thing in things
        if x0 <= (thing["x0"] + thing["x1"]) / 2 <= x1
        and top <= (thing["top"] + thing["bottom"]) / 2 <= bottom
    ]


def _lines(chars):
    """Lines from the top down. A line is a list of words, and a word a list of characters."""
    rows = defaultdict(list)
    for char in chars:
        if char["text"].strip():
            rows[char["baseline"]].append(char)
    lines = []
    for _, row in sorted(rows.items()):
        row.sort(key=lambda char: char["x0"])
        words = [[row[0]]]
        for before, char in pairwise(row):
            if char["x0"] - before["x1"] > char["size"] * 0.12:
                words.append([])
            words[-1].append(char)
        lines.append(words)
    return lines


def _spelt(word):
    return "".join(char["text"] for char in word)


def _text(lines):
    return " ".join(_spelt(word) for line in lines for word in line)


def _bold(char):
    return "Bold" in char["fontname"]


def _near(places, place):
    return next((each for each in places if abs(each - place) < 0.5), place)


def _ladders_on(page):
    """The rows of boxes between each pair of rails."""
    rails = [curve for curve in page.curves if curve["height"] > 15 * curve["width"]]
    rails.sort(key=lambda rail: (round(rail["top"]), rail["x0"]))
    boxes = boxes_on(page)
    for left, right in zip(rails[::2], rails[1::2], strict=True):
        rows = defaultdict(dict)
        for box in _within(boxes, left["x0"], left["top"], right["x1"], left["bottom"]):
            row = rows[_near(rows, box["top"])]
            row[_near(row, box["x0"])] = box
        if rows:
            yield left, right, [[row[x] for x in sorted(row)] for _, row in sorted(rows.items())]


def _puzzles_on(page):
    ladders, rings = list(_ladders_on(page)), list(filter(_is_ring, page.curves))
    for left, right, rows in ladders:
        neighbours = [
            other["x0"]
            for other, _, _ in ladders
            if other["x0"] > right["x1"] and abs(other["top"] - left["top"]) < 1
        ]
        limit, top = min(neighbours, default=page.width), left["top"]
        over = _within(page.chars, left["x0"] - 3, top - 50, min(limit, left["x0"] + 250) - 4, top)
        # The number is the largest figure just over the ladder's left corner.
        figures = [
            char
            for char in over
            if char["text"].isdigit()
            and top - char["baseline"] < 8 + char["size"] * 0.65
            and char["x0"] < left["x0"] + char["size"] * 2
        ]
        if not figures:
            continue
        first = min(figures, key=lambda char: char["x0"])
        number = [char for char in figures if char["baseline"] == first["baseline"]]
        head = [char for char in over if char["baseline"] > first["baseline"] - first["size"]]
        yield PrintedPuzzle(
            number=int(_spelt(number)),
            page=page.number,
            rungs=[
                "".join(_spelt(_contents(page.chars, box)).lower() or "_" for box in row)
                for row in rows
            ],
            circles=[
                next((place for place, box in enumerate(row) if _contents(rings, box)), None)
                for row in rows
            ],
            beside=[_beside(page, row[0], rows, right["x1"], limit) for row in rows],
            caption=_text(_lines([char for char in head if char not in number])),
            box=rows[0][0]["width"],
        )


def _contents(things, shape):
    return _within(things, shape["x0"], shape["top"], shape["x1"], shape["bottom"])


def _beside(page, box, rows, x0, x1):
    reach = (rows[1][0]["top"] - rows[0][0]["bottom"]) / 2
    return _text(_lines(_within(page.chars, x0, box["top"] - reach, x1, box["bottom"] + reach)))


def _answers_on(page):
    above = defaultdict(float)
    rules = [line for line in page.lines if line["width"] > 100]
    for rule in sorted(rules, key=lambda line: (round(line["x0"]), line["top"])):
        column = round(rule["x0"])
        lines = _lines(_within(page.chars, rule["x0"], above[column], rule["x1"], rule["top"]))
        above[column] = rule["top"]
        starts = [
            place
            for place, (first, *rest) in enumerate(lines)
            if rest and _spelt(first).isdigit() and _bold(first[0]) and not _bold(rest[0][0])
        ]
        if starts:
            yield _answer(lines[starts[0] :])


def _answer(lines):
    number = int(_spelt(lines[0].pop(0)))
    pointer = re.search(r" p\. (\d+)$", _text(lines[:1]))
    if pointer:
        del lines[0][-2:]
    ladders, note = [[]], []
    for line in lines:
        if _spelt(line[0]) == "or":
            ladders.append(line[1:])
        elif not ladders[0] or any(_bold(char) for word in line for char in word):
            ladders[-1] += line
        else:
            note.append(line)
    key, *others = ([_spelt(word).lower() for word in ladder] for ladder in ladders)
    marked = [next((i for i, char in enumerate(word) if _bold(char)), None) for word in ladders[0]]
    return PrintedAnswer(number, key, marked, _text(note), others, pointer and int(pointer[1]))
