"""Swapping one puzzle of a saved book, and leaving the rest alone."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from ladderpress.errors import LadderError
from ladderpress.progress import Reporter
from ladderpress.puzzles.candidates import around
from ladderpress.puzzles.desk import Desk
from ladderpress.puzzles.example import gives_away, worked_example
from ladderpress.puzzles.history import History, Pair
from ladderpress.puzzles.keeping import uses_shipped_clues
from ladderpress.puzzles.lexicon import Lexicon, book_dictionary
from ladderpress.puzzles.own_words import Unusable, pair_puzzle
from ladderpress.puzzles.picking import own_words_of
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.puzzles.storage import pairs_in
from ladderpress.settings.request import STEPS, Request, requests_of
from ladderpress.settings.span import Span


def with_replacement(
    record: BookRecord,
    number: int,
    pair: Pair | None,
    avoid: Iterable[Path],
    seed: int | None,
    reporter: Reporter,
) -> BookRecord:
    """The new puzzle is `pair`, or else one of the same kind, size and difficulty."""
    old = _numbered(record, number)
    settings, others = record.settings, [p for p in record.puzzles if p is not old]
    requests = requests_of(settings)
    request = replace(requests[old.section - 1], kind=old.kind, jumbled=bool(old.clue_order))
    dictionary = book_dictionary(settings, reporter)
    lexicon = Lexicon(
        dictionary, settings, [*own_words_of(requests), *(pair or ())], record.own_clues
    )
    retired = [*record.retired, [old.start, old.end]]
    volumes = [*map(Path, settings.avoid), *avoid]
    history = History(
        [*(ends for path in volumes for ends in pairs_in(path)), *([] if pair else retired)]
    )
    for puzzle in others:
        history.add(puzzle)
    desk = Desk(lexicon, history, settings.seed if seed is None else seed, 1, reporter)

    new = _named(desk, request, pair) if pair else _fresh(desk, request, old)
    new = structs.replace(new, number=old.number, sheet=old.sheet)
    puzzles = [new if puzzle is old else puzzle for puzzle in record.puzzles]
    spoilt = record.example and gives_away(record.example, [new])
    return structs.replace(
        record,
        puzzles=puzzles,
        retired=retired,
        example=worked_example(lexicon, puzzles) if spoilt else record.example,
        model_written_clues=record.model_written_clues or uses_shipped_clues([new]),
    )


def _numbered(record: BookRecord, number: int) -> Puzzle:
    for puzzle in record.puzzles:
        if puzzle.number == number:
            return puzzle
    last = max((puzzle.number for puzzle in record.puzzles), default=0)
    raise LadderError(f"The book has no puzzle {number}. Choose a number from 1 to {last}.")


def _named(desk: Desk, request: Request, pair: Pair) -> Puzzle:
    start, end = map(desk.lexicon.dictionary.spelt, pair)
    try:
        return pair_puzzle(desk, request, start, end)
    except Unusable as why:
        raise LadderError(
            f"{start.upper()} to {end.upper()} cannot be used: {why}. Name another pair."
        ) from why


def _fresh(desk: Desk, request: Request, old: Puzzle) -> Puzzle:
    spelt = desk.lexicon.dictionary.spelt
    fixed = {spelt(word) for word in [*request.words, request.end or ""]}
    kept_end = next((word for word in (old.end, old.start) if word in fixed), None)
    same = Span(old.steps, old.steps)
    nearby = Span(max(STEPS.least, old.steps - 1), old.steps + 1)
    for steps in (same, request.steps or nearby):
        if kept_end:
            found = around(kept_end, desk.lexicon, request, steps)
        else:
            found = desk.tables.candidates(request, len(old.start), steps)
        if puzzle := desk.chooser(request, [found]).take(target=old.difficulty):
            return puzzle
    raise LadderError(
        f"No unused pair fits in place of puzzle {old.number}. Name one after the number, "
        "or avoid fewer books."
    )
