"""Is there a ladder of exactly so many steps? Many questions at once, each with its proof.

An answer depends on its own question and the budget alone, never on the other questions or the
number of threads. Work is counted in words visited.

>>> search = ExactSearch(["cat", "cot", "cut", "cog"], [0, 0, 0, 0], [1])
>>> found = search.settle(np.array([[0, 3, 3, 3], [0, 3, 4, 4]]), budget=1000)
>>> (found.outcome == [FOUND, IMPOSSIBLE]).tolist(), found.ladders
([True, True], b'cat cut cot cog\\n')
"""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from ladderpress.base.compiled import thread_count
from ladderpress.base.progress import Advance, Reporter
from ladderpress.graph.arrays import adjacency_of
from ladderpress.graph.exact.blocks import Graph, Numbers, new_blocks
from ladderpress.graph.exact.distance_table import MOST_WORDS, NO_TABLE, distances_below
from ladderpress.graph.exact.dive import (
    FOUND,
    IMPOSSIBLE,
    MANY_TIES,
    UNDECIDED,
    new_steps_to_end,
    new_trail,
)
from ladderpress.graph.exact.explore import new_search
from ladderpress.graph.exact.kernel import NumberedWords, Workspace, settle
from ladderpress.graph.rules import CHANGE, Rules

__all__ = ["FOUND", "IMPOSSIBLE", "MANY_TIES", "UNDECIDED", "ExactSearch", "Findings"]

_LARGEST_SHARE = 8192
_SHARES_A_THREAD = 6
_LEAST_ENDS = 500  # for a distance table, which needs the compiler
_BUFFER_BYTES = 1 << 19
_PLAIN_SECONDS_AN_EDGE, _EDGES_A_QUESTION = 1e-6, 200
_SECONDS_BETWEEN_WAKINGS = 0.1


class Findings(NamedTuple):
    """One entry for each question. `shortest` is -1 where the words are not connected."""

    outcome: Numbers
    shortest: Numbers
    ties: Numbers
    ladders: bytes  # one a line, in UTF-8
    ladder_rows: Numbers  # the question that each line answers


class ExactSearch:
    """`words` come in order of rising `costs`, and are numbered in that order.

    A ladder is sought below each of the rising `cost_limits` in turn, with no rung that could be
    skipped; then below the last limit in any shape; then among all the words.
    """

    def __init__(
        self,
        words: Sequence[str],
        costs: Sequence[int],
        cost_limits: Sequence[int],
        rules: Rules = CHANGE,
    ) -> None:
        self._words = words
        self._adjacency = adjacency_of(words, rules)
        self._tables, self._ends_measured = [NO_TABLE, NO_TABLE], 0
        self._costs = np.array(costs, np.int64)
        limits = np.searchsorted(self._costs, cost_limits).tolist()
        styles = [*((limit, 1) for limit in limits), (limits[-1], 0), (len(words), 0)]
        self._styles = np.array(list(dict.fromkeys(styles)), np.int64)

    def settle(
        self,
        questions: Numbers,
        budget: int,
        outsiders: Sequence[tuple[str, Sequence[int]]] = (),
        advance: Advance = lambda amount: None,
        reporter: Reporter | None = None,
        *,
        may_compile: bool = True,
        any_style: bool = False,
    ) -> Findings:
        """Answers rows of (start, end, least steps, most steps).

        The range is one number, or begins at 0 to ask for the shortest ladder. `outsiders` are
        further start words with their sorted neighbours, numbered after the graph's own words.
        Unless it `may_compile`, numba is not imported, and only the budget limits the wait.
        `any_style` is quicker, for ladders that nobody will read.
        """
        order = np.argsort(
            questions[:, 1].astype(np.min_scalar_type(len(self._words))), stable=True
        )
        asked = questions.take(order, axis=0).astype(np.int64, copy=False)
        ends = int(np.count_nonzero(np.bincount(asked[:, 1])))
        reporter = reporter or Reporter()
        if may_compile:
            self._tabulate_if_worth_it(ends, reporter)
        numbered = self._numbered(outsiders)
        if any_style:
            numbered = numbered._replace(styles=self._styles[-1:], familiar=numbered.whole)
        # A few questions are answered sooner than the kernel loads, unless they prove to be hard.
        patience, parts = settle.patience() if may_compile or settle.is_loaded else math.inf, []
        edges = ends * len(numbered.graph.targets) + _EDGES_A_QUESTION * len(asked)
        if edges * _PLAIN_SECONDS_AN_EDGE < patience:
            parts = list(_Run(numbered, budget).answers([asked], patience))
            advance(len(asked) * len(parts))
        if not parts:
            shares = max(len(order) // _LARGEST_SHARE, _SHARES_A_THREAD * thread_count())
            run = _Run(numbered, budget)
            run.compile(reporter)
            for part in run.answers(np.array_split(asked, min(shares, len(asked)) or 1)):
                parts.append(part)
                advance(len(part[0]))
        tables, texts = zip(*parts, strict=True)
        by_end = np.concatenate(tables)
        place = np.empty_like(order)
        place[order] = np.arange(len(order))
        outcome, shortest, ties = by_end.take(place, axis=0).T
        return Findings(outcome, shortest, ties, b"".join(texts), order[by_end[:, 0] == FOUND])

    def _tabulate_if_worth_it(self, more_ends: int, reporter: Reporter) -> None:
        words, before = len(self._words), self._ends_measured
        self._ends_measured += more_ends
        if before < max(_LEAST_ENDS, words // 4) <= self._ends_measured and words <= MOST_WORDS:
            graph = Graph(self._adjacency.offsets, self._adjacency.targets)
            familiar = int(self._styles[0, 0])
            self._tables = [distances_below(graph, words, n, reporter) for n in (words, familiar)]

    def _numbered(self, outsiders: Sequence[tuple[str, Sequence[int]]]) -> NumberedWords:
        offsets, targets = self._adjacency.offsets, self._adjacency.targets
        more_offsets = len(targets) + np.cumsum([len(around) for _, around in outsiders])
        more_targets = np.array([word for _, around in outsiders for word in around], np.uint32)
        graph = Graph(
            np.append(offsets, more_offsets.astype(np.uint32)), np.append(targets, more_targets)
        )
        identity = np.arange(len(graph.offsets) - 1, dtype=np.int64)
        text = " ".join([*self._words, *(word for word, _ in outsiders), ""])
        letters = np.frombuffer(text.encode(), np.uint8)
        spelt_at = np.append(0, np.flatnonzero(letters == ord(" ")) + 1)
        whole, familiar = self._tables
        return NumberedWords(
            graph, self._costs, self._styles, identity, whole, familiar, letters, spelt_at
        )


class _Run:
    """One call's shared state, and a workspace for each thread."""

    def __init__(self, numbered: NumberedWords, budget: int) -> None:
        self._kernel: Callable[..., tuple[int, int]] = settle.plain
        self.stop = np.zeros(1, np.int64)
        self._numbered = numbered
        self._budget = min(budget, MANY_TIES)
        self._own = threading.local()

    def compile(self, reporter: Reporter) -> None:
        rows, text = np.zeros((1, 1), np.int64), np.zeros(1, np.uint8)
        sample = self._numbered, self._space(), rows, self._budget, rows, text
        self._kernel = settle.compiled(sample, reporter)

    def answers(
        self, pieces: Sequence[Numbers], seconds: float = math.inf
    ) -> Iterator[tuple[Numbers, bytes]]:
        """For each piece in turn, until the time is up."""
        deadline = time.monotonic() + seconds
        with ThreadPoolExecutor(thread_count()) as threads:
            try:
                for answer in [threads.submit(self._answer, piece) for piece in pieces]:
                    # On Windows, Ctrl-C is not noticed until a wait ends.
                    while wait([answer], _SECONDS_BETWEEN_WAKINGS).not_done:
                        if time.monotonic() > deadline:
                            return
                    yield answer.result()
            finally:
                self.stop[0] = 1

    def _answer(self, questions: Numbers) -> tuple[Numbers, bytes]:
        answers = np.zeros((len(questions), 3), np.int64)
        buffer = np.empty(_BUFFER_BYTES + len(self._numbered.letters), np.uint8)
        done, text = 0, []
        while done < len(questions) and not self.stop[0]:
            rest, table = questions[done:], answers[done:]
            rows, size = self._kernel(
                self._numbered, self._space(), rest, self._budget, table, buffer
            )
            text.append(buffer[:size].tobytes())
            done += rows
        return answers, b"".join(text)

    def _space(self) -> Workspace:
        if not hasattr(self._own, "space"):
            words, edges = len(self._numbered.identity), len(self._numbered.graph.targets)
            self._own.space = Workspace(
                new_steps_to_end(words),
                new_steps_to_end(words),
                new_trail(words),
                new_search(words, edges, self.stop),
                new_blocks(words),
                np.zeros(1, np.int64),
            )
        space: Workspace = self._own.space
        return space
