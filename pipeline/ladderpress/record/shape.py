"""Whether a record agrees with itself, which needs no dictionary. Nothing else may be printed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.kinds.classic import Kind
from ladderpress.kinds.pattern import EMPTY_BOX, fits
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.words.spelling import LENGTHS, could_be_word


def shape_faults(record: BookRecord) -> list[str]:
    faults = [
        f"{puzzle.name}: {fault}."
        for puzzle in record.puzzles
        if (fault := shape_fault(puzzle) or next(_place_faults(puzzle, record), None))
    ]
    numbers = Counter(puzzle.number for puzzle in record.puzzles)
    faults += [f"{times} puzzles have the number {n}." for n, times in numbers.items() if times > 1]
    if record.example and (fault := ladder_fault(record.example, example_rules(record))):
        faults.append(f"The example: {fault}.")
    if not record.puzzles and not record.spelling_words:
        faults.append("There are no puzzles.")
    return faults


def example_rules(record: BookRecord) -> Rules:
    return Rules.of([*CHANGE.moves, *record.rules.moves])


def ladder_fault(ladder: Sequence[str], rules: Rules, kind: Kind | None = None) -> str | None:
    if len(ladder) < 3:
        return "a ladder needs at least three words"
    if bad := [word for word in ladder if not could_be_word(word)]:
        return f"'{bad[0][:40]}' is not a word of {LENGTHS[0]} to {LENGTHS[-1]} letters"
    return (kind or Kind()).ladder_fault(ladder, rules)


def shape_fault(puzzle: Puzzle) -> str | None:
    return next(_faults(puzzle), None)


def _faults(puzzle: Puzzle) -> Iterator[str]:
    """Only the first is sure to make sense."""
    ladder, pattern, kind = puzzle.ladder, puzzle.pattern, puzzle.type
    if fault := ladder_fault(ladder, puzzle.rules, kind):
        yield fault
    if (ladder[0], ladder[-1]) != (puzzle.start, puzzle.end):
        yield f"the ladder runs from {ladder[0].upper()} to {ladder[-1].upper()}, not start to end"
    if puzzle.steps != len(ladder) - 1:
        yield f"steps is {puzzle.steps}, but the ladder has {len(ladder) - 1}"
    if puzzle.claim == "shortest" and puzzle.shortest != puzzle.steps:
        yield f"shortest is {puzzle.shortest} and steps is {puzzle.steps}; only a detour's differ"
    if puzzle.is_measured and puzzle.ties < 1:
        yield f"ties is {puzzle.ties}, but the ladder itself makes 1"
    if len(pattern) != len(ladder) or not all(map(fits, ladder, pattern)):
        yield "the pattern does not fit the ladder; it needs each rung, with _ for an empty box"
    if pattern[0] != puzzle.start or (kind.shows_end and pattern[-1] != puzzle.end):
        yield "the pattern must show the first and last words whole"
    blanks = kind.blanks(pattern)
    unclued = (
        EMPTY_BOX in shown and not clue.strip() and word not in puzzle.bank
        for word, shown, clue in zip(ladder[1:], blanks, puzzle.clues, strict=False)
    )
    if kind.clued and (len(puzzle.clues) != len(blanks) or any(unclued)):
        yield f"it needs one clue for each of its {len(blanks)} blanks"
    if puzzle.clues and not kind.clued:
        yield f'it has clues, but its kind is "{puzzle.kind}"'
    if puzzle.clue_order and sorted(puzzle.clue_order) != list(range(len(puzzle.clues))):
        yield f"clue_order must hold each of 0 to {len(puzzle.clues) - 1} once"
    for other in puzzle.alternatives:
        fitting = len(other) == len(ladder) and all(map(fits, other, pattern))
        if ladder_fault(other, puzzle.rules, kind) or not fitting:
            yield f"the alternative {' '.join(other).upper()} is not an answer to it"
    yield from kind.shape_faults(puzzle)


def _place_faults(puzzle: Puzzle, record: BookRecord) -> Iterator[str]:
    if not 1 <= puzzle.section <= len(record.settings.section):
        yield f"section is {puzzle.section}, but the settings have {len(record.settings.section)}"
    if puzzle.sheet not in (range(1, len(record.sheet_codes) + 1) or [None]):
        yield f"sheet is {puzzle.sheet}, but there are {len(record.sheet_codes)} sheet codes"
