"""Text with commas, semicolons, tabs, bars or spaces between its cells, read in batches.

Nothing stops the file. A quote that does not enclose a whole cell is an ordinary character, a
short row is padded, and a long row's extra cells stay in its last column. A batch in which every
line is regular goes to polars, which reads it the same way, only faster.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

import polars as pl

from ladderpress.errors import LadderError
from ladderpress.questions.columns import ColumnNames
from ladderpress.questions.layout import SAMPLE_ROWS, Layout, header_row, layout_of, word_pairs

BATCH_CHARACTERS = 4_000_000
LONGEST_ROW = 1_000_000
_LONGEST_QUOTED_CELL = 100_000
_LEAST_FOR_POLARS = 100_000
_MOST_BATCH_CELLS = 4_000_000
_MOST_STRAY_NULLS = 3
_DELIMITERS = ",;\t| "
_DECLARED_DELIMITER = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*\n', re.IGNORECASE)


class DelimitedText:
    """`text` gives line feeds for every kind of line ending."""

    def __init__(self, text: TextIO, wanted: ColumnNames) -> None:
        self._text = text
        self._waiting = self._read(LONGEST_ROW)
        if self._waiting.strip("\0\n").count("\0", 0, 1000) > _MOST_STRAY_NULLS:
            raise LadderError("It is not text. Save it as CSV, TSV, xlsx, Parquet or JSON Lines.")
        delimiters = _DELIMITERS
        if declared := _DECLARED_DELIMITER.match(self._waiting):
            delimiters, self._waiting = declared[1], self._waiting[declared.end() :]
        splitter = max(map(_Splitter, delimiters), key=lambda one: self._fit(one, wanted))
        sample = list(islice(splitter.rows(self._waiting, len(self._waiting)), 10 * SAMPLE_ROWS))
        self.layout: Layout = layout_of([cells for cells, _ in sample], wanted)
        if self.layout.first_row:
            self._waiting = self._waiting[sample[self.layout.first_row - 1][1] :]
        self._splitter = _Splitter(splitter.delimiter, self.layout)

    def batches(self) -> Iterator[pl.DataFrame]:
        text, ended = self._waiting, False
        while not ended or text:
            if not ended and len(text) < BATCH_CHARACTERS + LONGEST_ROW:
                more = self._read(BATCH_CHARACTERS)
                text, ended = text + more, not more
                continue
            # What follows the batch stays in view, because a quoted cell may run on into it.
            stop = text.find("\n", min(BATCH_CHARACTERS, len(text) - 1)) + 1
            batch = self._regular(text[:stop])
            if batch is None:
                batch, stop = self._irregular(text, stop)
            text = text[stop:]
            yield batch

    def _read(self, characters: int) -> str:
        """Whole lines, the last with its line feed."""
        text = self._text.read(characters)
        rest = self._text.readline(LONGEST_ROW)
        if len(rest) == LONGEST_ROW:
            raise LadderError(
                f"It has a line of over {LONGEST_ROW:,} characters. Give one question a row."
            )
        text = (text + rest).removesuffix("\x1a")  # the end-of-file mark of DOS
        return text if text.endswith("\n") or not text else f"{text}\n"

    def _fit(self, splitter: "_Splitter", wanted: ColumnNames) -> tuple[bool, bool, int, int]:
        sample = splitter.rows(self._waiting, len(self._waiting))
        rows = [cells for cells, _ in islice(sample, SAMPLE_ROWS)]
        header = header_row(rows, wanted)
        questions = sum(1 for row in rows if word_pairs(row))
        # Prose splits at spaces too, so they are the last resort.
        clear = splitter.delimiter != " " and (questions > 0 or header is not None)
        divided = sum(len(row) > 1 for row in rows) if splitter.delimiter != " " else 0
        return clear, header is not None, questions, divided

    def _regular(self, text: str) -> pl.DataFrame | None:
        delimiter, width = self._splitter.delimiter, len(self.layout.names)
        cell = f'(?:"(?:[^"]|"")*"|[^"{delimiter}\ufeff]*)'
        line = f"^{cell}(?:[{delimiter}]{cell}){{{width - 1}}}$"
        if delimiter == " " or width > SAMPLE_ROWS or len(text) < _LEAST_FOR_POLARS:
            return None
        lines = pl.Series([text[:-1]]).str.split("\n").explode()
        if not (lines.str.contains(line) & (lines.str.len_bytes() < _LONGEST_QUOTED_CELL)).all():
            return None
        schema = dict.fromkeys(map(str, range(width)), pl.String)
        frame = pl.read_csv(text.encode(), has_header=False, separator=delimiter, schema=schema)
        return frame.fill_null("")

    def _irregular(self, text: str, stop: int) -> tuple[pl.DataFrame, int]:
        width, delimiter = len(self.layout.names), self._splitter.delimiter
        cells: list[str] = []
        for row, position in self._splitter.rows(text, stop):  # noqa: B007 - it is returned
            while len(row) > width and not row[-1].strip():
                row.pop()
            if len(row) > width:
                row[width - 1 :] = [delimiter.join(row[width - 1 :])]
            elif len(row) < width:
                row += [""] * (width - len(row))
            cells += row
            if len(cells) > _MOST_BATCH_CELLS:
                break
        columns = {str(place): cells[place::width] for place in range(width)}
        return pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.String)), position


class _Splitter:
    def __init__(self, delimiter: str, layout: Layout | None = None) -> None:
        self.delimiter = delimiter
        self._layout = layout
        padding = "" if delimiter == " " else " *+"
        self._quoted = re.compile(f'{padding}"((?:[^"]++|"")*+)"{padding}(?=[{delimiter}\n])')
        self._plain = re.compile(f"[^{delimiter}\n]*")

    def rows(self, text: str, stop: int) -> Iterator[tuple[list[str], int]]:
        """Each row that begins before `stop`, and where the next one begins."""
        position = 0
        while position < stop:
            end = text.index("\n", position)
            line = text[position:end]
            if '"' not in line:
                cells = line.split(self.delimiter)
            else:
                cells, after = self._with_quotes(text, position, len(text))
                if after > end and self._swallows_rows(cells):
                    cells, after = self._with_quotes(text, position, end + 1)
                end = after
            position = end + 1
            yield ([cell for cell in cells if cell] if self.delimiter == " " else cells), position

    def _with_quotes(self, text: str, position: int, limit: int) -> tuple[list[str], int]:
        cells, horizon = [], min(limit, position + _LONGEST_QUOTED_CELL)
        while True:
            if quoted := self._quoted.match(text, position, horizon):
                cells.append(quoted[1].replace('""', '"'))
                position = quoted.end() + 1
            elif plain := self._plain.match(text, position):
                cells.append(plain[0])
                position = plain.end() + 1
            if text[position - 1] == "\n":
                return cells, position - 1

    def _swallows_rows(self, cells: list[str]) -> bool:
        """Whether a cell of several lines is really the rows between two stray quotes."""
        if self._layout and len(cells) > len(self._layout.names):
            return True
        for place, cell in enumerate(cells):
            if "\n" not in cell.strip():
                continue
            if self._layout and place in self._layout.roles.question:
                return True
            lines = [line.split(self.delimiter) for line in cell.split("\n")[1:]]
            if all(len(line) >= len(cells) and word_pairs(line) for line in lines):
                return True
        return False
