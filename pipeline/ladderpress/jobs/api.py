"""The public functions: plain arguments in, results out, and LadderError for bad input.

`dictionary` is a name or the path of a word list, as `--dictionary` takes it. `moves` is
"change,add-drop" or a list of moves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ladderpress.base.locations import optional_path
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import SEARCHED_MOVES, Rules
from ladderpress.settings.span import word_lengths
from ladderpress.solver import check as checking
from ladderpress.solver import fill as filling
from ladderpress.solver import moves as moving
from ladderpress.solver import solve as solving
from ladderpress.words.catalogue import DEFAULT_DICTIONARY, open_dictionary
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import vocabulary_named, words_at

if TYPE_CHECKING:
    from ladderpress.tables.build import Tables


def solve(
    start: str,
    end: str,
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    vocabulary: str | None = None,
    any_start: bool = False,
    moves: str | Iterable[str] | None = None,
) -> solving.Solution:
    """The shortest ladders from `start` to `end`."""
    familiar = vocabulary_named(vocabulary) if vocabulary else None
    return solving.solve(
        start, end, open_dictionary(dictionary), familiar, any_start, _rules(moves)
    )


def moves(
    word: str,
    target: str | None = None,
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    any_start: bool = False,
    moves: str | Iterable[str] | None = None,
) -> moving.Moves:
    """A word's neighbours, and what each costs on the way to `target`."""
    return moving.moves(word, target, open_dictionary(dictionary), any_start, _rules(moves))


def check(
    ladder: Sequence[str],
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    any_start: bool = False,
    moves: str | Iterable[str] | None = None,
) -> checking.Marking:
    """Whether a ladder is legal, and how it compares with the shortest."""
    return checking.check(_words(ladder), open_dictionary(dictionary), any_start, _rules(moves))


def fill(
    rungs: Sequence[str],
    *,
    dictionary: str | Path = DEFAULT_DICTIONARY,
    any_start: bool = False,
    limit: int | None = 20,
    budget: int = filling.DEFAULT_BUDGET,
    moves: str | Iterable[str] | None = None,
) -> filling.Filling:
    """The ladders that fit a grid in which _ is an unknown letter. At most `limit` are listed."""
    words = open_dictionary(dictionary)
    found, ladders = filling.fill(_words(rungs), words, any_start, limit, budget, _rules(moves))
    return replace(found, ladders=list(ladders))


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
    moves: str | Iterable[str] | None = None,
) -> list["Tables"]:
    """The Parquet tables of each length that has words, in the cache or in `out`.

    With other moves than the default, one mixed pair of tables holds all the lengths.
    """
    from ladderpress.tables.build import build_tables

    asked = lengths if isinstance(lengths, int | str) else ",".join(map(str, lengths))
    words, reporter = open_dictionary(dictionary), Reporter()
    present = words.lengths_among(word_lengths(asked, "lengths"), reporter)
    return build_tables(words, present, reporter, optional_path(out), _rules(moves))


def _rules(moves: str | Iterable[str] | None) -> Rules:
    return Rules.of(moves, SEARCHED_MOVES)


def _words(given: Sequence[str]) -> Sequence[str]:
    return given.split() if isinstance(given, str) else given
