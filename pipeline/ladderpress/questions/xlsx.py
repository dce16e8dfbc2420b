"""Answers as a workbook. Text is always written as text, and a full sheet starts another."""

import tempfile
from collections.abc import Iterable, Iterator
from typing import IO, Any

import polars as pl

from ladderpress.errors import LadderError
from ladderpress.questions.cells import as_text

SHEET_ROWS = 1_048_576
_LONGEST_CELL = 32_767
_LARGEST_EXACT = 10**15 - 1
_LADDER_WIDTH, _OTHER_WIDTH = 60, 14


def write_xlsx(batches: Iterable[pl.DataFrame], file: IO[bytes]) -> None:
    import xlsxwriter

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": scratch})
        book.use_zip64()
        sheet, row = None, 0
        for batch in batches:
            sheet = sheet or _new_sheet(book, batch.columns)
            for cells in _rows(batch):
                row += 1
                if row == SHEET_ROWS:
                    sheet, row = _new_sheet(book, batch.columns), 1
                _write_row(sheet, row, cells)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from error


def _new_sheet(book: Any, names: list[str]) -> Any:
    number = len(book.worksheets()) + 1
    sheet = book.add_worksheet("Answers" if number == 1 else f"Answers {number}")
    sheet.freeze_panes(1, 0)
    for place, name in enumerate(names):
        sheet.set_column(place, place, _LADDER_WIDTH if name == "ladder" else _OTHER_WIDTH)
    sheet.set_row(0, None, book.add_format({"bold": True}))
    _write_row(sheet, 0, names)
    return sheet


def _rows(batch: pl.DataFrame) -> Iterator[tuple[object, ...]]:
    numeric = (pl.Float32, pl.Float64)
    columns = [
        (column if column.dtype.is_integer() or column.dtype in numeric else as_text(column))
        for column in batch
    ]
    cells = [column.to_list() for column in columns]
    ties = batch.get_column_index("ties")
    cells[ties] = [count and int(count) for count in cells[ties]]
    return zip(*cells, strict=True)


def _write_row(sheet: Any, row: int, cells: Iterable[object]) -> None:
    for place, cell in enumerate(cells):
        if isinstance(cell, int | float) and abs(cell) <= _LARGEST_EXACT:
            sheet.write_number(row, place, cell)
        elif cell is not None:
            _write_text(sheet, row, place, str(cell))


def _write_text(sheet: Any, row: int, place: int, text: str) -> None:
    if len(text) > _LONGEST_CELL:
        raise LadderError(
            f"Row {row:,} has a cell of {len(text):,} characters, and a workbook's limit is "
            f"{_LONGEST_CELL:,}. Write the answers as .csv or .parquet."
        )
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup and leave it unescaped.
        sheet.write_rich_string(row, place, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, place, text)
