"""A book's table: the fair pairs among its end words, measured in the whole dictionary.

A pair is fair when one of its shortest ladders passes through the book's words alone, and `common`
when one passes through the commoner of them alone.

>>> from ladderpress.graph.rules import CHANGE
>>> pets = Dictionary.of("pets", ["cat", "cot", "cog", "dog", "dot"])
>>> fair = FairPairs(pets, CHANGE, [3], [frozenset(["cot", "dot"])], [frozenset()], Reporter())
>>> pl.read_parquet(fair.table(["cat", "dog"], 2, range(2, 9))).rows()
[('cat', 'dog', 3, 2, False)]
"""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ladderpress.base.progress import Reporter
from ladderpress.graph.arrays import Adjacency, adjacency_of
from ladderpress.graph.rules import Rules
from ladderpress.tables.cache import book_table
from ladderpress.tables.parquet import PAIRS
from ladderpress.words.dictionary import Dictionary, hash_of

_FAIR, _COMMON = 1, 2
_PAIRS_AT_ONCE = 16_000_000
# Past this many pairs at one step count, the starts searched so far stand for the rest.
_ENOUGH_PAIRS = 400_000


@dataclass(frozen=True)
class FairPairs:
    """`lengths` are all that a ladder may pass through. Each has `rungs`, and some are `common`."""

    dictionary: Dictionary
    rules: Rules
    lengths: Sequence[int]
    rungs: Sequence[frozenset[str]]
    common: Sequence[frozenset[str]]
    reporter: Reporter

    def table(self, ends: Sequence[str], starts: int, steps: range) -> bytes:
        """Parquet, from each of the first `starts` of `ends` to the later ones. It may be cached.

        `start` and `end` are an Enum of `ends`. `ties` stops counting at 2**64 - 1.
        """
        key = hash_of([self._key, str(starts), str(steps), *ends])
        return book_table(key, self.dictionary, partial(self._parquet, ends, starts, steps))

    @cached_property
    def _key(self) -> str:
        return hash_of([*self.rules.moves, self._reach.hash, self._marks.tobytes().decode()])

    @cached_property
    def _reach(self) -> "_Reach":
        return _reach_of(self.dictionary, tuple(self.lengths), self.rules)

    @cached_property
    def _marks(self) -> NDArray[np.uint8]:
        marks = map(partial(_marks_of, self.dictionary), self.lengths, self.rungs, self.common)
        return np.concatenate(list(marks))

    def _parquet(self, ends: Sequence[str], starts: int, steps: range) -> bytes:
        names = pl.Series(ends, dtype=pl.Enum(ends))
        schema = {**PAIRS, "start": names.dtype, "end": names.dtype, "common": pl.Boolean()}
        frames = [pl.DataFrame(schema=schema)]
        for start, end, *measures in self._rows(ends, starts, steps):
            columns = names[start], names[end], *map(pl.Series, measures)
            frames.append(pl.DataFrame(dict(zip(schema, columns, strict=True)), schema))
        pl.concat(frames).write_parquet(file := io.BytesIO(), compression_level=1, statistics=False)
        return file.getvalue()

    def _rows(self, ends: Sequence[str], starts: int, steps: range) -> Iterator[list[np.ndarray]]:
        from ladderpress.graph.all_pairs.batches import all_pairs

        places = np.array([self._reach.place[word] for word in ends], np.uint32)
        linked = np.flatnonzero(self._reach.graph.degrees[places])
        starts, totals = int(np.searchsorted(linked, starts)), Counter[int]()
        at_once = _PAIRS_AT_ONCE // (len(linked) + 1) + 1
        with self.reporter.task("Measuring pairs, for this and later books", starts) as advance:
            for first in range(0, starts, at_once):
                if not (wanted := [n for n in steps if totals[n] < _ENOUGH_PAIRS]):
                    return
                later, count = linked[first:], min(at_once, starts - first)
                for start, end, apart, ties, marks in all_pairs(
                    self._reach.graph,
                    places[later],
                    self.reporter,
                    starts=count,
                    marks=self._marks,
                    most_steps=max(wanted),
                ):
                    rows = np.flatnonzero(marks & _FAIR)
                    rows = rows[np.isin(apart[rows], wanted)]
                    totals.update(dict(enumerate(np.bincount(apart[rows]).tolist())))
                    common = marks[rows] & _COMMON > 0
                    yield [later[start[rows]], later[end[rows]], apart[rows], ties[rows], common]
                    advance(0)
                advance(count)


@lru_cache(maxsize=64)
def _marks_of(
    dictionary: Dictionary, length: int, rungs: frozenset[str], common: frozenset[str]
) -> NDArray[np.uint8]:
    words = dictionary.words(length)
    fair, usual = (np.fromiter(map(each.__contains__, words), np.uint8) for each in (rungs, common))
    return fair * np.uint8(_FAIR) | usual * np.uint8(_COMMON)


class _Reach:
    """The words that ladders may pass through. A series' volumes, and a book's kinds, share it."""

    def __init__(self, dictionary: Dictionary, lengths: tuple[int, ...], rules: Rules) -> None:
        self.words = [word for length in lengths for word in dictionary.words(length)]
        self.hash, self._rules = hash_of(self.words), rules

    @cached_property
    def graph(self) -> Adjacency:
        return adjacency_of(self.words, self._rules)

    @cached_property
    def place(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}


_reach_of = lru_cache(maxsize=8)(_Reach)
