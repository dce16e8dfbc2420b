"""Any column as text, for the formats that hold nothing else."""

import json

import polars as pl


def as_text(column: pl.Series) -> pl.Series:
    """
    >>> as_text(pl.Series([["cat", "cot"], None])).to_list()
    ['["cat", "cot"]', None]
    """
    kind = column.dtype
    if kind.is_nested() or kind in (pl.Duration, pl.Binary, pl.Object):
        return pl.Series(column.name, [_text(cell) for cell in column.to_list()], pl.String)
    return column.cast(pl.String)


def text_rows(rows: pl.DataFrame) -> list[tuple[str, ...]]:
    return list(zip(*(as_text(column).fill_null("") for column in by_position(rows)), strict=True))


def by_position(rows: pl.DataFrame) -> pl.DataFrame:
    """Numbers for names, because polars takes a heading such as ^a$ for a pattern."""
    return pl.DataFrame(column.alias(str(place)) for place, column in enumerate(rows))


def _text(cell: object) -> str | None:
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=_text)
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "backslashreplace")
    return None if cell is None else str(cell)
