"""Breadth-first search from 64 sources at once. `batches` prepares the arrays.

Each source is a lane, and a word has a row of 64 counts and a row of 64 steps. The sources lie
close together, so all the lanes reach a word within a few levels. A word is active from the level
at which the first arrives until the last has. Indices are unsigned, which spares numba's check for
negative ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import kernel, when_compiling
from ladderpress.graph.all_pairs import LANES
from ladderpress.graph.arrays import Indices

lanes = when_compiling("ladderpress.graph.all_pairs.lanes")
Steps = NDArray[np.uint16]
Column = NDArray[Any]


@kernel
def search_runs(
    offsets: Indices, targets: Indices, runs: Indices, sources: Column, ends: Column,
    seen: Indices, reached: Indices, active: Indices, ties: Column, steps: Steps,
    out_start: Column, out_end: Column, out_steps: Steps, out_ties: Column,
) -> int:  # fmt: skip
    """Writes the pairs of each run, a row of (first source, last source, first end, last end).

    Returns the deepest level. `seen` and `ties` are zeros between calls. A word has two rows of
    `ties`: each level reads one and writes the other.
    """
    width, one = np.uint64(LANES), np.uint64(1)
    plane = np.uint64(len(seen) - 1) * width
    written, deepest = np.uint64(0), 0
    for run in range(len(runs)):
        first, count = runs[run, 0], runs[run, 1] - runs[run, 0]
        total = busy = spread = read = np.uint64(0)
        for lane in range(width):
            word = sources[first + min(lane, count - one)]  # spare lanes repeat the last source
            ties[word * width + lane] = 1
            reached[total] = active[total] = word
            seen[word] = 1
            busy = total = total + np.uint64(lane < count)

        level = 0
        while busy or spread < total:
            level += 1
            # Wake the neighbours of the last level's new words, with no branch to mispredict.
            before = total
            for index in range(spread, before):
                for edge in range(offsets[reached[index]], offsets[reached[index] + one]):
                    other = reached[total] = active[busy] = targets[edge]
                    new = one - seen[other]
                    seen[other], total, busy = 1, total + new, busy + new
            spread, waiting = before, np.uint64(0)

            # In a lane that has yet to arrive, only the neighbours one step nearer have a count.
            for index in range(busy):
                word, sums = active[index], lanes.filled(ties, 0)
                for edge in range(offsets[word], offsets[word + one]):
                    sums = lanes.capped_sum(sums, lanes.load(ties, targets[edge] * width + read))
                row = word * width
                known = lanes.load(ties, row + read)
                missing = lanes.zeros(known)
                known = lanes.where(missing, sums, known)
                lanes.store(ties, row + plane - read, known)
                lanes.store(
                    steps,
                    row,
                    lanes.where(missing, lanes.filled(steps, level), lanes.load(steps, row)),
                )
                active[waiting] = word
                waiting += np.uint64(lanes.zeros(known) != 0)
            busy, read = waiting, plane - read
        deepest = max(deepest, level)

        # Each end goes with the sources before it. Whole rows are copied and the surplus is
        # overwritten. The starts repeat in a cycle, which compresses to almost nothing.
        earlier = np.uint64(0)
        for index in range(runs[run, 2], runs[run, 3]):
            row = ends[index] * width
            while earlier < count and sources[first + earlier] < ends[index]:
                earlier += one
            known = lanes.load(ties, row)
            lanes.store(out_start, written, lanes.load(sources, first))
            lanes.store(out_end, written, lanes.filled(out_end, ends[index]))
            lanes.store(out_steps, written, lanes.load(steps, row))
            lanes.store(
                out_ties,
                written,
                lanes.where(lanes.zeros(known), lanes.load(ties, row + plane), known),
            )
            written += earlier
        for index in range(total):
            row, seen[reached[index]] = reached[index] * width, 0
            lanes.store(ties, row, lanes.filled(ties, 0))
            lanes.store(ties, row + plane, lanes.filled(ties, 0))
    return deepest


@kernel
def gather_runs(
    offsets: Indices, targets: Indices, seeds: Indices, group_starts: Indices,
    waiting: Indices, visit: Indices, queue: Indices, order: Indices,
) -> None:  # fmt: skip
    """Puts the `waiting` words in `order`, so that each run of LANES in a group is a small ball."""
    one = np.uint64(1)
    placed = np.uint64(0)
    for turn in range(np.uint64(len(seeds))):
        queue[0], head, tail = seeds[turn], np.uint64(0), np.uint64(waiting[seeds[turn]])
        visit[seeds[turn]] = turn + one
        while head < tail:
            word = queue[head]
            head += one
            if waiting[word]:
                order[placed], waiting[word] = word, 0
                placed += one
                if not (placed - group_starts[turn]) % np.uint64(LANES):
                    break
            for edge in range(offsets[word], offsets[word + one]):
                other = queue[tail] = targets[edge]
                tail += np.uint64(visit[other] != turn + one)
                visit[other] = turn + one
