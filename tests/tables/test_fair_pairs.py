"""Books' tables: what they hold, and when they are built."""

import io
import subprocess
import sys
from itertools import combinations, product

import polars as pl
import pytest
from hypothesis import given, settings, strategies

from hard_lists import diamonds
from ladderpress import Overrides, pick_puzzles
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.tables import cache, fair_pairs
from ladderpress.tables.fair_pairs import FairPairs
from ladderpress.words.dictionary import Dictionary
from oracle import EVERY_CHOICE_OF_MOVES, all_shortest, mixed_lists, word_graph

PETS = ["cat", "cot", "cog", "dog", "dot"]
CUBE = ["".join(letters) for letters in product("abcde", repeat=3)]


def rows(words, ends, rungs=None, common=(), rules=CHANGE, starts=None, steps=range(2, 200)):
    dictionary, rungs = Dictionary.of("trial", words), words if rungs is None else rungs
    by_length = ([frozenset(each)] * 14 for each in (rungs, common))
    fair = FairPairs(dictionary, rules, range(2, 16), *by_length, Reporter())
    return sorted(pl.read_parquet(fair.table(ends, starts or len(ends), steps)).rows())


@pytest.mark.parametrize("moves", EVERY_CHOICE_OF_MOVES)
@settings(max_examples=25)
@given(mixed_lists(), strategies.randoms(), strategies.integers(2, 7))
def test_a_table_has_exactly_the_fair_pairs_of_networkx(moves, words, chance, most):
    rungs = {word for word in words if chance.random() < 0.8}
    common = {word for word in sorted(rungs) if chance.random() < 0.7}
    ends = chance.sample(words, len(words) - len(words) // 4)
    starts, graph, expected = chance.randint(1, len(ends)), word_graph(words, moves), []
    for start, end in combinations(ends, 2):
        middles = [set(ladder[1:-1]) for ladder in all_shortest(graph, start, end)]
        if start in ends[:starts] and any(m <= rungs and 0 < len(m) < most for m in middles):
            is_common = any(middle <= common for middle in middles)
            expected.append((start, end, len(middles[0]) + 1, len(middles), is_common))
    found = rows(words, ends, rungs, common, Rules.of(moves), starts, range(2, most + 1))
    assert found == sorted(expected)


def test_a_huge_table_stops_at_each_step_count_once_it_has_enough(home, monkeypatch):
    whole = rows(CUBE, CUBE)
    monkeypatch.setattr(fair_pairs, "_PAIRS_AT_ONCE", 1000)
    assert rows(CUBE, CUBE, steps=range(2, 9)) == whole
    monkeypatch.setattr(fair_pairs, "_ENOUGH_PAIRS", 400)
    reach = {2: 16, 3: 8}
    assert rows(CUBE, CUBE, steps=range(2, 8)) == [r for r in whole if r[0] in CUBE[: reach[r[2]]]]


def test_ties_stop_at_64_bits():
    words = diamonds(70)
    assert rows(words, [words[0], words[-1]]) == [(words[0], words[-1], 140, 2**64 - 1, False)]


def test_every_change_of_words_gets_its_own_table(home):
    ends = ["cat", "dog"]
    assert rows(PETS, ends) == [("cat", "dog", 3, 2, False)]
    assert rows(PETS, ends, common=PETS) == [("cat", "dog", 3, 2, True)]
    assert rows([*PETS, "dat"], ends, PETS) == [("cat", "dog", 3, 3, False)]
    assert rows(PETS, ends, rungs=["cog", "dot"]) == []
    assert rows(PETS, ["cat", "cog"]) == [("cat", "cog", 2, 1, False)]


def test_a_damaged_or_unwritable_cache_only_costs_time(home):
    expected = rows(PETS, PETS)
    [table] = home.rglob("*.parquet")
    pl.read_parquet(table).with_columns(steps=9).write_parquet(table)
    assert rows(PETS, PETS) == expected
    table.parent.rename(home / "aside")
    table.parent.touch()
    assert rows(PETS, PETS) == expected


def test_the_least_used_tables_make_way(home, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_BOOK_TABLES", 2)
    for end in ("cog", "dog", "cog", "dot"):
        rows(PETS, ["cat", end])
    assert {pl.read_parquet(path)["end"][0] for path in home.rglob("*.parquet")} == {"cog", "dot"}
    assert len(list(home.rglob("*.seal"))) == 2


def heavy_imports(config, out, seed=1):
    code = f"""
import sys, ladderpress
ladderpress.pick_puzzles({config!r}, out={str(out)!r}, overrides=ladderpress.Overrides(seed={seed}))
print(*sorted({{"numba", "polars"}} & {{*sys.modules}}))
"""
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_a_second_book_reads_the_tables_and_builds_none(home, tmp_path):
    pick_puzzles("classroom", out=tmp_path / "first")
    tables = {path: path.stat().st_ino for path in home.rglob("*.parquet")}
    assert tables
    assert heavy_imports("classroom", tmp_path / "second", seed=77) == ["polars"]
    assert {path: path.stat().st_ino for path in home.rglob("*.parquet")} == tables


def test_spelling_sheets_need_no_table(tmp_path):
    assert heavy_imports("spelling", tmp_path) == []


def test_a_banned_word_rebuilds_its_own_length_alone(home, tmp_path):
    pick_puzzles(out=tmp_path / "first", overrides=Overrides(count=6))
    before = len(list(home.rglob("*.parquet")))
    pick_puzzles(out=tmp_path / "second", overrides=Overrides(count=6, ban_words=["any"]))
    assert (before, len(list(home.rglob("*.parquet")))) == (3, 4)


def test_the_order_of_a_table_s_rows_changes_no_book(tmp_path, monkeypatch):
    usual = pick_puzzles("classroom", out=tmp_path / "usual")
    table = FairPairs.table

    def turned_round(*given):
        pl.read_parquet(table(*given)).reverse().write_parquet(file := io.BytesIO())
        return file.getvalue()

    monkeypatch.setattr(FairPairs, "table", turned_round)
    turned = pick_puzzles("classroom", out=tmp_path / "turned")
    assert turned.files[0].read_bytes() == usual.files[0].read_bytes()
