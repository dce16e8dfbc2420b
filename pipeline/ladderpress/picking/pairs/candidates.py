"""The pairs that a section could use, as arrays. `finder` takes them from the book's tables."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.picking.history import Pair
from ladderpress.picking.lexicon import Lexicon
from ladderpress.words.vocabulary import COMMON

_SIEVE = 1024


class EndWords:
    """Words that a book may print, numbered by length and then alphabet."""

    def __init__(self, lexicon: Lexicon, words: Iterable[str]) -> None:
        self.words = sorted(sorted(words), key=len)
        self.place = {word: place for place, word in enumerate(self.words)}
        self.lengths = np.array(list(map(len, self.words)), np.uint16)
        self.lively = np.array(list(map(lexicon.is_lively, self.words)), np.bool_)
        self.common = np.array([lexicon.rarity(word) <= COMMON for word in self.words], np.bool_)


@dataclass(frozen=True)
class Candidates:
    """`start` and `end` are places in `ends`, and `steps` is as printed.

    Unless `directed`, a pair may be printed either way round. A `tied` one needs given letters.
    """

    ends: EndWords
    start: NDArray[Any]
    end: NDArray[Any]
    shortest: NDArray[Any]
    steps: NDArray[Any]
    common: NDArray[np.bool_]
    lively: NDArray[np.bool_]
    tied: NDArray[np.bool_]
    directed: bool

    def __len__(self) -> int:
        return len(self.start)

    def where(self, rows: NDArray[Any]) -> "Candidates":
        columns = ("start", "end", "shortest", "steps", "common", "lively", "tied")
        return replace(self, **{name: getattr(self, name)[rows] for name in columns})

    def among(self, pairs: Iterable[Pair]) -> NDArray[np.bool_]:
        """Which rows are one of `pairs`, in either direction."""
        place = self.ends.place
        known = [(place[a], place[b]) for a, b in pairs if a in place and b in place]
        keys = np.array([key for a, b in known for key in (a << 32 | b, b << 32 | a)], np.int64)
        keys.sort()
        # A small table of bits rules out nearly every row, before any is looked up.
        near = np.zeros(_SIEVE * _SIEVE, np.bool_)
        near[(keys >> 32) % _SIEVE * _SIEVE + keys % _SIEVE] = True
        held: NDArray[np.bool_] = near[(self.start & _SIEVE - 1) * _SIEVE + (self.end & _SIEVE - 1)]
        rows = np.flatnonzero(held)
        sought = self.start[rows].astype(np.int64) << 32 | self.end[rows]
        held[rows] = keys.take(keys.searchsorted(sought), mode="clip") == sought
        return held
