"""What a book and its earlier volumes have used so far."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

Pair = tuple[str, str]


def unordered(first: str, second: str) -> Pair:
    return (first, second) if first < second else (second, first)


class History:
    def __init__(self, avoided: Iterable[Sequence[str]] = ()) -> None:
        self.pairs = {unordered(*pair) for pair in avoided if len(pair) == 2}
        self.ends: Counter[str] = Counter()
        self.rungs: Counter[str] = Counter()
        self.steps: Counter[Pair] = Counter()
        self.puzzles = 0

    def has(self, start: str, end: str) -> bool:
        return unordered(start, end) in self.pairs

    def add(self, ladder: Sequence[str]) -> None:
        self.pairs.add(unordered(ladder[0], ladder[-1]))
        self.ends.update((ladder[0], ladder[-1]))
        self.rungs.update(ladder[1:-1])
        self.steps.update(unordered(*step) for step in pairwise(ladder))
        self.puzzles += 1
