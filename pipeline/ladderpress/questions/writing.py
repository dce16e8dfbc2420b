"""Writes batches of answers as they come, in the format that a file's extension names.

No format lets a user's text run as a formula, unless CSV is asked to be `raw`.
"""

import codecs
import io
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import IO, Any

import polars as pl
from polars.io.plugins import register_io_source

from ladderpress.base.errors import LadderError, listed
from ladderpress.questions.batches import Questions
from ladderpress.questions.cells import as_text, by_position
from ladderpress.questions.columns import ANSWER_COLUMNS
from ladderpress.questions.xlsx import write_xlsx
from ladderpress.reading.spreadsheet import FORMULA, PLAIN_NUMBER, safe_cell

Writer = Callable[[Iterable[pl.DataFrame], IO[bytes], Questions], None]


def writer_for(path: Path | None, raw: bool) -> Writer:
    """With no path it writes CSV."""
    writers: dict[str, Writer] = {
        ".csv": partial(_write_delimited, ",", raw),
        ".tsv": partial(_write_delimited, "\t", raw),
        ".xlsx": write_xlsx,
        ".parquet": _write_parquet,
        ".jsonl": _write_json_lines,
        ".ndjson": _write_json_lines,
    }
    if writer := writers.get(path.suffix.lower() if path else ".csv"):
        return writer
    raise LadderError(f"Cannot tell which format {path} should be. End it in {listed(writers)}.")


def _write_delimited(
    delimiter: str,
    raw: bool,
    batches: Iterable[pl.DataFrame],
    file: IO[bytes],
    questions: Questions,
) -> None:
    # Without its byte-order mark, Excel would garble the accents.
    file.write(codecs.BOM_UTF8 * questions.has_mark)

    def write(batch: pl.DataFrame, is_first: bool) -> None:
        if is_first:
            headings = [[name if raw else safe_cell(name)] for name in batch.columns]
            file.write(_delimited(pl.DataFrame(headings, orient="col"), delimiter))
        columns = [one if one.dtype.is_numeric() else as_text(one) for one in by_position(batch)]
        columns = [
            one if raw or name in ANSWER_COLUMNS else _safe(one)
            for name, one in zip(batch.columns, columns, strict=True)
        ]
        file.write(_delimited(pl.DataFrame(columns), delimiter))

    # Each batch is written while the next is answered.
    with ThreadPoolExecutor(1) as thread:
        written = thread.submit(lambda: None)
        for index, batch in enumerate(batches):
            written.result()
            written = thread.submit(write, batch, index == 0)
        written.result()


def _delimited(rows: pl.DataFrame, delimiter: str) -> memoryview:
    # Through memory, so that a full disk or a closed pipe is Python's own OSError.
    buffer = io.BytesIO()
    rows.write_csv(buffer, separator=delimiter, include_header=False)
    return buffer.getbuffer()


def _safe(column: pl.Series) -> pl.Series:
    if column.dtype != pl.String or not (suspect := column.str.contains(FORMULA)).any():
        return column
    runs = (suspect & ~column.str.contains(PLAIN_NUMBER)).fill_null(False)
    return ("'" + column).zip_with(runs, column).alias(column.name)


def _write_json_lines(batches: Iterable[pl.DataFrame], file: IO[bytes], _: Questions) -> None:
    for batch in batches:
        batch = pl.DataFrame(as_text(one) if "Binary" in str(one.dtype) else one for one in batch)
        text = batch.write_ndjson()
        if batch["ties"].dtype == pl.String:
            text = "".join(map(_with_numeric_ties, text.split("\n")[:-1]))
        file.write(text.encode())


def _with_numeric_ties(line: str) -> str:
    """JSON holds a whole number of any size, though polars does not."""
    row = json.loads(line)
    row["ties"] = row["ties"] and int(row["ties"])
    return json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n"


def _write_parquet(batches: Iterable[pl.DataFrame], file: IO[bytes], _: Questions) -> None:
    """The last batch can turn `ties` into text, so the batches wait on disk until all are known."""
    with tempfile.TemporaryFile(dir=Path(file.name).parent) as spool:
        sizes, schema = [], pl.Schema()
        for batch in batches:
            sizes.append(spool.write(batch.write_ipc_stream(None, compression="lz4").getbuffer()))
            if schema.get("ties") != pl.String:
                schema = batch.schema
        spool.seek(0)

        def replay(*_: Any) -> Iterator[pl.DataFrame]:
            for size in sizes:
                yield pl.read_ipc_stream(spool.read(size)).cast({"ties": schema["ties"]})

        try:
            register_io_source(replay, schema=schema).sink_parquet(file)
        except pl.exceptions.PolarsError as error:
            raise OSError(str(error).partition("\n")[0]) from error
