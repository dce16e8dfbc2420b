"""A book's puzzles one by one, for a newsletter or a layout program."""

import csv
import io
from pathlib import Path

from ladderpress.books import printable_record
from ladderpress.files import write_files
from ladderpress.press.cropped import cropped_files
from ladderpress.progress import Reporter
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.puzzles.storage import record_path
from ladderpress.settings.overrides import Overrides
from ladderpress.spreadsheet import safe_cell

_SHARED = ("number", "section", "sheet", "kind", "start", "end", "steps")
_COLUMNS = {
    "puzzles.csv": (*_SHARED, "grade", "difficulty", "pattern", "clues"),
    "answers.csv": (*_SHARED, "shortest", "ties", "ladder", "alternatives"),
}
_FILES_PER_PUZZLE = 4


def export_book(
    puzzles: Path, out: Path | None, dpi: int, pictures: bool, reporter: Reporter
) -> list[Path]:
    path = record_path(puzzles)
    record = printable_record(path, Overrides(), reporter)
    folder = out or path.parent / "export"
    rows = [_row(puzzle, record) for puzzle in record.puzzles]
    written = [folder / name for name in _COLUMNS]
    write_files({folder / name: _csv(rows, columns) for name, columns in _COLUMNS.items()})
    if pictures:
        with reporter.task("Drawing puzzles", _FILES_PER_PUZZLE * len(rows)) as advance:
            for name, content in cropped_files(record, dpi):
                write_files({folder / name: content})
                written.append(folder / name)
                advance(1)
    return written


def _row(puzzle: Puzzle, record: BookRecord) -> dict[str, object]:
    return {
        **{name: getattr(puzzle, name) for name in Puzzle.__struct_fields__},
        "section": record.settings.section[puzzle.section - 1].title or puzzle.section,
        "sheet": record.sheet_codes[puzzle.sheet - 1] if puzzle.sheet else "",
        "grade": puzzle.grade or "",
        "pattern": " ".join(puzzle.pattern),
        "clues": " | ".join(puzzle.printed_clues),
        "ladder": " ".join(puzzle.ladder),
        "alternatives": " | ".join(map(" ".join, puzzle.alternatives)),
    }


def _csv(rows: list[dict[str, object]], columns: tuple[str, ...]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([safe_cell(str(row[name])) for name in columns] for row in rows)
    # Excel needs the mark to read other alphabets; plain text is better off without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
