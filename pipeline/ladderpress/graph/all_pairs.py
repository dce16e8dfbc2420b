"""The shortest steps and the ties of every connected pair, a batch at a time.

Memory grows with the number of words, not with the number of pairs.

>>> from ladderpress.graph.arrays import adjacency_of
>>> [batch] = all_pairs(adjacency_of(["as", "at", "is", "it"]))
>>> len(batch.start), int(batch.steps.max()), int(batch.ties.max())
(6, 2, 2)
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.compiled import thread_count
from ladderpress.errors import LadderError
from ladderpress.graph.all_pairs_kernels import nearby_order, search_lanes, write_pairs
from ladderpress.graph.arrays import MOST_PAIRS, Adjacency, Indices
from ladderpress.graph.lanes import LANES

_PAIRS_PER_BATCH = 500_000
_MOST_THREADS = 8
_CACHE_LINE = 64


class PairBatch(NamedTuple):
    """Parallel columns. `start` and `end` are word numbers, and `start` is the smaller."""

    start: Indices
    end: Indices
    steps: NDArray[np.uint16]
    ties: NDArray[np.uint16] | NDArray[np.uint64]


def all_pairs(adjacency: Adjacency) -> Iterator[PairBatch]:
    """Each connected pair once, in an order that does not depend on the number of threads."""
    if adjacency.connected_pairs > MOST_PAIRS:
        raise LadderError(
            f"These words make {adjacency.connected_pairs:,} connected pairs, and the limit is "
            f"{MOST_PAIRS:,} for one length. Use a smaller list."
        )
    if not adjacency.connected_pairs:
        return
    search = _Search(adjacency)
    threads = min(thread_count(), _MOST_THREADS)
    with ThreadPoolExecutor(threads) as pool:
        running: deque[Future[PairBatch]] = deque()
        for sources in search.source_ranges():
            running.append(pool.submit(search.pairs_from, sources))
            if len(running) > threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


class _Search:
    """The graph renumbered so that each run of LANES words lies close together.

    A word's name is its number in the graph as it was given.
    """

    def __init__(self, adjacency: Adjacency) -> None:
        by_group = np.argsort(adjacency.components, kind="stable").astype(np.uint32)
        self.names = nearby_order(adjacency.offsets, adjacency.targets, by_group)
        self.graph = adjacency.renumbered(self.names)
        self.groups = adjacency.components[by_group]
        self.end_names = by_group
        self.ends = np.argsort(self.names).astype(np.uint32)[by_group]
        sizes = adjacency.component_sizes
        self.group_bounds = np.append(0, np.cumsum(sizes))
        self.joined_words = int(sizes[sizes > 1].sum())
        # A word starts one pair for each later word of its group.
        later = np.empty(adjacency.size, np.int64)
        later[self.ends] = self.group_bounds[self.groups + 1] - 1 - np.arange(adjacency.size)
        self.pairs_before = np.append(0, np.cumsum(later))

    def source_ranges(self) -> Iterator[range]:
        first = 0
        while first < self.joined_words:
            full = np.searchsorted(self.pairs_before, self.pairs_before[first] + _PAIRS_PER_BATCH)
            last = min(-(-int(full) // LANES) * LANES, self.joined_words)
            yield range(first, last)
            first = last

    def pairs_from(self, sources: range) -> PairBatch:
        for count_type in (np.uint16, np.uint64):
            batch = self._counted_in(count_type, sources)
            if batch.ties.max(initial=0) < np.iinfo(count_type).max:
                return batch
        raise LadderError(
            f"Some pairs have {np.iinfo(np.uint64).max:,} tied ladders or more, too many for a "
            "table. Use another list, or `ladder solve`, which counts one pair exactly at any size."
        )

    def _counted_in(self, count_type: type[np.unsignedinteger], sources: range) -> PairBatch:
        size = self.pairs_before[sources.stop] - self.pairs_before[sources.start]
        column_types = (np.uint32, np.uint32, np.uint16, count_type)
        columns = [np.empty(size + LANES, column_type) for column_type in column_types]
        words = self.group_bounds[self.groups[sources.stop - 1] + 1] + 1
        seen, fresh, arriving = masks = np.empty((3, words), np.uint64)
        frontier, reached = np.empty((2, words), np.uint32)
        sums, steps, ties = (_rows(words, kind) for kind in (count_type, np.uint16, count_type))
        names = np.zeros(2 * LANES, np.uint32)
        row = 0
        for first in sources[::LANES]:
            batch = slice(first, min(first + LANES, sources.stop))
            groups = self.groups[batch]
            lanes = (first + np.lexsort((self.names[batch], groups))).astype(np.uint32)
            names[: len(lanes)] = self.names[lanes]
            reach = slice(self.group_bounds[groups[0]], self.group_bounds[groups[-1] + 1])
            masks[:, reach] = 0
            ties[reach.start * LANES : reach.stop * LANES] = 0
            graph = self.graph.offsets, self.graph.targets
            search_lanes(*graph, lanes, seen, fresh, arriving, frontier, reached, sums, steps, ties)
            ends = self.ends[reach], self.end_names[reach], self.groups[reach]
            row = write_pairs(names, groups, *ends, steps, ties, row, *columns)
        return PairBatch(*(column[:row] for column in columns))


def _rows(count: int, element: type[np.unsignedinteger]) -> NDArray[Any]:
    """Space for `count` rows that begins on a cache line, so that no row straddles one more."""
    spare = np.empty((count + 1) * LANES, element)
    return spare[-spare.ctypes.data % _CACHE_LINE // spare.itemsize :]
