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
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ladderpress.base.compiled import thread_count
from ladderpress.base.errors import LadderError
from ladderpress.base.progress import Reporter
from ladderpress.graph.all_pairs.kernels import LANES, Column, gather_runs, search_runs
from ladderpress.graph.arrays import Adjacency, Indices

_WORK_PER_BATCH = 300_000  # pairs written and pairs searched
_MOST_THREADS = 8
_WORDS_IN_MEMORY = 250_000  # over all the threads past the second, as each has rows for every word
_CACHE_LINE = 64
# The types of steps and ties. Narrow ones are four times as quick, and nearly always enough.
_NARROW, _WIDE = (np.uint8, np.uint16), (np.uint16, np.uint64)


class PairBatch(NamedTuple):
    """Parallel columns of unsigned numbers. `start` is an earlier place in `ends` than `end`.

    `marks` is empty unless the words have marks.
    """

    start: Column
    end: Column
    steps: Column
    ties: Column
    marks: Column


def all_pairs(
    graph: Adjacency,
    ends: Indices | None = None,
    reporter: Reporter | None = None,
    *,
    starts: int | None = None,
    marks: Column | None = None,
    most_steps: int | None = None,
) -> "PairBatches":
    """Each connected pair of `ends` once, in an order that depends on nothing else.

    Only the first `starts` of them start a pair. `marks` has up to four bits for each word, and a
    pair gets each bit that all the middle words of one of its shortest ladders have. A pair further
    apart than `most_steps` has no ties and no marks. With `most_steps`, ties stop at 2**64 - 1;
    without, such a pair is refused.
    """
    ends = np.arange(graph.size, dtype=np.uint32) if ends is None else ends
    reporter = reporter or Reporter()
    plan = _Plan(graph, ends, len(ends) if starts is None else starts, reporter)
    return PairBatches(graph, plan, marks, most_steps, reporter)


class _Plan:
    """The ends by connected group, and the starts among them in runs of LANES."""

    def __init__(self, graph: Adjacency, ends: Indices, starts: int, reporter: Reporter) -> None:
        name_type = np.uint16 if len(ends) <= 2**16 else np.uint32
        groups = graph.components[ends]
        names = np.argsort(groups, stable=True)
        names = names[np.bincount(groups)[groups[names]] > 1]
        self.ends, groups = ends[names], groups[names]
        sources = np.flatnonzero(names < starts)
        group = groups[sources]
        group_starts = np.searchsorted(group, group).astype(np.uint32)
        place = np.zeros(graph.size, np.uint32)
        place[self.ends] = np.arange(len(names))
        gathered = place[_gathered(graph, self.ends[sources], group_starts, reporter)]

        turns = np.arange(len(sources))
        run_starts = turns - (turns - group_starts) % LANES
        self.sources = np.sort(run_starts << 32 | gathered).astype(np.uint32)
        self.names = np.concatenate([names, names[self.sources], [0] * LANES]).astype(name_type)
        first = turns[turns == run_starts]
        last = np.minimum(first + LANES, np.searchsorted(group, group[first], "right"))
        stops = np.searchsorted(groups, group, "right")
        self.runs = np.column_stack([first, last, self.sources[first], stops[first]]).astype("u4")
        # A word starts one pair for each later word of its group.
        self._pairs_before = np.append(0, np.cumsum(stops - 1 - self.sources)[last - 1])
        # A late run starts few pairs, but searches as many words as an early one.
        searched = np.cumsum(np.bincount(graph.components)[group[first]]) * LANES
        self._work_before = np.append(0, searched) + self._pairs_before

    def batches(self) -> Iterator[tuple[Indices, int]]:
        """Some runs, and how many pairs they start."""
        before = self._pairs_before
        cuts = np.flatnonzero(np.diff(self._work_before[:-1] // _WORK_PER_BATCH, prepend=-1))
        for first, last in pairwise([*cuts.tolist(), len(self.runs)]):
            yield self.runs[first:last], int(before[last] - before[first])


def _gathered(
    graph: Adjacency, words: Indices, group_starts: Indices, reporter: Reporter
) -> Indices:
    """The words of each group in a new order, with near ones together."""
    waiting, visit, queue, order = np.zeros((4, graph.size + 1), np.uint32)
    waiting[words] = 1
    hubs_first = group_starts.astype(np.int64) << 32 | ~graph.degrees[words]
    seeds = words[np.argsort(hubs_first, stable=True)]
    given = graph.offsets, graph.targets, seeds, group_starts, waiting, visit, queue, order
    gather_runs.compiled(given, reporter)(*given)
    gathered: Indices = order[: len(words)]
    return gathered


class PairBatches:
    """Any batch by its number, on any thread, or all in turn on every core."""

    def __init__(
        self,
        graph: Adjacency,
        plan: _Plan,
        marks: Column | None,
        most_steps: int | None,
        reporter: Reporter,
    ) -> None:
        self._graph, self._plan, self._marks, self._most_steps = graph, plan, marks, most_steps
        self._batches, self._reporter = list(plan.batches()), reporter
        self._free_spaces: dict[object, list[list[Column]]] = {_NARROW: [], _WIDE: []}
        # Here and not in a worker, so that it is reported and can be interrupted.
        sample = self._arguments(plan.runs, self._space(_NARROW, 0), self._columns(_NARROW, 0))
        self._narrow = search_runs.compiled(sample, reporter)

    def __len__(self) -> int:
        return len(self._batches)

    def __iter__(self) -> Iterator[PairBatch]:
        words = self._graph.size
        threads = min(thread_count(), _MOST_THREADS, 2 + _WORDS_IN_MEMORY // (words + 1))
        with ThreadPoolExecutor(threads) as pool:
            running: deque[Future[PairBatch]] = deque()
            for number in range(len(self)):
                running.append(pool.submit(self.batch, number))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()

    def batch(self, number: int) -> PairBatch:
        runs, pairs = self._batches[number]
        for types in (_NARROW, _WIDE):
            try:
                space = self._free_spaces[types].pop()
            except IndexError:
                space = self._space(types, self._graph.size)
            columns = self._columns(types, pairs)
            given = self._arguments(runs, space, columns)
            search = (
                self._narrow if types == _NARROW else search_runs.compiled(given, self._reporter)
            )
            too_deep = search(*given) > np.iinfo(types[0]).max
            self._free_spaces[types].append(space)
            batch = PairBatch(*(column[:pairs] for column in columns))
            if not too_deep and batch.ties.max(initial=0) < np.iinfo(types[1]).max:
                return batch
        if self._most_steps and not too_deep:
            return batch
        excess = f"{2**16 - 1:,} steps" if too_deep else f"{2**64 - 1:,} tied ladders"
        raise LadderError(
            f"Some pairs have {excess} or more, too many for a table.",
            "Use another list, or `ladder solve`, which counts one pair exactly at any size.",
        )

    def _arguments(self, runs: Indices, space: list[Column], columns: list[Column]) -> list[Any]:
        graph, plan = self._graph, self._plan
        given = graph.offsets, graph.targets, runs, plan.sources, plan.ends, plan.names
        return [*given, self._marks, self._most_steps or 2**16, *space, *columns]

    def _columns(self, types: tuple[type, type], pairs: int) -> list[Column]:
        names, size = self._plan.names.dtype, pairs + LANES
        marks = np.empty(0 if self._marks is None else size, np.uint8)
        return [*(np.empty(size, kind) for kind in (names, names, *types)), marks]

    def _space(self, types: tuple[type, type], words: int) -> list[Column]:
        cells = words * LANES
        marks = np.uint8, 0 if self._marks is None else 2 * cells
        rows = [(types[1], 2 * cells), (types[0], cells), marks]
        return [_zeros(*shape) for shape in [(np.uint32, words + 1)] * 3 + rows]


def _zeros(kind: DTypeLike, count: int) -> Column:
    """They begin on a cache line, so that no row of lanes straddles one more than it must."""
    size = np.dtype(kind).itemsize * count
    block = np.zeros(size + _CACHE_LINE, np.uint8)
    return block[-block.ctypes.data % _CACHE_LINE :][:size].view(kind)
