"""A user's file to rows of text: plain text, CSV, TSV, a workbook, docx, JSON or JSON Lines.

Every line that holds something is among the rows, or is named in a note.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from ladderpress.base.errors import LadderError
from ladderpress.base.files import read_bytes
from ladderpress.base.progress import Reporter
from ladderpress.reading import office
from ladderpress.reading.decoding import decode
from ladderpress.reading.delimited import DECLARED_DELIMITER, delimiter_of, split_rows
from ladderpress.reading.json_values import is_json, program_strings, whole_value

LARGEST_FILE = 100_000_000
MOST_ROWS = 2_000_000
NO_SHEETS = "It is not a workbook, so it has no sheets. Leave out --sheet."
_MOST_KEYS, _MOST_NAMED = 200, 40
_COMMENT = re.compile(r"\s*(?:#(?![,;\t|]|\d)|//|;;; |```)")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|head|body)", re.IGNORECASE)
_WRAPPER = re.compile(r"(?i).*words?|(word_?)?list|data|items|entries|results|dictionary")

Item = TypeVar("Item")


class Row(NamedTuple):
    number: int  # the line, the sheet's row or the JSON item, from 1; 0 for JSON's keys
    cells: list[str]


class Table(NamedTuple):
    """Cells keep their spaces. "lines" have no delimiter, and "keyed" rows begin with JSON keys."""

    rows: list[Row]
    shape: Literal["lines", "cells", "keyed"]
    delimiter: str = "\t"
    is_spreadsheet: bool = False
    member: str | None = None  # the key of the JSON object that held the rows


def read_rows(path: Path, what: str, reporter: Reporter) -> list[Row]:
    """The rows that are not blank, with trimmed cells. `what` names the file, as in "clue file"."""
    rows = read_table(path, what, reporter).rows
    return [Row(number, [cell.strip() for cell in cells]) for number, cells in rows]


def read_table(
    path: Path,
    what: str,
    reporter: Reporter,
    sheet: str | None = None,
    encoding: str | None = None,
    member: str | None = None,
) -> Table:
    """`member` is the key to look under, if the file is a JSON object that has it."""
    content = read_bytes(path, what, LARGEST_FILE)
    text = "" if office.is_office(content) else decode(content, str(path), encoding, reporter)
    with naming_file(f"the {what} {path}"):
        if office.is_office(content) and not office.is_document(content):
            values = office.sheet_cells(content, sheet, _promise, reporter)
            if values and len(values[0]) > 1:
                return Table(_rows(values), "cells", is_spreadsheet=True)
            # One column is a text file that was pasted in, commas and numbering included.
            text = "\n".join(_text(row[0]) for row in values)
        elif sheet:
            raise LadderError(NO_SHEETS)
        elif office.is_document(content):
            text = office.document_text(content, reporter)
        if _MARKUP.match(text[:1000]):
            raise LadderError("It is a web page or XML. Save its content as plain text.")
        if strings := program_strings(text):
            reporter.note(f"{path.name} is a program: only the strings in its lists were read.")
            return _json_table(strings, None, reporter)
        if text.strip() and is_json(text, path.suffix):
            return _json_table(whole_value(text), member, reporter)
        return _text_table(text, path.suffix.lower() in (".csv", ".tsv", ".xlsx"), reporter)


@contextmanager
def naming_file(name: str, *damage: type[BaseException]) -> Iterator[None]:
    """Says which file an error is about. `damage` is what a library raises for a broken one."""
    damage += (RecursionError,)
    try:
        yield
    except LadderError as error:
        raise LadderError(f"Cannot read {name}. {error}") from error
    except damage as error:
        cause = str(error).partition("\n")[0]
        raise LadderError(f"Cannot read {name}. It is damaged ({cause}). Save it again.") from error


def note_left_out(reporter: Reporter, reason: str, pieces: Sequence[str]) -> None:
    """Names what was not used: all of it, or the start of a great deal."""
    if pieces:
        named = pieces if len(pieces) <= _MOST_NAMED else pieces[:5]
        more = f" and {len(pieces) - len(named):,} more" * (len(named) < len(pieces))
        shown = ", ".join(repr(" ".join(piece[:100].split())) for piece in named)
        reporter.note(f"Left out {reason}: {shown}{more}.")


def sample_of(items: Sequence[Item]) -> Sequence[Item]:
    """Evenly spread. The stride is odd, so that alternating lines are both seen."""
    return items[:: len(items) // 400 | 1]


def share(test: Callable[[Item], object], items: Sequence[Item]) -> float:
    """Of a sample of the items, the part that passes."""
    sample = sample_of(items)
    return sum(bool(test(item)) for item in sample) / max(len(sample), 1)


def refuse_too_many(rows: int, cells: int = 0) -> None:
    if rows > MOST_ROWS or cells > 10 * MOST_ROWS:
        raise LadderError(f"It is over the limit of {MOST_ROWS:,} entries. Keep those you need.")


def _clean(text: str) -> str:
    """Without the colours of a pasted terminal, or the padding of a fixed-width export."""
    return unicodedata.normalize("NFC", re.sub(r"\x1b\[[\d;]*[mK]|\x00", "", text))


def _text_table(text: str, is_spreadsheet: bool, reporter: Reporter) -> Table:
    text = re.sub("[\v\f\x85\u2028\u2029]", "\n", _clean(text))
    refuse_too_many(text.count("\n") - text.count("\n\n"), max(map(text.count, "\n\t;|, ")))
    found = delimiter_of(list(filterfalse(_COMMENT.match, text[:100_000].split("\n"))))
    mark, rows, comments = found or "\t", [], []
    for number, cells in split_rows(text, mark):
        if _COMMENT.match(line := mark.join(cells)):
            comments.append(line)
        elif line.isalpha() or (re.search(r"[^\W_]", line) and not DECLARED_DELIMITER.match(line)):
            rows.append(Row(number, cells))
    note_left_out(reporter, "as comments", comments)
    return Table(rows, "cells" if found else "lines", mark, is_spreadsheet)


def _promise(rows: list[list[str]]) -> tuple[bool, bool]:
    """Ranks a sheet of words above a cover sheet or a page of notes."""
    words = [[cell.lower() for cell in row if cell.strip().isalpha()] for row in rows if any(row)]
    enough = sum(map(len, words)) > 2
    headed = any(cell in ("word", "words") for row in words[:10] for cell in row)
    return enough and headed, enough and share(bool, words) > 0.5


def _json_table(value: Any, member: str | None, reporter: Reporter) -> Table:
    if isinstance(value, dict):
        groups = [key for key in value if isinstance(value[key], list | dict)]
        # Among many keys, WORDS and DATA are just words.
        inner = [key for key in groups if len(value) < 20 and _WRAPPER.fullmatch(key)]
        inner = inner or [key for key in groups if len(groups) == 1 and len(value[key]) > 1]
        if member not in groups and (len(inner) != 1 or member in ("keys", "values")):
            return Table([Row(0, ["keys", "values"]), *_rows(value.items())], "keyed")
        key = str(member) if member in groups else inner[0]
        note_left_out(reporter, f"the members beside {key!r}", [k for k in value if k != key])
        return _json_table(value[key], None, reporter)._replace(member=key)
    items = value if isinstance(value, list) else [value]
    if share(lambda item: isinstance(item, dict), items) <= 0.5:
        return Table(_rows(item if isinstance(item, list) else [item] for item in items), "cells")
    keys = list({key: None for item in items if isinstance(item, dict) for key in item})
    if len(keys) > _MOST_KEYS:
        raise LadderError(f"Its records have over {_MOST_KEYS} keys. Keep those that you need.")
    rows = _rows(map(item.get, keys) if isinstance(item, dict) else [item] for item in items)
    return Table([Row(0, keys), *rows], "keyed")


def _rows(values: Iterable[Iterable[Any]]) -> list[Row]:
    rows = (Row(number, list(map(_text, row))) for number, row in enumerate(values, 1))
    return [row for row in rows if "".join(row.cells).strip()]


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        return "\n".join(map(_text, value.values() if isinstance(value, dict) else value))
    return _clean(office.cell_text(value))
