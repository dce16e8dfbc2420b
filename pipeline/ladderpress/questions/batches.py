"""Each format of questions as its layout and its batches of rows. Columns go by position."""

import datetime
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import IO, Any, NamedTuple, TextIO

import msgspec
import polars as pl

from ladderpress.base.errors import LadderError
from ladderpress.base.progress import Reporter
from ladderpress.questions import sentences
from ladderpress.questions.cells import text_rows
from ladderpress.questions.columns import ColumnNames, Roles, count_implied, roles_in
from ladderpress.questions.layout import BATCH_ROWS, MOST_COLUMNS, SAMPLE_ROWS, Layout, layout_of
from ladderpress.reading import delimited, json_values, office

BATCH_CHARACTERS = 1_400_000  # about BATCH_ROWS: three batches are in memory at once
_LEAST_FOR_POLARS = 100_000
_LONGEST_LINE, _LONGEST_ARRAY = 1_000_000, 50_000_000
_BATCH_CELLS = 300_000
_DRAWING = re.compile(r"```|[|: ]*-{2,}[|:\- ]*$")  # a chat's fence, or a table's rule
_WHOLE = re.compile(r'\s*(\[|\{ *\n|\{\s*"\w+":\s*\[\s*\{)')  # and not one record on each line
_JSON_TYPES: dict[frozenset[type], type[pl.DataType]] = {
    frozenset({bool}): pl.Boolean,
    frozenset({int}): pl.Int64,
    frozenset({float}): pl.Float64,
    frozenset({int, float}): pl.Float64,
}


class Origin(NamedTuple):
    """The workbook that the questions came from."""

    file: IO[bytes]
    sheet: office.Sheet
    numbers: list[int]  # of each question's row, from 1


class Questions(NamedTuple):
    layout: Layout
    batches: Iterable[pl.DataFrame]
    origin: Origin | None = None
    has_mark: bool = False  # the text began with a byte-order mark


def from_parquet(file: IO[bytes], wanted: ColumnNames) -> Questions:
    rows = pl.scan_parquet(file)
    top = rows.head(SAMPLE_ROWS).collect()
    firsts = range(0, rows.select(pl.len()).collect().item() or 1, BATCH_ROWS)
    layout = Layout(0, top.columns, roles_in(top.columns, wanted, text_rows(top)))
    return Questions(layout, (rows.slice(first, BATCH_ROWS).collect() for first in firsts))


def from_workbook(
    file: IO[bytes], sheet: str | None, wanted: ColumnNames, reporter: Reporter
) -> Questions:
    def promise(top: list[list[str]]) -> int:
        try:
            return 1 if layout_of(top, wanted).guessed else 2
        except LadderError:
            return 0

    found = office.sheets_in(file, sheet, promise, reporter)
    rows = found[0].rows if found else []
    # The row that reaches furthest to the right, so that no column is cut.
    widest = next((row for row in rows[SAMPLE_ROWS:] if row and row[-1] != ""), [])
    top = [list(map(office.cell_text, row)) for row in (*rows[:SAMPLE_ROWS], widest)]
    layout = layout_of(top, wanted)
    cells = islice(zip(*rows[layout.first_row :], strict=True), len(layout.names))
    frame = pl.DataFrame(_sheet_column(str(at), column) for at, column in enumerate(cells))
    body, width = enumerate(rows[layout.first_row :], layout.first_row + 1), len(layout.names)
    numbers = [number for number, row in body if any(str(one).strip() for one in row[:width])]
    batches = map(_without_blanks, frame.iter_slices(BATCH_ROWS))
    return Questions(layout, batches, Origin(file, found[0], numbers))


def _sheet_column(name: str, values: tuple[Any, ...]) -> pl.Series:
    types = set(map(type, values))
    if datetime.datetime in types:  # calamine gives a midnight as a date
        values = tuple(f"{one} 00:00:00" if type(one) is datetime.date else one for one in values)
    texts = values if types == {str} else map(lru_cache(typed=True)(office.cell_text), values)
    return pl.Series(name, list(texts), pl.String)


def from_text(text: TextIO, wanted: ColumnNames) -> Questions:
    """No row stops the file: a short one is padded, and a long one's extra cells stay together."""
    lines = _lines(text)
    top = [line.removesuffix("\n") for line in islice(lines, 10 * SAMPLE_ROWS)]
    top = [line for line in top if not _DRAWING.match(line)]
    if not wanted.chosen and sentences.are_sentences(top[:SAMPLE_ROWS]):
        return _from_sentences(top, lines)
    mark = delimited.delimiter_of(top) or " "
    if top and delimited.DECLARED_DELIMITER.match(top[0]):
        del top[0]

    def rows_of(block: str) -> Iterator[list[str]]:
        rows = (cells for _, cells in delimited.split_rows(block, mark, lines))
        return (list(filter(None, cells)) for cells in rows) if mark == " " else rows

    def batches() -> Iterator[pl.DataFrame]:
        width = len(layout.names)
        yield from _padded(iter(sample[layout.first_row :]), width, mark)
        while block := text.read(BATCH_CHARACTERS).removesuffix("\x1a") + next(lines, ""):
            regular = _regular(block, width, mark)
            yield from _padded(rows_of(block), width, mark) if regular is None else [regular]

    sample = list(rows_of("\n".join(top)))
    layout = layout_of(sample, wanted)
    return Questions(layout, map(_without_blanks, batches()))


def _from_sentences(top: list[str], lines: Iterator[str]) -> Questions:
    first = next(at for at, line in enumerate(top) if sentences.asked_in(line))
    above = list(filter(str.strip, top[:first]))
    count = count_implied(re.split(r"[,;\t|]", "".join(above[-1:]))[-1])
    rows = sentences.sentence_rows(chain(top[first:], lines), count)
    has_steps = any(row[2] for row in sentences.sentence_rows(top, count))
    layout = Layout(0, sentences.HEADINGS, Roles(0, 1, 2 if has_steps else None), above=above)
    return Questions(layout, map(_without_blanks, _padded(rows, len(layout.names), " ")))


def _lines(text: TextIO) -> Iterator[str]:
    while line := text.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise LadderError(
                f"It has a line of over {_LONGEST_LINE:,} characters. Give one question a row."
            )
        yield line.removesuffix("\x1a")


def _regular(block: str, width: int, mark: str) -> pl.DataFrame | None:
    """Where every line is a whole row, polars reads it the same way, only faster."""
    if mark not in ",;\t|" or width > SAMPLE_ROWS or len(block) < _LEAST_FOR_POLARS:
        return None
    cell = f'(?:"(?:[^"]|"")*"|[^"{mark}\ufeff]*)'
    lines = pl.Series([block.removesuffix("\n")]).str.split("\n").explode()
    is_whole = lines.str.contains(f"^{cell}(?:[{mark}]{cell}){{{width - 1}}}$")
    if not (is_whole & (lines.str.len_bytes() < delimited.LONGEST_QUOTED_CELL)).all():
        return None
    schema = dict.fromkeys(map(str, range(width)), pl.String)
    return pl.read_csv(block.encode(), has_header=False, separator=mark, schema=schema)


def _padded(rows: Iterator[list[str]], width: int, mark: str) -> Iterator[pl.DataFrame]:
    def fitted(row: list[str]) -> list[str]:
        while len(row) > width and not row[-1].strip():
            row.pop()
        if len(row) > width:
            row[width - 1 :] = [mark.join(row[width - 1 :])]
        return row + [""] * (width - len(row))

    while cells := list(chain.from_iterable(map(fitted, islice(rows, _BATCH_CELLS // width)))):
        yield pl.DataFrame(pl.Series(str(at), cells[at::width], pl.String) for at in range(width))


def _without_blanks(batch: pl.DataFrame) -> pl.DataFrame:
    """Drops a sheet's blank rows, and makes its empty cells null."""
    is_filled = pl.all().str.contains(r"\S")
    if not batch[:, :1].select(is_filled.all(ignore_nulls=False)).item():
        batch = batch.filter(pl.any_horizontal(is_filled))
    return batch.select(pl.all().replace("", None))


def from_json(text: TextIO, wanted: ColumnNames) -> Questions:
    """The file is read twice, first to learn each key's type. Mixed or nested values are text.

    A line that is not an object is the start word of a row of its own, which is then invalid.
    """
    array, above = None, []
    if _WHOLE.match(text.read(1000)):
        text.seek(0)
        if len(content := text.read(_LONGEST_ARRAY)) == _LONGEST_ARRAY:
            raise LadderError("It is too long for a JSON array. Give one object a line.")
        array = json_values.whole_value(content)
    if isinstance(array, dict):  # the questions are under one key or more
        lists = [
            key for key, one in array.items() if isinstance(one, list) and dict in map(type, one)
        ]
        above = [key for key in array if lists and key not in lists]
        array = [record for key in lists for record in array[key]] or [array]
    elif array and all(isinstance(row, list) for row in array):
        rows = (json.dumps(row, ensure_ascii=False)[1:-1] for row in array)
        return from_text(io.StringIO("\n".join(rows)), wanted)

    def records() -> Iterator[Any]:
        text.seek(0)
        return iter(array) if array else json_values.line_values(_lines(text))

    types: defaultdict[str | None, set[type]] = defaultdict(set)
    for record in records():
        for key, value in record.items() if isinstance(record, dict) else [(None, "")]:
            types[key].add(str if type(value) is int and abs(value) >= 2**53 else type(value))
        if len(types) > MOST_COLUMNS:
            raise LadderError(f"It has over {MOST_COLUMNS:,} keys. Keep those that you need.")
    if not (keys := [key for key in types if key is not None]):
        raise LadderError('It is not JSON Lines. Give one object a line: {"start": "cat", ...}')
    top = (record for record in islice(records(), SAMPLE_ROWS) if isinstance(record, dict))
    roles = roles_in(keys, wanted, [[str(record.get(key, "")) for key in keys] for record in top])
    types[keys[roles.start]] |= types[None]

    def batches() -> Iterator[pl.DataFrame]:
        rows = (one if isinstance(one, dict) else {keys[roles.start]: one} for one in records())
        while batch := list(islice(rows, _BATCH_CELLS // len(keys))):
            yield pl.DataFrame(
                _json_column(str(at), [row.get(key) for row in batch], types[key])
                for at, key in enumerate(keys)
            )

    return Questions(Layout(0, keys, roles, above=above), batches())


def _json_column(name: str, values: list[Any], types: set[type]) -> pl.Series:
    kind = _JSON_TYPES.get(frozenset(types - {type(None)}), pl.String)
    if kind is pl.String:
        values = [
            value if value is None or type(value) is str else msgspec.json.encode(value).decode()
            for value in values
        ]
    return pl.Series(name, values, kind, strict=False)
