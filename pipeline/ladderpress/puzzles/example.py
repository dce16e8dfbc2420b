"""The worked example for "How to play": a true shortest ladder that gives no puzzle away."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ladderpress.graph.shortest import shortest_ladders
from ladderpress.puzzles.history import Pair
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.puzzles.record import Puzzle
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import rarity

_FAVOURITES = [
    ("cold", "warm"), ("cat", "dog"), ("hen", "fox"),
    ("lead", "gold"), ("bug", "bee"), ("pig", "hen"),
]  # fmt: skip
_STEPS = (3, 4, 2)
_MOST_STARTS = 200


def worked_example(lexicon: Lexicon, puzzles: Sequence[Puzzle]) -> list[str]:
    """Empty if the dictionary has no ladder to spare."""
    for start, end in chain(_FAVOURITES, _any_pairs(lexicon, puzzles)):
        if not {start, end} <= lexicon.printable(len(start)):
            continue
        familiar = shortest_ladders(lexicon.rung_graph(len(start), False), start, end)
        overall = shortest_ladders(lexicon.dictionary.graph(len(start)), start, end)
        if not (
            familiar and overall and familiar.steps == overall.steps and overall.steps in _STEPS
        ):
            continue
        ladder = next(familiar.cheapest_first(lambda word, following: rarity(following)))
        if not gives_away(ladder, puzzles):
            return list(ladder)
    return []


def gives_away(example: Sequence[str], puzzles: Sequence[Puzzle]) -> bool:
    """Whether the example is a part of some puzzle, or some puzzle a part of the example."""
    return any(
        {example[0], example[-1]} <= {*puzzle.ladder} or {puzzle.start, puzzle.end} <= {*example}
        for puzzle in puzzles
    )


def _any_pairs(lexicon: Lexicon, puzzles: Sequence[Puzzle]) -> Iterator[Pair]:
    lengths = sorted({len(puzzle.start) for puzzle in puzzles}) or LENGTHS
    for steps in _STEPS:
        for length in lengths:
            graph = lexicon.rung_graph(length, False)
            starts = sorted(graph.words, key=lambda word: (not lexicon.is_lively(word), word))
            for start in starts[:_MOST_STARTS]:
                for layer in islice(graph.layers(start), steps, steps + 1):
                    yield start, min(layer, key=lambda word: (not lexicon.is_lively(word), word))
