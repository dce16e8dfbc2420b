import hashlib
import json
import random
import shutil
from collections import namedtuple
from itertools import product

import duckdb
import networkx as nx
import polars as pl
import pytest

from hard_lists import cube, diamonds
from ladderpress import LadderError, Tables, build_tables, list_words
from ladderpress.tables import build, cache
from oracle import EVERY_CHOICE_OF_MOVES, all_shortest, word_graph


def test_the_tables_hold_plain_strings_and_agree_with_networkx(ladder, tmp_path):
    ladder("build", "--lengths", "3", "--out", "tables [a]")
    folder = tmp_path / "tables [a]"
    assert sorted(path.name for path in folder.iterdir()) == ["pairs-3.parquet", "words-3.parquet"]
    pairs = pl.read_parquet((folder / "pairs-3.parquet").read_bytes())
    assert pairs.schema == {
        "start": pl.String,
        "end": pl.String,
        "steps": pl.UInt16,
        "ties": pl.UInt64,
    }
    graph = word_graph(list_words(length=3))
    distances = nx.all_pairs_shortest_path_length(graph)
    expected = [(a, b, steps) for a, row in distances for b, steps in row.items() if a < b]
    assert sorted(pairs.drop("ties").rows()) == sorted(expected)
    for start, end, _, ties in pairs.sample(200, seed=1).rows():
        assert ties == len(all_shortest(graph, start, end))
    words = pl.read_parquet((folder / "words-3.parquet").read_bytes())
    assert dict(words.select("word", "degree").rows()) == dict(graph.degree)
    assert words["component"].n_unique() == nx.number_connected_components(graph)


def test_another_reader_sees_the_rows_the_format_and_the_hash():
    [tables] = build_tables(3)
    row = duckdb.execute(
        """select steps, ties from read_parquet(?) where start = 'cat' and "end" = 'dog'""",
        [str(tables.pairs)],
    )
    assert row.fetchall() == [(3, 2)]
    digest = hashlib.sha256("\n".join(list_words(length=3)).encode()).hexdigest()
    for path in (tables.pairs, tables.words):
        metadata = pl.read_parquet_metadata(path)
        assert (metadata["ladderpress.format"], metadata["ladderpress.words_sha256"]) == (
            "1",
            digest,
        )


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[random.Random(1).randrange(len(content))] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize(
    "harm",
    [
        flip_a_bit,
        lambda path: path.write_bytes(path.read_bytes()[:1000]),
        lambda path: path.unlink(),
        lambda path: path.with_suffix(".seal").write_bytes(b"\xff[1"),
        lambda path: shutil.copytree(
            build_tables(3, dictionary="british")[0].pairs.parent, path.parent, dirs_exist_ok=True
        ),
    ],
    ids=["bit", "truncated", "missing", "seal", "other words"],
)
def test_a_harmed_table_is_rebuilt(home, harm):
    [first] = build_tables(3)
    rows = pl.read_parquet(first.pairs)
    assert build_tables(3)[0].reused
    harm(first.pairs)
    [second] = build_tables(3)
    assert not second.reused
    assert pl.read_parquet(second.pairs).equals(rows)


def test_a_table_of_an_older_format_is_rebuilt(home, monkeypatch):
    build_tables(2)
    monkeypatch.setattr(cache, "TABLE_FORMAT", 2)
    assert not build_tables(2)[0].reused


def test_an_edited_list_gets_a_new_table(tmp_path):
    path = tmp_path / "pets.txt"
    for words, pairs in ((["cat", "emu"], 0), (["cat", "emu", "cot"], 1)):
        path.write_text("\n".join(words), encoding="utf-8")
        assert len(pl.read_parquet(build_tables(3, dictionary=path)[0].pairs)) == pairs


def test_a_count_past_32_bits_is_stored_and_one_past_64_is_refused(ladder, tmp_path):
    for count in (40, 70):
        (tmp_path / f"{count}.txt").write_text("\n".join(diamonds(count)), encoding="utf-8")
    [tables] = build_tables(15, dictionary=tmp_path / "40.txt")
    assert pl.read_parquet(tables.pairs)["ties"].max() == 2**40
    for command in (["build", "--lengths"], ["stats", "--length"]):
        result = ladder(*command, 15, "--dictionary", "70.txt", status=2)
        assert "too many for a table" in result.stderr


def test_a_build_over_the_limit_is_refused_before_any_length_starts(home, tmp_path):
    path = tmp_path / "huge.txt"
    letters = "abcdefghijklmnop"
    words = [a + b + c + d for a in letters for b in letters for c in letters for d in letters]
    path.write_text("\n".join(words + cube(3)), encoding="utf-8")
    with pytest.raises(LadderError, match=r"2,147,450,880 pairs, an estimated 3\.2 GB"):
        build_tables("3-4", dictionary=path)
    assert not list(home.rglob("*.parquet"))


def test_a_build_too_large_for_the_disk_is_refused_before_it_starts(home, monkeypatch):
    usage = namedtuple("usage", "free")(1_000_000)
    monkeypatch.setattr(build.shutil, "disk_usage", lambda folder: usage)
    with pytest.raises(LadderError, match=r"estimated 15\.\d MB.* has 1\.0 MB free"):
        build_tables()
    assert not list(home.rglob("*.parquet"))


@pytest.mark.parametrize("moves", EVERY_CHOICE_OF_MOVES[1:])
def test_mixed_tables_hold_the_lengths_asked_and_are_measured_in_all(tmp_path, moves):
    strings = ["".join(letters) for n in range(2, 6) for letters in product("abc", repeat=n)]
    words = random.Random(1).sample(strings, 130)
    (tmp_path / "few.txt").write_text("\n".join(words), encoding="utf-8")
    graph = word_graph(words, moves)
    for lengths in ([3, 5], [4]):
        [tables] = build_tables(lengths, dictionary=tmp_path / "few.txt", moves=moves, out=tmp_path)
        assert tables == Tables(
            None, tmp_path / "pairs-mixed.parquet", tmp_path / "words-mixed.parquet", False
        )
        held = sorted(word for word in words if len(word) in lengths)
        expected = sorted(
            (start, end, len(ladders[0]) - 1, len(ladders))
            for start in held
            for end, ladders in nx.single_source_all_shortest_paths(graph, start)
            if start < end and len(end) in lengths
        )
        assert sorted(pl.read_parquet(tables.pairs).rows()) == expected
        assert pl.read_parquet(tables.words).drop("component").rows() == list(graph.degree(held))
        for path in (tables.pairs, tables.words):
            assert pl.read_parquet_metadata(path)["ladderpress.moves"] == moves


def test_a_mixed_table_is_rebuilt_when_a_word_of_another_length_is_added(tmp_path):
    path = tmp_path / "few.txt"
    for words, rows in ((["cat", "ate"], []), (["cat", "ate", "at"], [("ate", "cat", 2, 1)])):
        path.write_text("\n".join(words), encoding="utf-8")
        [tables] = build_tables(3, dictionary=path, moves="add-drop")
        assert pl.read_parquet(tables.pairs).rows() == rows


def test_a_mixed_table_too_large_is_refused_before_it_starts(ladder, home):
    options = ["--dictionary", "large", "--lengths", "2-15", "--moves", "change,add-drop,rearrange"]
    assert "The limit is 2,000,000,000 pairs" in ladder("build", *options, status=2).stderr
    assert not list(home.rglob("*.parquet"))


def test_the_cache_is_shown_and_cleared_and_added_lists_stay(ladder, home, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ncot\ndot\ndog\n", encoding="utf-8")
    ladder("words", "add", "pets", "pets.txt")
    ladder("build", "--lengths", "3", "--dictionary", "pets")
    shown = ladder("cache").stdout
    assert str(home / "cache") in shown
    assert "pairs-3.parquet" in shown
    ladder("cache", "--clear")
    assert not list(home.rglob("*.parquet"))
    assert json.loads(ladder("solve", "cat", "dog", "-d", "pets", "--json").stdout)["steps"] == 3


@pytest.mark.parametrize("lengths", ["5-3", "1", "3-99", "four", ""])
def test_bad_lengths_are_named(ladder, lengths):
    assert "--lengths is" in ladder("build", "--lengths", lengths, status=2).stderr
