"""Books whose steps may add, drop or rearrange, against networkx."""

import re
from itertools import combinations, pairwise

import networkx as nx
import pytest
from hypothesis import given, settings, strategies

from book_checks import assert_true_book, own, picked, read, section
from ladderpress import LadderError, replace_puzzles, verify_book
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import Rules
from ladderpress.picking.lexicon import Lexicon
from ladderpress.picking.pairs.survey import Survey
from ladderpress.settings.book import BookSettings
from ladderpress.settings.span import Span
from ladderpress.words.dictionary import Dictionary
from oracle import EVERY_CHOICE_OF_MOVES, is_step, mixed_lists, word_graph

ALL = "change,add-drop,rearrange"


@pytest.mark.parametrize("moves", EVERY_CHOICE_OF_MOVES)
@settings(max_examples=15)
@given(words=mixed_lists(), counted=strategies.integers(0, 5))
def test_the_survey_finds_exactly_the_fair_pairs_and_their_ties(moves, words, counted):
    book = BookSettings(vocabulary="full", ban_words=words[::4])
    lexicon = Lexicon(Dictionary.of("trial", words), book, [], {}, Reporter())
    survey, ends = Survey(lexicon, Rules.of(moves), Span(2, 15)), [w for w in words if w in lexicon]
    found = survey.pairs(ends, [], Span(1, 60), False, counted)
    graph, expected = word_graph(words, moves), {}
    for pair in combinations(ends, 2):
        ties = list(nx.all_shortest_paths(graph, *pair)) if nx.has_path(graph, *pair) else []
        if any(set(ladder) <= set(ends) for ladder in ties):
            expected[pair] = len(ties[0]) - 1, min(len(ties), 2 ** counted.bit_length())
    rows = zip(found.start, found.end, found.shortest, found.ties, strict=True)
    assert sorted(((survey.words[a], survey.words[b]), (n, t)) for a, b, n, t in rows) == sorted(
        expected.items()
    )


@pytest.mark.parametrize("moves", [ALL, "change,add-drop", "change,rearrange"])
def test_every_kind_is_true_and_every_key_really_uses_the_moves(tmp_path, moves):
    kinds = ("classic", "marked", "givens", "clued", "detour")
    picked(tmp_path, "".join(section(5, "3-5", "4-5", kind=kind) for kind in kinds), moves=moves)
    replace_puzzles(tmp_path / "out", [1, 6, 11, 16, 21])
    record = read(tmp_path / "out")
    assert_true_book(record)
    assert verify_book(tmp_path / "out") == []
    for ladder in [record["example"], *(puzzle["ladder"] for puzzle in record["puzzles"])]:
        assert not all(is_step(a, b, "change") for a, b in pairwise(ladder))
    for puzzle in record["puzzles"]:
        assert puzzle["moves"] == moves.split(",")
        assert {len(puzzle["start"]), len(puzzle["end"])} <= {3, 4, 5}
        for step in pairwise(puzzle["ladder"]):
            assert not re.fullmatch(r"(\w+) \1[sdr]", " ".join(sorted(step, key=len)))


def test_moves_may_stand_alone_and_differ_by_section(tmp_path):
    config = 'moves = ["add-drop"]' + section(3, 4, 4) + section(3, 4, 4, moves=["change"])
    record, _ = picked(tmp_path, config)
    assert [puzzle.get("moves") for puzzle in record["puzzles"]] == [["add-drop"]] * 3 + [None] * 3
    assert_true_book(record)


def test_own_words_and_pairs_cross_lengths(tmp_path):
    record, _ = picked(tmp_path, own(pairs=["seed tree", "ape man"], words=["friend"]), moves=ALL)
    assert {puzzle["end"] for puzzle in record["puzzles"]} == {"tree", "man", "friend"}
    assert_true_book(record)


@pytest.mark.parametrize(
    ("moves", "expected"), [("swap", "change, add-drop, rearrange"), ("chunk", "guided and own")]
)
def test_a_move_that_cannot_be_used_is_refused(tmp_path, moves, expected):
    with pytest.raises(LadderError, match=expected):
        picked(tmp_path, section(), moves=moves)
