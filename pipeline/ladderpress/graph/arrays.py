"""The word graph as flat arrays, for the compiled kernels. Word i is `words[i]`.

>>> adjacency = adjacency_of(["cat", "cog", "cot", "emu"])
>>> adjacency.degrees.tolist(), adjacency.components.tolist()
([1, 1, 2, 0], [0, 0, 0, 1])
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ladderpress.errors import LadderError

Indices = NDArray[np.uint32]
MOST_EDGES = 50_000_000
# For all pairs at once. It keeps every group under 65,536 words, so that steps fit in 16 bits.
MOST_PAIRS = 2_000_000_000


@dataclass(frozen=True)
class Adjacency:
    """The neighbours of word i are `targets[offsets[i]:offsets[i + 1]]`, in rising order."""

    offsets: Indices
    targets: Indices

    @property
    def size(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def degrees(self) -> Indices:
        return np.diff(self.offsets)

    @cached_property
    def sources(self) -> Indices:
        """The word that each entry of `targets` is a neighbour of."""
        return np.repeat(np.arange(self.size, dtype=np.uint32), self.degrees)

    @cached_property
    def components(self) -> Indices:
        """Each word's connected group. Groups are numbered from 0, largest first."""
        root = np.arange(self.size, dtype=np.uint32)
        while (root[self.sources] != root[self.targets]).any():
            np.minimum.at(root, root[self.sources], root[self.targets])
            while (root != root[root]).any():
                root = root[root]
        _, group, sizes = np.unique(root, return_inverse=True, return_counts=True)
        return np.argsort(np.argsort(-sizes, kind="stable")).astype(np.uint32)[group]

    @cached_property
    def component_sizes(self) -> NDArray[np.int64]:
        return np.bincount(self.components).astype(np.int64)

    @property
    def connected_pairs(self) -> int:
        return int((self.component_sizes * (self.component_sizes - 1) // 2).sum())

    def renumbered(self, order: Indices) -> "Adjacency":
        """The graph in which word i is this graph's word `order[i]`."""
        place = np.argsort(order)
        return _from_edges(self.size, place[self.sources], place[self.targets])


def letter_codes(words: Sequence[str]) -> Indices:
    """One row of code points for each word. The words have one length."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return codes.reshape(len(words), len(words[0]) if words else 0)


def adjacency_of(words: Sequence[str]) -> Adjacency:
    """Joins the words in each wildcard bucket, such as C_LD."""
    letters = letter_codes(words)
    firsts, seconds = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    edges = 0
    for place in range(letters.shape[1]):
        wild = letters.copy()
        wild[:, place] = 1
        buckets = wild.view(f"<U{letters.shape[1]}").ravel()
        order = np.argsort(buckets, kind="stable")
        bucket = np.cumsum(np.append(False, buckets[order[1:]] != buckets[order[:-1]]))
        sizes = np.bincount(bucket)
        edges += int((sizes * (sizes - 1) // 2).sum())
        if edges > MOST_EDGES:
            raise LadderError(
                f"The {letters.shape[1]}-letter words have over {MOST_EDGES:,} pairs of "
                "neighbours, which is the limit. Use a smaller list."
            )
        rows = np.arange(len(words))
        for gap in range(1, int(sizes.max())):
            rows = rows[rows + gap < len(words)]
            rows = rows[bucket[rows] == bucket[rows + gap]]
            firsts.append(order[rows])
            seconds.append(order[rows + gap])
    return _from_edges(
        len(words), np.concatenate(firsts + seconds), np.concatenate(seconds + firsts)
    )


def _from_edges(size: int, sources: NDArray[np.intp], targets: NDArray[np.intp]) -> Adjacency:
    edges = np.sort(sources.astype(np.int64) << 32 | targets)
    offsets = np.append(0, np.cumsum(np.bincount(sources, minlength=size)))
    return Adjacency(offsets.astype(np.uint32), (edges & 0xFFFFFFFF).astype(np.uint32))
