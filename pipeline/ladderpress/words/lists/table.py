"""The entries of a table, whether it came from delimited text, a workbook or JSON records."""

from collections.abc import Iterable, Sequence

from ladderpress.errors import listed
from ladderpress.words.lists.entries import (
    heading_key,
    is_heading,
    is_number,
    is_one_word,
    names_words,
    reads_as_title,
    stands_out,
)
from ladderpress.words.lists.source import Source, sample_of, share

Row = list[str]

EVERY_COLUMN = "all"
_ROWS_ABOVE_A_HEADER = 10
_WIDEST_TABLE = 200
_PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"}


def table_entries(rows: Iterable[Row], source: Source, header: Row | None = None) -> list[str]:
    body = [row for row in rows if any(row)]
    if header is None:
        header, body = _split_header(body, source)
    columns = _asked_columns(header, body, source) or _word_columns(header, body, source)
    if columns is None:
        return source.within_limit(cell for row in body for cell in row if cell)
    if len(body) > 1 and _cell(body[-1], columns[0]) in ("Total", "TOTAL") and _is_sum(body):
        body.pop()
    return source.within_limit(cell for row in body for c in columns if (cell := _cell(row, c)))


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _has_number(row: Row) -> bool:
    return any(map(is_number, row[:_WIDEST_TABLE]))


def _is_sum(body: list[Row]) -> bool:
    """Whether the last row adds up a column of those above."""
    for column, last in enumerate(body[-1][:_WIDEST_TABLE]):
        cells = [_cell(row, column) for row in body] if last.isdecimal() else []
        numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
        if len(numbers) > 2 and sum(numbers[:-1]) == numbers[-1]:
            return True
    return False


def _split_header(rows: list[Row], source: Source) -> tuple[Row, list[Row]]:
    """The header, if there is one, and the rows below it. Titles above it are left out."""
    sample = sample_of(rows)
    numbered = share(_has_number, sample[1:]) >= 0.5
    wide = share(lambda row: len(_filled(row)) > 1, sample) >= 0.5
    asked = heading_key(source.options.column or "")
    start = 0
    for index, row in enumerate(rows[: min(_ROWS_ABOVE_A_HEADER, len(rows) - 1)]):
        cells = _filled(row)
        if _has_number(row) and any(map(is_one_word, cells)) and not reads_as_title(cells[0]):
            break
        if (wide and len(cells) == 1 and not _is_lone_word(cells[0])) or (
            reads_as_title(cells[0]) and any(map(names_words, rows[index + 1]))
        ):
            start = index + 1
        elif (
            (numbered and len(cells) > 1 and not _has_number(row))
            or _is_header(cells, index == start, rows[index + 1 : index + 20])
            or (asked and not asked.isdecimal() and asked in map(heading_key, cells))
        ):
            if any(map(names_words, rows[index + 1])) and not _has_number(rows[index + 1]):
                index += not any(map(names_words, cells))  # The second row of two names the words.
            return rows[index], rows[index + 1 :]
    return [], rows[start:]


def _is_lone_word(cell: str) -> bool:
    return is_one_word(cell) and not cell.istitle()


def _is_header(cells: Row, is_first: bool, below: list[Row]) -> bool:
    if not is_first:
        return len(cells) > 1 and all(map(is_heading, cells))
    others = [cell for row in below for cell in row if is_one_word(cell)]
    if len(cells) == 1:
        return names_words(cells[0]) or reads_as_title(cells[0])
    return (
        names_words(cells[0])
        or all(map(reads_as_title, cells))
        or all(stands_out(cell, others) for cell in cells)
        or (any(map(names_words, cells)) and (len(cells) < 3 or sum(map(is_heading, cells)) > 1))
        or any(names_words(cell) and stands_out(cell, others) for cell in cells)
    )


def _asked_columns(header: Row, body: list[Row], source: Source) -> Sequence[int]:
    asked = source.options.column
    if asked is None or asked.lower() == EVERY_COLUMN:
        return []
    width = max(map(len, body), default=0)
    if asked.isdecimal() and len(asked) < 10 and 1 <= int(asked) <= width:
        return [int(asked) - 1]
    keys = [heading_key(cell) for cell in header]
    if heading_key(asked) in keys:
        return [keys.index(heading_key(asked))]
    choices = [*_filled(header)[:12], f"a number from 1 to {width}"]
    raise source.ambiguous(f"has no column '{asked}'", f"--column and {listed(choices)}")


def _word_columns(header: Row, body: list[Row], source: Source) -> Sequence[int] | None:
    """None where every cell is an entry."""
    if source.options.column or (len(body) == 1 and not header):
        return None
    if named := [column for column, cell in enumerate(header) if names_words(cell)]:
        exact = [column for column in named if heading_key(header[column]) in ("word", "words")]
        return (exact or named)[:1]
    sample = sample_of(body)
    width = min(max(map(len, sample), default=0), _WIDEST_TABLE)
    cells = [_filled([_cell(row, column) for row in sample]) for column in range(width)]
    wordy = [column for column in range(width) if share(is_one_word, cells[column]) >= 0.3]
    wordy = [column for column in wordy if not is_heading(_cell(header, column))] or wordy
    varied = [column for column in wordy if not _are_labels(cells[column])] or wordy
    columns = [column for column in varied if share(is_one_word, cells[column]) > 0.6] or varied
    if len(columns) < 2 or source.is_spelling_list:
        return columns or None
    # A table has a cell in every row. Words that were simply typed in rows leave gaps.
    if not header and len(columns) > 2 and len({len(_filled(row)) for row in sample}) > 1:
        return None
    examples = (f"{c + 1} ({_cell(header, c) or cells[c][0]})" for c in columns[:5])
    raise source.ambiguous(
        f"has words in more than one column: {listed(examples, 'and')}",
        f"--column {columns[0] + 1} for one of them, or --column {EVERY_COLUMN}",
    )


def _are_labels(cells: Row) -> bool:
    """A column of parts of speech or categories repeats itself."""
    distinct = {cell.lower().rstrip(".") for cell in cells}
    return distinct <= _PARTS_OF_SPEECH or 2 * len(distinct) <= len(cells)
