"""Opens a table of questions. Its content tells the format, so standard input can be any one."""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Protocol

import polars as pl

from ladderpress.decoding import STRAY_BYTES, guess_encoding, other_kind_of_file
from ladderpress.errors import LadderError
from ladderpress.files import read_error, write_error
from ladderpress.questions.cells import text_rows
from ladderpress.questions.columns import ColumnNames, roles_in
from ladderpress.questions.delimited import DelimitedText
from ladderpress.questions.json_lines import JsonLines
from ladderpress.questions.layout import BATCH_ROWS, SAMPLE_ROWS, Layout
from ladderpress.questions.workbook import Workbook

STANDARD_INPUT = Path("-")
_SAMPLE_BYTES = 1 << 20
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Table(Protocol):
    layout: Layout

    def batches(self) -> Iterator[pl.DataFrame]:
        """The rows below the header. Columns go by position."""


@dataclass(frozen=True)
class Source:
    path: Path
    columns: ColumnNames
    sheet: str | None = None
    encoding: str | None = None

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else str(self.path)


@dataclass(frozen=True)
class Questions:
    layout: Layout
    batches: Iterator[pl.DataFrame]  # at least one
    sheet: str | None  # named only where there was a choice


@contextmanager
def open_questions(source: Source) -> Iterator[Questions]:
    with ExitStack() as stack:
        file = _seekable(source, stack)
        with _blaming(source):
            table = _table(file, source)
        sheet = table.sheet if isinstance(table, Workbook) else None
        yield Questions(table.layout, _batches(table, source), sheet)


def _seekable(source: Source, stack: ExitStack) -> IO[bytes]:
    try:
        piped = source.path == STANDARD_INPUT
        file = sys.stdin.buffer if piped else stack.enter_context(source.path.open("rb"))
    except OSError as error:
        raise read_error(source.path, "file of questions", error) from error
    if file.seekable() and not piped:
        return file
    try:
        copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115 - the stack closes it
        shutil.copyfileobj(file, copy)
        copy.seek(0)
    except OSError as error:
        raise write_error(Path(tempfile.gettempdir()), error) from error
    return copy


def _table(file: IO[bytes], source: Source) -> Table:
    sample = file.read(_SAMPLE_BYTES)
    file.seek(0)
    if sample.startswith(_WORKBOOK_MARKS):
        return Workbook(file.read(), source.sheet, source.columns)
    if source.sheet is not None:
        raise LadderError("It is not a workbook, so it has no sheets. Leave out --sheet.")
    if sample.startswith(b"PAR1") and b"\0" in sample:
        return _Parquet(file, source.columns)
    if kind := other_kind_of_file(sample):
        raise LadderError(f"It is {kind}. Save it as CSV, TSV, xlsx, Parquet or JSON Lines.")
    try:
        # A long file can be plain ASCII as far as the sample goes, and Windows text after it.
        text = io.TextIOWrapper(file, source.encoding or guess_encoding(sample), STRAY_BYTES)
    except LookupError as error:
        raise LadderError(f"There is no encoding '{source.encoding}'. Try cp1252.") from error
    opening = text.read(1000).lstrip("\ufeff[ \t\n")
    text.seek(0)
    is_json = opening.startswith("{") or source.path.suffix.lower() in (".jsonl", ".ndjson")
    return (JsonLines if is_json else DelimitedText)(text, source.columns)


def _batches(table: Table, source: Source) -> Iterator[pl.DataFrame]:
    empty = True
    with _blaming(source):
        for batch in table.batches():
            empty = False
            yield batch if isinstance(table, _Parquet | JsonLines) else _without_blanks(batch)
    if empty:
        yield pl.DataFrame(schema={str(at): pl.String for at in range(len(table.layout.names))})


def _without_blanks(batch: pl.DataFrame) -> pl.DataFrame:
    """Drops a sheet's blank rows, and makes its empty cells null."""
    filled = batch.filter(pl.any_horizontal(pl.all().str.contains(r"\S")))
    return filled.select(pl.all().replace("", None))


@contextmanager
def _blaming(source: Source) -> Iterator[None]:
    try:
        yield
    except LadderError as error:
        raise LadderError(f"Cannot read the questions in {source.name}. {error}") from error
    except UnicodeError as error:
        raise LadderError(
            f"{source.name} is not text in that encoding. Save it as UTF-8."
        ) from error
    except (OSError, pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        cause = str(error).partition("\n")[0]
        raise LadderError(f"{source.name} is damaged ({cause}). Save it again.") from error


class _Parquet:
    def __init__(self, file: IO[bytes], wanted: ColumnNames) -> None:
        self._rows = pl.scan_parquet(file)
        sample = self._rows.head(SAMPLE_ROWS).collect()
        roles = roles_in(sample.columns, wanted, text_rows(sample))
        self.layout = Layout(0, sample.columns, roles, guessed=False)

    def batches(self) -> Iterator[pl.DataFrame]:
        for first in range(0, self._rows.select(pl.len()).collect().item() or 1, BATCH_ROWS):
            yield self._rows.slice(first, BATCH_ROWS).collect()
