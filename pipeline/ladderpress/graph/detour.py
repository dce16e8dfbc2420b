"""A ladder that is longer than the shortest, yet has no rung that could be skipped.

>>> graph = WordGraph(["cat", "cot", "cog", "dog", "bat", "bag", "bog"])
>>> next(detours(graph, "cat", "dog", 4, cost=lambda word, following: 0, budget=100))
('cat', 'bat', 'bag', 'bog', 'dog')
"""

from collections.abc import Iterator
from itertools import islice

from ladderpress.graph.shortest import StepCost
from ladderpress.graph.wordgraph import Ladder, WordGraph


def detours(
    graph: WordGraph, start: str, end: str, steps: int, cost: StepCost, budget: int
) -> Iterator[Ladder]:
    """No two of its words are neighbours unless they are next to each other. Cheap steps first.

    The search ends when `budget` words have been tried.
    """
    # Distances are only measured for the second half, as the first can hardly go wrong.
    radius = steps // 2 + 1
    to_end: dict[str, int] = {}
    for distance, layer in enumerate(islice(graph.layers(end), radius + 1)):
        to_end |= dict.fromkeys(layer, distance)

    def extended(ladder: Ladder, passed: frozenset[str]) -> Iterator[Ladder]:
        nonlocal budget
        word, left = ladder[-1], steps - len(ladder)
        if left == 0:
            yield (*ladder, end)
            return
        around, least = graph[word], min(left, 2)
        options = [
            near
            for near in around
            if near not in passed and least <= to_end.get(near, radius + 1) <= left
        ]
        passed = passed.union(around)
        for near in sorted(options, key=lambda near: cost(word, near)):
            if (budget := budget - 1) < 0:
                return
            yield from extended((*ladder, near), passed)

    if start not in graph[end]:
        yield from extended((start,), frozenset([start]))
