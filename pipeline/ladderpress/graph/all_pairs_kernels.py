"""Breadth-first search from 64 sources at once. `all_pairs` prepares the arrays.

Each source is a lane. A word has a 64-bit mask of the lanes that have reached it, a row of 64
steps and a row of 64 counts. Indices are unsigned, which spares numba's check for negative ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.compiled import kernel
from ladderpress.graph.arrays import Indices
from ladderpress.graph.lanes import LANES, capped_sum, filled, load, store, where

Masks = NDArray[np.uint64]
Steps = NDArray[np.uint16]
Counts = NDArray[Any]


@kernel
def search_lanes(
    offsets: Indices, targets: Indices, sources: Indices,
    seen: Masks, fresh: Masks, arriving: Masks, frontier: Indices, reached: Indices,
    sums: Counts, steps: Steps, ties: Counts,
) -> None:  # fmt: skip
    """Fills `steps` and `ties` at `word * LANES + lane`. The masks and `ties` start as zeros."""
    width, one = np.uint64(LANES), np.uint64(1)
    frontier_size = len(sources)
    for lane in range(frontier_size):
        word = frontier[lane] = sources[lane]
        seen[word] = fresh[word] = one << np.uint64(lane)
        ties[word * width + np.uint64(lane)] = 1

    level = 0
    while frontier_size:
        level += 1
        # List the words that some lane reaches for the first time, without a branch to mispredict.
        reached_size = 0
        for index in range(frontier_size):
            word = frontier[index]
            lanes = fresh[word]
            for edge in range(offsets[word], offsets[word + one]):
                other = targets[edge]
                new, earlier = lanes & ~seen[other], arriving[other]
                arriving[other] = earlier | new
                reached[np.uint64(reached_size)] = other
                reached_size += (new != 0) & (earlier == 0)

        # In such a lane only the neighbours one step nearer have a count yet, so add them all.
        for index in range(reached_size):
            word, total = reached[index], filled(ties, 0)
            for edge in range(offsets[word], offsets[word + one]):
                total = capped_sum(total, load(ties, targets[edge] * width))
            store(sums, index * LANES, total)

        for index in range(reached_size):
            word = frontier[index] = reached[index]
            lanes, row = arriving[word], word * width
            store(ties, row, where(lanes, load(sums, index * LANES), load(ties, row)))
            store(steps, row, where(lanes, filled(steps, level), load(steps, row)))
            fresh[word], seen[word], arriving[word] = lanes, seen[word] | lanes, 0
        frontier_size = reached_size


@kernel
def write_pairs(
    source_names: Indices, source_groups: Indices,
    ends: Indices, end_names: Indices, end_groups: Indices, steps: Steps, ties: Counts,
    row: int, out_start: Indices, out_end: Indices, out_steps: Steps, out_ties: Counts,
) -> int:  # fmt: skip
    """Writes each end with the earlier-named sources of its group, and returns the next row.

    Sources and ends both come sorted by group and name. Whole rows are copied and the surplus is
    overwritten, so every array has LANES to spare. Going end by end repeats the starts in a
    cycle, which compresses to almost nothing.
    """
    first = last = 0
    for index in range(len(ends)):
        name, group = end_names[index], end_groups[index]
        while first < len(source_groups) and source_groups[first] < group:
            first = last = first + 1
        while last < len(source_groups) and source_groups[last] == group:
            if source_names[last] >= name:
                break
            last += 1
        if last > first:
            store(out_start, row, load(source_names, first))
            store(out_end, row, filled(out_end, name))
            store(out_steps, row, load(steps, ends[index] * LANES + first))
            store(out_ties, row, load(ties, ends[index] * LANES + first))
            row += last - first
    return row


@kernel
def nearby_order(offsets: Indices, targets: Indices, by_group: Indices) -> Indices:
    """`by_group` reordered within each group, so that each run of LANES words is a small ball.

    Sources close together reach a word at nearly the same level, so it is visited fewer times.
    """
    size = len(by_group)
    order, queue = np.empty(size, np.uint32), np.empty(size, np.uint32)
    placed, visit = np.zeros(size, np.uint32), np.zeros(size, np.uint32)
    filled = 0
    for turn in range(size):
        if placed[by_group[turn]]:
            continue
        queue[0], head, tail = by_group[turn], 0, 1
        visit[queue[0]] = turn + 1
        while head < tail:
            word = queue[head]
            head += 1
            if not placed[word]:
                order[filled], placed[word] = word, 1
                filled += 1
                if filled % LANES == 0:
                    break
            for edge in range(offsets[word], offsets[word + 1]):
                if visit[targets[edge]] != turn + 1:
                    visit[targets[edge]], queue[tail] = turn + 1, targets[edge]
                    tail += 1
    return order
