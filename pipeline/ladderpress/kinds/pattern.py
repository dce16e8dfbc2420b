"""What a solver is shown of each rung, and how many ladders fit it.

>>> pattern_of(["cat", "cot", "cog", "dog"], [(2, 0)])
['cat', '___', 'c__', 'dog']
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from operator import ne

from ladderpress.graph.grids import Grid, OutOfBudgetError
from ladderpress.graph.shortest import ShortestLadders
from ladderpress.graph.wordgraph import WordGraph

EMPTY_BOX = "_"
Box = tuple[int, int]  # rung, place
_GRID_BUDGET = 100_000


def pattern_of(
    ladder: Sequence[str], given: Iterable[Box] = (), shows_end: bool = True
) -> list[str]:
    whole = (0, len(ladder) - 1) if shows_end else (0,)
    pattern = [word if at in whole else EMPTY_BOX * len(word) for at, word in enumerate(ladder)]
    for rung, at in given:
        pattern[rung] = pattern[rung][:at] + ladder[rung][at] + pattern[rung][at + 1 :]
    return pattern


def without(pattern: Sequence[str], box: Box) -> list[str]:
    (rung, at), fewer = box, list(pattern)
    fewer[rung] = fewer[rung][:at] + EMPTY_BOX + fewer[rung][at + 1 :]
    return fewer


def thinned(
    pattern: Sequence[str], boxes: Iterable[Box], is_enough: Callable[[list[str]], bool]
) -> list[str]:
    """Empties each of the `boxes` in turn, if what is left `is_enough`."""
    for box in boxes:
        if is_enough(fewer := without(pattern, box)):
            pattern = fewer
    return list(pattern)


def is_news(box: Box, ladder: Sequence[str]) -> bool:
    """Whether neither end shows its letter in that place."""
    rung, at = box
    return ladder[rung][at] not in (ladder[0][at : at + 1], ladder[-1][at : at + 1])


def given_boxes(pattern: Sequence[str]) -> set[Box]:
    """Those between the ends that show a letter."""
    return {
        (rung, at)
        for rung, shown in enumerate(pattern[1:-1], 1)
        for at, letter in enumerate(shown)
        if letter != EMPTY_BOX
    }


@lru_cache(maxsize=4096)  # choosing given letters asks the same again and again
def fits(word: str, pattern: str) -> bool:
    return len(word) == len(pattern) and sum(map(ne, word, pattern)) == pattern.count(EMPTY_BOX)


def fitting(pattern: Sequence[str], graph: WordGraph, proof: ShortestLadders | None) -> int:
    """Exact for a grid of the shortest length, which admits only shortest ladders.

    For a longer grid 1 is a proof, and 2 stands for any more, or for a search that gave up.
    """
    if proof and proof.steps == len(pattern) - 1:
        return proof.count(lambda rung, word: fits(word, pattern[rung]))
    allowed = [{word for word in graph.words(len(rung)) if fits(word, rung)} for rung in pattern]
    try:
        return len(list(islice(Grid(graph, allowed).ladders(_GRID_BUDGET), 2)))
    except OutOfBudgetError:
        return 2
