"""Answers a polars frame of questions: the same rows in the same order, with five more columns.

>>> asked = pl.DataFrame({"from": ["CAT", "cat"], "to": ["dog", "dog"], "n": [3, 2]})
>>> answer_frame(asked).select("answer", "reason", "shortest", "ties").rows()
[('yes', 'found', 3, 2), ('no', 'too_short', 3, 2)]
"""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from ladderpress.base.errors import LadderError, Problem
from ladderpress.base.progress import Advance, Reporter
from ladderpress.graph.exact.blocks import Numbers
from ladderpress.questions.cells import as_text, by_position, text_rows
from ladderpress.questions.columns import (
    ANSWER_COLUMNS,
    MARK_COLUMNS,
    ColumnNames,
    Roles,
    count_implied,
    distinct_names,
    is_usual_number_heading,
    roles_in,
)
from ladderpress.questions.judge import (
    BLANK,
    NOT_ASKED,
    REASONS,
    UNREADABLE,
    Judge,
    Verdicts,
    judge_for,
)
from ladderpress.questions.layout import BATCH_ROWS, SAMPLE_ROWS, Layout
from ladderpress.questions.marking import CORRECT, Mark, mark_of
from ladderpress.questions.terms import DEFAULT_BUDGET, Reason, Terms, trimmed, whole_number
from ladderpress.reading.notes import note_left_out
from ladderpress.words.catalogue import DEFAULT_DICTIONARY
from ladderpress.words.dictionary import Dictionary

# Long ladders make small batches, so that memory does not grow with N.
_BATCH_RUNGS = 4_000_000
_MOST_RUNGS_EXPECTED = 2000


class _InPython(Reporter):
    def name(self, key: str) -> str:
        return key


def answer_frame(
    frame: pl.DataFrame | pl.LazyFrame,
    *,
    dictionary: str | Path | Dictionary = DEFAULT_DICTIONARY,
    rule: str = "exactly",
    count: str | None = None,
    any_start: bool = False,
    budget: int = DEFAULT_BUDGET,
    moves: str | Iterable[str] | None = None,
    start_column: str | int | None = None,
    end_column: str | int | None = None,
    steps_column: str | int | None = None,
    solution_column: str | int | None = None,
) -> pl.DataFrame:
    """`ties` is Int64, or text if any count is too large for that.

    Without `count`, N is in steps unless its heading says blanks or words. What the command
    would note about the columns is a warning.
    """
    if isinstance(frame, pl.LazyFrame):
        frame = frame.collect()
    if not isinstance(frame, pl.DataFrame):
        raise LadderError("The questions are not a polars frame. Give polars.DataFrame(questions).")
    chosen = (start_column, end_column, steps_column, solution_column)
    start, end, steps, solution = (None if name is None else str(name) for name in chosen)
    wanted = ColumnNames(start, end, steps, solution)
    roles = roles_in(frame.columns, wanted, text_rows(frame.head(SAMPLE_ROWS)))
    note_guesses(Layout(0, frame.columns, roles), wanted, reporter := _InPython())
    for note in reporter.notes:
        warnings.warn(note, stacklevel=2)
    implied = count_implied("" if roles.steps is None else frame.columns[roles.steps])
    judge = judge_for(dictionary, Terms.of(rule, count or implied, any_start, budget, moves))
    batches = frame.iter_slices(BATCH_ROWS) if len(frame) else [frame]
    parts = [
        answered(part, frame.columns, roles, judge) for part in asked_in(batches, roles, judge)
    ]
    return pl.concat(parts, how="vertical_relaxed")


def note_guesses(layout: Layout, wanted: ColumnNames, reporter: Reporter) -> None:
    roles = layout.roles
    note_left_out(reporter, "as headings", layout.above)
    if layout.guessed:
        number = "" if roles.steps is None else f", and column {roles.steps + 1} as the number"
        reporter.note(
            f"No start and end headings: reading columns {roles.start + 1} and {roles.end + 1} "
            f"as the words{number}."
        )
    if wanted.steps is None and roles.steps is None:
        reporter.note(
            Problem(
                "No steps column, so each answer is a shortest ladder, and yes means only that "
                "the words are connected.",
                "If a column holds N, name it with $steps_column.",
            )
        )
    elif wanted.steps is None and roles.steps is not None and not layout.guessed:
        heading = layout.names[roles.steps]
        if (
            not is_usual_number_heading(heading)
            or sum(map(is_usual_number_heading, layout.names)) > 1
        ):
            reporter.note(f"Reading the column '{heading}' as N.")


class Asked(NamedTuple):
    """Rows as they will be written. `starts` and `ends` are places in `words`."""

    rows: pl.DataFrame
    words: list[str]
    starts: Numbers
    ends: Numbers
    numbers: Numbers


def asked_in(batches: Iterable[pl.DataFrame], roles: Roles, judge: Judge) -> Iterator[Asked]:
    """Each batch in one part or more."""
    for batch in map(by_position, batches):
        numbers = np.full(len(batch), NOT_ASKED)
        if roles.steps is not None:
            column = batch.to_series(roles.steps)
            cells, places = _distinct(as_text(column))
            numbers = np.array([_number(cell) for cell in cells], np.int64)[places]
            if column.dtype == pl.String and cells != [cell.strip() for cell in cells]:
                batch = batch.with_columns(column.str.strip_chars())
        part = np.cumsum(numbers.clip(0, _MOST_RUNGS_EXPECTED)) // _BATCH_RUNGS
        cuts = [0, *(np.flatnonzero(np.diff(part)) + 1).tolist(), len(batch)]
        for first, last in pairwise(cuts):
            yield _asked(batch[first:last], numbers[first:last], roles, judge)


def _asked(rows: pl.DataFrame, numbers: Numbers, roles: Roles, judge: Judge) -> Asked:
    ends = [as_text(rows.to_series(place)) for place in (roles.start, roles.end)]
    typed, places = _distinct(pl.concat(ends))
    words = list(map(judge.spelt, typed))
    # What is not a word stays as it was typed.
    shown = [
        word if word.isalpha() else cell or None for word, cell in zip(words, typed, strict=True)
    ]
    halves = places[: len(rows)], places[len(rows) :]
    rows = rows.with_columns(
        pl.Series(column.name, shown, pl.String).gather(half)
        for column, half in zip(ends, halves, strict=True)
    )
    return Asked(rows, words, *halves, numbers)


def answered(
    asked: Asked,
    names: Sequence[str],
    roles: Roles,
    judge: Judge,
    advance: Advance = lambda amount: None,
) -> pl.DataFrame:
    """The rows with their answers. Their own columns take `names`."""
    verdicts = judge.verdicts(asked.words, asked.starts, asked.ends, asked.numbers, advance)
    rows, added = asked.rows.hstack(_answer_columns(verdicts)), list(ANSWER_COLUMNS)
    if roles.solution is not None:
        rows, added = _marked(rows, asked.numbers, roles, judge), [*added, *MARK_COLUMNS]
    return pl.DataFrame(map(pl.Series.alias, rows, [*distinct_names(names, added), *added]))


def _distinct(cells: pl.Series) -> tuple[list[str], Numbers]:
    """Each different text, and each cell's place among them: a text is then read only once."""
    cells = cells.fill_null("")
    texts = cells.unique()
    return texts.to_list(), cells.cast(pl.Enum(texts)).to_physical().to_numpy().astype(np.int64)


def _number(cell: str) -> int:
    number = whole_number(cell)
    return number if number is not None else UNREADABLE if trimmed(cell) else BLANK


def _answer_columns(verdicts: Verdicts) -> list[pl.Series]:
    ties = pl.Series("ties", verdicts.ties).replace(-1, None)
    if huge := verdicts.huge_ties:
        ties = ties.cast(pl.String).scatter(list(huge), list(map(str, huge.values())))
    return [
        pl.Series("answer", [reason.answer for reason in REASONS]).gather(verdicts.reasons),
        pl.Series("reason", [reason.value for reason in REASONS]).gather(verdicts.reasons),
        pl.Series("shortest", verdicts.shortest).replace(-1, None),
        ties,
        _ladders(verdicts),
    ]


def _ladders(verdicts: Verdicts) -> pl.Series:
    """The CSV reader splits the lines. Its first row is blank, for questions with no ladder."""
    rows = np.concatenate([[-1], *(rows for rows, _ in verdicts.ladders)])
    line_of_row = np.zeros(len(verdicts.reasons) + 1, np.int64)  # row -1 takes the spare place
    line_of_row[rows] = np.arange(len(rows))
    text = b"".join([b"ladder\n\n", *(text for _, text in verdicts.ladders)])
    lines = pl.read_csv(text, quote_char=None, infer_schema=False).to_series()
    return lines.rechunk().gather(line_of_row[:-1])


def _marked(rows: pl.DataFrame, numbers: Numbers, roles: Roles, judge: Judge) -> pl.DataFrame:
    assert roles.solution is not None
    cells = zip(
        as_text(rows.to_series(roles.solution)).fill_null(""),
        rows.to_series(roles.start),
        rows.to_series(roles.end),
        numbers.tolist(),
        rows["shortest"].fill_null(0),
        strict=True,
    )
    marks = [
        Mark(None) if answer == "invalid" else mark_of(*question, judge)
        for answer, question in zip(rows["answer"], cells, strict=True)
    ]
    code, word, ladder = (
        pl.Series([mark[at] for mark in marks], dtype=pl.String) for at in range(3)
    )
    # A correct solution is a proof, where the search found none in time.
    proves = (code == CORRECT) & (rows["answer"] == "unknown")
    proof = {
        "answer": pl.lit("yes"),
        "reason": pl.lit(Reason.FOUND.value),
        "ladder": pl.lit(ladder),
    }
    return rows.with_columns(
        *(pl.when(proves).then(value).otherwise(name).alias(name) for name, value in proof.items()),
        *map(pl.Series.alias, (code, word), MARK_COLUMNS),
    )
