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
    near_end = enumerate(islice(graph.layers(end), radius + 1))
    to_end = {word: distance for distance, layer in near_end for word in layer}

    def extended(ladder: Ladder, passed: frozenset[str]) -> Iterator[Ladder]:
        nonlocal budget
        word, left = ladder[-1], steps - len(ladder)
        if left == 0:
            yield (*ladder, end)
            return
        options = [
            near
            for near in graph[word]
            if near not in passed and min(left, 2) <= to_end.get(near, radius + 1) <= left
        ]
        passed = passed.union(graph[word])
        for near in sorted(options, key=lambda near: cost(word, near)):
            if (budget := budget - 1) < 0:
                return
            yield from extended((*ladder, near), passed)

    if start not in graph[end]:
        yield from extended((start,), frozenset([start]))
