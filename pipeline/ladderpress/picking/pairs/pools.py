"""Candidates in a seeded order, handed out so that the least used end words come first."""

from collections.abc import Iterator, Set
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.seeding import pair_draws, word_draws
from ladderpress.picking.history import History, Pair
from ladderpress.picking.key import Offer
from ladderpress.picking.pairs.awkward import are_awkward
from ladderpress.picking.pairs.candidates import Candidates, EndWords
from ladderpress.words.themes import Captions

_CHUNK = 1024
_LENGTHS = 16
_MOST_USES = 28
_RARE, _DULL, _AWKWARD, _TIED, _TRAITS = 1, 2, 4, 8, 16


class EndUses:
    """This book's draws for some end words, and how worn each is, as arrays."""

    def __init__(self, ends: EndWords, history: History, seed: int) -> None:
        self._place, self._history, self._counted = ends.place, history, 0
        self.draws = word_draws(seed, ends.words)
        self._loads = np.zeros(len(ends.words), np.int64)

    @property
    def loads(self) -> NDArray[np.int64]:
        """0, 2, 6, 14..., so that one word's fourth use costs more than two words' third."""
        for word in self._history.ends[self._counted :]:
            if (at := self._place.get(word)) is not None:
                self._loads[at] = min(2 * self._loads[at] + 2, level_below(_MOST_USES) + 1)
        self._counted = len(self._history.ends)
        return self._loads


class Pool:
    """Candidates that are alike: one length, one step count, and the same `traits`.

    `level` is the wear of its freshest pair: mostly how often the ends have been used, and then
    whether the key is stale. It only ever rises, so a value that is out of date is a lower bound.
    """

    def __init__(self, found: Candidates, rows: NDArray[Any], used: EndUses, traits: int) -> None:
        self._found, self._unsorted, self._used = found, rows, used
        self.cell = int(found.ends.lengths[found.end[rows[0]]]), int(found.steps[rows[0]])
        self.rare, self.dull, self.awkward = (bool(traits & t) for t in (_RARE, _DULL, _AWKWARD))
        self.tied = bool(traits & _TIED)
        self.size = len(rows)
        self.level = 0
        self.misses = 0
        self._alive = np.ones(len(rows), np.bool_)
        self.stale = np.zeros(len(rows), np.bool_)
        self.stale_load = 1
        self._cursor = 0

    @cached_property
    def _pairs(self) -> Candidates:
        start, end = self._found.start[self._unsorted], self._found.end[self._unsorted]
        draws = pair_draws(self._used.draws[start], self._used.draws[end])
        return self._found.where(self._unsorted[np.lexsort((end, start, draws))])

    def freshest(self) -> Iterator[int]:
        """The rows at `level`, going once round from where the last search stopped."""
        total, first = len(self._alive), self._cursor
        for begin, stop in ((first, total), (0, first)):
            for low in range(begin, stop, _CHUNK):
                rows = slice(low, min(low + _CHUNK, stop))
                fresh = self._alive[rows] & (self._loads(rows) <= self.level)
                for place in fresh.nonzero()[0]:
                    self._cursor = low + int(place) + 1
                    yield self._cursor - 1

    def raise_level(self) -> None:
        self.level = int(self._loads(slice(None))[self._alive].min())

    def remove(self, row: int) -> None:
        self._alive[row] = False
        self.size -= 1

    def offer(self, row: int, captions: Captions) -> Offer:
        pairs, draws = self._pairs, self._used.draws
        first, second = pairs.start[row], pairs.end[row]
        start, end = pairs.ends.words[first], pairs.ends.words[second]
        if not pairs.directed and (start, end) not in captions:
            coin = (int(draws[first]) ^ int(draws[second])) & 1
            if coin or (end, start) in captions:
                start, end = end, start
        return Offer(start, end, self.cell[1], int(pairs.shortest[row]))

    def remaining(self) -> list[int]:
        return [int(row) for row in np.flatnonzero(self._alive)]

    def _loads(self, rows: slice) -> NDArray[Any]:
        worn, pairs = self._used.loads, self._pairs
        loads: NDArray[Any] = worn.take(pairs.start[rows]) + self.stale[rows] * self.stale_load
        if not pairs.directed:
            loads += worn.take(pairs.end[rows])
        return loads


def level_below(uses: int) -> int:
    """The highest level at which neither end has been used so often."""
    return (2 << min(uses, _MOST_USES)) - 3


def pools_of(found: Candidates, used: EndUses, examples: Set[Pair]) -> list[Pool]:
    """A pair that an earlier volume solved as its example is a last resort, like an awkward one."""
    awkward = are_awkward(found.ends.place, found.start, found.end)
    if examples:
        awkward |= found.among(examples)
    kinds = (found.steps.astype(np.uint16) * _LENGTHS + found.ends.lengths[found.end]) * _TRAITS
    traits = {_RARE: ~found.common, _DULL: ~found.lively, _AWKWARD: awkward, _TIED: found.tied}
    for trait, holds in traits.items():
        kinds += holds * np.uint16(trait)
    order = np.argsort(kinds, kind="stable")
    counts = np.bincount(kinds)
    stops = np.cumsum(counts)
    return [
        Pool(found, order[stops[kind] - counts[kind] : stops[kind]], used, kind % _TRAITS)
        for kind in np.flatnonzero(counts).tolist()
    ]
