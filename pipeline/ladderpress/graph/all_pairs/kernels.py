"""Breadth-first search from 64 sources at once. `batches` prepares the arrays.

Each source is a lane, and a word has a row of 64 counts and a row of 64 steps. The sources lie
close together, so all the lanes reach a word within a few levels. A word is active from the level
at which the first arrives until the last has. Each loop over the lanes has a fixed width and no
branch, so it becomes a few vector instructions. It writes to scratch rows or from them, which
shows the compiler that nothing overlaps. Indices are unsigned, which spares numba's check for
negative ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import kernel, scratch
from ladderpress.graph.arrays import Indices

Column = NDArray[Any]
LANES = 64
MARK_BITS = 4


@kernel
def search_runs(
    offsets: Indices, targets: Indices, runs: Indices, sources: Indices, ends: Indices,
    names: Column, word_marks: Column | None, most_steps: int,
    seen: Indices, reached: Indices, active: Indices, ties: Column, steps: Column, marks: Column,
    out_start: Column, out_end: Column, out_steps: Column, out_ties: Column, out_marks: Column,
) -> int:  # fmt: skip
    """Writes the pairs of each run, a row of (first source, last source, first end, last end).

    `sources` are places in `ends`, and `names` is what to write for each place. Returns the deepest
    level. `seen`, `ties` and `marks` are zeros between calls. A word has two rows of `ties` and of
    `marks`: each level reads one and writes the other. The high half of a mark is what reached the
    word, and the low half is what it passes on.
    """
    width, one, count_type = np.uint64(LANES), np.uint64(1), ties.dtype.type
    plane = np.uint64(len(seen) - 1) * width
    sums, known = scratch(ties, LANES), scratch(ties, LANES)
    levels, come = scratch(steps, LANES), scratch(marks, LANES)
    firsts = scratch(names, LANES)
    written, deepest = np.uint64(0), 0
    for run in range(len(runs)):
        first, count = runs[run, 0], runs[run, 1] - runs[run, 0]
        total = busy = spread = read = np.uint64(0)
        for lane in range(width):
            word = ends[sources[first + min(lane, count - one)]]  # spare lanes repeat the last
            reached[total] = active[total] = word
            seen[word] = ties[word * width + lane] = 1
            if word_marks is not None:
                marks[word * width + lane] = 255
            busy = total = total + np.uint64(lane < count)

        level = 0
        while (busy or spread < total) and level < most_steps:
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
                word = active[index]
                row = word * width
                old, new = row + read, row + plane - read
                for lane in range(width):
                    sums[lane] = come[lane] = 0
                for edge in range(offsets[word], offsets[word + one]):
                    near = targets[edge] * width + read
                    for lane in range(width):  # a sum that sticks at the type's largest value
                        sums[lane] += min(ties[near + lane], count_type(~sums[lane]))
                    if word_marks is not None:
                        for lane in range(width):
                            come[lane] |= marks[near + lane]
                for lane in range(width):
                    known[lane] = ties[old + lane]
                if word_marks is not None:
                    passes = word_marks[word]
                    for lane in range(width):
                        kept, mark = marks[old + lane], come[lane]
                        mark = np.uint8(mark << MARK_BITS | mark & passes)
                        come[lane] = kept if known[lane] else mark
                    for lane in range(width):
                        marks[new + lane] = come[lane]
                for lane in range(width):
                    step = steps[row + lane]
                    levels[lane] = step if known[lane] else steps.dtype.type(level)
                for lane in range(width):
                    steps[row + lane] = levels[lane]
                missing = count_type(0)
                for lane in range(width):
                    ties[new + lane] = summed = known[lane] if known[lane] else sums[lane]
                    missing = count_type(missing | (summed == 0))
                active[waiting] = word
                waiting += missing
            busy, read = waiting, plane - read
        deepest = max(deepest, level)

        # Each end goes with the sources before it. Whole rows are copied and the surplus is
        # overwritten. The starts repeat in a cycle, which compresses to almost nothing.
        starts, earlier = np.uint64(len(ends) + first), np.uint64(0)
        for index in range(runs[run, 2], runs[run, 3]):
            row, name = ends[index] * width, names[index]
            while earlier < count and sources[first + earlier] < index:
                earlier += one
            for lane in range(width):
                sums[lane] = ties[row + lane] | ties[row + plane + lane]
                levels[lane], firsts[lane] = steps[row + lane], names[starts + lane]
            for lane in range(width):
                out_start[written + lane] = firsts[lane]
            for lane in range(earlier):
                out_end[written + lane] = name
            for lane in range(width):
                out_steps[written + lane] = levels[lane]
            for lane in range(width):
                out_ties[written + lane] = sums[lane]
            if word_marks is not None:
                for lane in range(width):
                    either = marks[row + lane] | marks[row + plane + lane]
                    out_marks[written + lane] = either >> MARK_BITS
            written += earlier
        for index in range(total):
            row, seen[reached[index]] = reached[index] * width, 0
            for lane in range(width):
                ties[row + lane] = ties[row + plane + lane] = 0
                if word_marks is not None:
                    marks[row + lane] = marks[row + plane + lane] = 0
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
