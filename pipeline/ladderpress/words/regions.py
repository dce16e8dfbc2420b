"""Words that belong to American or to British English alone.

>>> is_foreign("tyre", "us"), is_foreign("dime", "uk"), is_foreign("cold", "uk")
(True, True, False)
"""

from functools import cache

from ladderpress.base.locations import shipped_lines
from ladderpress.words import scowl

# The dictionaries that have one spelling of their own.
SPELLING_OF = {"standard": "us", "british": "uk"}
# The other country's spelling is an ordinary word there, and here is far rarer or absent.
_ORDINARY, _FAR_RARER = 60, 30


def is_foreign(word: str, spelling: str) -> bool:
    """Whether a book in this spelling would be printing the other country's word."""
    return word in foreign_words(spelling, len(word))


@cache
def foreign_words(spelling: str, length: int) -> frozenset[str]:
    sizes = scowl.sizes_that_differ(length)
    spelt = (
        word
        for word, (ours, theirs) in (
            (w, both[:: 1 if spelling == "us" else -1]) for w, both in sizes
        )
        if theirs and theirs <= _ORDINARY and (not ours or ours - theirs >= _FAR_RARER)
    )
    rows = map(str.split, shipped_lines("regional.txt"))
    return frozenset(spelt).union(*(words for country, *words in rows if country != spelling))
