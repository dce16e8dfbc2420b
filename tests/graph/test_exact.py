"""The exact-length search against every simple path of small graphs."""

import random
from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, strategies

from hard_lists import braided_chain
from ladderpress.graph import exact
from ladderpress.graph.exact import FOUND, UNDECIDED, ExactSearch
from oracle import is_ladder, word_graph, word_lists

BUDGET = 10**8


def lengths_by_end(graph, start):
    """Brute force: each set of words that a simple path can cover, with its last word."""
    bits = {word: 1 << place for place, word in enumerate(graph)}
    found, paths = {word: set() for word in graph}, {(start, bits[start])}
    for steps in range(len(graph)):
        for word, _ in paths:
            found[word].add(steps)
        paths = {
            (to, used | bits[to])
            for word, used in paths
            for to in graph[word]
            if not used & bits[to]
        }
    return found


def settle(words, questions, costs=None, budget=BUDGET, outsiders=()):
    search = ExactSearch(words, costs or [0] * len(words), [1, 2])
    rows = np.array([(start, end, steps, steps) for start, end, steps in questions])
    search.settle(rows[: len(rows) // 50], budget, outsiders)  # so that some surveys are kept
    found = search.settle(rows, budget, outsiders)
    ladders = dict(zip(found.ladder_rows.tolist(), found.ladders.splitlines(), strict=True))
    return found, [ladders.get(row, "").split() for row in range(len(rows))]


def assert_agrees(words, starts, costs=None, outsider=None):
    everyone = [*words, outsider] if outsider else words
    graph = word_graph(everyone)
    outsiders = [(outsider, sorted(map(words.index, graph[outsider])))] if outsider else []
    truth = {start: lengths_by_end(graph, everyone[start]) for start in starts}
    questions = list(product(starts, range(len(words)), range(len(words) + 2)))
    found, ladders = settle(words, questions, costs, outsiders=outsiders)
    assert UNDECIDED not in found.outcome
    for row, (start, end, steps) in enumerate(questions):
        possible = truth[start][words[end]]
        assert (found.outcome[row] == FOUND) == (steps in possible), (start, end, steps)
        assert found.shortest[row] == min(possible, default=-1)
        if steps in possible:
            ladder = ladders[row]
            assert (ladder[0], ladder[-1], len(ladder)) == (everyone[start], words[end], steps + 1)
            assert is_ladder(ladder, everyone)
        if steps == min(possible, default=-1):
            ties = nx.all_shortest_paths(graph, everyone[start], words[end])
            assert found.ties[row] == len(list(ties))


@given(word_lists("abc", 3, max_size=14), strategies.randoms())
def test_every_length_agrees_with_brute_force(words, chance):
    chance.shuffle(words)
    assert_agrees(words, range(len(words)), sorted(chance.choices(range(3), k=len(words))))


@given(word_lists("abc", 3, max_size=14))
def test_a_start_outside_the_graph_agrees_with_brute_force(words):
    assert_agrees(words[1:], [len(words) - 1], outsider=words[0])


@pytest.mark.parametrize(
    ("alphabet", "length", "size"),
    [("abcde", 2, 14), ("abcd", 3, 21), ("abc", 4, 28), ("ab", 5, 23)],
)
def test_graphs_too_tangled_for_a_plain_dive(alphabet, length, size):
    strings = ["".join(letters) for letters in product(alphabet, repeat=length)]
    for seed in range(8):
        chance = random.Random(seed)
        words = chance.sample(strings, size)
        assert_agrees(words, [0, size - 1], sorted(chance.choices(range(3), k=size)))
        assert_agrees(words[1:], [size - 1], outsider=words[0])


def test_answers_do_not_depend_on_threads_or_on_other_questions(monkeypatch):
    chance = random.Random(1)
    words = chance.sample(["".join(letters) for letters in product("abcde", repeat=4)], 110)
    questions = [(*chance.sample(range(110), 2), chance.randint(2, 70)) for _ in range(400)]
    monkeypatch.setattr(exact, "thread_count", lambda: 4)
    together, ladders = settle(words, questions, budget=3000)
    assert len(set(together.outcome)) == 3
    monkeypatch.setattr(exact, "thread_count", lambda: 1)
    monkeypatch.setattr(exact, "_BUFFER_WORDS", 0)
    apart, others = settle(words, questions[::-3], budget=3000)
    assert (apart.outcome.tolist(), others) == (together.outcome[::-3].tolist(), ladders[::-3])


def test_a_ladder_goes_through_cheap_words_and_cuts_no_corner():
    words = ["aa", "bb", "ac", "ad", "cc", "cb", "ea", "eb", "fa", "fb", "ab"]
    costs = [0] * 8 + [2] * 3
    _, ladders = settle(words, [(0, 1, 3), (0, 1, 4), (0, 1, 2)], costs)
    assert ladders == [["aa", "ea", "eb", "bb"], ["aa", "ac", "cc", "cb", "bb"], ["aa", "ab", "bb"]]


def test_a_second_batch_gets_the_same_distances_past_255_steps():
    chain = braided_chain(140)
    search = ExactSearch(chain, [0] * len(chain), [1])
    questions = np.array(
        [(0, end, 0, 1000) for end in range(0, len(chain), 3)] + [(420, 0, 0, 1000)]
    )
    first, second = (search.settle(questions, BUDGET) for _ in range(2))
    assert first.shortest.tolist() == second.shortest.tolist() == [*range(0, 281, 2), 280]
    assert first.ladders == second.ladders
