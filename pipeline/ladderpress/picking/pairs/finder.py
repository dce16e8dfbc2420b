"""Picks a section's candidates from the book's tables, by their steps and ties."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import chain, compress
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ladderpress.base.progress import Reporter
from ladderpress.base.seeding import word_draws
from ladderpress.graph.arrays import letter_codes
from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.kinds import KINDS, kind_of
from ladderpress.picking.grading import may_reach
from ladderpress.picking.lexicon import Lexicon
from ladderpress.picking.pairs.candidates import Candidates, EndWords
from ladderpress.settings.request import Request
from ladderpress.settings.span import ANY_TIES, STEPS, Span
from ladderpress.tables.fair_pairs import FairPairs
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.themes import STRONG, related_pairs

_MOST_TIES = 2**64 - 1
_MOST_ENDS_AT_EVERY_STEP = 4096  # a table this small holds every step count, for any section
_PARTNER_LETTERS = 2  # how much longer or shorter than a fixed word its partner may be


class Finder:
    """No table depends on the seed, so books with the same words share them."""

    def __init__(self, lexicon: Lexicon, reporter: Reporter) -> None:
        self._lexicon, self._reporter = lexicon, reporter
        self._themed_ends = cache(partial(EndWords, lexicon))
        self._fair_pairs = cache(self._new_fair_pairs)

    def open(
        self, request: Request, lengths: Span | None, steps: Span, lively: bool = False
    ) -> Iterator[Candidates]:
        """`lively` ends alone are a third of the work, and usually all that is needed."""
        lexicon = self._lexicon
        spelt = set(map(lexicon.dictionary.spelt, request.theme_ends))
        theme = sorted(word for word in spelt if word in lexicon)
        sizes = [len(word) for word in theme] or [3]
        lengths = lengths or Span(min(sizes), max(sizes))
        spans = [Span(n, n) for n in lengths.numbers] if request.rules.keeps_length else [lengths]
        for span in spans:
            ends = [word for word in theme if span.holds(len(word))]
            if not request.theme:
                ends = _related_first(lexicon, span, lively)
            if len(ends) > 1:
                yield self._candidates(request, span, steps, ends, directed=False)

    def around(self, word: str, request: Request, steps: Span) -> Candidates:
        """The pairs that end at one word."""
        span = Span(len(word), len(word))
        span = span if request.rules.keeps_length else _widened(span, _PARTNER_LETTERS)
        others = [each for each in _end_words(self._lexicon, span).words if each != word]
        if request.theme and request.end:
            theme = set(map(self._lexicon.dictionary.spelt, request.theme_ends))
            others = [each for each in others if each in theme]
        if request.lengths and request.lengths.holds(len(word)):
            others = [each for each in others if request.lengths.holds(len(each))]
        return self._candidates(request, span, steps, [word, *others], directed=True)

    def _candidates(
        self, request: Request, lengths: Span, steps: Span, words: list[str], directed: bool
    ) -> Candidates:
        kind = kind_of(request)
        # A message is sought among all the words, as rungs. Otherwise a theme needs only its own.
        is_themed = request.theme and not (directed or request.message)
        ends = self._themed_ends(tuple(words)) if is_themed else _end_words(self._lexicon, lengths)
        shortest = kind.shortest(steps)
        ties = Span(max(request.ties.least, kind.least_ties), request.ties.most)
        table = self._table(request, lengths, shortest, words, 1 if directed else len(words))
        first, second, apart, common, tied = _fitting(table, shortest, ties, request.one_answer)
        places = np.array([ends.place[word] for word in words], np.int32)
        start, end = places.take(second), places.take(first)
        if not directed:
            start, end = np.minimum(start, end), np.maximum(start, end)
        common = common & ends.common.take(start) & (directed | ends.common.take(end))
        printed = kind.printed_steps(apart, steps)
        lively = _lively(request, ends, start, end, directed)
        found = Candidates(ends, start, end, apart, printed, common, lively, tied, directed)
        if not request.grade:
            return found
        away = None
        if request.rules == CHANGE:
            away = apart - sum(at.take(start) != at.take(end) for at in letter_codes(ends.words).T)
        help_ = np.where(
            tied & (request.kind == "classic"), KINDS["givens"].help, kind.help_in(request)
        )
        return found.where(may_reach(request.grade, printed, away, help_))

    def _table(
        self, request: Request, lengths: Span, steps: Span, ends: list[str], starts: int
    ) -> bytes:
        if not request.rules.keeps_length:
            # A ladder that grows by a letter needs another step to shrink again.
            lengths = _widened(lengths, steps.most // 2)
        elif starts <= _MOST_ENDS_AT_EVERY_STEP:
            steps = STEPS
        fair_pairs = self._fair_pairs(request.rules, lengths, kind_of(request).clued)
        return fair_pairs.table(ends, starts, steps.numbers)

    def _new_fair_pairs(self, rules: Rules, lengths: Span, clued: bool) -> FairPairs:
        lexicon = self._lexicon
        rungs = [lexicon.rungs(length, clued) for length in lengths.numbers]
        common = list(map(lexicon.common, rungs))
        return FairPairs(lexicon.dictionary, rules, lengths.numbers, rungs, common, self._reporter)


@lru_cache(maxsize=12)  # each volume, and each replacement, asks the same
def _fitting(table: bytes, steps: Span, ties: Span, one_answer: bool) -> list[NDArray[Any]]:
    """Ties are the dearest column to read, and most sections take any number."""
    least, most = (pl.lit(min(count, _MOST_TIES), pl.UInt64) for count in ties)
    rows = (
        pl.scan_parquet(table)
        .filter(
            pl.col("steps").is_between(*steps),
            ties == ANY_TIES or pl.col("ties").is_between(least, most),
        )
        .select(
            pl.col("start", "end").to_physical(),
            pl.col("steps").cast(pl.Int16),
            "common",
            pl.col("ties") > 1 if one_answer else pl.lit(False),
        )
    )
    return [column.to_numpy() for column in rows.collect()]


@lru_cache(maxsize=16)
def _end_words(lexicon: Lexicon, lengths: Span) -> EndWords:
    return EndWords(lexicon, chain(*map(lexicon.printable, lengths.numbers)))


@lru_cache(maxsize=16)
def _related_first(lexicon: Lexicon, lengths: Span, lively: bool) -> list[str]:
    """A huge table stops early, with the pairs of its first words."""
    ends = _end_words(lexicon, lengths)
    words = list(compress(ends.words, ends.lively)) if lively else ends.words
    related = set(chain.from_iterable(related_pairs()))
    drawn = (words[at] for at in np.argsort(word_draws(0, words), kind="stable").tolist())
    return sorted(drawn, key=lambda word: word not in related)


def _lively(
    request: Request, ends: EndWords, start: NDArray[Any], end: NDArray[Any], directed: bool
) -> NDArray[np.bool_]:
    """In a theme, one end says the theme. A fixed end is the user's choice, so it is never dull."""
    if not request.theme:
        return np.asarray(ends.lively.take(start) & (directed | ends.lively.take(end)))
    ranks = request.subject.ranks if request.subject else {}
    strong = np.array([ranks.get(word, STRONG) == STRONG for word in ends.words], np.bool_)
    return np.asarray(strong[start] | strong[end] & (not directed))


def _widened(lengths: Span, letters: int) -> Span:
    return Span(max(LENGTHS[0], lengths.least - letters), min(LENGTHS[-1], lengths.most + letters))
