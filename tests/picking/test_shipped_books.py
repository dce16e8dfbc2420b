from collections import Counter
from itertools import pairwise

import pytest

from book_checks import (
    assert_true_book,
    pairs_of,
    picked,
    read,
    section,
)
from ladderpress.words.themes import related_pairs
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
    ends = Counter(word for pair in pairs_of(record) for word in pair - fixed_end)
    # Where every puzzle wants a caption, an end may come twice for the sake of one.
    assert max(ends.values()) <= (2 if config in ("paperback", "large-print") else 1)
    assert all("title" in p for p in puzzles if max(ends[p["start"]], ends[p["end"]]) > 1)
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


def test_a_book_owes_nothing_to_those_picked_before_it(tmp_path, ladder_process):
    ladder_process("pick", "starter", "--out", "alone")
    word = read(tmp_path / "alone")["puzzles"][0]["ladder"][1]
    for at, other in enumerate([{"seed": 9}, {"ban_words": word}, {"age": 7}, {"spelling": "uk"}]):
        picked(tmp_path, "starter", out=str(at), **other)
    assert picked(tmp_path, "starter")[0] == read(tmp_path / "alone")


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
