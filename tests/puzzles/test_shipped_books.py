from collections import Counter
from itertools import pairwise

import pytest

from book_checks import (
    assert_true_book,
    graph_of,
    pairs_of,
    picked,
    section,
    shortest_ladders,
    unfit,
    vocabulary_of,
)
from ladderpress import list_words
from ladderpress.puzzles.candidates import related_pairs
from ladderpress.puzzles.clues import clue_words
from ladderpress.words.vocabulary import labels

CONFIGS = ["starter", "classroom", "paperback", "large-print", "poople", "expert"]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("config", CONFIGS)
def test_every_shipped_book_is_true_fit_to_print_and_varied(tmp_path, config, seed):
    record, _ = picked(tmp_path, config, seed=seed)
    puzzles, fixed_end = record["puzzles"], {"poop"} if config == "poople" else set()
    assert_true_book(record, exempt=fixed_end)
    assert len(puzzles) == sum(each["count"] for each in record["settings"]["section"])
    assert len(set(pairs_of(record))) == len(puzzles)
    ends = [word for pair in pairs_of(record) for word in pair - fixed_end]
    assert len(set(ends)) == len(ends)
    assert all(labels(len(word))[word].lively for word in ends)
    for a, b in pairwise(puzzles):
        assert (a["section"], a["difficulty"]) <= (b["section"], b["difficulty"])
    if config == "expert":
        assert {puzzle["ties"] for puzzle in puzzles} == {1}
    if config == "poople":
        assert {puzzle["end"] for puzzle in puzzles} == fixed_end
    else:
        rungs = Counter(word for puzzle in puzzles for word in puzzle["ladder"][1:-1])
        assert max(rungs.values()) <= 4 + len(puzzles) // 50


def test_two_volumes_of_500_share_no_pair_and_both_have_related_pairs(tmp_path):
    sections = section(100, 3, "3-5") + section(300, 4, "4-6") + section(100, 5, "4-7")
    first, _ = picked(tmp_path, sections, out="one")
    second, _ = picked(tmp_path, 'avoid = ["one/puzzles.json"]' + sections, out="two")
    assert len({*pairs_of(first), *pairs_of(second)}) == 1000
    for record in (first, second):
        assert_true_book(record)
        related = [
            p["number"] for p in record["puzzles"] if (p["start"], p["end"]) in related_pairs()
        ]
        assert len(related) >= 40
        assert max(related) - min(related) > 400


def test_at_least_300_related_pairs_ship_and_each_qualifies():
    everyday = vocabulary_of("standard", "everyday")
    assert len({frozenset(pair) for pair in related_pairs()}) == len(related_pairs()) >= 300
    for start, end in related_pairs():
        ladders = shortest_ladders(graph_of("standard", len(start)), start, end)
        assert any(everyday.issuperset(ladder) for ladder in ladders), (start, end)


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_each_word_that_needs_a_clue_has_a_short_one_that_keeps_its_secret(length):
    legal = set(list_words(dictionary="large", length=length))
    for word, label in labels(length).items():
        assert word in legal
        assert label.clue or (length == 6 and not label.kids)
        assert len(label.clue) <= 44
        assert not clue_words(label.clue) & unfit()
        stems = {word} | {word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")}
        stems = {stem for stem in stems if stem == word or len(stem) > 3}
        forms = {stem + ending for stem in stems for ending in ("", "s", "es", "d", "ed", "ing")}
        assert not clue_words(label.clue) & forms, (word, label.clue)


def test_the_vocabularies_leave_out_strained_words_and_hold_both_spellings():
    everyday, kids = vocabulary_of("large", "everyday"), vocabulary_of("large", "kids")
    assert not everyday & {"sades", "hayed", "vars", "dater", "hefts", "poop"}
    assert kids < everyday
    assert {"color", "colour", "gray", "grey", "cats", "jumped"} <= kids
    assert not kids & {"beer", "gun", "kill"}
