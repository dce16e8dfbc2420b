"""The public functions: plain arguments in, results out, and LadderError for bad input.

`dictionary` is a name or the path of a word list, as `--dictionary` takes it.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ladderpress.progress import Reporter
from ladderpress.settings.span import word_lengths
from ladderpress.solver import check as checking
from ladderpress.solver import fill as filling
from ladderpress.solver import moves as moving
from ladderpress.solver import solve as solving
from ladderpress.words.catalogue import DEFAULT_DICTIONARY, open_dictionary
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import vocabulary_named, words_at

if TYPE_CHECKING:
    from ladderpress.books import Book
    from ladderpress.settings.overrides import Overrides
    from ladderpress.tables.build import Tables


def solve(
    start: str,
    end: str,
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    vocabulary: str | None = None,
    any_start: bool = False,
) -> solving.Solution:
    """The shortest ladders from `start` to `end`."""
    familiar = vocabulary_named(vocabulary) if vocabulary else None
    return solving.solve(start, end, open_dictionary(dictionary), familiar, any_start)


def moves(
    word: str,
    target: str | None = None,
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    any_start: bool = False,
) -> moving.Moves:
    """A word's neighbours, and what each costs on the way to `target`."""
    return moving.moves(word, target, open_dictionary(dictionary), any_start)


def check(
    ladder: Sequence[str], *, dictionary: str | Path = DEFAULT_DICTIONARY, any_start: bool = False
) -> checking.Marking:
    """Whether a ladder is legal, and how it compares with the shortest."""
    return checking.check(_words(ladder), open_dictionary(dictionary), any_start)


def fill(
    rungs: Sequence[str],
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    any_start: bool = False,
    limit: int | None = 20,
    budget: int = filling.DEFAULT_BUDGET,
) -> filling.Filling:
    """The ladders that fit a grid in which _ is an unknown letter. At most `limit` are listed."""
    return filling.fill(_words(rungs), open_dictionary(dictionary), any_start, limit, budget)


def list_words(
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    vocabulary: str | None = None,
    length: int | None = None,
) -> list[str]:
    """The words of a dictionary, or of a vocabulary in it, by length and then alphabet."""
    words = open_dictionary(dictionary)
    lengths = LENGTHS if length is None else word_lengths(length, "length")
    return words_at(lengths, words, None if vocabulary is None else vocabulary_named(vocabulary))


def build_tables(
    lengths: int | str | Iterable[int] = "3-5",
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    out: str | Path | None = None,
) -> list["Tables"]:
    """The Parquet tables of each length that has words, in the cache or in `out`."""
    from ladderpress.tables.build import build_tables

    asked = lengths if isinstance(lengths, int | str) else ",".join(map(str, lengths))
    words, reporter = open_dictionary(dictionary), Reporter()
    present = words.lengths_among(word_lengths(asked, "lengths"), reporter)
    return build_tables(words, present, reporter, _path(out))


def make_book(
    config: str | Path | None = None,
    *,
    out: str | Path | None = None,
    overrides: "Overrides | None" = None,
    repick: bool = False,
) -> "Book":
    """Picks and prints a book, as `ladder book` does."""
    from ladderpress.books import make_book

    return make_book(config, _path(out), overrides, Reporter(), repick=repick)


def pick_puzzles(
    config: str | Path | None = None,
    *,
    out: str | Path | None = None,
    overrides: "Overrides | None" = None,
    repick: bool = False,
) -> "Book":
    """Writes `puzzles.json` alone, as `ladder pick` does."""
    from ladderpress.books import make_book

    return make_book(config, _path(out), overrides, Reporter(), repick=repick, printed=False)


def render_book(
    puzzles: str | Path, *, out: str | Path | None = None, paper: str | None = None
) -> "Book":
    """Prints a saved book again, on the `paper` size if one is named."""
    from ladderpress.books import render_book
    from ladderpress.settings.overrides import Overrides

    return render_book(Path(puzzles), _path(out), Overrides(paper=paper), Reporter())


def verify_book(puzzles: str | Path) -> list[str]:
    """A sentence for each fault in a saved book. Empty if every key is proved."""
    from ladderpress.books import verify_book

    return verify_book(Path(puzzles), None, Reporter())[1]


def _path(given: str | Path | None) -> Path | None:
    return None if given is None else Path(given)


def _words(given: Sequence[str]) -> Sequence[str]:
    return given.split() if isinstance(given, str) else given
