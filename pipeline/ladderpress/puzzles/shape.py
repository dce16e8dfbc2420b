"""Whether a record agrees with itself, which needs no dictionary. Nothing else may be printed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ladderpress.graph.wordgraph import first_bad_step
from ladderpress.puzzles.givens import fits
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.words.spelling import LENGTHS, could_be_word


def shape_faults(record: BookRecord) -> list[str]:
    faults = [
        f"{name_of(puzzle)}: {fault}."
        for puzzle in record.puzzles
        if (fault := next(_faults(puzzle, record), None))
    ]
    numbers = Counter(puzzle.number for puzzle in record.puzzles)
    faults += [f"{times} puzzles have the number {n}." for n, times in numbers.items() if times > 1]
    if record.example and (fault := _ladder_fault(record.example)):
        faults.append(f"The example: {fault}.")
    if not record.puzzles and not record.spelling_words:
        faults.append("There are no puzzles.")
    return faults


def name_of(puzzle: Puzzle) -> str:
    return f"Puzzle {puzzle.number} ({puzzle.start.upper()} to {puzzle.end.upper()})"


def _ladder_fault(ladder: Sequence[str]) -> str | None:
    if len(ladder) < 3:
        return "a ladder needs at least three words"
    if bad := [word for word in ladder if not could_be_word(word)]:
        return f"'{bad[0][:40]}' is not a word of {LENGTHS[0]} to {LENGTHS[-1]} letters"
    if index := first_bad_step(ladder):
        return f"{ladder[index].upper()} is not one letter from {ladder[index - 1].upper()}"
    if len(set(ladder)) < len(ladder):
        return "the ladder repeats a word"
    return None


def _faults(puzzle: Puzzle, record: BookRecord) -> Iterator[str]:
    """Only the first is sure to make sense."""
    ladder, pattern, blanks = puzzle.ladder, puzzle.pattern, len(puzzle.ladder) - 2
    if fault := _ladder_fault(ladder):
        yield fault
    if (ladder[0], ladder[-1]) != (puzzle.start, puzzle.end):
        yield f"the ladder runs from {ladder[0].upper()} to {ladder[-1].upper()}, not start to end"
    if puzzle.steps != len(ladder) - 1:
        yield f"steps is {puzzle.steps}, but the ladder has {len(ladder) - 1}"
    if puzzle.kind == "detour" and not 0 < puzzle.shortest < puzzle.steps:
        yield f"shortest is {puzzle.shortest}, but a detour must have more steps than that"
    if puzzle.kind != "detour" and puzzle.shortest != puzzle.steps:
        yield f"shortest is {puzzle.shortest} and steps is {puzzle.steps}; only a detour's differ"
    if puzzle.ties < 1:
        yield f"ties is {puzzle.ties}, but the ladder itself makes 1"
    if len(pattern) != len(ladder) or not all(map(fits, ladder, pattern)):
        yield "the pattern does not fit the ladder; it needs each rung, with _ for an empty box"
    if (pattern[0], pattern[-1]) != (puzzle.start, puzzle.end):
        yield "the pattern must show the first and last words whole"
    if puzzle.kind == "clued" and (
        len(puzzle.clues) != blanks or not all(map(str.strip, puzzle.clues))
    ):
        yield f"it needs one clue for each of its {blanks} blanks"
    if puzzle.kind != "clued" and puzzle.clues:
        yield f'it has clues, but its kind is "{puzzle.kind}"'
    if puzzle.clue_order and sorted(puzzle.clue_order) != list(range(len(puzzle.clues))):
        yield f"clue_order must hold each of 0 to {len(puzzle.clues) - 1} once"
    for other in puzzle.alternatives:
        if _ladder_fault(other) or len(other) != len(ladder) or not all(map(fits, other, pattern)):
            yield f"the alternative {' '.join(other).upper()} is not an answer to it"
    if not 1 <= puzzle.section <= len(record.settings.section):
        yield f"section is {puzzle.section}, but the settings have {len(record.settings.section)}"
    if puzzle.sheet not in (range(1, len(record.sheet_codes) + 1) or [None]):
        yield f"sheet is {puzzle.sheet}, but there are {len(record.sheet_codes)} sheet codes"
