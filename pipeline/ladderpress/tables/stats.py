"""The shape of a dictionary at one word length."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderpress.errors import counted
from ladderpress.graph.all_pairs import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.progress import Reporter
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import unfit_words
from ladderpress.words.vocabulary import Vocabulary, rarity

TIE_BANDS = {"1": 1, "2": 2, "3": 3, "4-5": 4, "6-10": 6, "11-25": 11, "26+": 26}
_EXAMPLES = 6


@dataclass(frozen=True)
class Stats:
    """`steps_by_ties[steps][band]` counts pairs: all of them, or those fair in `vocabulary`.

    Bridge words have the most neighbours. A dead end has one, so no ladder passes through it.
    """

    dictionary: str
    length: int
    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int
    connected_pairs: int
    connected_share: float
    mean_degree: float
    diameter: int
    bridge_words: dict[str, int]
    dead_ends: int
    dead_end_examples: list[str]
    words_by_degree: list[int]
    components_by_size: dict[int, int]
    vocabulary: str | None
    steps_by_ties: dict[int, dict[str, int]]

    @property
    def table_title(self) -> str:
        pairs = f"Pairs fair in {self.vocabulary} words" if self.vocabulary else "Pairs"
        return f"{pairs}, by shortest steps (down) and ties (across)"

    def summary(self) -> dict[str, str]:
        """The main figures, named and written out for a reader."""
        bridges = ", ".join(f"{word} ({degree})" for word, degree in self.bridge_words.items())
        examples = (
            f", such as {', '.join(self.dead_end_examples)}" if self.dead_end_examples else ""
        )
        return {
            "neighbours per word": f"{self.mean_degree:.2f} ({self.edges:,} edges)",
            "components": f"{self.components:,} (the largest has {self.largest_component:,} words)",
            "isolated words": f"{self.isolated:,}",
            "connected pairs": f"{self.connected_pairs:,} ({self.connected_share:.1%} of all)",
            "diameter": counted(self.diameter, "step"),
            "best bridge words": bridges or "none",
            "dead ends": f"{self.dead_ends:,}{examples}",
        }


def stats_of(
    dictionary: Dictionary, length: int, vocabulary: Vocabulary | None, reporter: Reporter
) -> Stats:
    words = dictionary.words(length)
    graph = adjacency_of(words)
    with reporter.task(f"Measuring {length}-letter words", graph.connected_pairs) as advance:
        table = _StepsByTies()
        for batch in all_pairs(graph):
            table.add(batch.steps, batch.ties)
            advance(len(batch.steps))
    diameter = max(table.rows(), default=0)
    if vocabulary:
        table = _StepsByTies()
        for steps, ties in _fair_batches(dictionary, vocabulary, length, reporter):
            table.add(steps, ties)

    degrees = dict(zip(words, graph.degrees.tolist(), strict=True))
    shown = sorted(degrees.keys() - unfit_words(), key=lambda word: (rarity(word), word))
    bridges = sorted((w for w in shown if degrees[w] > 1), key=lambda word: -degrees[word])
    sizes, size_counts = np.unique(graph.component_sizes, return_counts=True)
    return Stats(
        dictionary=dictionary.name,
        length=length,
        words=len(words),
        edges=len(graph.targets) // 2,
        components=len(graph.component_sizes),
        isolated=int((graph.degrees == 0).sum()),
        largest_component=int(graph.component_sizes.max(initial=0)),
        connected_pairs=graph.connected_pairs,
        connected_share=graph.connected_pairs / max(1, len(words) * (len(words) - 1) // 2),
        mean_degree=len(graph.targets) / max(1, len(words)),
        diameter=diameter,
        bridge_words={word: degrees[word] for word in bridges[:_EXAMPLES]},
        dead_ends=int((graph.degrees == 1).sum()),
        dead_end_examples=[word for word in shown if degrees[word] == 1][:_EXAMPLES],
        words_by_degree=np.bincount(graph.degrees).tolist(),
        components_by_size=dict(zip(sizes.tolist(), size_counts.tolist(), strict=True)),
        vocabulary=vocabulary,
        steps_by_ties=table.rows(),
    )


def _fair_batches(
    dictionary: Dictionary, vocabulary: Vocabulary, length: int, reporter: Reporter
) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    from ladderpress.tables.fair import fair_pairs  # polars is slow to load

    pairs = fair_pairs(dictionary, vocabulary, length, reporter).select("steps", "ties")
    for frame in pairs.collect_batches():
        yield frame["steps"].to_numpy(), frame["ties"].to_numpy()


class _StepsByTies:
    _FLOORS = tuple(TIE_BANDS.values())
    _BAND_OF = np.searchsorted(_FLOORS, np.arange(_FLOORS[-1] + 1), side="right") - 1

    def __init__(self) -> None:
        self._cells = np.zeros((np.iinfo(np.uint16).max + 1) * len(TIE_BANDS), np.int64)

    def add(self, steps: NDArray[Any], ties: NDArray[Any]) -> None:
        bands = self._BAND_OF[np.minimum(ties, self._FLOORS[-1])]
        counts = np.bincount(steps.astype(np.int64) * len(TIE_BANDS) + bands)
        self._cells[: len(counts)] += counts

    def rows(self) -> dict[int, dict[str, int]]:
        grid = self._cells.reshape(-1, len(TIE_BANDS))
        return {
            steps: dict(zip(TIE_BANDS, grid[steps].tolist(), strict=True))
            for steps in np.flatnonzero(grid.any(axis=1)).tolist()
        }
