"""The columns of the Parquet tables, and writing one in batches."""

import errno
import io
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

import polars as pl

from ladderpress.tables.cache import TABLE_FORMAT

Schema = Mapping[str, pl.DataType]

PAIRS: Schema = {
    "start": pl.String(),
    "end": pl.String(),
    "steps": pl.UInt16(),
    "ties": pl.UInt64(),
}
WORDS: Schema = {"word": pl.String(), "degree": pl.UInt32(), "component": pl.UInt32()}
_ROWS_PER_GROUP = 500_000


def write_table(path: Path, table: pl.LazyFrame, schema: Schema, about: Mapping[str, str]) -> None:
    """Readers see `schema`. Words may come as an Enum, which polars writes twice as fast."""
    metadata = {
        **_arrow_metadata(schema),
        "ladderpress.format": str(TABLE_FORMAT),
        **{f"ladderpress.{key}": value for key, value in about.items()},
    }
    try:
        table.sink_parquet(
            path,
            compression_level=1,
            statistics=False,
            row_group_size=_ROWS_PER_GROUP,
            metadata=metadata,
        )
    except (pl.exceptions.PolarsError, OSError) as error:
        # polars keeps the system's error only as text.
        if found := re.search(r"os error (\d+)", str(error)):
            code = int(found[1]) if os.name != "nt" else _WINDOWS_ERRORS.get(found[1], errno.EIO)
            raise OSError(code, os.strerror(code)) from error
        raise


_WINDOWS_ERRORS = {"5": errno.EACCES, "39": errno.ENOSPC, "112": errno.ENOSPC}


def write_batches(
    path: Path,
    count: int,
    batch: Callable[[int], pl.DataFrame],
    given: Schema,
    schema: Schema,
    about: Mapping[str, str],
) -> None:
    """Like `write_table`, for `count` batches with the columns `given`, each made in its turn."""
    failures: list[BaseException] = []
    empty = pl.DataFrame(schema=given)

    def made(numbers: pl.DataFrame) -> pl.DataFrame:
        try:
            if len(numbers) and not failures:
                return pl.concat(map(batch, numbers["number"]))
        except BaseException as error:  # polars would wrap it, and bury its message
            failures.append(error)
        return empty

    # A frame for each number, so that polars asks for one at a time.
    parts = [pl.LazyFrame({"number": [number]}) for number in range(count)]
    table = pl.concat(parts).map_batches(made, schema=given, streamable=True) if count else empty
    write_table(path, table.lazy(), schema, about)
    if failures:
        raise failures[0]


def _arrow_metadata(schema: Schema) -> dict[str, str]:
    empty = io.BytesIO()
    pl.DataFrame(schema=schema).write_parquet(empty)
    return pl.read_parquet_metadata(empty.getvalue())
