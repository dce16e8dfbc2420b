"""Independent answers: networkx, on a graph built without the package's code."""

from collections import Counter, defaultdict
from itertools import combinations, compress, groupby, pairwise

import networkx as nx
from hypothesis import strategies

MOVES = ("change", "add-drop", "rearrange")
EVERY_CHOICE_OF_MOVES = [",".join(moves) for n in (1, 2, 3) for moves in combinations(MOVES, n)]


def word_graph(words, moves="change"):
    graph = nx.Graph()
    graph.add_nodes_from(words)

    def join_alike(group, keys):
        times, alike = Counter(keys), defaultdict(list)
        for word, key in zip(group, keys, strict=True):
            if times[key] > 1:
                alike[key].append(word)
        graph.add_edges_from(edge for each in alike.values() for edge in combinations(each, 2))

    words = set(graph)
    for length, (*group,) in groupby(sorted(graph, key=len), len):
        if "rearrange" in moves:
            join_alike(group, ["".join(sorted(word)) for word in group])
        for place in range(length):
            rests = [word[:place] + word[place + 1 :] for word in group]
            if "change" in moves:
                join_alike(group, rests)
            if "add-drop" in moves:
                dropped = zip(group, rests, strict=True)
                graph.add_edges_from(compress(dropped, map(words.__contains__, rests)))
    return graph


def all_shortest(graph, start, end):
    if not nx.has_path(graph, start, end):
        return []
    return sorted(map(tuple, nx.all_shortest_paths(graph, start, end)))


def is_ladder(ladder, words, moves="change"):
    return (
        len(set(ladder)) == len(ladder)
        and all(word in words for word in ladder)
        and all(is_step(a, b, moves) for a, b in pairwise(ladder))
    )


def is_step(a, b, moves):
    a, b = sorted((a, b), key=len)
    if len(a) < len(b):
        return "add-drop" in moves and any(b[:at] + b[at + 1 :] == a for at in range(len(b)))
    changed = sum(x != y for x, y in zip(a, b, strict=True))
    return ("change" in moves and changed == 1) or ("rearrange" in moves and sorted(a) == sorted(b))


def word_lists(alphabet="abcd", length=3, max_size=30, shortest=None):
    word = strategies.text(alphabet, min_size=shortest or length, max_size=length)
    return strategies.sets(word, min_size=2, max_size=max_size).map(sorted)


def mixed_lists(max_size=30):
    return word_lists("abé", 4, max_size, shortest=2)


def lengths_by_end(graph, start):
    """Brute force: each set of words that a simple path can cover, with its last word."""
    bits = {word: 1 << place for place, word in enumerate(graph)}
    around = {word: [(to, bits[to]) for to in graph[word]] for word in graph}
    found, paths = {word: set() for word in graph}, {start: {bits[start]}}
    for steps in range(len(graph)):
        longer = defaultdict(set)
        for word, covered in paths.items():
            found[word].add(steps)
            for to, bit in around[word]:
                longer[to].update([used | bit for used in covered if not used & bit])
        paths = {word: covered for word, covered in longer.items() if covered}
    return found
