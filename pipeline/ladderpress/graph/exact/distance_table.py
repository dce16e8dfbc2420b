"""Every distance at once, a byte for each pair of words, for when the questions are many."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import helper, kernel, scratch, thread_count, uint32
from ladderpress.base.progress import Reporter
from ladderpress.graph.exact.blocks import Graph, Numbers
from ladderpress.graph.exact.dive import FAR, StepsToEnd, spread

# By end word and other word: the fewest steps, or _NO_WAY.
DistanceTable = NDArray[np.uint8]
MOST_WORDS = 8192
_COLUMNS = 128  # a row of them fits in vector registers
_NO_WAY = 254  # one more must still fit a byte
NO_TABLE: DistanceTable = np.zeros((0, 0), np.uint8)


def distances_below(graph: Graph, words: int, limit: int, reporter: Reporter) -> DistanceTable:
    """From every word to those below `limit`, through those. Empty if a way is too long."""
    table = np.empty((words, limit), np.uint8)
    relax = _relax.compiled((graph, limit, NO_TABLE), reporter)

    def fill(first: int) -> int:
        block = np.full((words, _COLUMNS), _NO_WAY, np.uint8)
        np.fill_diagonal(block[first:limit], 0)
        is_full = relax(graph, limit, block)
        table[:, first : first + _COLUMNS] = block[:, : limit - first]
        return is_full

    with ThreadPoolExecutor(thread_count()) as threads:
        too_long = any(list(threads.map(fill, range(0, limit, _COLUMNS))))
    return NO_TABLE if too_long else table


@kernel
def _relax(graph: Graph, limit: int, block: NDArray[np.uint8]) -> int:
    """Lowers each row to one more than its neighbours', until none falls. 1 if a byte is full."""
    nearest, fallen = scratch(block, _COLUMNS), np.uint8(1)
    while fallen:
        fallen = np.uint8(0)
        for word in range(uint32(len(block))):
            for column in range(_COLUMNS):
                nearest[column] = _NO_WAY
            for edge in range(graph.offsets[word], graph.offsets[word + 1]):
                other = graph.targets[uint32(edge)]
                if other >= limit:
                    break
                for column in range(_COLUMNS):
                    nearest[column] = min(nearest[column], block[other, column])
            for column in range(_COLUMNS):
                old = block[word, column]
                block[word, column] = new = min(old, np.uint8(nearest[column] + 1))
                fallen = np.uint8(fallen | old ^ new)
    full = 0
    for word in range(uint32(len(block))):
        for column in range(_COLUMNS):
            full |= block[word, column] == _NO_WAY - 1
    return full


@helper
def measure_below(
    graph: Graph, table: DistanceTable, to_end: StepsToEnd, end: int, identity: Numbers, limit: int
) -> None:
    """Like `spread` below `limit`, but only the first word of `reached` is in its place."""
    if not len(table):
        spread(graph, to_end, end, identity, limit)
        return
    distance, reached, _ = to_end
    distance[reached[0]], total = FAR, uint32(0)
    for word in range(uint32(limit)):
        steps = table[uint32(end), word]
        distance[word] = steps if steps != _NO_WAY else FAR
        total = uint32(total + (steps != _NO_WAY))
    distance[end], reached[0], to_end.total[0] = 0, end, total + (end >= limit)
