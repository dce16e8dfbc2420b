"""Where a sheet's table begins and what its columns are, judged from its first rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, zip_longest
from statistics import mode
from typing import NamedTuple

from ladderpress.base.errors import LadderError
from ladderpress.questions.columns import ColumnNames, Roles, Row, place_of, roles_in, word_columns
from ladderpress.questions.terms import trimmed, whole_number
from ladderpress.words.spelling import could_be_word, normalised

SAMPLE_ROWS = 200
BATCH_ROWS = 100_000
MOST_COLUMNS = 2000
_MOST_GUESSED_COLUMNS = 30


class Layout(NamedTuple):
    first_row: int
    names: list[str]
    roles: Roles
    guessed: bool = False  # no heading told where the words are
    above: Sequence[str] = ()  # the lines that were taken for titles or unknown headings


def layout_of(rows: Sequence[Row], wanted: ColumnNames) -> Layout:
    """`rows` are the first rows of the sheet, blank ones included."""
    if not any(map(_used_width, rows)):
        raise LadderError("It has no rows. Give one question a row: start, end, steps.")
    if max(map(len, rows)) > MOST_COLUMNS:
        raise LadderError(f"It has over {MOST_COLUMNS:,} columns. Keep only those that you need.")
    header = _header_row(rows, wanted)
    is_headed = header is not None and None not in word_columns(rows[header], wanted)
    below = rows if header is None else rows[header + 1 :]
    guess = None if is_headed else _guessed_roles(below, wanted)
    top = next((at for at, row in enumerate(rows) if sum(map(bool, map(trimmed, row))) > 1), 0)
    is_numbered = wanted.start and wanted.end and all(map(str.isdecimal, wanted.chosen))
    if header is None and (_is_heading(rows[top], guess, wanted) if guess else not is_numbered):
        header = top
    first = top if header is None else header + 1
    above = [" ".join(row) for row in rows[: first - is_headed] if _used_width(row)]
    if header is not None:
        width = max(_used_width(row[: len(rows[header])]) for row in rows[header:])
        names = [trimmed(cell) for cell in rows[header][:width]]
        roles = roles_in(names, wanted, rows[first:], guess)
    else:
        roles = roles_in([""] * max(map(len, rows)), wanted, guess=guess)
        # One ragged row adds no column.
        usual = mode(len(row) for row in rows[first:] if _used_width(row))
        used = [_used_width(row[:usual]) for row in rows[first:]] + [(at or 0) + 1 for at in roles]
        named = {roles.start: "start", roles.end: "end", roles.steps: "steps"}
        names = [named.get(at, f"column_{at + 1}") for at in range(max(used))]
    return Layout(first, names, roles, not is_headed, above)


def _header_row(rows: Sequence[Row], wanted: ColumnNames) -> int | None:
    """The first row with the user's headings or the usual ones, unless questions come before it."""
    named, pairs_above = [name for name in wanted.chosen if not name.isdecimal()], False
    for at, row in enumerate(rows[:SAMPLE_ROWS]):
        pair, numbers = bool(_word_pairs(row)), map(whole_number, row)
        if pair and any(number is not None and number < 1000 for number in numbers):
            break
        is_named = named and len(row) > 1 and all(place_of(row, name) is not None for name in named)
        # TOP and END below other pairs of words are one more question.
        is_question = pairs_above and len(row) == 2 and pair
        if (is_named or None not in word_columns(row, ColumnNames())) and not is_question:
            return at
        pairs_above |= pair
    return None


def _word_pairs(row: Row, keeps_length: bool = True) -> list[tuple[int, int]]:
    """The pairs of cells that could be the two ends of a ladder."""
    words = enumerate(normalised(trimmed(cell)) for cell in row[:_MOST_GUESSED_COLUMNS])
    lengths = {at: len(word) * keeps_length for at, word in words if could_be_word(word)}
    return [pair for pair in combinations(lengths, 2) if lengths[pair[0]] == lengths[pair[1]]]


def _guessed_roles(rows: Sequence[Row], wanted: ColumnNames) -> Roles | None:
    found = [(row, _word_pairs(row, wanted.keeps_length)) for row in rows[:SAMPLE_ROWS]]
    # The first row counts for less, because it may hold headings.
    if not (pairs := Counter(pair for _, held in found + found[1:] for pair in held)):
        return None
    start, end = min(pairs, key=lambda pair: (-pairs[pair], pair))
    asking = [row for row, held in found if (start, end) in held]
    numbers = [list(map(whole_number, column)) for column in zip_longest(*asking, fillvalue="")]
    places = [at for at, one in enumerate(numbers) if 3 * one.count(None) <= 2 * len(one)]
    # A number before the words is often the row's own, and words after N are notes.
    steps = [at for at in places if at > start]
    reach = min([at for at in steps if at > end], default=_MOST_GUESSED_COLUMNS)
    counting = [1, 2, 3][: max(2, len(asking))]
    steps += [at for at in places[::-1] if at < start and numbers[at][:3] != counting]
    rivals = [pair for pair in pairs if pair[1] < reach and pairs[pair] >= 0.75 * pairs[start, end]]
    if len(rivals) > 1 and not (wanted.start and wanted.end):
        raise LadderError(
            f"Cannot tell which two words of {' '.join(asking[-1])[:80]!r} are the ends. Give one "
            "question a row: start, end, steps; or use --start-column and --end-column."
        )
    return Roles(start, end, next(iter(steps), None))


def _is_heading(row: Row, guess: Roles, wanted: ColumnNames) -> bool:
    """Headings that we do not know, such as Anfang, Ende, Schritte."""
    cells = [trimmed(row[at]) if at < len(row) else "" for at in guess if at is not None]
    if not all(map(str.isdecimal, wanted.chosen)) or not all(cells):
        return all(cells)
    if guess.steps is None:
        return not all(normalised(cell).isalpha() for cell in cells)
    return not (_word_pairs(cells[:2]) or any(map(str.isdigit, cells[2])))


def _used_width(row: Row) -> int:
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)
