"""A workbook's cells, and a Word file's text."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from zipfile import ZipFile

from ladderpress.base.errors import LadderError, byte_size, did_you_mean, listed
from ladderpress.base.progress import Reporter

Cells = list[list[Any]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LARGEST_UNPACKED = 1_000_000_000
_MOST_EMPTY_CELLS = 2_000_000
_FILLED_CELL = rb'c r="%s"[^>/]*>'


def is_office(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def is_document(content: bytes) -> bool:
    return content.startswith(_ZIP) and b"word/document" in content and b"xl/work" not in content


def cell_text(value: object) -> str:
    """As a spreadsheet shows it. It turns the typed words TRUE and FALSE into booleans.

    >>> [cell_text(value) for value in (3.0, True, None, timedelta(hours=36))]
    ['3', 'true', '', '36:00:00']
    """
    if isinstance(value, str):
        return value
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return "" if value is None else str(value).lower().removesuffix(".0")


def sheet_cells(
    content: bytes, chosen: str | None, rank: Callable[[list[list[str]]], Any], reporter: Reporter
) -> Cells:
    """The chosen sheet, or the first visible one whose top rows rank highest."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with _refusing_damage():
        book, visible = CalamineWorkbook.from_filelike(_vetted(content)), SheetVisibleEnum.Visible
        names = book.sheet_names if chosen is None else [_sheet_named(chosen, book.sheet_names)]
        shown = {one.name for one in book.sheets_metadata if one.visible == visible}
        sheets = [sheet for sheet in map(book.get_sheet_by_name, names) if sheet.height]
        if not sheets:
            return []
        tops = ([list(map(cell_text, row)) for row in one.to_python(nrows=200)] for one in sheets)
        ranks = [(one.name in shown, rank(top)) for one, top in zip(sheets, tops, strict=True)]
        best = sheets.pop(ranks.index(max(ranks)))
        if others := ", ".join(repr(sheet.name) for sheet in sheets):
            reporter.note(f"Read the sheet {best.name!r}, not {others} (--sheet names another).")
        return [[""] * best.width] * (best.start or (0, 0))[0] + best.to_python()


def document_text(content: bytes, reporter: Reporter) -> str:
    """A line for each paragraph, and for each row of a table, with tabs between its cells."""
    import docx.table

    text = io.StringIO()
    with _refusing_damage():
        document = docx.Document(_vetted(content))
        for part in document.iter_inner_content():
            if isinstance(part, docx.table.Table):
                rows = ([cell.text for cell in dict.fromkeys(row.cells)] for row in part.rows)
                csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
            else:
                text.write(f"{part.text}\n")
        boxes = ("w:txbxContent", "w:sdt", "w:ins", "w:tc/w:tbl")
        unread = document.element.xpath(" | ".join(f".//{box}//w:t/text()" for box in boxes))
    if unread:
        reporter.note(
            "Left out what is in text boxes, form fields, inner tables and tracked changes: "
            f"{' '.join(dict.fromkeys(unread))[:500]!r}."
        )
    return text.getvalue()


def _sheet_named(chosen: str, names: list[str]) -> str:
    known = {str(place): name for place, name in enumerate(names, 1)}
    known |= {name.strip().casefold(): name for name in names}
    if found := known.get(chosen.strip().casefold()):
        return found
    hint = did_you_mean(chosen, names)
    raise LadderError(f"There is no sheet '{chosen}'.{hint} Use {listed(map(repr, names))}.")


def _vetted(content: bytes) -> io.BytesIO:
    """calamine allocates a sheet's whole extent, and blanks errors unless they are called text."""
    if not content.startswith(_ZIP):
        return io.BytesIO(content)
    with ZipFile(io.BytesIO(content)) as archive, ZipFile(copy := io.BytesIO(), "w") as vetted:
        if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
            raise LadderError(f"It unpacks to over {byte_size(_LARGEST_UNPACKED)}. Save it as CSV.")
        for name in archive.namelist():
            part = archive.read(name)
            _refuse_sprawl(part if "worksheets/" in name else b"")
            vetted.writestr(name, re.sub(rb' t="e"(?=[^<>]*>)', b' t="str"', part))
    copy.seek(0)
    return copy


def _refuse_sprawl(sheet: bytes) -> None:
    if last := re.match(rb"(?s).*" + _FILLED_CELL % rb"[A-Z]+(\d+)", sheet):
        columns = set(re.findall(_FILLED_CELL % rb"([A-Z]+)\d+", sheet))
        letters = max(columns, key=lambda column: (len(column), column))
        width = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        if width * int(last[1]) > _MOST_EMPTY_CELLS + len(sheet) // 4:
            raise LadderError(
                f"A sheet reaches column {letters.decode()} and row {int(last[1]):,}, but is "
                "nearly empty. Delete the stray cells far from the table, or save it as CSV."
            )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit, LadderError):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        cause = "It is not a workbook or a .docx file, or is damaged or has a password."
        raise LadderError(f"{cause} Save it again as xlsx, docx or CSV.") from error
