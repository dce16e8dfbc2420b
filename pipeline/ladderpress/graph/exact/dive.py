"""The quick half of the exact-length search: distances to the end word, and a dive along them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import helper, int64, uint32
from ladderpress.graph.arrays import Indices
from ladderpress.graph.exact.blocks import Graph, Numbers

FOUND, IMPOSSIBLE, UNDECIDED = range(3)
Distances = NDArray[np.int32]
FAR = 2**30
MANY_TIES = 2**62 - 1  # stands for this count or any greater one
_WIPED_IN_A_STEP = 1000


class StepsToEnd(NamedTuple):
    """The fewest steps from each word to one end word: FAR where there is no way."""

    distance: Distances
    reached: Indices  # nearest first
    total: Numbers  # one number: how many were reached


class Trail(NamedTuple):
    """The ladder being built. `barred` is all zeros between calls."""

    words: Numbers
    cursor: Numbers
    barred: NDArray[np.int16]
    ways: Numbers
    cost: Numbers
    parent: Numbers


def new_steps_to_end(words: int) -> StepsToEnd:
    distance = np.full(words, FAR, np.int32)
    return StepsToEnd(distance, np.zeros(words + 1, np.uint32), np.zeros(1, np.int64))


def new_trail(words: int) -> Trail:
    ladder, cursor, *counts = np.zeros((5, words + 1), np.int64)
    return Trail(ladder, cursor, np.zeros(words + 1, np.int16), *counts)


@helper
def spread(graph: Graph, to_end: StepsToEnd, end: int, place: Numbers, usable: int) -> bool:
    """Measures the words with `place[word] < usable`. Returns whether they hold an odd cycle.

    Without one, every ladder from a word has the parity of its distance.
    """
    distance, reached, _ = to_end
    for index in range(to_end.total[0]):
        distance[reached[index]] = FAR
    distance[end], reached[0] = 0, end
    done, total, odd = 0, 1, False
    while done < total:
        word = reached[done]
        done += 1
        here = distance[word]
        for edge in range(graph.offsets[word], graph.offsets[word + 1]):
            # No branches: a wrong guess by the processor costs more than these stores.
            other = graph.targets[uint32(edge)]
            there = distance[other]
            fresh = (there == FAR) & (place[other] < usable)
            distance[other] = there - fresh * (FAR - 1 - here)
            reached[uint32(total)] = other
            total += fresh
            odd |= there == here
    to_end.total[0] = total
    return odd


@helper
def steps_from(graph: Graph, to_end: StepsToEnd, start: int) -> int:
    """The distance of a word that `spread` may have left out: FAR or more with no way."""
    steps = int64(to_end.distance[start])
    if steps == FAR:
        for edge in range(graph.offsets[start], graph.offsets[start + 1]):
            steps = min(steps, to_end.distance[graph.targets[edge]] + 1)
    return steps


@helper
def count_shortest(
    graph: Graph,
    costs: Numbers,
    to_end: StepsToEnd,
    trail: Trail,
    start: int,
    steps: int,
    keep: bool,
) -> int:
    """Counts the ladders of `steps`, the fewest. It may `keep` the cheapest in `trail.words`.

    A processor cannot foresee which neighbours lead onward or are new, so each choice is a sum and
    not a branch. Until the end, `words` holds one word's onward neighbours.
    """
    words, queue, queued, ways, cost, parent = trail
    queue[0], ways[start], cost[start] = start, 1, 0
    done, total, word = 0, 1, start
    while done < total:
        word = queue[done]
        nearer = (to_end.distance[word] if done else steps) - 1
        done += 1
        onward, my_ways, my_cost = 0, ways[word], cost[word]
        for edge in range(graph.offsets[word], graph.offsets[word + 1]):
            words[uint32(onward)] = other = graph.targets[uint32(edge)]
            onward += to_end.distance[other] == nearer
        for index in range(uint32(onward)):
            to = uint32(words[index])
            known, queued[to], queue[uint32(total)] = int64(queued[to]), 1, to
            total += 1 - known
            ways[to] = min(known * ways[to] + my_ways, MANY_TIES)
            if keep:
                cheaper = (known == 0) | (my_cost + costs[to] < cost[to])
                cost[to] += cheaper * (my_cost + costs[to] - cost[to])
                parent[to] += cheaper * (word - parent[to])
    for index in range(total):
        queued[queue[index]] = 0
    words[steps] = word
    for index in range(steps * keep, 0, -1):
        words[index - 1] = parent[words[index]]
    return int64(ways[word])


@helper
def dive(
    graph: Graph,
    to_end: StepsToEnd,
    trail: Trail,
    depth: int,
    steps: int,
    limit: int,
    taut: bool,
    allowance: int,
) -> tuple[int, int]:
    """Extends `trail.words[: depth + 1]` by two steps or more, to `steps` in all.

    A depth-first search through the words below `limit`, lowest first, that never strays too far
    to arrive in time. In a `taut` ladder no word is a neighbour of any but the two beside it.
    Returns the outcome and the words tried.
    """
    words, cursor, barred, _, _, _ = trail
    distances, reached, _ = to_end
    base, tried, outcome = depth, 0, IMPOSSIBLE
    cursor[depth] = graph.offsets[words[depth]]
    _bar(graph, barred, words[depth], taut, int64(1))
    while depth >= base:
        word, left = words[depth], steps - depth - 1
        nearest = 2 if taut and left > 1 else 1
        chosen = -1
        for edge in range(cursor[depth], graph.offsets[word + 1] if outcome == IMPOSSIBLE else 0):
            other = graph.targets[uint32(edge)]
            if other >= limit:
                break
            # A taut ladder's last word has itself barred its neighbours once.
            distance = distances[other]
            if (nearest <= distance) & (distance <= left) & (barred[other] == taut):
                chosen, cursor[depth] = other, edge + 1
                break
        if chosen < 0:
            _bar(graph, barred, word, taut, int64(-1))
            depth -= 1
        elif left == 1:
            words[depth + 1], words[steps], outcome = chosen, reached[0], FOUND
            if len(barred) < _WIPED_IN_A_STEP * (depth - base):  # quicker than stepping back
                for index in range(uint32(len(barred))):
                    barred[index] = 0
                break
        elif tried >= allowance:
            outcome = UNDECIDED
        else:
            tried += 1
            depth += 1
            words[depth], cursor[depth] = chosen, graph.offsets[chosen]
            _bar(graph, barred, words[depth], taut, int64(1))
    return outcome, tried


@helper
def _bar(graph: Graph, barred: NDArray[np.int16], word: int, taut: bool, change: int) -> None:
    barred[word] += change
    if taut:
        for edge in range(graph.offsets[word], graph.offsets[word + 1]):
            barred[graph.targets[uint32(edge)]] += change
