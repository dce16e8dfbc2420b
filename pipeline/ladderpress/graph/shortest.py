"""Every shortest ladder between two words, by plain breadth-first search.

The compiled kernels are checked against this module. Counts are Python integers, exact at any
size, and ladders are listed only as they are asked for.

>>> graph = WordGraph(["hot", "dot", "dog", "lot", "log", "cog"])
>>> found = shortest_ladders(graph, "hit", "cog")
>>> found.steps, found.ties
(4, 2)
>>> next(found.cheapest_first())
('hit', 'hot', 'dot', 'dog', 'cog')
"""

import heapq
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from ladderpress.graph.wordgraph import Ladder, WordGraph

StepCost = Callable[[str, str], int]


class ShortestLadders:
    """`rungs[i]` holds each word that stands i steps along some shortest ladder."""

    def __init__(self, graph: WordGraph, rungs: list[set[str]]) -> None:
        self.rungs = [sorted(rung) for rung in rungs]
        self.start, self.end = self.rungs[0][0], self.rungs[-1][0]
        self.steps = len(rungs) - 1
        self.onward: dict[str, list[str]] = {
            word: sorted(next_rung.intersection(graph[word]))
            for rung, next_rung in pairwise(rungs)
            for word in rung
        }

    @cached_property
    def ties(self) -> int:
        return self.count(lambda index, word: True)

    def count(self, fits: Callable[[int, str], bool]) -> int:
        """How many of the ladders have only middle words that `fits(rung index, word)`."""
        ways = {self.start: 1}
        for index in range(1, self.steps):
            reached: dict[str, int] = {}
            for word, ladders in ways.items():
                for following in self.onward[word]:
                    reached[following] = reached.get(following, 0) + ladders
            ways = {word: ladders for word, ladders in reached.items() if fits(index, word)}
        return sum(ways.values())

    def cheapest_first(self, cost: StepCost = lambda word, following: 0) -> Iterator[Ladder]:
        """The ladders by their summed step costs, and alphabetically where those are equal."""
        remaining, by_way_of = {self.end: 0}, {}
        for rung in reversed(self.rungs[:-1]):
            for word in rung:
                by_way_of[word] = [cost(word, to) + remaining[to] for to in self.onward[word]]
                remaining[word] = min(by_way_of[word])
        # The cost to come is exact, so each ladder takes one descent and no dead end is entered.
        waiting: list[tuple[int, Ladder]] = [(remaining[self.start], (self.start,))]
        while waiting:
            total, ladder = heapq.heappop(waiting)
            word = ladder[-1]
            if word == self.end:
                yield ladder
                continue
            spent = total - remaining[word]
            for to, rest in zip(self.onward[word], by_way_of[word], strict=True):
                heapq.heappush(waiting, (spent + rest, (*ladder, to)))


def shortest_ladders(graph: WordGraph, start: str, end: str) -> ShortestLadders | None:
    """None where no ladder joins the words. The two ends need not be in the graph."""
    if start == end:
        return ShortestLadders(graph, [{start}])
    if start not in graph or end not in graph:
        graph = _with_ends(graph, start, end)
    sides = ([{start}], [{end}])
    seen = ({start}, {end})
    while True:
        near = int(len(sides[1][-1]) < len(sides[0][-1]))
        sides[near].append(layer := graph.around(sides[near][-1]))
        if meeting := layer & sides[1 - near][-1]:
            to_start, to_end = (_traced_back(graph, meeting, layers) for layers in sides)
            return ShortestLadders(graph, [*reversed(to_start), meeting, *to_end])
        layer -= seen[near]
        if not layer:
            return None
        seen[near].update(layer)


def cheapest_ladder(
    graph: WordGraph, start: str, end: str, cost: Callable[[str, str], int | None], most_steps: int
) -> Ladder | None:
    """Of at most so many steps. A step that costs None may not be taken."""
    heap: list[tuple[int, Ladder]] = [(0, (start,))]
    fewest: dict[str, int] = {}  # a dearer way to a word counts only if it is shorter
    while heap:
        spent, ladder = heapq.heappop(heap)
        if (word := ladder[-1]) == end:
            return ladder
        if len(ladder) < fewest.get(word, most_steps + 1):
            fewest[word] = len(ladder)
            for other in graph[word]:
                if (
                    len(ladder) + 1 < fewest.get(other, most_steps + 2)
                    and (price := cost(word, other)) is not None
                ):
                    heapq.heappush(heap, (spent + price, (*ladder, other)))
    return None


def _traced_back(graph: WordGraph, meeting: set[str], layers: list[set[str]]) -> list[set[str]]:
    rungs = [meeting]
    for layer in reversed(layers[:-1]):
        rungs.append(graph.around(rungs[-1]) & layer)
    return rungs[1:]


def _with_ends(graph: WordGraph, *ends: str) -> WordGraph:
    """A graph with two more words, without the cost of building it again."""
    outside = {end for end in ends if end not in graph}
    extra, touched = WordGraph(outside, graph.rules), graph.around(outside) | outside
    return graph.rejoined(
        lambda word: tuple(sorted(graph[word] + extra[word])) if word in touched else graph[word]
    )
