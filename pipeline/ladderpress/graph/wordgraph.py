"""Words of one length, joined where they differ by one letter.

>>> graph = WordGraph(["cat", "cot", "cog", "dog", "emu"])
>>> graph["cot"]
('cat', 'cog')
>>> graph.distances("cat")
{'cat': 0, 'cot': 1, 'cog': 2, 'dog': 3}
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

Ladder = tuple[str, ...]


class WordGraph:
    """`graph[word]` gives the sorted neighbours of any string, in the graph or not."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        # For each place, the words by what is left without that letter: C_LD is "cld" at place 1.
        self._buckets: list[dict[str, list[str]]] = []
        for place in range(max(map(len, self.words), default=0)):
            buckets, after = defaultdict(list), place + 1
            for word in self.words:
                buckets[word[:place] + word[after:]].append(word)
            self._buckets.append(buckets)
        self._neighbours = cache(self._find_neighbours)

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def __getitem__(self, word: str) -> tuple[str, ...]:
        return self._neighbours(word)

    def _find_neighbours(self, word: str) -> tuple[str, ...]:
        found: set[str] = set()
        if len(word) == len(self._buckets):
            for place, buckets in enumerate(self._buckets):
                found.update(buckets.get(word[:place] + word[place + 1 :], ()))
        found.discard(word)
        return tuple(sorted(found))

    def around(self, words: Iterable[str]) -> set[str]:
        """Every neighbour of any of `words`."""
        return set().union(*map(self._neighbours, words))

    def layers(self, source: str) -> Iterator[set[str]]:
        """The words 0, 1, 2... steps from `source`."""
        seen, layer = {source}, {source}
        while layer:
            yield layer
            layer = self.around(layer) - seen
            seen |= layer

    def distances(self, source: str) -> dict[str, int]:
        """The fewest steps from `source` to each word that it reaches, nearest first."""
        layers = enumerate(self.layers(source))
        return {word: steps for steps, layer in layers for word in sorted(layer)}

    def steps_and_ties(self, source: str) -> dict[str, tuple[int, int]]:
        """For each word that `source` reaches: the fewest steps, and how many ladders tie."""
        found = {source: (0, 1)}
        for steps, (before, layer) in enumerate(pairwise(self.layers(source)), 1):
            for word in layer:
                nearer = before if steps == 1 else before.intersection(self[word])
                found[word] = steps, sum(found[near][1] for near in nearer)
        return found


def changed_places(first: str, second: str) -> list[int]:
    """
    >>> changed_places("cold", "card")
    [1, 2]
    """
    return [place for place, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def marks(ladder: Sequence[str]) -> list[int]:
    """The place that changes at each step of a legal ladder.

    >>> marks(["cat", "cot", "dot"])
    [1, 0]
    """
    return [changed_places(*step)[0] for step in pairwise(ladder)]


def first_bad_step(ladder: Sequence[str]) -> int | None:
    """The index of the first word that is not one letter from the word before it."""
    for index in range(1, len(ladder)):
        before, word = ladder[index - 1], ladder[index]
        if len(before) != len(word) or len(changed_places(before, word)) != 1:
            return index
    return None
