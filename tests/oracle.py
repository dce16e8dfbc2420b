"""Independent answers: networkx, on a graph built without the package's code."""

from collections import defaultdict
from itertools import combinations, pairwise

import networkx as nx
from hypothesis import strategies


def word_graph(words):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    alike = defaultdict(list)
    for word in graph:
        for place in range(len(word)):
            alike[word[:place], word[place + 1 :]].append(word)
    for group in alike.values():
        graph.add_edges_from(combinations(group, 2))
    return graph


def all_shortest(graph, start, end):
    if not nx.has_path(graph, start, end):
        return []
    return sorted(map(tuple, nx.all_shortest_paths(graph, start, end)))


def is_ladder(ladder, words):
    return (
        len(set(ladder)) == len(ladder)
        and all(word in words for word in ladder)
        and all(
            len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
            for a, b in pairwise(ladder)
        )
    )


def word_lists(alphabet="abcd", length=3, max_size=30):
    word = strategies.text(alphabet, min_size=length, max_size=length)
    return strategies.sets(word, min_size=2, max_size=max_size).map(sorted)
