"""One sheet of a workbook, with every cell as text. A sheet is small enough to read whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import fastexcel
import polars as pl

from ladderpress.errors import LadderError, did_you_mean, listed
from ladderpress.questions.columns import ColumnNames
from ladderpress.questions.layout import BATCH_ROWS, SAMPLE_ROWS, Layout, layout_of

_TIMESTAMP = r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$"


class Workbook:
    """Takes the named sheet, or the first with the usual headings, or the first with questions."""

    def __init__(self, content: bytes, sheet: str | None, wanted: ColumnNames) -> None:
        with _refusing_damage():
            book = fastexcel.read_excel(content)
        sheets = (_Sheet.of(book, name, wanted) for name in _candidates(book.sheet_names, sheet))
        best = min(sheets, key=lambda one: one.doubts, default=None)
        if best is None:
            raise LadderError("It has no sheets. Check that it is the right file.")
        name, self._cells = best.name, best.cells
        self.layout: Layout = layout_of(_telling_rows(best.cells), wanted)
        self.sheet = name if len(book.sheet_names) > 1 and sheet is None else None

    def batches(self) -> Iterator[pl.DataFrame]:
        rows = self._cells[self.layout.first_row :, : len(self.layout.names)]
        return pl.DataFrame(map(_as_typed, rows)).iter_slices(BATCH_ROWS)


class _Sheet(NamedTuple):
    name: str
    cells: pl.DataFrame
    doubts: tuple[bool, bool, bool]  # it has no questions; is hidden; lacks the usual headings

    @classmethod
    def of(cls, book: fastexcel.ExcelReader, name: str, wanted: ColumnNames) -> "_Sheet":
        with _refusing_damage():
            found = book.load_sheet(name, header_row=None, dtypes="string")
            cells = found.to_polars().fill_null("") if found.width else pl.DataFrame()
        try:
            guessed = layout_of(_telling_rows(cells), wanted).guessed
        except LadderError:
            return cls(name, cells, (True, cells.is_empty(), True))
        return cls(name, cells, (False, found.visible != "visible", guessed))


def _as_typed(column: pl.Series) -> pl.Series:
    """The reader adds a time to every date and a date to every time. Takes them off again."""
    stamps = column.filter(column.str.contains(_TIMESTAMP)).unique()
    for padding in (" 00:00:00", "1899-12-31 "):
        if len(stamps) and stamps.str.contains(padding, literal=True).all():
            return column.replace(stamps, stamps.str.replace(padding, ""))
    return column


def _candidates(names: list[str], chosen: str | None) -> list[str]:
    if chosen is None:
        return names
    by_name = {str(place): name for place, name in enumerate(names, 1)}
    by_name |= {name.strip().casefold(): name for name in names}
    if found := by_name.get(chosen.strip().casefold()):
        return [found]
    raise LadderError(
        f"There is no sheet '{chosen}'.{did_you_mean(chosen, names)} "
        f"Use {listed(map(repr, names or ['']))}."
    )


def _telling_rows(cells: pl.DataFrame) -> list[tuple[str, ...]]:
    """The first rows, and one that reaches the last column in use, so that no column is cut."""
    if cells.is_empty():
        return []
    used = [column for column in cells if column.str.contains(r"\S").any()]
    widest = cells.filter(used[-1].str.contains(r"\S")).tail(1) if used else cells.clear()
    return cells.head(SAMPLE_ROWS).rows() + (widest.rows() if len(cells) > SAMPLE_ROWS else [])


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        raise LadderError(
            "It is not a workbook, or is damaged or has a password. Save it again as xlsx or CSV."
        ) from error
