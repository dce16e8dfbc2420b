"""A file of questions to a file of answers, a batch at a time."""

import os
import stat
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import IO

import polars as pl

from ladderpress.base.errors import LadderError, Problem, listed
from ladderpress.base.files import replacing, synced
from ladderpress.base.progress import Reporter
from ladderpress.questions.batches import Questions
from ladderpress.questions.columns import ANSWER_COLUMNS, count_implied
from ladderpress.questions.frame import Asked, answered, asked_in, note_guesses
from ladderpress.questions.judge import Judge
from ladderpress.questions.reading import STANDARD_INPUT, Source, open_questions
from ladderpress.questions.terms import Count, Reason
from ladderpress.questions.writing import Writer, writer_for
from ladderpress.questions.xlsx import write_xlsx
from ladderpress.words.catalogue import POOPLE_TARGET


@dataclass
class Summary:
    reasons: Counter[Reason] = field(default_factory=Counter)
    marks: Counter[str] = field(default_factory=Counter)
    ends_at_poop: bool = False


def answer_file(
    source: Source,
    out: Path | IO[bytes],
    judge: Judge,
    reporter: Reporter,
    *,
    raw: bool = False,
    count_by_heading: bool = False,
) -> Summary:
    """A path is written whole or not at all, and a stream gets CSV.

    With `count_by_heading`, a column headed "blanks" or "words" says what its numbers count.
    """
    write = writer_for(out if isinstance(out, Path) else None, raw)
    keeps_length = judge.terms.rules.keeps_length
    source = replace(source, columns=replace(source.columns, keeps_length=keeps_length))
    _refuse_overwriting(source, out)
    summary = Summary()
    with open_questions(source, reporter) as questions:
        names, steps = questions.layout.names, questions.layout.roles.steps
        if count_by_heading and steps is not None:
            judge = judge.under(replace(judge.terms, count=count_implied(names[steps])))
            if judge.terms.count != Count.STEPS:
                cause = f"Counting {judge.terms.count}, as the heading says."
                reporter.note(Problem(cause, "See $count."))
        note_guesses(questions.layout, source.columns, reporter)
        if questions.origin and write is write_xlsx:
            write = _workbook_writer(questions, reporter)
        batches = _answers(questions, judge, summary, reporter)
        with closing(batches):
            if isinstance(out, Path):
                with replacing(out) as scratch, synced(scratch) as file:
                    write(batches, file, questions)
            else:
                write(batches, out, questions._replace(has_mark=False))
    return summary


def _workbook_writer(questions: Questions, reporter: Reporter) -> Writer:
    from ladderpress.questions import workbook

    if questions.origin and workbook.can_be_kept(questions.origin):
        if not questions.layout.first_row:
            reporter.note(f"The new columns are {listed(ANSWER_COLUMNS, 'and')}.")
        return workbook.add_answers
    reporter.note(
        "The answers hold the sheet's values alone. Other sheets, formats and formulas are kept "
        f"from an xlsx file of up to {workbook.MOST_ROWS_KEPT:,} rows."
    )
    return write_xlsx


def _answers(
    questions: Questions, judge: Judge, summary: Summary, reporter: Reporter
) -> Generator[pl.DataFrame, None, None]:
    layout, judge = questions.layout, judge.under(judge.terms, reporter)
    with reporter.task("Answering") as advance:
        for asked in _read_ahead(asked_in(questions.batches, layout.roles, judge)):
            part = answered(asked, layout.names, layout.roles, judge, advance)
            counts = part["reason"].value_counts().iter_rows()
            summary.reasons.update({Reason(reason): rows for reason, rows in counts})
            ends = part.to_series(layout.roles.end).alias("end")
            summary.ends_at_poop |= bool((ends == POOPLE_TARGET).any())
            if layout.roles.solution is not None:
                summary.marks.update(part["mark"].drop_nulls())
            yield part


def _read_ahead(batches: Iterator[Asked]) -> Iterator[Asked]:
    """Each batch is read while the one before is answered, or while numba starts."""
    read = partial(next, batches, None)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(read)
        while (batch := coming.result()) is not None:
            coming = thread.submit(read)
            yield batch


def _refuse_overwriting(source: Source, out: Path | IO[bytes]) -> None:
    """Looks at the files themselves, so that links and shell redirections are caught too."""
    with suppress(OSError, ValueError):
        read = os.fstat(0) if source.path == STANDARD_INPUT else source.path.stat()
        written = out.stat() if isinstance(out, Path) else os.fstat(out.fileno())
        if stat.S_ISREG(read.st_mode) and os.path.samestat(read, written):
            raise LadderError(
                f"The answers would overwrite the questions in {source.name}.",
                "Give $out another name.",
            )
