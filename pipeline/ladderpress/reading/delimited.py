r"""Lines of text to cells. A quotation mark that encloses no whole cell is an ordinary character.

>>> text = 'cot;"A bed;\nsmall"\ndot;"A spot\n'
>>> list(split_rows(text, delimiter_of(text.splitlines())))
[(1, ['cot', 'A bed;\nsmall']), (3, ['dot', '"A spot'])]
"""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from ladderpress.base.errors import LadderError

LONGEST_QUOTED_CELL = 100_000
DECLARED_DELIMITER = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*$', re.IGNORECASE)
_DELIMITERS = "\t;|,、"
_BARE_CELL = re.compile(r"\s*[\w'’.-]+\s*")


def delimiter_of(lines: Sequence[str]) -> str | None:
    """The mark that parts cells, as the commas inside a sentence do not."""
    if lines and (declared := DECLARED_DELIMITER.match(lines[0])):
        return declared[1]
    unquoted = re.sub(r'"[^"]*"|(?<=[,;\t|])"[^"]*$', "x", "\n".join(lines[:400]))
    lines = [line[:1000] for line in unquoted.split("\n") if re.search(r"\w", line)]
    fits = {mark: [_fit(line, mark) for line in lines] for mark in _DELIMITERS}
    best = max(fits, key=lambda mark: sum(fits[mark]))
    # In a short file, the titles may be most of the lines.
    return best if sum(map(bool, fits[best])) >= max(1, (len(lines) - 4) / 3) else None


def _fit(line: str, mark: str) -> int:
    cells = line.split(mark)
    bare = [bool(_BARE_CELL.fullmatch(cell)) for cell in cells]
    tight = mark in "\t|" or f"{mark} " not in line
    if len(cells) < 2 or not (tight or bare[0] or sum(bare) > 1):
        return 0
    # The comma of "cat 1,200" belongs to the number.
    if mark == "," and re.fullmatch(r"\S+\s+\d+(,\d+)+|\d+(,\d+)+\s+\S+", line) and not bare[0]:
        return 0
    return 1 + tight + bare[0] + min(sum(bare), 2)


def split_rows(
    text: str, delimiter: str, more: Iterable[str] = ()
) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line, from 1, and its cells. A quoted cell may run on into `more` lines."""
    waiting, later, number = deque(text.removesuffix("\n").split("\n")), iter(more), 1
    padding = re.compile(f'(^|[{delimiter}]) *("(?:[^"]|"")*+(?:"|$))(?: +(?=[{delimiter}]|$))?')

    def lines(taken: list[str]) -> Iterator[str]:
        while waiting or (following := next(later, "")):
            taken.append(waiting.popleft() if waiting else following.removesuffix("\n"))
            yield (taken[-1] if len(taken) > 1 else padding.sub(r"\1\2", taken[-1])) + "\n"

    while waiting:
        taken: list[str] = []
        if '"' in waiting[0] and (cells := _quoted(lines(taken), taken, delimiter)):
            yield number, cells
            number += len(taken)
        else:
            waiting.extendleft(reversed(taken))
            yield number, waiting.popleft().split(delimiter)
            number += 1


def _quoted(lines: Iterator[str], taken: list[str], delimiter: str) -> list[str]:
    """One row's cells, or none if its quotation mark is a stray that would swallow other rows."""
    try:
        cells = next(csv.reader(lines, delimiter=delimiter, strict=True))
        too_long = max(map(len, cells)) > LONGEST_QUOTED_CELL
    except csv.Error as error:
        cells, too_long = [], "limit" in str(error)
    width = taken[0].count(delimiter) + 1
    # Among only two cells, a delimiter with a space after it is taken for prose.
    later = [line for line in taken[1:] if width > 2 or f"{delimiter} " not in line]
    rows = sum(line.count(delimiter) + 1 >= width for line in later)
    if width >= max(len(cells), 2) and 2 * rows >= len(taken):
        return []
    if too_long:
        raise LadderError(
            f"The row that begins {taken[0][:40]!r} has a quoted cell over the limit of "
            f"{LONGEST_QUOTED_CELL:,} characters. Shorten it, or close its quotation mark."
        )
    return cells
