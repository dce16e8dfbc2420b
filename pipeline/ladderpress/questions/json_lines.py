"""JSON Lines: one object a line, or one JSON array of objects.

The file is read twice, first to learn every key and its type. A key whose values are of mixed
types, or nested, becomes a column of text. A line that is not an object is kept as the start word
of a row of its own, which is then invalid. Comments and code fences are skipped.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TextIO

import msgspec
import polars as pl

from ladderpress.errors import LadderError
from ladderpress.questions.columns import ColumnNames, roles_in
from ladderpress.questions.delimited import LONGEST_ROW
from ladderpress.questions.layout import MOST_COLUMNS, SAMPLE_ROWS, Layout

_LONGEST_ARRAY = 50_000_000
_BATCH_CELLS = 600_000
_TYPES: dict[frozenset[type], type[pl.DataType]] = {
    frozenset({bool}): pl.Boolean,
    frozenset({int}): pl.Int64,
    frozenset({float}): pl.Float64,
    frozenset({int, float}): pl.Float64,
}
_TRAILING_COMMA = re.compile(r",\s*(?=}$)")
_EXACT_INTEGERS = range(-(2**53), 2**53)


class JsonLines:
    def __init__(self, text: TextIO, wanted: ColumnNames) -> None:
        self._text = text
        self._array = _whole_array(text)
        types: defaultdict[str, set[type]] = defaultdict(set)
        damaged = False
        for record in self._records():
            if isinstance(record, str):
                damaged = True
                continue
            for key, value in record.items():
                huge = type(value) is int and value not in _EXACT_INTEGERS
                types[key].add(str if huge else type(value))
            if len(types) > MOST_COLUMNS:
                raise LadderError(f"It has over {MOST_COLUMNS:,} keys. Keep those that you need.")
        if not types:
            raise LadderError(
                'It is not JSON Lines. Give one object a line: {"start": "cat", "end": "dog"}'
            )
        first = (one for one in islice(self._records(), SAMPLE_ROWS) if isinstance(one, dict))
        sample = [[str(record.get(key, "")) for key in types] for record in first]
        self.layout = Layout(0, list(types), roles_in(list(types), wanted, sample), guessed=False)
        self._start = self.layout.names[self.layout.roles.start]
        if damaged:
            types[self._start].add(str)
        self._schema = {
            key: _TYPES.get(frozenset(kinds - {type(None)}), pl.String)
            for key, kinds in types.items()
        }

    def batches(self) -> Iterator[pl.DataFrame]:
        records = ({self._start: one} if isinstance(one, str) else one for one in self._records())
        while batch := list(islice(records, _BATCH_CELLS // len(self._schema))):
            yield pl.DataFrame(
                _column(str(place), [record.get(key) for record in batch], kind)
                for place, (key, kind) in enumerate(self._schema.items())
            )

    def _records(self) -> Iterator[dict[str, Any] | str]:
        self._text.seek(0)
        if self._array:
            yield from (item if isinstance(item, dict) else str(item) for item in self._array)
            return
        while line := self._text.readline(LONGEST_ROW):
            if (line := line.strip()) and not line.startswith(("//", "```")):
                whole = line.removesuffix(",")
                record = _decoded(whole)
                if record is None:
                    record = _decoded(_TRAILING_COMMA.sub("", whole))
                yield record if isinstance(record, dict) else line


def _decoded(text: str) -> object:
    """None for broken JSON."""
    with suppress(msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(text)
    # Python's own writer puts NaN for a missing number, and only its own reader takes that.
    with suppress(ValueError, msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(msgspec.json.encode(json.loads(text)))
    return None


def _whole_array(text: TextIO) -> list[object]:
    """The items, if the file is one JSON array."""
    if not text.read(1000).lstrip().startswith("["):
        return []
    text.seek(0)
    content = text.read(_LONGEST_ARRAY)
    if len(content) == _LONGEST_ARRAY:
        raise LadderError("It is too long for a JSON array. Give one object a line.")
    items = _decoded(content)
    return items if isinstance(items, list) else []


def _column(name: str, values: list[Any], kind: type[pl.DataType]) -> pl.Series:
    if kind is pl.String:
        values = [
            value if value is None or type(value) is str else msgspec.json.encode(value).decode()
            for value in values
        ]
    return pl.Series(name, values, kind, strict=False)
