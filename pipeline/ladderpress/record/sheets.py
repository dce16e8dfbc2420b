"""Whose page a puzzle is on, in a book for several pupils, days or levels."""

from typing import NamedTuple

from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.record.wording import Wording


class Sheet(NamedTuple):
    """`name` is for all to see. `level` is a letter that tells a pupil nothing."""

    name: str
    level: str

    @property
    def code(self) -> str:
        return " ".join(filter(None, self))


def sheets_of(record: BookRecord, say: Wording) -> dict[Sheet, list[Puzzle]]:
    """Every sheet, even one with no puzzles. A plain book has none."""
    settings = record.settings
    sheets: dict[Sheet, list[Puzzle]] = {
        _sheet(record, say, pupil, day, level): []
        for pupil in range(1, len(record.sheet_codes) + 1) or [0]
        for day in range(1, (settings.days or 0) + 1) or [0]
        for level in range(1, (settings.levels or 0) + 1) or [0]
        if pupil or day or level
    }
    for puzzle in record.puzzles if sheets else ():
        sheets.setdefault(sheet_of(puzzle, record, say), []).append(puzzle)
    return sheets


def sheet_of(puzzle: Puzzle, record: BookRecord, say: Wording) -> Sheet:
    return _sheet(record, say, puzzle.sheet or 0, puzzle.day or 0, puzzle.level or 0)


def _sheet(record: BookRecord, say: Wording, pupil: int, day: int, level: int) -> Sheet:
    names = [say("sheet", code=record.sheet_codes[pupil - 1])] if pupil else []
    names += [say("sheet_day", day=day)] if day else []
    letters = say("level_codes").split()[level - 1 : level] or [str(level)]
    return Sheet(", ".join(names), letters[0] if level else "")
