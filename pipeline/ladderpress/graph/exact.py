"""Is there a ladder of exactly so many steps? Many questions at once, each with its proof.

An answer depends on its own question and the budget alone, never on the other questions or the
number of threads. Work is counted in words visited.

>>> search = ExactSearch(["cat", "cot", "cut", "cog"], [0, 0, 0, 0], [1])
>>> found = search.settle(np.array([[0, 3, 3, 3], [0, 3, 4, 4]]), budget=1000)
>>> (found.outcome == [FOUND, IMPOSSIBLE]).tolist(), found.ladders
([True, True], 'cat cut cot cog\\n')
"""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ladderpress.compiled import thread_count
from ladderpress.graph.arrays import adjacency_of
from ladderpress.graph.blocks import Graph, Numbers, new_blocks
from ladderpress.graph.exact_atlas import new_atlas
from ladderpress.graph.exact_dive import (
    FOUND,
    IMPOSSIBLE,
    MANY_TIES,
    UNDECIDED,
    new_survey,
    new_trail,
)
from ladderpress.graph.exact_kernel import Terrain, Workspace, settle
from ladderpress.graph.exact_search import new_search
from ladderpress.progress import Advance

__all__ = ["FOUND", "IMPOSSIBLE", "MANY_TIES", "UNDECIDED", "ExactSearch", "Findings"]

_LARGEST_SHARE = 8192
_SHARES_A_THREAD = 16
_BUFFER_WORDS = 1 << 17


class Findings(NamedTuple):
    """One entry for each question. `shortest` is -1 where the words are not connected."""

    outcome: Numbers
    shortest: Numbers
    ties: Numbers
    ladders: str  # one a line
    ladder_rows: Numbers  # the question that each line answers


class ExactSearch:
    """`words` come in order of rising `costs`, and are numbered in that order.

    A ladder is sought below each of the rising `cost_limits` in turn, with no rung that could be
    skipped; then below the last limit in any shape; then among all the words.
    """

    def __init__(
        self, words: Sequence[str], costs: Sequence[int], cost_limits: Sequence[int]
    ) -> None:
        self._words = words
        self._adjacency = adjacency_of(words)
        self._atlas = new_atlas(len(words))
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
    ) -> Findings:
        """Answers rows of (start, end, least steps, most steps).

        The range is one number, or begins at 0 to ask for the shortest ladder. `outsiders` are
        further start words with their sorted neighbours, numbered after the graph's own words.
        """
        order = np.argsort(
            questions[:, 1].astype(np.min_scalar_type(len(self._words))), stable=True
        )
        spellings = [*self._words, *(word for word, _ in outsiders)]
        run = _Run(self._terrain([around for _, around in outsiders]), spellings, budget)
        shares = max(len(order) // _LARGEST_SHARE, _SHARES_A_THREAD * thread_count())
        pieces = np.array_split(questions[order].astype(np.int64), min(shares, len(order)) or 1)
        tables, texts = [], []
        with ThreadPoolExecutor(thread_count()) as threads:
            try:
                for table, text in threads.map(run.answer, pieces):
                    tables.append(table)
                    texts.append(text)
                    advance(len(table))
            finally:
                run.stop[0] = 1  # so that Ctrl-C need not wait for a long search
        self._atlas.publish(questions[:, 1])
        by_end = np.concatenate(tables)
        answers = np.empty_like(by_end)
        answers[order] = by_end
        outcome, shortest, ties, _ = answers.T
        return Findings(outcome, shortest, ties, "".join(texts), order[by_end[:, 0] == FOUND])

    def _terrain(self, added: Sequence[Sequence[int]]) -> Terrain:
        offsets, targets = self._adjacency.offsets, self._adjacency.targets
        more_offsets = len(targets) + np.cumsum([len(around) for around in added])
        more_targets = np.array([word for around in added for word in around], np.uint32)
        graph = Graph(
            np.append(offsets, more_offsets.astype(np.uint32)), np.append(targets, more_targets)
        )
        identity = np.arange(len(graph.offsets) - 1, dtype=np.int64)
        return Terrain(graph, self._costs, self._styles, identity, self._atlas)


class _Run:
    """One call's shared state, and a workspace for each thread."""

    def __init__(self, terrain: Terrain, words: Sequence[str], budget: int) -> None:
        self.stop = np.zeros(1, np.int64)
        self._terrain = terrain
        self._budget = min(budget, MANY_TIES)
        self._own = threading.local()
        self._spaced = np.array([f"{word} ".encode() for word in words])

    def answer(self, questions: Numbers) -> tuple[Numbers, str]:
        answers = np.zeros((len(questions), 4), np.int64)
        buffer = np.empty(_BUFFER_WORDS + 2 * len(self._spaced), np.uint32)
        done, text = 0, []
        while done < len(questions) and not self.stop[0]:
            rest, table = questions[done:], answers[done:]
            rows, words = settle(self._terrain, self._space(), rest, self._budget, table, buffer)
            letters = self._spaced[buffer[:words]].view(np.uint8)
            letters = letters[letters != 0]
            lengths = table[:rows, 3]
            spaces = np.flatnonzero(letters == ord(" "))
            letters[spaces[np.cumsum(lengths[lengths > 0]) - 1]] = ord("\n")
            text.append(letters.tobytes().decode())
            done += rows
        return answers, "".join(text)

    def _space(self) -> Workspace:
        if not hasattr(self._own, "space"):
            words, edges = len(self._spaced), len(self._terrain.graph.targets)
            self._own.space = Workspace(
                new_survey(words),
                new_survey(words),
                new_trail(words),
                new_search(words, edges, self.stop),
                new_blocks(words),
                np.zeros(1, np.int64),
            )
        space: Workspace = self._own.space
        return space
