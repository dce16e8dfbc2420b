"""The solver under every choice of moves, against networkx and brute force."""

import json
from itertools import product

import networkx as nx
import polars as pl
import pytest
from hypothesis import given, settings, strategies

import ladderpress
from ladderpress import LadderError, answer_frame, ladder_exists, list_words
from ladderpress.graph.rules import Rules
from ladderpress.solver.check import check
from ladderpress.solver.fill import fill
from ladderpress.solver.moves import moves as neighbours
from ladderpress.solver.solve import solve
from ladderpress.words.dictionary import Dictionary
from oracle import (
    EVERY_CHOICE_OF_MOVES,
    all_shortest,
    is_ladder,
    lengths_by_end,
    mixed_lists,
    word_graph,
)

under_all_moves = pytest.mark.parametrize("moves", EVERY_CHOICE_OF_MOVES)


def may_be_asked(start, end, moves):
    return len(start) == len(end) or "add-drop" in moves


@under_all_moves
@settings(max_examples=20)
@given(mixed_lists(), strategies.booleans())
def test_solve_and_moves_agree_with_networkx(moves, words, outside):
    graph, start = word_graph(words, moves), words[0]
    dictionary, rules = Dictionary.of("few", words[outside:]), Rules.of(moves)
    for end in (word for word in words[1:] if may_be_asked(start, word, moves)):
        expected = all_shortest(graph, start, end)
        found = solve(start, end, dictionary, None, outside, rules)
        assert (found.ties, sorted(found.ladders())) == (len(expected), expected)
        costs = {m.word: m.cost for m in neighbours(start, end, dictionary, outside, rules).moves}
        far = nx.single_source_shortest_path_length(graph, end)
        assert costs == {w: 1 + far[w] - far[start] if expected else None for w in graph[start]}


@under_all_moves
@settings(max_examples=20)
@given(
    mixed_lists(max_size=12), strategies.lists(strategies.integers(2, 4), min_size=2, max_size=4)
)
def test_fill_and_check_agree_with_brute_force(moves, words, boxes):
    boxes = boxes if "add-drop" in moves else boxes[:1] * len(boxes)
    dictionary, rules = Dictionary.of("few", words), Rules.of(moves)
    tries = list(product(*map(dictionary.words, boxes)))
    expected = [ladder for ladder in tries if is_ladder(ladder, words, moves)]
    filling, ladders = fill(["_" * n for n in boxes], dictionary, limit=None, rules=rules)
    assert (filling.solutions, sorted(ladders)) == (len(expected), expected)
    assert [each for each in tries if check(each, dictionary, rules=rules).legal] == expected


@under_all_moves
@settings(max_examples=15)
@given(mixed_lists(max_size=13), strategies.booleans())
def test_exists_agrees_with_brute_force(moves, words, outside):
    graph, inside = word_graph(words, moves), words[outside:]
    truth = {start: lengths_by_end(graph, start) for start in (words[:1] if outside else words)}
    rows = list(product(truth, inside, range(len(words) + 1)))
    asked = pl.DataFrame(rows, schema=["start", "end", "steps"], orient="row")
    dictionary = Dictionary.of("few", inside)
    answers = answer_frame(asked, dictionary=dictionary, moves=moves, any_start=outside)
    for start, end, steps, answer, reason, shortest, _, ladder in answers.rows():
        if not may_be_asked(start, end, moves):
            assert reason == "different_lengths"
            continue
        possible = truth[start][end]
        assert answer == ("yes" if steps in possible else "no")
        assert shortest == min(possible, default=None)
        if answer == "yes":
            rungs = ladder.split()
            assert (rungs[0], rungs[-1], len(rungs)) == (start, end, steps + 1)
            assert is_ladder(rungs, words, moves)


def test_solutions_are_marked_by_the_moves_in_use():
    solutions = ["see tee", "see tree", "dees tees trees"]
    asked = pl.DataFrame({"start": "seed", "end": "tree", "steps": 3, "mine": solutions})
    answers = answer_frame(asked, moves=["change", "add-drop"], solution_column="mine")
    assert answers["mark"].to_list() == ["correct", "bad_step", "bad_step"]
    assert answer_frame(asked, solution_column="mine")["mark"][0] == "bad_step"


def test_a_vocabulary_serves_every_length():
    found = ladderpress.solve("cat", "tiger", vocabulary="kids", moves="change,add-drop")
    kids = word_graph(list_words(vocabulary="kids"), "change,add-drop")
    assert sorted(found.ladders()) == all_shortest(kids, "cat", "tiger")
    assert found.shortest < found.steps


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("solve seed trees", "steps", 3),
        ("moves seed trees", "steps", 3),
        ("check seed see tee tree", "legal", True),
        ("fill seed ___ ___ tree", "ladders", [["seed", "see", "tee", "tree"]]),
        ("exists seed trees 5", "answer", "yes"),
    ],
)
def test_each_command_takes_moves_and_names_them_when_lengths_differ(ladder, command, key, value):
    allowed = ladder(*command.split(), "--moves", "change,add-drop", "--json")
    assert json.loads(allowed.stdout)[key] == value
    refused = ladder(*command.split(), status=1 if "check" in command else 2)
    assert "--moves change,add-drop" in refused.stderr


@pytest.mark.parametrize("moves", ["swap", "chunk", "", []])
@pytest.mark.parametrize("function", [ladderpress.solve, ladderpress.moves, ladder_exists])
def test_an_unknown_move_is_refused_with_the_list(function, moves):
    with pytest.raises(LadderError, match="The moves are change, add-drop and rearrange"):
        function("cat", "dog", moves=moves)
