"""The pairs that a section could use, as arrays: from the tables, or from one fixed word."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ladderpress.graph.arrays import letter_codes
from ladderpress.locations import shipped
from ladderpress.progress import Reporter
from ladderpress.puzzles.chance import draw
from ladderpress.puzzles.grading import may_reach
from ladderpress.puzzles.history import Pair
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.settings.request import Request
from ladderpress.settings.span import Span
from ladderpress.tables.fair import fair_pairs
from ladderpress.words.vocabulary import Vocabulary

MOST_TIES = 2**63 - 1
# Past this many, a seeded sample stands for the rest, so that memory stays small.
_MOST_CANDIDATES = 4_000_000
_SAMPLE_PRIME = 1_000_003
_USUAL_DETOUR_EXTRA = 2


@dataclass(frozen=True)
class Candidates:
    """Pairs of one length. `start` and `end` are places in `words`; `steps` is as printed.

    Unless `directed`, a pair may be printed either way round.
    """

    words: tuple[str, ...]
    places: Mapping[str, int]
    start: NDArray[Any]
    end: NDArray[Any]
    shortest: NDArray[Any]
    steps: NDArray[Any]
    ties: NDArray[Any]
    common: NDArray[np.bool_]
    directed: bool = False

    def __len__(self) -> int:
        return len(self.start)

    def where(self, rows: NDArray[Any]) -> "Candidates":
        columns = ("start", "end", "shortest", "steps", "ties", "common")
        return replace(self, **{name: getattr(self, name)[rows] for name in columns})

    def among(self, pairs: Iterable[Pair]) -> NDArray[np.bool_]:
        """Which rows are one of `pairs`, in either direction."""
        place = self.places
        known = [(place[a], place[b]) for a, b in pairs if a in place and b in place]
        keys = [key for a, b in known for key in (a << 32 | b, b << 32 | a)]
        rows = pl.Series(self.start.astype(np.int64) << 32 | self.end)
        return rows.is_in(keys).to_numpy()


class Tables:
    """One book's queries. Each table is opened, and so checked, only once."""

    def __init__(self, lexicon: Lexicon, seed: int, reporter: Reporter) -> None:
        self._lexicon, self._seed, self._reporter = lexicon, seed, reporter
        self._fair = cache(self._open)

    def count(self, request: Request, length: int, steps: Span, vocabulary: Vocabulary) -> int:
        query = self._fair(length, vocabulary).filter(_wanted(request, steps))
        return int(query.select(pl.len()).collect().item())

    def candidates(self, request: Request, length: int, steps: Span) -> Candidates:
        vocabulary = self._lexicon.vocabulary
        query = self._fair(length, vocabulary).filter(_wanted(request, steps))
        if vocabulary == "full":
            stride = 1 + self.count(request, length, steps, vocabulary) // _MOST_CANDIDATES
            mixed = pl.col("start").cast(pl.Int64) * _SAMPLE_PRIME + pl.col("end")
            query = query.filter(mixed % stride == draw(self._seed) % stride)
        return _candidates(query.collect(), self._lexicon, length, request, steps)

    def _open(self, length: int, vocabulary: Vocabulary) -> pl.LazyFrame:
        pairs = fair_pairs(self._lexicon.dictionary, vocabulary, length, self._reporter)
        # A vocabulary's table is small enough to read once for all the sections.
        return pairs if vocabulary == "full" else pairs.collect().lazy()


def around(word: str, lexicon: Lexicon, request: Request, steps: Span) -> Candidates:
    """The fair pairs that end at one word, which need not be in the vocabulary."""
    length = len(word)
    place = lexicon.dictionary.places(length)
    measured = lexicon.dictionary.graph(length).steps_and_ties(word)
    familiar = lexicon.rung_graph(length, False)
    in_common = lexicon.common_graph(length).distances(word)
    rows = [
        (
            place[other],
            place[word],
            far,
            min(measured[other][1], MOST_TIES),
            in_common.get(other) == far,
        )
        for other, far in familiar.distances(word).items()
        if far == measured[other][0]
    ]
    schema = {"start": int, "end": int, "steps": int, "ties": int, "common": bool}
    frame = pl.DataFrame(rows, schema, orient="row").filter(_wanted(request, steps))
    return replace(_candidates(frame, lexicon, length, request, steps), directed=True)


def printed_steps(shortest: Any, request: Request, steps: Span) -> Any:
    if request.kind != "detour":
        return shortest
    return np.clip(shortest + _USUAL_DETOUR_EXTRA, steps.least, steps.most)


@cache
def related_pairs() -> frozenset[Pair]:
    """Pairs with a link that a solver sees, such as COLD and WARM, in their natural direction."""
    lines = shipped("wordlists", "related.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.partition("#")[0].split() for line in lines)
    return frozenset((row[0], row[1]) for row in rows if row)


def _wanted(request: Request, steps: Span) -> pl.Expr:
    least_ties = max(request.ties.least, 2 if request.kind == "givens" else 1)
    ties = pl.col("ties") >= min(least_ties, MOST_TIES)
    if request.ties.most < MOST_TIES:
        ties &= pl.col("ties") <= request.ties.most
    return pl.col("steps").is_between(*request.shortest(steps)) & ties


def _candidates(
    frame: pl.DataFrame, lexicon: Lexicon, length: int, request: Request, steps: Span
) -> Candidates:
    words = lexicon.dictionary.words(length)
    start, end, shortest, ties, common = (
        frame[name].to_numpy() for name in ("start", "end", "steps", "ties", "common")
    )
    places, printed = lexicon.dictionary.places(length), printed_steps(shortest, request, steps)
    found = Candidates(words, places, start, end, shortest, printed, ties, common)
    if lexicon.banned:
        allowed = np.array([word not in lexicon.banned for word in words], np.bool_)
        found = found.where(allowed[found.start] & allowed[found.end])
    if request.grade:
        letters = letter_codes(words)
        away = found.shortest - (letters[found.start] != letters[found.end]).sum(axis=1)
        graded = may_reach(
            request.grade, found.steps, away, found.ties, request.kind, request.jumbled
        )
        found = found.where(graded)
    return found
