"""The user's own clues, from a CSV file of word and clue."""

import csv
import io
import re
from pathlib import Path

from ladderpress.decoding import read_text
from ladderpress.errors import LadderError
from ladderpress.words.dictionary import Dictionary

_MOST_BYTES = 20_000_000
_DELIMITERS = ",;\t|"
_WORD_HEADINGS = {"word", "words", "answer", "answers"}
_CLUE_HEADINGS = {"clue", "clues", "hint", "definition"}
_EXAMPLE = "Write one word and its clue on each line, like: crib,A baby's bed"

_Row = tuple[int, list[str]]


def clue_words(clue: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", clue.lower()))


def read_clues(path: Path, dictionary: Dictionary) -> dict[str, str]:
    """A header row is optional, and lets the columns come in any order."""
    text = read_text(path, "clue file", _MOST_BYTES)
    try:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _likeness(_rows(text, delimiter)))
        rows = _rows(text, delimiter)
    except csv.Error as error:
        raise LadderError(f"{path} cannot be read as CSV: {error}. {_EXAMPLE}") from error
    clues: dict[str, str] = {}
    for line, typed, clue in _entries(rows, delimiter):
        word = dictionary.spelt(typed)
        if not word.isalpha():
            raise LadderError(f"{path}, line {line}: '{typed[:40]}' is not a word. {_EXAMPLE}")
        if clue.count("\n") > 1:
            raise LadderError(f"{path}, line {line}: a quotation mark is not closed. Close it.")
        clue = " ".join(clue.split())
        if clues.setdefault(word, clue) != clue:
            raise LadderError(f"{path}, line {line}: {word.upper()} has two clues. Keep one.")
    if not clues:
        raise LadderError(f"{path} holds no clues. {_EXAMPLE}")
    return clues


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    return [(reader.line_num, row) for row in reader if any(map(str.strip, row))]


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _likeness(rows: list[_Row]) -> int:
    """How many rows look like a word beside its clue."""
    filled = (_filled(cells) for _, cells in rows)
    return sum(len(cells) > 1 and any(cell.isalpha() for cell in cells) for cells in filled)


def _entries(rows: list[_Row], delimiter: str) -> list[tuple[int, str, str]]:
    """Line, word and clue. Titles, comments and words left without a clue are passed over."""
    rows = [(line, cells) for line, cells in rows if not cells[0].startswith("#")]
    word_at, clue_at, width = 0, 1, 2
    for index, (_, cells) in enumerate(rows):
        names = [cell.strip().lower() for cell in cells]
        words = [at for at, name in enumerate(names) if name in _WORD_HEADINGS]
        clues = [at for at, name in enumerate(names) if name in _CLUE_HEADINGS]
        if words and clues:
            word_at, clue_at, width = words[0], clues[0], names.index(_filled(names)[-1]) + 1
            rows = [row for row in rows[index + 1 :] if row[1] != cells]
            break
    else:
        rows = [(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]

    entries = []
    joint = f"{delimiter} " if delimiter in ",;" else " "
    for line, cells in rows:
        # In the last column, a comma that was typed without quotes is part of the clue.
        clue = _filled(cells[clue_at : None if clue_at == width - 1 else clue_at + 1])
        if clue and word_at < len(cells):
            entries.append((line, cells[word_at].strip(), joint.join(clue)))
    return entries
