"""Surveys kept from one batch of questions to the next, a byte for each pair of words.

Threads need no lock. A row is read only in a later batch than the one that wrote it, and two
threads that write one row write the same bytes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.compiled import helper
from ladderpress.graph.blocks import Graph, Numbers
from ladderpress.graph.exact_dive import FAR, Survey, spread

_MOST_WORDS = 8192
_FARTHEST = 254
_LEAST_SHARE = 8  # a component under an eighth of the words is quicker to survey again


class Atlas(NamedTuple):
    rows: NDArray[np.uint8]  # by end word: each distance plus one, or 0 where there is no way
    ready: NDArray[np.uint8]

    def publish(self, ends: Numbers) -> None:
        """Call between batches."""
        if len(self.rows):
            self.ready[ends] = self.rows[ends, ends]


def new_atlas(words: int) -> Atlas:
    kept = words if words <= _MOST_WORDS else 0
    return Atlas(np.zeros((kept, kept), np.uint8), np.zeros(words, np.uint8))


@helper
def survey_all(graph: Graph, atlas: Atlas, survey: Survey, end: int, identity: Numbers) -> None:
    """Like `spread` over every word, but only the first word of `reached` is in its place."""
    distance, reached, _ = survey
    size = len(atlas.ready)
    if atlas.ready[end]:
        reached[0], total = end, 1
        for word in range(size):
            stored = atlas.rows[end, word]
            distance[word] = stored - 1 if stored else FAR
            reached[total] = word
            total += stored > 1
        survey.total[0] = total
        return
    spread(graph, survey, end, identity, size)
    total = survey.total[0]
    fits = len(atlas.rows) > 0 and distance[reached[total - 1]] <= _FARTHEST
    if fits and total * _LEAST_SHARE > size:
        for index in range(total):
            atlas.rows[end, reached[index]] = distance[reached[index]] + 1
