"""The shipped extract of SCOWL, and the three dictionaries cut from it.

A SCOWL size says how large a dictionary must be to hold a word: 10 is the commonest thousands,
60 a spelling checker, 80 a word-game list.
"""

from functools import cache
from typing import NamedTuple

from ladderpress.locations import shipped
from ladderpress.words.filters import removed_words
from ladderpress.words.spelling import LENGTHS

CREDIT = "Word list derived from SCOWL, copyright 2000-2018 Kevin Atkinson and others."
AMERICAN, BRITISH, ANY_SPELLING = 1, 2, 3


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


# Cached here, since a cache would keep sizes(4) apart from sizes(4, ANY_SPELLING).
@cache
def _read_sizes(length: int, spelling: int) -> dict[str, int]:
    if length not in LENGTHS:
        return {}
    cells = shipped("wordlists", "scowl", f"{length}.tsv").read_text(encoding="utf-8").split()
    rows = zip(cells[::4], cells[spelling::4], strict=True)
    return {word: int(size) for word, size in rows if size != "-"}


def words_of(cut: Cut, length: int) -> list[str]:
    removed = removed_words()
    found = sizes(length, cut.spelling).items()
    return [word for word, size in found if size <= cut.size and word not in removed]
