"""The rows of an .xlsx workbook.

Read with the standard library: the workbook libraries load polars, which `solve` must not wait for.
"""

import io
import re
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from ladderpress.errors import LadderError, byte_size, listed
from ladderpress.words.lists.entries import is_one_word, names_words, plain
from ladderpress.words.lists.source import LARGEST_FILE, Source, sample_of
from ladderpress.words.lists.table import Row

_LARGEST_UNPACKED = 3 * LARGEST_FILE
_WIDEST_ROW = 200
_DAMAGE = (
    *(BadZipFile, ParseError, zlib.error, EOFError, OSError),
    *(LookupError, ValueError, RuntimeError),
)


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in content


def workbook_rows(content: bytes, source: Source) -> list[Row]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                raise LadderError(
                    f"{source.path} unpacks to over the limit of {byte_size(_LARGEST_UNPACKED)}. "
                    "Save the sheet of words as CSV."
                )
            return _chosen_rows(archive, source)
    except _DAMAGE as error:
        raise LadderError(
            f"{source.path} is a damaged workbook. Open it and save it again, as .xlsx or CSV."
        ) from error


def _chosen_rows(archive: ZipFile, source: Source) -> list[Row]:
    parts = _sheet_parts(archive)
    if asked := source.options.sheet:
        names = [
            name
            for number, name in enumerate(parts, 1)
            if asked.lower() in (name.lower(), str(number))
        ]
        if not names:
            raise source.ambiguous(f"has no sheet '{asked}'", f"--sheet and {listed(parts)}")
        parts = {names[0]: parts[names[0]]}
    shared = "xl/sharedStrings.xml"
    has_strings = shared in archive.namelist()
    strings = [_text(item) for item in _elements(archive, shared, "si")] if has_strings else []
    sheets = {
        name: source.within_limit(_row(row, strings) for row in _elements(archive, part, "row"))
        for name, part in parts.items()
    }
    best = max(sheets, key=lambda name: _promise(sheets[name]))
    if others := [name for name, rows in sheets.items() if name != best and any(map(any, rows))]:
        source.notes.append(
            f"Only the sheet '{best}' was read, not {listed(others)}"
            + ("." if source.is_spelling_list else " (--sheet names another).")
        )
    return sheets[best]


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    """Ranks a sheet of words above a cover sheet or a page of notes."""
    sample = [row for row in sample_of(rows) if any(row)]
    wordy = [row for row in sample if any(map(is_one_word, row))]
    has_words = sum(is_one_word(cell) for row in wordy for cell in row) > 2
    headed = any(names_words(cell) and is_one_word(cell) for row in rows[:10] for cell in row)
    return has_words and headed, has_words and 2 * len(wordy) > len(sample)


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    """The file inside the archive of each visible sheet."""
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    parts = {}
    for sheet in _elements(archive, "xl/workbook.xml", "sheet"):
        if sheet.get("state", "visible") == "visible":
            target = targets[{_local(key): value for key, value in sheet.items()}["id"]]
            parts[sheet.attrib["name"]] = target[1:] if target[0] == "/" else f"xl/{target}"
    return parts


def _elements(archive: ZipFile, part: str, name: str) -> Iterator[Element]:
    with archive.open(part) as file:
        for _, element in iterparse(file):
            if _local(element.tag) == name:
                yield element
                element.clear()


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


def _text(item: Element) -> str:
    """Joins formatted runs, and leaves out the phonetic guide."""
    runs = (run for run in item if _local(run.tag) in ("t", "r"))
    text = "".join(part.text or "" for run in runs for part in run.iter() if part.tag[-2:] == "}t")
    return plain(text.replace("_x000D_", "")).strip()


def _row(element: Element, strings: list[str]) -> Row:
    row: Row = []
    for cell in element:
        letters = re.sub("[^A-Z]", "", cell.get("r", ""))[:3]
        column = sum((ord(c) - ord("@")) * 26**place for place, c in enumerate(letters[::-1]))
        value = _value(cell, strings)
        if value or not letters:
            row += [""] * (min(column, _WIDEST_ROW) - 1 - len(row)) + [value]
    return row


def _value(cell: Element, strings: list[str]) -> str:
    parts = {_local(part.tag): part for part in cell}
    if "is" in parts:
        return _text(parts["is"])
    value = (parts["v"].text or "") if "v" in parts else ""
    if value and cell.get("t") == "s":
        return strings[int(value)]
    if value and cell.get("t") == "b":
        # A spreadsheet turns the typed words TRUE and FALSE into booleans.
        return "true" if value == "1" else "false"
    return plain(value).strip()
