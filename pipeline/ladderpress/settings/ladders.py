"""The author's own ladders, from a config's list or from a file.

>>> ladder = ladder_on(["3. Swap the pets: cat > cot > cog > dog"], "line 3")
>>> ladder.title, ladder.words
('Swap the pets', ['cat', 'cot', 'cog', 'dog'])
"""

import os
import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from ladderpress.base.errors import LadderError
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import MOVES, Rules
from ladderpress.reading.rows import Row, note_left_out, read_rows
from ladderpress.settings.book import MOST_PUZZLES
from ladderpress.settings.paths import absolute, is_file_like
from ladderpress.settings.section import OwnLadder
from ladderpress.settings.span import STEPS

_SEPARATOR = re.compile(r"(?:[\s,;|/→⇒–—\"]|[-=]*>|-+)+")
_NUMBERING = re.compile(r"^\s*(?:\(?#?\d+[.):]?|[*•])(?:\s+|$)")
_LABEL = re.compile(r"(?i)(?:(?:puzzle|ladder|no|p)[ .#_-]*)?\d+(?:\.0)?|\w?")
_HEADINGS = {
    "puzzle": "puzzle",
    "word": "word|answer",
    "clue": "clue|hint",
    "title": "title|caption",
}
_HEADS_LADDERS = re.compile(r"(?i)\b(ladders?|rungs?|words)\b")
_ROWS_ABOVE_HEADINGS = 10


def ladders_of(
    given: str | Sequence[str | list[str] | OwnLadder], folder: Path, reporter: Reporter
) -> list[OwnLadder]:
    if isinstance(given, str) and (is_file_like(given) or os.path.isfile(folder / given)):  # noqa: PTH113
        ladders = _read(Path(absolute(given, folder)), reporter)
    else:
        entries = given.split("\n") if isinstance(given, str) else given
        ladders = [
            replace(entry, place=entry.place or f"ladder {number}")
            if isinstance(entry, OwnLadder)
            else ladder_on([entry] if isinstance(entry, str) else entry, f"ladder {number}")
            for number, entry in enumerate(entries, 1)
        ]
    if len(ladders) > MOST_PUZZLES:
        raise LadderError(f"There are over {MOST_PUZZLES:,} ladders. Split them among volumes.")
    first: dict[str, OwnLadder] = {}
    for ladder in (ladder for ladder in ladders if ladder.words):
        if len(ladder.words) > STEPS.most + 1:
            reporter.note(f"Left out {ladder.place}: a ladder takes at most {STEPS.most} steps.")
        elif (earlier := first.setdefault(ladder.name, ladder)) is not ladder:
            reporter.note(f"Left out {ladder.place}: it repeats {earlier.place}.")
    return list(first.values())


def words_in(text: str) -> list[str]:
    """A ladder is often typed with commas or arrows."""
    return [word for word in _SEPARATOR.split(text.strip().removesuffix(".")) if word]


def ladder_on(cells: Sequence[str], place: str) -> OwnLadder:
    """A title comes before a colon, or has a cell of its own at either end."""
    cells = [cell for cell in cells if cell.strip()]
    cells[:1] = filter(None, [_NUMBERING.sub("", cell) for cell in cells[:1]])
    title, colon, rest = ", ".join(cells).rpartition(":")
    if not colon and len(cells) > 1:
        for text, others in ((cells[0], cells[1:]), (cells[-1], cells[:-1])):
            if " " in text.strip() and not _climbs(text) and _climbs(" ".join(others)):
                title, rest = text, " ".join(others)
    title = "" if _LABEL.fullmatch(title.strip()) else title.strip()
    return OwnLadder(words_in(rest), title=title, place=place)


def _climbs(text: str) -> bool:
    steps = [Rules(MOVES).step(*pair) for pair in pairwise(words_in(text[:2000].lower()))]
    return 2 * sum(map(bool, steps)) > len(steps)


def _read(path: Path, reporter: Reporter) -> list[OwnLadder]:
    rows = read_rows(path, "ladders file", reporter)
    for index, header in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
        columns = _columns(header)
        if {"word", "puzzle"} <= columns.keys() or {"word", "clue"} <= columns.keys():
            titles = [" ".join(row.cells) for row in rows[:index]]
            note_left_out(reporter, "what is above the headings", titles)
            body = [row for row in rows[index + 1 :] if row.cells != header.cells]
            ladders = _rung_by_rung(body, columns, len(header.cells), path, reporter)
            break
    else:
        top = " ".join(rows[0].cells) if rows else ""
        if _HEADS_LADDERS.search(top) and not _climbs(" ".join(ladder_on(rows[0].cells, "").words)):
            note_left_out(reporter, "the heading", [" ".join(rows.pop(0).cells)])
        ladders = [ladder_on(row.cells, f"row {row.number} of {path.name}") for row in rows]
    if not any(len(ladder.words) > 1 for ladder in ladders):
        raise LadderError(
            f"{path} holds no ladders. Write one on each line, like: cat cot cog dog. Or head "
            "three columns puzzle, word and clue, and give one rung on each row."
        )
    return ladders


def _columns(header: Row) -> dict[str, int]:
    return {
        name: at
        for name, heading in _HEADINGS.items()
        for at, cell in reversed(list(enumerate(header.cells)))
        if re.fullmatch(rf"(?i)(?:{heading})s?(?:[ _]?(?:id|no\.?|number|#|text))?", cell)
    }


def _rung_by_rung(
    rows: list[Row], columns: dict[str, int], width: int, path: Path, reporter: Reporter
) -> list[OwnLadder]:
    """An empty `puzzle` cell goes on with the ladder above."""
    groups: dict[str, list[tuple[int, dict[str, str]]]] = {}
    label, unused = "", []
    for number, cells in rows:
        rung = {name: "".join(cells[at : at + 1]) for name, at in columns.items()}
        if columns.get("clue") == width - 1:  # a comma typed without quotes is part of the clue
            rung["clue"] = ", ".join(filter(None, cells[width - 1 :]))
        elif any(cells[width:]):
            raise LadderError(f"Row {number} of {path} has too many cells. Put its clue in quotes.")
        label = rung.get("puzzle") or label
        if rung["word"]:
            groups.setdefault(label, []).append((number, rung))
        else:
            unused.append(" ".join(cells))
    note_left_out(reporter, "the rows with no word", unused)
    ladders = []
    for label, group in groups.items():
        numbers, rungs = zip(*group, strict=True)
        titles = [*(rung.get("title") for rung in rungs), "" if _LABEL.fullmatch(label) else label]
        ladders.append(
            OwnLadder(
                words=[rung["word"] for rung in rungs],
                clues={r["word"]: " ".join(r["clue"].split()) for r in rungs if r.get("clue")},
                title=" ".join(next(filter(None, titles), "").split()),
                place=f"rows {numbers[0]} to {numbers[-1]} of {path.name}",
                rows=list(numbers),
            )
        )
    return ladders
