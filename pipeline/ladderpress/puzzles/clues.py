"""The user's own clues, from a CSV file of word and clue."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from ladderpress.decoding import read_text, without_terminal_codes
from ladderpress.errors import LadderError
from ladderpress.words.dictionary import Dictionary

_MOST_BYTES = 20_000_000
_DELIMITERS = ",;\t|"
_LINES_SAMPLED = 200
_WORD_HEADING = re.compile(r"(word|answer|term|entry|solution)s?", re.IGNORECASE)
_CLUE_HEADING = re.compile(r"(clue|hint|definition|meaning|question)s?([ _]text)?", re.IGNORECASE)
_EXAMPLE = "Write one word and its clue on each line, like: crib,A baby's bed"


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    def fault(self, cause: str) -> LadderError:
        return LadderError(f"line {self.line}: {cause}")


def clue_words(clue: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", clue.lower()))


def read_clues(path: Path, dictionary: Dictionary) -> dict[str, str]:
    """A header row is optional, and lets the columns come in any order."""
    text = without_terminal_codes(read_text(path, "clue file", _MOST_BYTES))
    lines = unicodedata.normalize("NFC", text).split("\n")
    delimiter = max(_DELIMITERS, key=lambda delimiter: _likeness(lines, delimiter))
    clues: dict[str, str] = {}
    try:
        for row, typed, clue in _entries(list(_rows(lines, delimiter)), delimiter):
            word, clue = dictionary.spelt(typed), " ".join(clue.split())
            if not word.isalpha():
                raise row.fault(f"'{typed.strip()[:40]}' is not a word. {_EXAMPLE}")
            if clues.setdefault(word, clue) != clue:
                raise row.fault(f"{word.upper()} has two clues. Keep one.")
    except LadderError as error:
        raise LadderError(f"{path}, {error}") from error
    if not clues:
        raise LadderError(f"{path} holds no clues. {_EXAMPLE}")
    return clues


def _likeness(lines: list[str], delimiter: str) -> int:
    """How many lines look like a word beside its clue."""
    split = (_Row(0, line.split(delimiter)).filled for line in lines[:_LINES_SAMPLED])
    return sum(len(cells) > 1 and any(c.strip(' "').isalpha() for c in cells) for cells in split)


def _rows(lines: list[str], delimiter: str) -> Iterator[_Row]:
    """Read a line at a time, so that a stray quotation mark cannot swallow the rows after it."""
    mark = re.escape(delimiter)
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        row = _Row(number, [])
        while re.search(f'(^|{mark}) *"([^"]|"")*$', line) and line.count('"') % 2:
            _, more = next(numbered, (0, None))
            if more is None or (re.match(rf"\w+{mark}", more) and more.count('"') != 1):
                raise row.fault("a quotation mark is not closed. Close it.")
            line += f" {more}"
        try:
            tight = re.sub(f'(^|{mark}) +(?=")', r"\1", line.rstrip(" "))
            row.cells.extend(next(csv.reader([tight], delimiter=delimiter, strict=True)))
        except csv.Error:  # the quotation marks belong to the clue, as in: "Baby" bed
            row.cells.extend(line.split(delimiter))
        if row.filled and not row.cells[0].startswith("#"):
            yield row


def _entries(rows: list[_Row], delimiter: str) -> Iterator[tuple[_Row, str, str]]:
    """Titles, and words that were left without a clue, are passed over."""
    word_at, clue_at, width = 0, 1, 2
    for index, header in enumerate(rows[:_LINES_SAMPLED]):
        names = [cell.strip() for cell in header.cells]
        words = [at for at, name in enumerate(names) if _WORD_HEADING.fullmatch(name)]
        clues = [at for at, name in enumerate(names) if _CLUE_HEADING.fullmatch(name)]
        if words and clues:
            word_at, clue_at = words[0], clues[0]
            width = max(at for at, name in enumerate(names) if name) + 1
            rows = [row for row in rows[index + 1 :] if row.cells != header.cells]
            break
    else:
        rows = [_Row(row.line, row.filled) for row in dropwhile(lambda r: len(r.filled) < 2, rows)]

    for row in rows:
        cells = row.cells + [""] * width
        surplus = _Row(row.line, cells[width:]).filled
        if surplus and clue_at != width - 1:
            raise row.fault(
                f'it has too many cells. Put a clue that holds "{delimiter}" in quotes.'
            )
        # In the last column, a comma that was typed without quotes is part of the clue.
        clue = delimiter.join([cells[clue_at], *surplus])
        if clue.strip():
            yield row, cells[word_at], clue
        elif len(cells[word_at].split()) > 1:
            raise row.fault(f"nothing separates the word from its clue. {_EXAMPLE}")
