"""The shortest steps and the ties of every connected pair, a batch at a time.

Memory grows with the number of words, not with the number of pairs.

>>> from ladderpress.graph.arrays import adjacency_of
>>> [batch] = all_pairs(adjacency_of(["as", "at", "is", "it"]))
>>> len(batch.start), int(batch.steps.max()), int(batch.ties.max())
(6, 2, 2)
"""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ladderpress.base.compiled import thread_count
from ladderpress.base.errors import LadderError
from ladderpress.graph.all_pairs import LANES
from ladderpress.graph.all_pairs.kernels import Column, Steps, gather_runs, search_runs
from ladderpress.graph.arrays import Adjacency, Indices

_PAIRS_PER_BATCH = 250_000
_MOST_THREADS = 8
_WORDS_IN_MEMORY = 250_000  # over all the threads past the second, as each has rows for every word
_CACHE_LINE, _HUGE_PAGE = 64, 2**21


class PairBatch(NamedTuple):
    """Parallel columns of unsigned numbers. `start` is a smaller word number than `end`."""

    start: Column
    end: Column
    steps: Steps
    ties: Column


def all_pairs(
    adjacency: Adjacency, chosen: Indices | None = None, wider: Adjacency | None = None
) -> Iterator[PairBatch]:
    """Each connected pair of the `chosen` words once, in an order that depends on nothing else.

    With `wider`, a graph of the same words with more edges, the same pairs are measured in that.
    """
    plan = _Plan(
        adjacency, np.arange(adjacency.size, dtype=np.uint32) if chosen is None else chosen
    )
    search = _Search(wider or adjacency, plan)
    threads = min(thread_count(), _MOST_THREADS, 2 + _WORDS_IN_MEMORY // (adjacency.size + 1))
    with ThreadPoolExecutor(threads) as pool:
        running: deque[Future[PairBatch]] = deque()
        for runs, pairs in plan.batches():
            running.append(pool.submit(search.pairs_from, runs, pairs))
            if len(running) > threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


class _Plan:
    """The words by connected group: in rising order as ends, and in runs of LANES as sources."""

    def __init__(self, graph: Adjacency, chosen: Indices) -> None:
        groups = graph.components[chosen]
        by_group = np.argsort(groups, stable=True)
        by_group = by_group[np.bincount(groups)[groups[by_group]] > 1]
        ends, groups = chosen[by_group], groups[by_group]
        group_starts, group_stops = (
            np.searchsorted(groups, groups, side).astype(np.uint32) for side in ("left", "right")
        )
        waiting, visit, queue, order = np.zeros((4, graph.size + 1), np.uint32)
        waiting[ends] = 1
        if len(ends):
            seeds = ends[
                np.argsort(groups.astype(np.int64) << 32 | ~graph.degrees[ends], stable=True)
            ]
            gather_runs(
                graph.offsets, graph.targets, seeds, group_starts, waiting, visit, queue, order
            )
        places = np.arange(len(ends), dtype=np.uint32)
        run_starts = places - (places - group_starts) % LANES
        sources = np.sort(run_starts.astype(np.int64) << 32 | order[: len(ends)]).astype(np.uint32)
        first = places[places == run_starts]
        last = np.minimum(first + LANES, group_stops[first])
        self.runs = np.column_stack([first, last, group_starts[first], group_stops[first]])
        name_type = np.uint16 if graph.size <= 2**16 else np.uint32
        self.ends = ends.astype(name_type)
        self.sources = np.append(sources, np.zeros(LANES, np.uint32)).astype(name_type)
        # A word starts one pair for each later word of its group.
        later = np.zeros(graph.size, np.int64)
        later[ends] = group_stops - 1 - places
        self._pairs_before = np.append(0, np.cumsum(later[sources])[last - 1])

    def batches(self) -> Iterator[tuple[Indices, int]]:
        """Some runs, and how many pairs they start."""
        before = self._pairs_before
        cuts = np.flatnonzero(np.diff(before[:-1] // _PAIRS_PER_BATCH, prepend=-1)).tolist()
        for first, last in pairwise([*cuts, len(self.runs)]):
            yield self.runs[first:last], int(before[last] - before[first])


class _Search:
    def __init__(self, graph: Adjacency, plan: _Plan) -> None:
        self._graph, self._plan = graph, plan
        self._spaces: dict[tuple[int, type], list[Column]] = {}

    def pairs_from(self, runs: Indices, pairs: int) -> PairBatch:
        """Narrow numbers are four times as quick, and nearly always enough."""
        graph, plan = self._graph, self._plan
        for step_type, tie_type in ((np.uint8, np.uint16), (np.uint16, np.uint64)):
            kinds = plan.ends.dtype, plan.ends.dtype, step_type, tie_type
            columns = _arrays([(kind, pairs + LANES) for kind in kinds])
            given = graph.offsets, graph.targets, runs, plan.sources, plan.ends
            levels = search_runs(*given, *self._space(step_type, tie_type), *columns)
            batch = PairBatch(*(column[:pairs] for column in columns))
            too_deep = levels > np.iinfo(step_type).max
            if not too_deep and batch.ties.max(initial=0) < np.iinfo(tie_type).max:
                return batch
        excess = f"{2**16 - 1:,} steps" if too_deep else f"{2**64 - 1:,} tied ladders"
        raise LadderError(
            f"Some pairs have {excess} or more, too many for a "
            "table. Use another list, or `ladder solve`, which counts one pair exactly at any size."
        )

    def _space(self, step_type: type, tie_type: type) -> list[Column]:
        if (owner := (threading.get_ident(), tie_type)) not in self._spaces:
            words = self._graph.size
            rows = [(tie_type, 2 * words * LANES), (step_type, words * LANES)]
            self._spaces[owner] = _arrays([(np.uint32, words + 1)] * 3 + rows)
            for array in self._spaces[owner]:
                array.fill(0)
        return self._spaces[owner]


def _arrays(shapes: Sequence[tuple[DTypeLike, int]]) -> list[Column]:
    """Cut from one aligned block, which the system can map in a few huge pages.

    Small pages would cost as much as a third of the search. Each array begins on a cache line.
    """
    sizes = [np.dtype(kind).itemsize * count for kind, count in shapes]
    starts = [0, *accumulate(size + -size % _CACHE_LINE for size in sizes)]
    block = np.empty(starts[-1] + 2 * _HUGE_PAGE, np.uint8)
    block = block[-block.ctypes.data % _HUGE_PAGE :]
    return [
        block[at : at + size].view(kind)
        for at, size, (kind, _) in zip(starts, sizes, shapes, strict=False)
    ]
