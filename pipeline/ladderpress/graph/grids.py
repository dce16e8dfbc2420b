"""The ladders that fit a grid, where each rung allows a set of words and no word repeats.

>>> graph = WordGraph(["cat", "cot", "cog", "dot", "dog"])
>>> grid = Grid(graph, [{"cat"}, graph.words(3), graph.words(3), {"dog"}])
>>> grid.count(budget=100), next(grid.ladders(budget=100))
(Fits(solutions=2, complete=True), ('cat', 'cot', 'cog', 'dog'))
"""

from collections.abc import Callable, Iterator, Sequence, Set
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from ladderpress.graph.wordgraph import Ladder, WordGraph


class OutOfBudgetError(Exception):
    """The search tried as many words as it may, and more ladders may fit."""


class Fits(NamedTuple):
    """Unless `complete`, the search ran out of budget and `solutions` is only a lower bound."""

    solutions: int
    complete: bool


class Grid:
    def __init__(
        self, graph: WordGraph, allowed: Sequence[Set[str]], order: Callable[[str], Any] = str
    ) -> None:
        self._graph, self._order = graph, order
        self._rungs = _narrowed(graph, allowed)
        self._onward = cache(lambda word: sorted(graph[word], key=order))

    def ladders(self, budget: int) -> Iterator[Ladder]:
        """The fits in order, each found when it is asked for. Tries at most `budget` words."""
        path: dict[str, None] = {}
        options: list[Iterator[str]] = [iter(sorted(self._rungs[0], key=self._order))]
        while options:
            word = next(options[-1], None)
            if word is None:
                options.pop()
                if path:
                    path.popitem()
            elif word not in path:
                if (budget := budget - 1) < 0:
                    raise OutOfBudgetError
                if len(options) < len(self._rungs):
                    options.append(
                        filter(self._rungs[len(options)].__contains__, self._onward(word))
                    )
                    path[word] = None
                else:
                    yield (*path, word)

    def count(self, budget: int) -> Fits:
        if self._no_word_can_repeat():
            return Fits(self._walks(), complete=True)
        solutions = 0
        try:
            for _ in self.ladders(budget):
                solutions += 1
        except OutOfBudgetError:
            return Fits(solutions, complete=False)
        return Fits(solutions, complete=True)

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
