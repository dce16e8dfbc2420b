"""Where a sheet's table begins and what its columns are, judged from its first rows.

>>> found = layout_of([["My puzzles"], [], ["To", "From"], ["dog", "cat"]], ColumnNames())
>>> found.first_row, found.roles
(3, Roles(start=1, end=0, steps=None, solution=None))
>>> layout_of([["007", "cat", "dog", "3"]], ColumnNames()).names
['column_1', 'start', 'end', 'steps']
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ladderpress.errors import LadderError
from ladderpress.questions.columns import (
    ColumnNames,
    Roles,
    distinct_names,
    has_word_headings,
    is_header,
    roles_in,
)
from ladderpress.questions.terms import trimmed, whole_number
from ladderpress.words.spelling import could_be_word, normalised

Row = Sequence[str]
SAMPLE_ROWS = 200
BATCH_ROWS = 300_000
MOST_COLUMNS = 2000
_MOST_GUESSED_COLUMNS = 30
_MOST_PLAUSIBLE_STEPS = 999


@dataclass(frozen=True)
class Layout:
    first_row: int
    names: list[str]
    roles: Roles
    guessed: bool  # no heading told where the words are


def layout_of(rows: Sequence[Row], wanted: ColumnNames) -> Layout:
    """`rows` are the first rows of the sheet, blank ones included."""
    if not any(map(_filled, rows)):
        raise LadderError("It has no rows. Give one question a row: start, end, steps.")
    if max(map(len, rows)) > MOST_COLUMNS:
        raise LadderError(f"It has over {MOST_COLUMNS:,} columns. Keep only those that you need.")
    header = header_row(rows, wanted)
    if header is not None:
        below = rows[header + 1 :]
        names = _headings(rows[header], below)
        guess = None if has_word_headings(names, wanted) else _guessed_roles(below)
        return Layout(header + 1, names, roles_in(names, wanted, below, guess), guessed=bool(guess))
    guess = _guessed_roles(rows)
    first = next((index for index, row in enumerate(rows) if _filled(row) > 1), 0)
    if guess and _is_foreign_header(rows[first], guess, wanted):
        names = _headings(rows[first], rows[first + 1 :])
        return Layout(first + 1, names, roles_in(names, wanted, guess=guess), guessed=True)
    width = max(_usual_width(rows, guess), _last_position(rows, wanted))
    if not guess:
        roles_in(rows[first], wanted)  # so that a refusal shows the first row
    roles = roles_in([""] * width, wanted, guess=guess)
    named = {roles.start: "start", roles.end: "end", roles.steps: "steps"}
    names = [named.get(place, "") for place in range(width)]
    return Layout(first, distinct_names(names), roles, guessed=True)


def header_row(rows: Sequence[Row], wanted: ColumnNames) -> int | None:
    """The first row with the usual headings, unless questions come before it."""
    pairs_above = False
    for index, row in enumerate(rows[:SAMPLE_ROWS]):
        pair, numbers = bool(word_pairs(row)), map(whole_number, row)
        if pair and any(n is not None and n <= _MOST_PLAUSIBLE_STEPS for n in numbers):
            return None
        # TOP and END below other pairs of words are one more question.
        if is_header(row, wanted) and not (pairs_above and len(row) == 2 and pair):
            return index
        pairs_above |= pair
    return None


def word_pairs(row: Row) -> list[tuple[int, int]]:
    """The pairs of cells that could be the two ends of a ladder."""
    words = enumerate(normalised(trimmed(cell)) for cell in row[:_MOST_GUESSED_COLUMNS])
    lengths = {place: len(word) for place, word in words if could_be_word(word)}
    return [pair for pair in combinations(lengths, 2) if lengths[pair[0]] == lengths[pair[1]]]


def _guessed_roles(rows: Sequence[Row]) -> Roles | None:
    rows = [row for row in rows[:SAMPLE_ROWS] if _filled(row) > 1]
    # The first row counts for less, because it may hold headings.
    pairs = Counter(pair for row in rows + rows[1:] for pair in word_pairs(row))
    if not pairs:
        return None
    start, end = min(pairs, key=lambda pair: (-pairs[pair], pair))
    asking = [row for row in rows if (start, end) in word_pairs(row)]
    numeric = Counter(
        place for row in asking for place, cell in enumerate(row) if whole_number(cell) is not None
    )
    places = sorted(place for place in numeric if 3 * numeric[place] >= len(asking))
    # A number before the words is often the row's own, so one after them is preferred.
    after = [place for place in places if place > start]
    before = [place for place in places if place < start and not _counts_up(asking, place)]
    return Roles(start, end, next(iter(after + before[::-1]), None))


def _counts_up(rows: Sequence[Row], place: int) -> bool:
    numbers = [whole_number(row[place]) for row in rows]
    return len(numbers) > 2 and numbers[:3] == [1, 2, 3]


def _is_foreign_header(row: Row, guess: Roles, wanted: ColumnNames) -> bool:
    """Headings that we do not know, such as Anfang, Ende, Schritte."""
    if any(name and not name.isdecimal() for name in vars(wanted).values()):
        return True
    if len(row) <= max(guess.question) or not all(trimmed(row[at]) for at in guess.question):
        return False
    if guess.steps is not None:
        asks = (guess.start, guess.end) in word_pairs(row)
        return not (asks or any(map(str.isdigit, row[guess.steps])))
    return not all(normalised(trimmed(row[at])).isalpha() for at in guess.question)


def _headings(header: Row, below: Sequence[Row]) -> list[str]:
    """Without the empty columns that a spreadsheet leaves on the right."""
    width = max(_used_width(row[: len(header)]) for row in (header, *below))
    return [trimmed(cell) for cell in header[:width]]


def _usual_width(rows: Sequence[Row], guess: Roles | None) -> int:
    """One ragged row does not add a column, but a column that is mostly empty is one."""
    [(cells, _)] = Counter(len(row) for row in rows if _filled(row)).most_common(1)
    used = max(_used_width(row[:cells]) for row in rows)
    return max(used, max(guess.question) + 1 if guess else 0)


def _last_position(rows: Sequence[Row], wanted: ColumnNames) -> int:
    """A column that the user numbered counts, even if few rows reach it."""
    reached = map(str, range(1, max(map(len, rows)) + 1))
    return max((int(place) for place in reached if place in vars(wanted).values()), default=0)


def _used_width(row: Row) -> int:
    return next((place for place in range(len(row), 0, -1) if row[place - 1].strip()), 0)


def _filled(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())
