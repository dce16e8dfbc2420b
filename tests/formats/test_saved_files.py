"""What each release stored still opens. The folders beside this file are never edited."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest

from book_checks import read
from ladderpress import (
    build_tables,
    export_book,
    make_book,
    pick_puzzles,
    render_book,
    verify_book,
)

HERE = Path(__file__).parent
BOOKS = sorted(path.parent.relative_to(HERE).parts for path in HERE.glob("format-*/*/puzzles.json"))


@pytest.mark.parametrize(("version", "name"), BOOKS)
def test_a_saved_book_verifies_and_prints_and_its_config_keeps_it(tmp_path, version, name):
    shutil.copytree(HERE / version, tmp_path, dirs_exist_ok=True)
    saved = read(tmp_path / name)["puzzles"]
    assert verify_book(tmp_path / name) == []
    assert render_book(tmp_path / name).puzzles == len(saved)
    make_book(tmp_path / f"{name}.toml", out=tmp_path / name)
    assert read(tmp_path / name)["puzzles"] == saved


def test_saved_ladders_files_give_the_same_ladders(tmp_path):
    def own_ladders(folder):
        return [(p["ladder"], p.get("title")) for p in read(folder)["puzzles"] if "own" in p]

    pick_puzzles(HERE / "format-2" / "book.toml", out=tmp_path)
    assert own_ladders(tmp_path) == own_ladders(HERE / "format-2" / "book")


def test_a_feed_keeps_every_key_of_the_saved_one(tmp_path):
    export_book(HERE / "format-2" / "dated", out=tmp_path, dpi=36)
    saved, new = (json.loads((f / "feed.json").read_bytes()) for f in (HERE / "format-2", tmp_path))
    assert new["title"] == saved["title"]
    for old_entry, entry in zip(saved["puzzles"], new["puzzles"], strict=True):
        assert entry | old_entry == entry


@pytest.mark.parametrize(
    ("version", "lengths", "moves"),
    [("format-1", 3, None), ("format-2", "3-4", "change,add-drop,rearrange")],
)
def test_a_saved_table_has_the_columns_and_rows_of_a_new_one(version, lengths, moves):
    [tables] = build_tables(lengths, dictionary=HERE / version / "words.txt", moves=moves)
    for path in (tables.pairs, tables.words):
        saved, new = pl.read_parquet(HERE / version / path.name), pl.read_parquet(path)
        assert new.select(saved.columns).sort(saved.columns).equals(saved.sort(saved.columns))
