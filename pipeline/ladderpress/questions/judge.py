"""Questions as arrays in, reasons and ladders out. One question and a million take this path."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.progress import Advance, Reporter
from ladderpress.graph.exact.blocks import Numbers
from ladderpress.graph.exact.search import FOUND, MANY_TIES, UNDECIDED, ExactSearch, Findings
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.questions.terms import LARGEST_NUMBER, Reason, Rule, Terms, trimmed
from ladderpress.solver.familiarity import COST_BY_RARITY, UNFIT_COST, strangeness
from ladderpress.words.catalogue import open_dictionary
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.spelling import LENGTHS, could_be_word
from ladderpress.words.vocabulary import SELDOM_SEEN, UNFAMILIAR

REASONS = tuple(Reason)
# In place of a question's number:
NOT_ASKED, BLANK, UNREADABLE = -1, -2, -3

_WORDS_REMEMBERED = 50_000  # each batch of a long file has much the same
_CODE = {reason: code for code, reason in enumerate(REASONS)}
_COST_LIMITS = (COST_BY_RARITY[SELDOM_SEEN] + 1, COST_BY_RARITY[UNFAMILIAR] + 1, UNFIT_COST)


@dataclass
class Verdicts:
    """One entry for each question. `shortest` and `ties` are -1 where they have no value."""

    reasons: NDArray[np.uint8]  # places in REASONS
    shortest: Numbers
    ties: Numbers
    huge_ties: dict[int, int] = field(default_factory=dict)  # by row, where `ties` is too narrow
    # Lines of text, and the row that each proves or -1.
    ladders: list[tuple[Numbers, bytes]] = field(default_factory=list)


class Judge:
    def __init__(self, dictionary: Dictionary, terms: Terms, may_compile: bool = True) -> None:
        self.dictionary = dictionary
        self.terms = terms
        self.any_style = False
        self._reporter, self._may_compile = Reporter(), may_compile
        self.spelt = lru_cache(_WORDS_REMEMBERED)(lambda cell: dictionary.spelt(trimmed(cell)))
        self._is_word = lru_cache(_WORDS_REMEMBERED)(dictionary.__contains__)
        self._searches: dict[int, ExactSearch] = {}
        self._numbering: dict[int, dict[str, int]] = {}

    def under(self, terms: Terms, reporter: Reporter | None = None) -> "Judge":
        """A judge with other terms but the same moves, who shares the graphs built so far."""
        other = copy(self)
        other.terms, other._reporter = terms, reporter or self._reporter
        return other

    def verdicts(
        self,
        words: Sequence[str],
        starts: Numbers,
        ends: Numbers,
        numbers: Numbers,
        advance: Advance = lambda amount: None,
    ) -> Verdicts:
        """`starts` and `ends` are places in `words`, which are spelt the dictionary's way."""
        lengths = np.fromiter(map(len, words), np.int64)
        reasons = self._faults(words, lengths, starts, ends, numbers)
        verdicts = Verdicts(reasons, np.full(len(starts), -1), np.full(len(starts), -1))
        # Each length is a graph of its own, unless steps join them all.
        graphs = lengths if self.terms.rules.keeps_length else np.full_like(lengths, LENGTHS[0])
        row_lengths = np.where(reasons == _CODE[Reason.FOUND], graphs[ends], 0)
        advance(int((row_lengths == 0).sum()))
        for length in np.flatnonzero(np.bincount(row_lengths)[1:]) + 1:
            rows = np.flatnonzero(row_lengths == length)
            least, most = self._step_range(numbers[rows])
            pairs = np.column_stack([starts[rows], ends[rows]])
            found = self._search(int(length), words, pairs, least, most, advance)
            verdicts.reasons[rows] = self._reasons(found, numbers[rows], most)
            verdicts.shortest[rows], verdicts.ties[rows] = found.shortest, found.ties
            proved = verdicts.reasons[rows[found.ladder_rows]] == _CODE[Reason.FOUND]
            verdicts.ladders.append((np.where(proved, rows[found.ladder_rows], -1), found.ladders))
        self._count_huge_ties(verdicts, words, starts, ends)
        return verdicts

    def _faults(
        self,
        words: Sequence[str],
        lengths: Numbers,
        starts: Numbers,
        ends: Numbers,
        numbers: Numbers,
    ) -> NDArray[np.uint8]:
        """What is wrong with each question, or FOUND for now."""
        may_end = may_start = np.fromiter(map(self._is_word, words), bool)
        if self.terms.any_start:
            may_start = may_end | [could_be_word(word) for word in words]
        return _first_that_holds(
            {
                Reason.MISSING_WORD: (lengths[starts] == 0) | (lengths[ends] == 0),
                Reason.DIFFERENT_LENGTHS: (lengths[starts] != lengths[ends])
                & self.terms.rules.keeps_length,
                Reason.NOT_IN_DICTIONARY: ~(may_start[starts] & may_end[ends]),
                Reason.MISSING_STEPS: numbers == BLANK,
                Reason.BAD_STEPS: numbers == UNREADABLE,
            },
            otherwise=Reason.FOUND,
        )

    def _step_range(self, numbers: Numbers) -> tuple[Numbers, Numbers]:
        steps, asked = numbers - self.terms.count.beyond_steps, numbers != NOT_ASKED
        least = np.where(asked & (self.terms.rule == Rule.EXACTLY), steps, 0)
        return least, np.where(asked, steps, LARGEST_NUMBER)

    def _reasons(self, found: Findings, numbers: Numbers, most: Numbers) -> NDArray[np.uint8]:
        only_shortest = (numbers != NOT_ASKED) & (self.terms.rule == Rule.SHORTEST)
        return _first_that_holds(
            {
                Reason.DISCONNECTED: found.shortest < 0,
                Reason.TOO_SHORT: most < found.shortest,
                Reason.NOT_SHORTEST: only_shortest & (most > found.shortest),
                Reason.FOUND: found.outcome == FOUND,
                Reason.BUDGET_SPENT: found.outcome == UNDECIDED,
            },
            otherwise=Reason.NO_SUCH_LENGTH,
        )

    def _search(
        self,
        length: int,
        words: Sequence[str],
        pairs: Numbers,
        least: Numbers,
        most: Numbers,
        advance: Advance,
    ) -> Findings:
        if length not in self._searches:
            self._prepare(length)
        numbering = self._numbering[length]
        numbered = np.fromiter(map(numbering.get, words, repeat(-1)), np.int64)
        outsiders: list[tuple[str, list[int]]] = []
        for place in sorted(set(pairs[numbered[pairs] < 0].tolist())):
            numbered[place] = len(numbering) + len(outsiders)
            around = self.dictionary.graph(self.terms.rules)[words[place]]
            outsiders.append((words[place], sorted(numbering[other] for other in around)))
        questions = np.column_stack([numbered[pairs], least, most])
        return self._searches[length].settle(
            questions,
            self.terms.budget,
            outsiders,
            advance,
            self._reporter,
            may_compile=self._may_compile,
            any_style=self.any_style,
        )

    def _prepare(self, length: int) -> None:
        words = sorted(self.dictionary.within_reach([length], self.terms.rules), key=strangeness)
        self._numbering[length] = {word: number for number, word in enumerate(words)}
        self._searches[length] = ExactSearch(
            words, list(map(strangeness, words)), _COST_LIMITS, self.terms.rules
        )

    def _count_huge_ties(
        self, verdicts: Verdicts, words: Sequence[str], starts: Numbers, ends: Numbers
    ) -> None:
        counts: dict[tuple[str, str], int] = {}
        for row in np.flatnonzero(verdicts.ties == MANY_TIES).tolist():
            start, end = pair = words[starts[row]], words[ends[row]]
            if pair not in counts:
                ladders = shortest_ladders(self.dictionary.graph(self.terms.rules), start, end)
                counts[pair] = ladders.ties if ladders else 0
            verdicts.huge_ties[row] = counts[pair]


def judge_for(dictionary: str | Path | Dictionary, terms: Terms, may_compile: bool = True) -> Judge:
    opened = dictionary if isinstance(dictionary, Dictionary) else open_dictionary(dictionary)
    return Judge(opened, terms, may_compile)


def _first_that_holds(
    conditions: dict[Reason, NDArray[np.bool_]], otherwise: Reason
) -> NDArray[np.uint8]:
    codes = [np.uint8(_CODE[reason]) for reason in conditions]
    return np.select(list(conditions.values()), codes, np.uint8(_CODE[otherwise]))
