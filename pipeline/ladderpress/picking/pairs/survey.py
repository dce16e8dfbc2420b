"""The fair pairs among a book's end words, by breadth-first search from many words at once.

A pair is fair when a ladder wholly of the book's words is as short as any in the dictionary. Each
word has one bit for each source, so a level of the search is a few array operations: a book waits
for no table and no compiler. Every pick is measured again by the plain search.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import tee
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.graph.arrays import Adjacency, adjacency_of
from ladderpress.graph.rules import Rules
from ladderpress.picking.lexicon import Lexicon
from ladderpress.settings.span import Span
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import COMMON

Bits = NDArray[np.uint64]
_SOURCES_AT_ONCE = 1024
# Past this many pairs at one step count, the sources searched so far stand for the rest.
_ENOUGH_PAIRS = 400_000
_MOST_ENDS_KEPT = 4096  # a search this small is kept, for the next section to go on with
# Lengths beyond the ends' own, give or take a letter, are searched while they are this cheap.
_ENOUGH_WORDS = 20_000


class Found(NamedTuple):
    """`start` and `end` are places in the survey's words.

    A `common` pair is fair in the commoner words alone. `ties` stops counting at a power of two.
    """

    start: NDArray[Any]
    end: NDArray[Any]
    shortest: NDArray[Any]
    ties: NDArray[Any]
    common: NDArray[Any]


class Survey:
    """The words that ladders may pass through, between ends of `lengths`."""

    def __init__(self, lexicon: Lexicon, rules: Rules, lengths: Span) -> None:
        self._lexicon = lexicon
        self.lengths = lengths if rules.keeps_length else _reach(lexicon, lengths)
        self.words = [word for n in self.lengths.numbers for word in lexicon.dictionary.words(n)]
        self.place = {word: place for place, word in enumerate(self.words)}
        self._graph = adjacency_of(self.words, rules)
        self._whole = _Edges(self._graph, np.ones(len(self.words), np.bool_))
        self._familiar = cache(self._edges_among_rungs)
        self._searches: dict[object, Iterator[tuple[Bits, Bits, Bits]]] = {}

    def pairs(
        self,
        sources: Sequence[str],
        others: Sequence[str],
        steps: Span,
        clued: bool,
        most_ties: int,
    ) -> Found:
        """From each source to the later sources and to `others`. Ties are exact to `most_ties`."""
        rungs = self._lexicon.rungs
        clued = clued and any(rungs(n, True) != rungs(n, False) for n in self.lengths.numbers)
        linked = self._graph.degrees > 0
        sources = [word for word in sources if linked[self.place[word]]]
        ends = np.array([self.place[word] for word in (*sources, *others)], np.int32)
        found = [Found(ends[:0], ends[:0], *(np.empty(0, t) for t in (np.int16, np.int64, bool)))]
        totals = dict.fromkeys(steps.numbers, 0)
        for first in range(0, len(sources), _SOURCES_AT_ONCE):
            batch, later = ends[first : min(first + _SOURCES_AT_ONCE, len(sources))], ends[first:]
            wanted = [level for level, total in totals.items() if total < _ENOUGH_PAIRS]
            key = later.tobytes(), len(batch), clued, most_ties.bit_length()
            levels = self._searches.get(key) or self._levels(batch, later, *key[2:])
            if not others and len(ends) <= _MOST_ENDS_KEPT:
                self._searches[key], levels = tee(levels)
            for level, masks in zip(range(1, max(wanted, default=0) + 1), levels, strict=False):
                if level in wanted:
                    found.append(self._listed(batch, later, level, *masks, clued, not others))
                    totals[level] += len(found[-1].start)
        return Found(*map(np.concatenate, zip(*found, strict=True)))

    def _levels(
        self, sources: NDArray[Any], ends: NDArray[Any], clued: bool, digits: int
    ) -> Iterator[tuple[Bits, Bits, Bits]]:
        """At 1, 2, 3... steps: the ties, and what the book's and its common words reach as soon."""
        lanes = np.arange(len(sources), dtype=np.uint64)
        seen = np.zeros((len(self.words), -(-len(sources) // 64)), np.uint64)
        seen[sources, lanes // 64] = np.uint64(1) << lanes % 64
        ties = np.stack([seen, *[np.zeros_like(seen)] * digits])
        inside: list[Bits] = []
        while True:
            ties = self._whole.summed(ties) & ~seen
            if not (fresh := np.bitwise_or.reduce(ties)).any():
                return
            seen |= fresh
            inside = [
                fresh & (edges.summed(inside[at][None])[0] if inside else edges.mask)
                for at, edges in enumerate(self._familiar(clued))
            ]
            yield ties.take(ends, axis=1), inside[0][ends], inside[1][ends]

    def _listed(
        self, sources: NDArray[Any], ends: NDArray[Any], level: int,
        ties: Bits, fair: Bits, common: Bits, clued: bool, both_are_picked: bool,
    ) -> Found:  # fmt: skip
        def spread(bits: Bits) -> NDArray[np.bool_]:
            return np.unpackbits(bits.view(np.uint8), bitorder="little").view(np.bool_)

        cells = np.flatnonzero(spread(fair)).astype(np.int32)
        row, lane = np.divmod(cells, np.int32(64 * fair.shape[1]))
        later = np.flatnonzero(row > lane)
        cells, end, start = cells[later], ends[row[later]], sources[lane[later]]
        count = np.full(len(cells), len(ties) == 1, np.int64)
        for digit, bits in enumerate(ties if len(ties) > 1 else ()):
            count |= spread(bits)[cells].astype(np.int64) << digit
        is_common = spread(common)[cells]
        if both_are_picked:
            is_common &= self._familiar(clued)[1].holds[start]
        count = np.minimum(count, 1 << len(ties) - 1)
        return Found(start, end, np.full(len(cells), level, np.int16), count, is_common)

    def _edges_among_rungs(self, clued: bool) -> list["_Edges"]:
        rungs = [word for n in self.lengths.numbers for word in self._lexicon.rungs(n, clued)]
        common = [word for word in rungs if self._lexicon.rarity(word) <= COMMON]
        edges = []
        for words in (rungs, common):
            holds = np.zeros(len(self.words), np.bool_)
            holds[[self.place[word] for word in words]] = True
            edges.append(_Edges(self._graph, holds))
        return edges


class _Edges:
    """The steps among some words: every word's first neighbour, then every second, and so on."""

    def __init__(self, graph: Adjacency, holds: NDArray[np.bool_]) -> None:
        self.holds, self.mask = holds, (holds * ~np.uint64(0))[:, None]
        kept = holds[graph.sources] & holds[graph.targets]
        degrees = np.bincount(graph.sources[kept], minlength=graph.size)
        self._words = np.argsort(-degrees, kind="stable")[: np.count_nonzero(degrees)]
        firsts, targets = (np.cumsum(degrees) - degrees)[self._words], graph.targets[kept]
        with_more = np.cumsum(np.bincount(degrees)[:0:-1])[::-1]
        self._rounds = [targets[firsts[:count] + nth] for nth, count in enumerate(with_more)]

    def summed(self, counts: Bits) -> Bits:
        """The sum over each word's neighbours, a binary digit to a plane. The top plane sticks."""
        sums = np.zeros((len(counts), len(self._words), counts.shape[2]), np.uint64)
        for neighbours in self._rounds:
            total, more = sums[:, : len(neighbours)], counts.take(neighbours, axis=1)
            carry: Any = np.uint64(0)
            for digit, other in zip(total[:-1], more, strict=False):
                odd = digit ^ other
                digit[:], carry = odd ^ carry, digit & other | odd & carry
            total[-1] |= more[-1] | carry if len(counts) > 1 else more[-1]
        result = np.zeros_like(counts)
        result[:, self._words] = sums
        return result


def _reach(lexicon: Lexicon, ends: Span) -> Span:
    def widened(letters: int) -> Span:
        return Span(max(LENGTHS[0], ends.least - letters), min(LENGTHS[-1], ends.most + letters))

    letters = 1
    while letters < len(LENGTHS):
        words = sum(len(lexicon.dictionary.words(n)) for n in widened(letters).numbers)
        if 2 * words > _ENOUGH_WORDS:
            break
        letters += 1
    return widened(letters)
