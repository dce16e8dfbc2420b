"""Candidates in a seeded order, handed out so that the least used end words come first."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.puzzles.awkward import are_awkward
from ladderpress.puzzles.candidates import Candidates, related_pairs
from ladderpress.puzzles.chance import pair_draws, word_draws
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.puzzles.setter import Offer

_CHUNK = 1024
_RARE, _DULL, _AWKWARD, _TRAITS = 1, 2, 4, 8


class WordTable:
    """Facts about the words of one length, as arrays in the dictionary's order."""

    def __init__(self, lexicon: Lexicon, length: int, seed: int, uses: Counter[str]) -> None:
        words, printable = lexicon.dictionary.words(length), lexicon.printable(length)
        self.place = lexicon.dictionary.places(length)
        self.draws = word_draws(seed, words)
        self.lively = np.array([w in printable and lexicon.is_lively(w) for w in words], np.bool_)
        self.uses = np.array([uses.get(word, 0) for word in words], np.int32)


class Pool:
    """Candidates that are alike: one length, one step count, and the same `traits`.

    `level` is how often the two ends of its freshest pair have been used. It only ever rises, so
    a value that is out of date is still a lower bound.
    """

    def __init__(
        self, found: Candidates, rows: NDArray[Any], table: WordTable, traits: int
    ) -> None:
        self._found, self._unsorted, self._table = found, rows, table
        self.cell = len(found.words[0]), int(found.steps[rows[0]])
        self.rare, self.dull, self.awkward = (bool(traits & t) for t in (_RARE, _DULL, _AWKWARD))
        self.size = len(rows)
        self.level = 0
        self.misses = 0
        self._alive = np.ones(len(rows), np.bool_)
        self._cursor = 0

    @cached_property
    def _pairs(self) -> Candidates:
        start, end = self._found.start[self._unsorted], self._found.end[self._unsorted]
        draws = pair_draws(self._table.draws[start], self._table.draws[end])
        return self._found.where(self._unsorted[np.argsort(draws)])

    def freshest(self) -> Iterator[int]:
        """The rows at `level`, going once round from where the last search stopped."""
        total, first = len(self._alive), self._cursor
        for begin, stop in ((first, total), (0, first)):
            for low in range(begin, stop, _CHUNK):
                rows = slice(low, min(low + _CHUNK, stop))
                fresh = self._alive[rows] & (self._loads(rows) <= self.level)
                for row in np.flatnonzero(fresh) + low:
                    self._cursor = int(row) + 1
                    yield int(row)

    def raise_level(self) -> None:
        self.level = int(self._loads(slice(None))[self._alive].min())

    def remove(self, row: int) -> None:
        self._alive[row] = False
        self.size -= 1

    def ties(self, row: int) -> int:
        return int(self._pairs.ties[row])

    def offer(self, row: int) -> Offer:
        pairs, draws = self._pairs, self._table.draws
        first, second = pairs.start[row], pairs.end[row]
        start, end = pairs.words[first], pairs.words[second]
        if not pairs.directed and (start, end) not in related_pairs():
            coin = (int(draws[first]) ^ int(draws[second])) & 1
            if coin or (end, start) in related_pairs():
                start, end = end, start
        return Offer(start, end, self.cell[1], int(pairs.shortest[row]))

    def remaining(self) -> list[int]:
        return [int(row) for row in np.flatnonzero(self._alive)]

    def _loads(self, rows: slice) -> NDArray[Any]:
        uses = self._table.uses
        loads: NDArray[Any] = uses[self._pairs.start[rows]] + uses[self._pairs.end[rows]]
        return loads


def pools_of(found: Candidates, table: WordTable) -> list[Pool]:
    # The fixed end of directed pairs is the user's choice, so it is never dull.
    dull = ~(table.lively[found.start] & (found.directed | table.lively[found.end]))
    awkward = are_awkward(found.places, found.start, found.end)
    kinds = found.steps.astype(np.uint16) * _TRAITS
    for trait, holds in ((_RARE, ~found.common), (_DULL, dull), (_AWKWARD, awkward)):
        kinds += holds * np.uint16(trait)
    order = np.argsort(kinds, kind="stable")
    counts = np.bincount(kinds)
    stops = np.cumsum(counts)
    return [
        Pool(found, order[stops[kind] - counts[kind] : stops[kind]], table, kind % _TRAITS)
        for kind in np.flatnonzero(counts).tolist()
    ]
