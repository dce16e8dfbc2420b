"""What a book and its earlier volumes have used so far."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ladderpress.puzzles.record import Puzzle

Pair = tuple[str, str]


def unordered(first: str, second: str) -> Pair:
    return (first, second) if first < second else (second, first)


class History:
    def __init__(self, avoided: Iterable[Sequence[str]] = ()) -> None:
        self.pairs = {unordered(*pair) for pair in avoided if len(pair) == 2}
        self.ends: Counter[str] = Counter()
        self.rungs: Counter[str] = Counter()
        self.steps: Counter[Pair] = Counter()
        self.clued: Counter[str] = Counter()
        self.puzzles = 0

    def has(self, start: str, end: str) -> bool:
        return unordered(start, end) in self.pairs

    def add(self, puzzle: Puzzle) -> None:
        ladder = puzzle.ladder
        self.clued.update(ladder[1:-1] if puzzle.clues else ())
        self.pairs.add(unordered(ladder[0], ladder[-1]))
        self.ends.update((ladder[0], ladder[-1]))
        self.rungs.update(ladder[1:-1])
        self.steps.update(unordered(*step) for step in pairwise(ladder))
        self.puzzles += 1
