"""The shipped extract of SCOWL, and the three dictionaries cut from it.

A SCOWL size says how large a dictionary must be to hold a word: 10 is the commonest thousands,
60 a spelling checker, 80 a word-game list.
"""

from collections.abc import Container
from functools import cache
from itertools import compress
from operator import ne
from typing import NamedTuple

from ladderpress.base.locations import shipped
from ladderpress.words.spelling import LENGTHS

CREDIT = "Word list derived from SCOWL, copyright 2000-2018 Kevin Atkinson and others."
AMERICAN, BRITISH, ANY_SPELLING = 1, 2, 3
_SIZES = {"-": 0} | {str(size): size for size in range(1, 100)}


class Cut(NamedTuple):
    spelling: int
    size: int
    description: str


CUTS = {
    "standard": Cut(AMERICAN, 60, "SCOWL size 60, American spelling"),
    "british": Cut(BRITISH, 60, "SCOWL size 60, British spelling"),
    "large": Cut(ANY_SPELLING, 80, "SCOWL size 80, American and British spellings"),
}


def sizes(length: int, spelling: int = ANY_SPELLING) -> dict[str, int]:
    """The least SCOWL size of each word, before any filter, in alphabetical order."""
    return _read_sizes(length, spelling)


def sizes_that_differ(length: int) -> list[tuple[str, tuple[int, int]]]:
    """Words with their American and British sizes, where 0 is for none."""
    words, (american, british, _) = _columns(length)
    differing = compress(range(len(words)), map(ne, american, british))
    return [(words[at], (american[at], british[at])) for at in differing]


@cache
def _columns(length: int) -> tuple[list[str], list[bytes]]:
    """The words, and their sizes in each spelling."""
    path = shipped("wordlists", "scowl", f"{length}.tsv")
    cells = path.read_text(encoding="utf-8").split() if length in LENGTHS else []
    return cells[::4], [bytes(map(_SIZES.__getitem__, cells[at::4])) for at in (1, 2, 3)]


# Cached here, since a cache would keep sizes(4) apart from sizes(4, ANY_SPELLING).
@cache
def _read_sizes(length: int, spelling: int) -> dict[str, int]:
    words, columns = _columns(length)
    column = columns[spelling - 1]
    return dict(compress(zip(words, column, strict=True), column))


def words_of(cut: Cut, removed: Container[str], length: int) -> list[str]:
    words, columns = _columns(length)
    found = zip(words, columns[cut.spelling - 1], strict=True)
    return [word for word, size in found if 0 < size <= cut.size and word not in removed]
