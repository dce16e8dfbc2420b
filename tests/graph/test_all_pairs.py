import math
import random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from hard_lists import chain, cube, diamonds
from ladderpress.errors import LadderError
from ladderpress.graph.all_pairs import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.graph.wordgraph import WordGraph
from oracle import all_shortest, word_graph, word_lists

FACTORIALS = np.array([math.factorial(steps) for steps in range(14)], np.uint64)


def rows_of(words):
    return [
        (words[start], words[end], steps, ties)
        for batch in all_pairs(adjacency_of(words))
        for start, end, steps, ties in zip(*(column.tolist() for column in batch), strict=True)
    ]


@given(word_lists("abcé", max_size=25))
def test_steps_and_ties_are_those_of_networkx(words):
    graph = word_graph(words)
    expected = [
        (start, end, len(ladders[0]) - 1, len(ladders))
        for start in words
        for end in words
        if start < end and (ladders := all_shortest(graph, start, end))
    ]
    assert sorted(rows_of(words)) == expected


@given(word_lists())
def test_edges_and_components_are_those_of_networkx(words):
    graph, adjacency = word_graph(words), adjacency_of(words)
    edges = {
        (words[a], words[b]) for a, b in zip(adjacency.sources, adjacency.targets, strict=True)
    }
    assert edges == set(graph.to_directed().edges)
    groups = {}
    for word, component in zip(words, adjacency.components.tolist(), strict=True):
        groups.setdefault(component, set()).add(word)
    assert sorted(map(sorted, groups.values())) == sorted(
        map(sorted, nx.connected_components(graph))
    )


@pytest.mark.parametrize(("size", "alphabet"), [(64, 4), (65, 4), (300, 9), (500, 8), (700, 14)])
def test_lists_wider_than_the_lanes_agree_with_the_plain_search(size, alphabet):
    chance, words = random.Random(size), set()
    while len(words) < size:
        words.add("".join(chance.choices("abcdefghijklmn"[:alphabet], k=4)))
    graph = WordGraph(words)
    expected = [
        (start, end, *measured)
        for start in words
        for end, measured in graph.steps_and_ties(start).items()
        if start < end
    ]
    assert sorted(rows_of(sorted(words))) == sorted(expected)


def test_ties_past_32_bits_are_exact():
    seen = {}
    for batch in all_pairs(adjacency_of(cube(13))):
        assert (batch.ties == FACTORIALS[batch.steps]).all()
        seen[int(batch.steps.max())] = int(batch.ties.max())
    assert seen[13] == 6_227_020_800


def test_steps_past_255_are_exact():
    words = chain(300)
    assert (words[0], words[-1], 300, 1) in rows_of(sorted(words))


@pytest.mark.parametrize("count", [15, 16, 17, 63])
def test_ties_at_the_edge_of_a_type_are_exact(count):
    words = diamonds(count)
    assert (words[0], words[-1], 2 * count, 2**count) in rows_of(sorted(words))


def test_ties_past_64_bits_are_refused():
    with pytest.raises(LadderError, match="too many for a table"):
        rows_of(sorted(diamonds(64)))
