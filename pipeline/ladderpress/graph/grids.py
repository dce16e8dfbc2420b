"""The ladders that fit a grid, where each rung allows a set of words and no word repeats.

>>> graph = WordGraph(["cat", "cot", "cog", "dot", "dog"])
>>> grid = Grid(graph, [{"cat"}, graph.words, graph.words, {"dog"}])
>>> grid.search(listing=1, budget=100)
Fits(solutions=2, complete=True, ladders=[('cat', 'cot', 'cog', 'dog')])
"""

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import pairwise
from typing import Any, NamedTuple

from ladderpress.graph.wordgraph import Ladder, WordGraph


class Fits(NamedTuple):
    """Unless `complete`, the search ran out of budget and `solutions` is only a lower bound."""

    solutions: int
    complete: bool
    ladders: list[Ladder]


class Grid:
    def __init__(
        self, graph: WordGraph, allowed: Sequence[Set[str]], order: Callable[[str], Any] = str
    ) -> None:
        self._graph, self._order = graph, order
        self._rungs = _narrowed(graph, allowed)
        self._onward: list[dict[str, list[str]]] = [{} for _ in self._rungs]

    def search(self, listing: int | None, budget: int) -> Fits:
        """Counts the fits and lists the first `listing`, trying at most `budget` words."""
        exact = self._walks() if self._no_word_can_repeat() else None
        count, ladders = 0, list[Ladder]()
        path: dict[str, None] = {}
        options: list[Iterator[str]] = [iter(sorted(self._rungs[0], key=self._order))]
        while options:
            listed_enough = listing is not None and len(ladders) >= listing
            if exact is not None and listed_enough:
                break
            word = next(options[-1], None)
            if word is None:
                options.pop()
                if path:
                    path.popitem()
            elif word not in path:
                if (budget := budget - 1) < 0:
                    return Fits(count if exact is None else exact, exact is not None, ladders)
                if len(options) < len(self._rungs):
                    options.append(iter(self._following(len(path), word)))
                    path[word] = None
                else:
                    count += 1
                    if not listed_enough:
                        ladders.append((*path, word))
        return Fits(count if exact is None else exact, True, ladders)

    def _following(self, index: int, word: str) -> list[str]:
        known = self._onward[index]
        if word not in known:
            known[word] = sorted(self._rungs[index + 1] & {*self._graph[word]}, key=self._order)
        return known[word]

    def _no_word_can_repeat(self) -> bool:
        return len(set().union(*self._rungs)) == sum(map(len, self._rungs))

    def _walks(self) -> int:
        ways = dict.fromkeys(self._rungs[-1], 1)
        for rung in reversed(self._rungs[:-1]):
            ways = {word: sum(ways.get(to, 0) for to in self._graph[word]) for word in rung}
        return sum(ways.values())


def _narrowed(graph: WordGraph, allowed: Sequence[Set[str]]) -> list[set[str]]:
    """Drops each word that has no neighbour on a rung beside it, or that another rung needs."""
    rungs = [set(rung) for rung in allowed]
    size = None
    while size != (size := sum(map(len, rungs))):
        for before, rung in pairwise(rungs):
            rung &= graph.around(before)
        for after, rung in pairwise(reversed(rungs)):
            # Checked from this side, as the first word may be outside the graph.
            rung -= {word for word in rung if after.isdisjoint(graph[word])}
        for settled in rungs:
            if len(settled) == 1:
                for rung in rungs:
                    if rung is not settled:
                        rung -= settled
    if len(set().union(*rungs)) < len(rungs):
        return [set() for _ in rungs]
    return rungs
