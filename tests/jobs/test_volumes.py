"""Small series, as a publisher makes, extends and corrects them."""

import json

import pytest

from book_checks import contents, edit, own, pairs_of, picked, read, section
from ladderpress import (
    LadderError,
    Overrides,
    edit_puzzle,
    make_book,
    pick_puzzles,
    proof_book,
    render_book,
    replace_puzzles,
    verify_book,
)
from ladderpress.words.themes import theme_named
from pdf_marks import pages_of
from pdf_reader import page_texts

PAPERBACK = 'related = 1\n[page]\nsize = "6x9"\nprinter = "kdp"\nper_page = 1\n' + section(18)


@pytest.fixture
def make(tmp_path):
    def made(config=PAPERBACK, out="out", job=make_book, repick=False, **options):
        (tmp_path / "book.toml").write_text(config, encoding="utf-8")
        overrides = Overrides(**options)
        return job(tmp_path / "book.toml", out=tmp_path / out, overrides=overrides, repick=repick)

    return made


def volumes(folder):
    return sorted(folder.glob("volume-*"))


def shapes(folder):
    """The pages and the cover's width of each volume."""
    return [
        (len(page_texts(each / "book.pdf")), pages_of(each / "cover.pdf")[0].width)
        for each in volumes(folder)
    ]


def all_pairs(folders):
    return [pair for folder in folders for pair in pairs_of(read(folder))]


def test_a_series_has_captions_unless_its_config_says_otherwise(make):
    def titles(config, out):
        folder = make(config + section(5), out, pick_puzzles, volumes=2).folder
        return ["title" in puzzle for each in volumes(folder) for puzzle in read(each)["puzzles"]]

    assert all(titles("", "usual"))
    assert not all(titles("related = 0.1\n", "few"))


@pytest.mark.parametrize(
    "config",
    [
        '[[section]]\nkind = "guided"\nsteps = "6"\nwords = ["badge", "knight", "fudge"]\n',
        'graphemes = "s a t p i n m d"\n[[section]]\nkind = "chain"\nsteps = 8\ncount = 5\n',
    ],
)
def test_guided_ladders_and_chains_repeat_no_five_words_of_another_volume(make, config):
    seen = set()
    for folder in volumes(make(config, job=pick_puzzles, volumes=4).folder):
        keys = [puzzle["ladder"][::way] for puzzle in read(folder)["puzzles"] for way in (1, -1)]
        runs = {tuple(key[at : at + 5]) for key in keys for at in range(len(key) - 4)}
        assert runs and not runs & seen
        seen |= runs


def test_a_themed_cover_has_kind_words_between_ends_of_the_theme(tmp_path):
    overrides = Overrides(theme="christmas", count=6)
    example = read(pick_puzzles("themed", out=tmp_path, overrides=overrides).folder)["example"]
    assert {example[0], example[-1]} <= set(theme_named("christmas").ends)
    assert not {"hang", "anger", "rage"} & set(example)


def test_volumes_match_and_one_more_changes_none(make, tmp_path):
    out = make(volumes=2).folder
    before = contents(out)
    book = make(volumes=3)
    assert contents(out).items() > before.items()
    assert contents(out) == contents(make(out="at-once", volumes=3).folder)
    assert (book.puzzles, len(set(all_pairs(volumes(out))))) == (54, 54)
    assert set(shapes(out)) == {(book.pages, shapes(out)[0][1])}
    grounds = set()
    for number, folder in enumerate(volumes(out), 1):
        assert f"volume {number}" in page_texts(folder / "cover.pdf")[0].lower()
        grounds.add(pages_of(folder / "cover.pdf")[0].rects[0]["fill"])
    assert len(grounds) == 3
    assert verify_book(out) == []
    before = contents(out)
    for options in ({}, {"volumes": 1}, {"out": "out/volume-2"}):
        make(**options)
        assert contents(out) == before


def test_a_volume_that_outgrows_the_series_takes_the_others_with_it(make):
    out = make(volumes=2).folder
    [(pages, _)], first = set(shapes(out)), read(out / "volume-1")["puzzles"]
    replace_puzzles(out / "volume-2", 3)
    assert {count for count, _ in shapes(out)} == {pages}
    book = make(out="out/volume-2", count=30)
    assert {count for count, _ in shapes(out)} == {book.pages} != {pages}
    assert any(f"Every volume now has {book.pages} pages" in note for note in book.notes)
    assert read(out / "volume-1")["puzzles"] == first
    assert len(set(all_pairs(volumes(out)))) == 48


def test_a_picked_series_is_rendered_alike_whole_or_volume_by_volume(make, tmp_path):
    out = make(job=pick_puzzles, volumes=2).folder
    make(job=pick_puzzles, out="out/volume-2", count=30)
    for folder in volumes(out):
        render_book(folder)
    assert len(set(shapes(out))) == 1
    render_book(out, out=tmp_path / "larger", paper="8.5x11")
    assert len(shapes(tmp_path / "larger")) == 2 > len(set(shapes(tmp_path / "larger")))


@pytest.mark.parametrize("by_avoid", [False, True])
def test_no_change_to_the_first_volume_repeats_a_later_one(make, tmp_path, by_avoid):
    words = ["cat", "dog", "pig", "hen", "cow", "rat", "bat", "fox", "ram", "bee"]
    config = section(4, 3, "3-5", theme=words)
    folders = [tmp_path / "out" / f"volume-{number}" for number in (1, 2, 3)]
    for at, folder in enumerate(folders if by_avoid else ()):
        make(config, folder, pick_puzzles, avoid=folders[:at][-1:])
    if not by_avoid:
        make(config, job=pick_puzzles, volumes=3)
    replace_puzzles(folders[0], [1, 2, 3, 4])
    make(config, folders[0], pick_puzzles, count=6)
    assert set(all_pairs(folders[:1])).isdisjoint(all_pairs(folders[1:]))
    taken = read(folders[2])["puzzles"][0]
    with pytest.raises(LadderError, match="already in"):
        replace_puzzles(folders[0], 1, pair=(taken["end"], taken["start"]))
    edit_puzzle(folders[2], 1, title="Mind the step")
    with pytest.raises(LadderError, match="another puzzle's caption"):
        edit_puzzle(folders[0], 1, title="Mind the step!")


def test_a_single_book_becomes_the_first_volume_with_its_edits(make):
    out = make().folder
    edit_puzzle(out, 2, title="Mine")
    before = read(out)
    make(volumes=2)
    assert read(out / "volume-1")["puzzles"] == before["puzzles"]
    assert {path.name for path in out.iterdir()} == {"earlier", "volume-1", "volume-2"}
    assert before in [json.loads(p.read_bytes()) for p in (out / "earlier").glob("*.json")]


def test_a_series_is_not_replaced_by_another_book_nor_written_in_part(make, tmp_path):
    out = make(job=pick_puzzles, volumes=2).folder
    before = contents(out)
    with pytest.raises(LadderError, match="holds another book"):
        pick_puzzles("starter", out=out)
    with pytest.raises(LadderError, match="Name one volume"):
        replace_puzzles(out, 1)
    assert contents(out) == before
    with pytest.raises(LadderError, match=r"Volume 2.*only \d pairs? fit"):
        make(section(3, 3, 3, theme=["cat", "dog", "hen", "pig", "sun"]), "thin", volumes=9)
    assert not (tmp_path / "thin").exists()


def test_verify_and_proof_name_the_volume(make):
    out = make(job=pick_puzzles, volumes=2).folder
    edit(out / "volume-2", 1, title=read(out / "volume-1")["puzzles"][0]["title"], ties=999)
    assert [fault[:18] for fault in verify_book(out)] == ["Volume 2: Puzzle 1"]
    assert (2, "repeated_caption") in [(each.volume, each.reason) for each in proof_book(out)]


def test_own_ladders_isbns_and_dates_are_shared_out(make, tmp_path):
    ladders = ["cat cot cog dog", "cold cord card ward", "hen pen pin pig"]
    head = 'start_date = 2027-04-05\n[copyright]\nisbn = "978-0-306-40615-7, 978-3-16-148410-0"'
    config = head + section(2, 4, 4, ladders=ladders)
    records = [read(each) for each in volumes(make(config, job=pick_puzzles, volumes=3).folder)]
    assert [p["own"] for r in records for p in r["puzzles"] if "own" in p] in (
        ladders,
        [*ladders[1::-1], ladders[2]],
    )
    assert [p["date"][-2:] for r in records for p in r["puzzles"]] == [
        "05",
        "06",
        "07",
        "08",
        "09",
        "10",
    ]
    assert [r["settings"]["copyright"]["isbn"][-1:] for r in records] == ["7", "0", ""]
    with pytest.raises(LadderError, match="left for volume 2"):
        make(own(ladders=ladders), "few", pick_puzzles, volumes=2)
    record, _ = picked(tmp_path, "related = 1" + section(30), "next", avoid=[tmp_path / "out"])
    assert set(pairs_of(record)).isdisjoint(all_pairs(volumes(tmp_path / "out")))
