"""Good paths, where the other kinds want shortest ones. Every search has a fixed budget."""

from collections.abc import Callable, Iterator, Mapping, Set
from heapq import heappop, heappush, nsmallest

from ladderpress.graph.wordgraph import Ladder
from ladderpress.picking.sections.steps import Steps
from ladderpress.settings.span import Span

_LINK_BUDGET = 250  # words searched from
_LONGEST_LINK = 4
_DEAREST_LINK = 110
_BEAM = 12
_SAME_PLACE, _NO_PROGRESS = 6, 10


class Router:
    """`toll` is what a word costs on this sheet, or None where it may not be a blank.

    `may_be` has the last say on a whole ladder.
    """

    def __init__(
        self, steps: Steps, toll: Callable[[str], int | None], may_be: Callable[[Ladder], bool]
    ) -> None:
        self._steps, self._toll, self._may_be = steps, toll, may_be

    def through(self, word: str, wanted: Set[str], steps: Span) -> Ladder | None:
        """A ladder with `word` on a blank, and as many of the `wanted` as lie near."""
        cores: list[Ladder] = [(word,)]
        while len(core := cores[-1]) < steps.most:
            ends = dict.fromkeys((core, core[::-1]))
            links = [link for end in ends if (link := self._link(end, wanted, steps.most))]
            if not links:
                break
            cores.append(min(links)[1])
        return next(filter(None, (self.around(core, steps) for core in reversed(cores))), None)

    def around(self, core: Ladder, steps: Span) -> Ladder | None:
        """With a first word, and enough others. It ends on the core where it can."""
        spare = max(1, steps.least + 1 - len(core))
        for after in range(spare):
            found = [
                (cost + more, ladder)
                for end in dict.fromkeys((core, core[::-1]))
                for cost, tail in self._walks(end, after)[:2]
                for more, walk in self._walks(tail[::-1], spare - after)
                if self._is_good(ladder := walk[::-1])
            ]
            if found:
                return min(found)[1]
        return None

    def between(self, start: str, end: str, steps: Span) -> list[Ladder]:
        """The best few, best first."""
        onward = {end: (0, end)}
        layer = [end]
        for distance in range(1, steps.most + 1):
            is_last, reached = start in onward, []
            for word in layer:
                for other in self._steps.around(word):
                    if other not in onward and (other == start or self._toll(other) is not None):
                        onward[other] = distance, word
                        reached.append(other)
            layer = reached
            if is_last:
                break
        found: list[tuple[int, Ladder]] = []
        if start in onward:
            least = max(steps.least, onward[start][0])
            for count in range(least, min(steps.most, least + 2) + 1):
                walks = self._walks((start,), count, onward)
                found += [(cost, ladder) for cost, ladder in walks if self._is_good(ladder)]
        return [ladder for _, ladder in sorted(found)]

    def _is_good(self, ladder: Ladder) -> bool:
        return self._may_be(ladder) and self._steps.is_sound(ladder)

    def _link(self, core: Ladder, wanted: Set[str], most: int) -> tuple[int, Ladder] | None:
        """The cheapest way on from the core to another wanted word."""
        steps, room = self._steps, min(most, len(core) + _LONGEST_LINK)
        heap, seen, budget = [(0, core)], set(core[:-1]), _LINK_BUDGET
        while heap:
            cost, path = heappop(heap)
            if (word := path[-1]) in seen:
                continue
            if word in wanted and path is not core:
                if steps.is_sound(path) and steps.is_sound(path[::-1]):
                    return cost, path
                continue
            seen.add(word)
            if len(path) < room and (budget := budget - 1) >= 0:
                for price, other in steps.costs(word):
                    if other in seen or (len(path) + 1 == room and other not in wanted):
                        continue
                    toll = 0 if other in wanted else self._toll(other)
                    if toll is not None and cost + price + toll <= _DEAREST_LINK:
                        heappush(heap, (cost + price + toll, (*path, other)))
        return None

    def _walks(
        self,
        path: Ladder,
        count: int,
        onward: Mapping[str, tuple[int, str]] | None = None,
    ) -> list[tuple[int, Ladder]]:
        """The cheapest few ways to go `count` steps on.

        `onward` gives each word's distance from an end to reach, and the next word on the way.
        """
        beam = [(0, path)]
        for left in reversed(range(count)):
            best: dict[str, tuple[int, Ladder]] = {}
            for cost, walk in beam:
                for price, word in self._next(walk, left, onward):
                    longer = cost + price, (*walk, word)
                    key = word if left or not onward else " ".join(walk)
                    best[key] = min(longer, best.get(key, longer))
            beam = nsmallest(_BEAM * (1 if left else 3), best.values())
        return beam

    def _next(
        self, walk: Ladder, left: int, onward: Mapping[str, tuple[int, str]] | None
    ) -> Iterator[tuple[int, str]]:
        steps, last = self._steps, walk[-1]
        options = steps.costs(last)
        if onward:
            nearer = onward[last][1]
            options = [
                (price, word)
                for price, word in (*options, (steps.cost(last, nearer), nearer))
                if word in onward and min(left, 1) <= onward[word][0] <= left
            ]
        for price, word in options:
            toll = 0 if onward and not left else self._toll(word)
            if toll is None or word in walk or not steps.told(word).isdisjoint(walk):
                continue
            if any(word in steps.told(other) for other in walk):
                continue
            if len(walk) > 1:  # CAT, HAT, BAT goes nowhere
                same = steps.step(walk[-2], last).place == steps.step(last, word).place
                toll += _SAME_PLACE * same + _NO_PROGRESS * (word in steps.around(walk[-2]))
            yield price + toll, word
