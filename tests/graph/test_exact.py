"""The exact-length search against every simple path of small graphs."""

import _thread
import random
import signal
import threading
from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, strategies

from hard_lists import braided_chain, chain
from ladderpress.graph.exact import search as exact
from ladderpress.graph.exact.search import FOUND, UNDECIDED, ExactSearch
from oracle import is_ladder, lengths_by_end, word_graph, word_lists

BUDGET = 10**8
pytestmark = pytest.mark.usefixtures("compiled_at_once")


def be_patient(monkeypatch, seconds):
    monkeypatch.setattr(exact.settle, "patience", lambda: seconds)


@pytest.fixture
def distance_tables(monkeypatch):
    """Lets a small graph have its distance tables, and lists those that are made."""
    made, distances_below = [], exact.distances_below

    def recorded(*arguments):
        made.append(distances_below(*arguments))
        return made[-1]

    monkeypatch.setattr(exact, "_LEAST_ENDS", 1)
    monkeypatch.setattr(exact, "distances_below", recorded)
    return made


def settle(words, questions, costs=None, budget=BUDGET, outsiders=()):
    search = ExactSearch(words, costs or [0] * len(words), [1, 2])
    rows = np.array([(start, end, steps, steps) for start, end, steps in questions])
    search.settle(rows[: len(rows) // 50], budget, outsiders)  # an earlier batch must not matter
    found = search.settle(rows, budget, outsiders)
    lines = found.ladders.decode().splitlines()
    ladders = dict(zip(found.ladder_rows.tolist(), lines, strict=True))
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


@given(word_lists("abc", 3, max_size=14), strategies.randoms())
def test_answers_from_a_distance_table_agree_with_brute_force(distance_tables, words, chance):
    distance_tables.clear()
    chance.shuffle(words)
    assert_agrees(words, range(len(words)), sorted(chance.choices(range(3), k=len(words))))
    assert len(distance_tables[0])
    assert_agrees(words[1:], [len(words) - 1], outsider=words[0])


def test_a_distance_table_of_several_blocks_changes_no_answer(distance_tables, monkeypatch):
    chance = random.Random(3)
    words = chance.sample(["".join(letters) for letters in product("abcdef", repeat=5)], 1500)
    costs = sorted(chance.choices(range(3), [8, 1, 1], k=len(words)))
    questions = [(chance.randrange(1500), end, chance.randint(2, 14)) for end in range(1500)]
    tabulated, ladders = settle(words, questions, costs, 25_000)
    monkeypatch.setattr(exact, "MOST_WORDS", 0)
    measured, others = settle(words, questions, costs, 25_000)
    assert [table.shape for table in distance_tables] == [(1500, 1500), (1500, costs.count(0))]
    assert (np.array(tabulated[:3]) == measured[:3]).all()
    assert ladders == others
    assert FOUND in tabulated.outcome


@pytest.mark.parametrize(("steps", "fits"), [(252, True), (253, False), (256, False)])
def test_a_distance_table_is_given_up_where_a_distance_fills_its_byte(distance_tables, steps, fits):
    found, _ = settle(chain(steps), [(0, end, end) for end in range(steps + 1)])
    assert found.shortest.tolist() == list(range(steps + 1))
    assert bool(len(distance_tables[0])) == fits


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
    monkeypatch.setattr(exact, "_BUFFER_BYTES", 0)
    apart, others = settle(words, questions[::-3], budget=3000)
    assert (apart.outcome.tolist(), others) == (together.outcome[::-3].tolist(), ladders[::-3])


@pytest.mark.parametrize(("alphabet", "length", "size"), [("abcde", 4, 110), ("ab", 7, 80)])
def test_plain_python_gives_the_answers_of_compiled_code(monkeypatch, alphabet, length, size):
    chance = random.Random(2)
    words = chance.sample(["".join(letters) for letters in product(alphabet, repeat=length)], size)
    costs = sorted(chance.choices(range(3), k=size))
    outsiders = [("z" * length, [1, 5])]
    questions = [
        (chance.randint(0, size), chance.randrange(size), chance.randint(0, 70)) for _ in range(60)
    ]
    compiled, ladders = settle(words, questions, costs, 25_000, outsiders)
    be_patient(monkeypatch, 1000)
    monkeypatch.setattr(exact.settle, "compiled", None)
    plain, others = settle(words, questions, costs, 25_000, outsiders)
    assert (np.array(plain[:3]) == compiled[:3]).all()
    assert others == ladders
    assert FOUND in plain.outcome


def hard_question():
    """Ladders through nearly all of a tangle: too rare to find, and too many to rule out."""
    strings = ["".join(letters) for letters in product("abcde", repeat=5)]
    graph = word_graph(random.Random(1).sample(strings, 500))
    words = sorted(max(nx.biconnected_components(graph), key=len))
    questions = [(0, 1, steps, steps) for steps in range(len(words) - 40, len(words), 10)]
    return ExactSearch(words, [0] * len(words), [1]), np.array(questions)


def test_a_search_that_plain_python_gives_up_loses_no_answer(monkeypatch):
    search, questions = hard_question()
    expected = search.settle(questions, 1_000_000)
    be_patient(monkeypatch, 0.05)
    found = search.settle(questions, 1_000_000)
    assert (found.outcome.tolist(), found.ladders) == (expected.outcome.tolist(), expected.ladders)


def test_ctrl_c_ends_a_search_where_it_cannot_interrupt_a_wait():
    """As on Windows, `interrupt_main` only leaves a flag for Python to notice."""
    search, questions = hard_question()
    search.settle(questions, 1)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    (timer := threading.Timer(0.3, _thread.interrupt_main)).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            search.settle(questions, 10**15)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


def test_a_ladder_goes_through_cheap_words_and_cuts_no_corner():
    words = ["aa", "bb", "ac", "ad", "cc", "cb", "ea", "eb", "fa", "fb", "ab"]
    costs = [0] * 8 + [2] * 3
    _, ladders = settle(words, [(0, 1, 3), (0, 1, 4), (0, 1, 2)], costs)
    assert ladders == [["aa", "ea", "eb", "bb"], ["aa", "ac", "cc", "cb", "bb"], ["aa", "ab", "bb"]]


def test_a_second_batch_gets_the_same_distances_past_255_steps(distance_tables):
    braid = braided_chain(140)
    search = ExactSearch(braid, [0] * len(braid), [1])
    questions = np.array(
        [(0, end, 0, 1000) for end in range(0, len(braid), 3)] + [(420, 0, 0, 1000)]
    )
    first, second = (search.settle(questions, BUDGET) for _ in range(2))
    assert first.shortest.tolist() == second.shortest.tolist() == [*range(0, 281, 2), 280]
    assert first.ladders == second.ladders
    assert list(map(len, distance_tables)) == [0, 0]
