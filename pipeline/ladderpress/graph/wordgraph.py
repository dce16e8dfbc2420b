"""Words, joined where the rules allow a step.

>>> graph = WordGraph(["cat", "cot", "cog", "dog", "emu"])
>>> graph["cot"]
('cat', 'cog')
>>> graph.distances("cat")
{'cat': 0, 'cot': 1, 'cog': 2, 'dog': 3}
>>> WordGraph(["at", "act", "cart"], Rules.of("add-drop,rearrange"))["cat"]
('act', 'at', 'cart')
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from copy import copy
from functools import cache, partial
from itertools import product

from ladderpress.graph.rules import CHANGE, LONGEST_CHUNK, Rules

Ladder = tuple[str, ...]
WordsByLength = Callable[[int], Set[str]]
_Groups = dict[str, list[str]]
_TRIES_A_WORD = 2


class WordGraph:
    """`graph[word]` gives the sorted neighbours of any string, in the graph or not.

    `words` may be a function from a length to its words. A length is indexed only when a search
    reaches it.
    """

    def __init__(self, words: Iterable[str] | WordsByLength, rules: Rules = CHANGE) -> None:
        self.rules = rules
        self.words = words if callable(words) else _by_length(words)
        self._index = _Index(self.words)
        self._neighbours = cache(partial(self._index.neighbours, rules))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.words(len(word))

    def __getitem__(self, word: str) -> tuple[str, ...]:
        return self._neighbours(word)

    def rejoined(self, neighbours: Callable[[str], tuple[str, ...]]) -> "WordGraph":
        """The same words, with other sorted neighbours."""
        graph = copy(self)
        graph._neighbours = cache(neighbours)
        return graph

    def under(self, rules: Rules) -> "WordGraph":
        """The same words, which are not indexed again."""
        graph = self.rejoined(partial(self._index.neighbours, rules))
        graph.rules = rules
        return graph

    def within(self, words: WordsByLength) -> "WordGraph":
        """Some of the words, whose neighbours are picked from those that this graph finds."""

        def neighbours(word: str) -> tuple[str, ...]:
            if self.rules.keeps_length:
                return tuple(filter(words(len(word)).__contains__, self._neighbours(word)))
            return tuple([near for near in self._neighbours(word) if near in words(len(near))])

        graph = self.rejoined(neighbours)
        graph.words = words
        return graph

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


class _Index:
    def __init__(self, words: WordsByLength) -> None:
        self._words = words
        self._gapped = cache(self._index_without)
        self._letters = cache(lambda length: "".join(set("".join(words(length)))))
        self._tries: Counter[int] = Counter()
        self._anagrams = cache(self._index_by_letters)

    def neighbours(self, rules: Rules, word: str) -> tuple[str, ...]:
        found: set[str] = set()
        moves = rules.moves
        if "change" in moves:
            found.update(self._swaps(word, 1, 1))
        if "add-drop" in moves:
            found.update(self._swaps(word, 0, 1), self._swaps(word, 1, 0))
        if "rearrange" in moves:
            found.update(self._anagrams(len(word)).get("".join(sorted(word)), ()))
        if "chunk" in moves:
            for old, new in product(range(LONGEST_CHUNK + 1), repeat=2):
                if len(word) - old >= max(2, old, new):
                    found.update(self._swaps(word, old, new))
        found.discard(word)
        return tuple(sorted(found))

    def _swaps(self, word: str, old: int, new: int) -> Iterable[str]:
        """The words made by putting a run of `new` letters for a run of `old`."""
        length, places = len(word) - old + new, range(len(word) - old + 1)
        if not new:
            return self._words(length) & {word[:at] + word[at + old :] for at in places}
        if new == 1 and (letters := self._letters_to_try(length)):
            parts = [(word[:at], word[at + old :]) for at in places]
            tried = [f"{before}{letter}{after}" for before, after in parts for letter in letters]
            return filter(self._words(length).__contains__, tried)
        found: list[str] = []
        for at, index in enumerate(self._gapped(length, new)):
            found += index.get(word[:at] + word[at + old :], ())
        return found

    def _letters_to_try(self, length: int) -> str:
        """Trying every letter beats an index, until many of the words have been asked about."""
        letters = self._letters(length)
        self._tries[length] += len(letters)
        return letters if self._tries[length] < _TRIES_A_WORD * len(self._words(length)) else ""

    def _index_without(self, length: int, run: int) -> list[_Groups]:
        """For each place, the words by what is left without the run that begins there."""
        indexes: list[_Groups] = []
        for place in range(length - run + 1):
            index, after = defaultdict(list), place + run
            for word in self._words(length):
                index[word[:place] + word[after:]].append(word)
            indexes.append(index)
        return indexes

    def _index_by_letters(self, length: int) -> _Groups:
        index = defaultdict(list)
        for word in self._words(length):
            index["".join(sorted(word))].append(word)
        return index


def _by_length(words: Iterable[str]) -> WordsByLength:
    groups = defaultdict(set)
    for word in words:
        groups[len(word)].add(word)
    return lambda length: groups.get(length, frozenset())
