"""The shipped themes, and the pairs that have a caption.

>>> christmas = theme_named("christmas")
>>> christmas.ranks["holly"], "tape" in christmas.ends, christmas.captions["elf", "cake"]
(1, False, 'Have an ELF ice the CAKE')
"""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ladderpress.base.errors import LadderError, did_you_mean, listed
from ladderpress.base.locations import shipped, shipped_lines
from ladderpress.words.filters import ON_REQUEST
from ladderpress.words.regions import is_foreign

Captions = Mapping[tuple[str, str], str]  # by each pair's ends, in their natural direction

# A word's rank: it says the theme by itself, or belongs to it, or only fits in.
STRONG, WEAK = 1, 3
_FEASTS = ("christmas", "easter", "halloween")  # whose captions are out of season in other books


class Theme(NamedTuple):
    """`clues` and `captions` take its words in the theme's sense."""

    ranks: Mapping[str, int]
    clues: Mapping[str, str]
    captions: Captions

    @property
    def ends(self) -> list[str]:
        return [word for word, rank in self.ranks.items() if rank < WEAK]

    def strong(self, spelling: str) -> list[str]:
        """Those that a book in this spelling may print unasked."""
        words = (word for word, rank in self.ranks.items() if rank == STRONG)
        return [w for w in words if not (is_foreign(w, spelling) or w in ON_REQUEST.words)]


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in shipped("wordlists", "themes").glob("*.tsv")))


@cache
def theme_named(name: str) -> Theme:
    if (theme := name.strip().lower()) not in (names := theme_names()):
        raise LadderError(
            f"There is no theme '{name[:40]}'.{did_you_mean(name, names)} "
            f"Use {listed([*names, 'a file of your own words'])}."
        )
    rows = _rows("themes", f"{theme}.tsv")
    return Theme(
        {word: int(rank) for word, rank, *_ in rows},
        {row[0]: row[2] for row in rows if any(row[2:])},
        {(start, end): text for start, end, text in _rows("themes", "captions", f"{theme}.tsv")},
    )


def theme_words(name: str) -> tuple[str, ...]:
    return tuple(theme_named(name).ranks)


@cache
def related_pairs() -> Captions:
    """Those that suit any book."""
    captions = {(start, end): text for start, end, text in _rows("related.tsv")}
    for name in (name for name in theme_names() if name not in _FEASTS):
        for (start, end), text in theme_named(name).captions.items():
            if (end, start) not in captions:
                captions.setdefault((start, end), text)
    return captions


@cache
def holiday_captions() -> Mapping[str, Captions]:
    captions = defaultdict[str, dict[tuple[str, str], str]](dict)
    for holiday, start, end, text in _rows("holidays.tsv"):
        captions[holiday][start, end] = text
    return dict(captions)


def is_stock_caption(text: str) -> bool:
    """Whether some release shipped it. Any other caption in a saved book is the user's."""
    return _checksum(text) in _stock_captions()


@cache
def _stock_captions() -> frozenset[str]:
    themed = (theme_named(name).captions for name in theme_names())
    banks = related_pairs(), *themed, *holiday_captions().values()
    withdrawn = " ".join(shipped_lines("clues", "withdrawn-captions.txt")).split()
    return frozenset([*withdrawn, *(_checksum(text) for bank in banks for text in bank.values())])


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _rows(*parts: str) -> list[list[str]]:
    return [line.split("\t") for line in shipped_lines(*parts)]
