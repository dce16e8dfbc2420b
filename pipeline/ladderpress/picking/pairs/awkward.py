"""Pairs of harmless words that read badly together, such as GIRL and SALE."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.locations import shipped


def are_awkward(
    places: Mapping[str, int], start: NDArray[Any], end: NDArray[Any]
) -> NDArray[np.bool_]:
    """`start` and `end` are places of words.

    >>> are_awkward({"dad": 0, "hot": 1, "ice": 2}, np.array([0, 1, 1]), np.array([1, 0, 2]))
    array([ True,  True, False])
    """
    # A bit for each group, so that two words clash where their bits meet.
    above, below = sides = np.zeros((2, len(places)), np.min_scalar_type(1 << len(_groups())))
    for number, group in enumerate(_groups()):
        for side, words in zip(sides, group, strict=True):
            side[[places[word] for word in words if word in places]] |= 1 << number
    clashes: NDArray[Any] = above.take(start) & below.take(end)
    clashes |= above.take(end) & below.take(start)
    return clashes.astype(np.bool_)


@cache
def _groups() -> list[list[list[str]]]:
    groups = []
    for paragraph in shipped("wordlists", "awkward.txt").read_text(encoding="utf-8").split("\n\n"):
        if text := " ".join(line.partition("#")[0] for line in paragraph.splitlines()).strip():
            sides = (side.split() for side in text.split(" with "))
            groups.append([[word + s for word in side for s in ("", "s")] for side in sides])
    return groups
