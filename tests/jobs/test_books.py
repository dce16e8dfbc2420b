import csv
import json
import shutil
from pathlib import Path

import pytest

from book_checks import (
    assert_true_book,
    cat_to_dog,
    contents,
    edit,
    own,
    pairs_of,
    picked,
    read,
    section,
)
from ladderpress import LadderError, Overrides, make_book, render_book, replace_puzzles, verify_book

EXAMPLES = Path(__file__).parents[1] / "formats"
PDFS = ["answers.pdf", "book.pdf", "worksheets.pdf"]
EVERY_KIND = "".join(
    section(2, 4, 5, kind=kind, ties="3+")
    for kind in ("classic", "marked", "givens", "clued", "detour")
)


def test_the_default_book_is_the_same_bytes_on_every_run(ladder_process, tmp_path, monkeypatch):
    for hash_seed, out in (("1", "output/one"), ("2", "output/two")):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        ladder_process("book", "--out", out)
    one = tmp_path / "output" / "one"
    assert sorted(contents(one)) == sorted([*PDFS, "puzzles.json"])
    assert contents(one) == contents(tmp_path / "output" / "two")
    assert len(read(one)["puzzles"]) == 60
    assert {len(puzzle["start"]) for puzzle in read(one)["puzzles"]} == {3, 4, 5}


def test_rendering_needs_only_the_record(ladder_process, home, tmp_path):
    (tmp_path / "list.txt").write_text("cat cot dot dog cog", encoding="utf-8")
    ladder_process(
        "book", "--dictionary", "list.txt", "--count", 1, "--length", 3, "--steps", 3, "--out", "a"
    )
    (tmp_path / "list.txt").unlink()
    shutil.rmtree(home)
    before = contents(tmp_path / "a")
    ladder_process("render", "a/puzzles.json", "--out", "b")
    assert contents(tmp_path / "b") == {name: before[name] for name in PDFS}
    ladder_process("render", "a", "--size", "a5")
    after = contents(tmp_path / "a")
    assert after["puzzles.json"] == before["puzzles.json"]
    assert after["book.pdf"] != before["book.pdf"]


def test_a_rerun_keeps_the_puzzles_and_their_edits_and_takes_the_new_text(tmp_path):
    picked(tmp_path, section(kind="clued"))
    edit(tmp_path / "out", 2, clues=["One", "Two", "Three"], remark="mine")
    edited = read(tmp_path / "out")["puzzles"]
    record, notes = picked(
        tmp_path, 'title = "New"\n[page]\nsize = "a4"' + section(kind="clued", title="T", steps="4")
    )
    assert record["puzzles"] == edited
    assert record["settings"]["title"] == "New"
    assert "WARNING" not in notes
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["puzzles.json"]


def test_a_project_that_has_moved_keeps_its_puzzles(tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "list.txt").write_text("cat cot dot dog cog hog hot", encoding="utf-8")
    config = 'dictionary = "list.txt"' + section(1, 3, 3)
    picked(old, config, out="one")
    picked(old, 'avoid = ["one"]\n' + config, out="two")
    new = old.rename(tmp_path / "new")
    assert verify_book(new / "two") == []
    assert "Keeping" in picked(new, 'avoid = ["one"]\n' + config, out="two")[1]


def test_new_puzzles_never_destroy_the_old(tmp_path):
    saved = []
    for seed in (1, 2, 3):
        picked(tmp_path, section(), seed=seed)
        saved.append((tmp_path / "out" / "puzzles.json").read_bytes())
    assert sorted(contents(tmp_path / "out").values()) == sorted(saved)


def test_a_damaged_record_is_left_alone_until_repick_sets_it_aside(ladder, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "puzzles.json").write_text('{"format": 1, "puzz', encoding="utf-8")
    assert "--repick" in ladder("pick", "classroom", "--out", "out", status=2).stderr
    ladder("pick", "classroom", "--out", "out", "--repick")
    assert contents(tmp_path / "out")["earlier/puzzles-1.json"] == b'{"format": 1, "puzz'


def test_a_folder_that_cannot_be_written_is_named(ladder, tmp_path):
    (tmp_path / "file").touch()
    for out in ("file", "file/below"):
        assert "folder" in ladder("book", "classroom", "--out", out, status=2).stderr


def test_a_pdf_held_open_stops_the_run_before_anything_changes(tmp_path, monkeypatch):
    make_book("classroom", out=tmp_path)
    before, real_open = contents(tmp_path), Path.open

    def open_like_windows(path, mode="r", *arguments, **options):
        if path.name == "book.pdf" and "+" in mode:
            raise PermissionError(13, "Permission denied")
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_like_windows)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(LadderError, match=r"close book\.pdf"):
        make_book("classroom", out=tmp_path, overrides=Overrides(title="Other"))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("number", [1, 3, 5, 7, 9])
def test_replace_swaps_one_puzzle_for_a_like_one(ladder, tmp_path, number):
    before, _ = picked(tmp_path, EVERY_KIND)
    seen = set(pairs_of(before))
    for _ in range(2):
        ladder("replace", "out/puzzles.json", number)
        after = read(tmp_path / "out")
        assert_true_book(after)
        [(old, new)] = [
            each
            for each in zip(before["puzzles"], after["puzzles"], strict=True)
            if each[0] != each[1]
        ]
        assert (new["number"], new["kind"], new["steps"]) == (number, old["kind"], old["steps"])
        assert pairs_of(after)[number - 1] not in seen
        seen |= set(pairs_of(after))


def test_replace_takes_a_named_pair_avoids_other_volumes_and_prints_again(ladder, tmp_path):
    picked(tmp_path, section(None, None, None, pairs=["head tail"]), out="other")
    make_book("classroom", out=tmp_path / "out", overrides=Overrides(vocabulary="everyday"))
    before = contents(tmp_path / "out")
    refusal = ladder("replace", "out", 9, "tail", "head", "--avoid", "other", status=2)
    assert "avoided" in refusal.stderr
    assert "no puzzle 99" in ladder("replace", "out", 99, status=2).stderr
    assert contents(tmp_path / "out") == before
    ladder("replace", "out", 9, "COLD", "WARM")
    record, after = read(tmp_path / "out"), contents(tmp_path / "out")
    assert_true_book(record)
    assert pairs_of(record)[8] == {"cold", "warm"}
    assert after["book.pdf"] != before["book.pdf"]
    assert after["earlier/puzzles-1.json"] == before["puzzles.json"]


def test_replace_keeps_a_fixed_end(ladder, tmp_path):
    picked(tmp_path, section(3, None, 4, end="home"))
    ladder("replace", "out", 2)
    assert {puzzle["end"] for puzzle in read(tmp_path / "out")["puzzles"]} == {"home"}


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (cat_to_dog("cot", "cog", ties=5), "ties is 5, but it is really 2"),
        (cat_to_dog("cot", "hot", "hog"), "shortest is 4, but it is really 3"),
        (cat_to_dog("cag", "cog"), "CAG is not in the dictionary"),
        (cat_to_dog("cog", "cot"), "COG is not one letter from CAT"),
        (cat_to_dog("cot", "cog", steps=4), "steps is 4"),
        (cat_to_dog("cot", "cog", kind="givens"), "2 ladders fit the given letters"),
        (cat_to_dog("cot", "cog", pattern=["cat", "___", "d__", "dog"]), "pattern does not fit"),
        (cat_to_dog("cot", "cog", kind="clued", clues=["A bed"]), "one clue for each"),
        (cat_to_dog("cot", "cog", kind="clued", clues=["A cot", "Wheel"]), "holds the word itself"),
        (cat_to_dog("cot", "cog", alternatives=[["cat", "dat", "dot", "dog"]]), "DAT is not in"),
        (
            cat_to_dog("bat", "bit", "tit", "tot", "dot", kind="detour", shortest=3),
            "TIT is banned or unfit",
        ),
        ({"number": 2}, "2 puzzles have the number 2"),
        ({"number": -3}, "numbered from 1"),
        (cat_to_dog("cot", "cog", pattern=["cat", "cot", "cog", "dog"]), "shows the whole answer"),
        (cat_to_dog("cut", "cot", "dot", kind="detour", shortest=3), "CUT can be skipped"),
        (
            cat_to_dog("cot", "cog", kind="givens", pattern=["cat", "c__", "c__", "dog"]),
            "the given C of COT is spare",
        ),
    ],
)
def test_verify_finds_a_false_edit(tmp_path, values, expected):
    picked(tmp_path, section())
    edit(tmp_path / "out", 1, **values)
    [fault] = verify_book(tmp_path / "out")
    assert expected in fault


def test_verify_passes_a_true_edit_and_fails_a_repeat(ladder, tmp_path):
    picked(tmp_path, section())
    edit(tmp_path / "out", 1, **cat_to_dog("COT", "Cog"))
    assert "5 puzzles proved" in ladder("verify", "out/puzzles.json").stdout
    edit(tmp_path / "out", 4, **cat_to_dog("cot", "dot"))
    assert "Puzzle 4 (CAT to DOG): it repeats puzzle 1" in ladder("verify", "out", status=1).stdout
    with pytest.raises(LadderError, match=r"Puzzle 4 .* repeats puzzle 1"):
        picked(tmp_path, section())


@pytest.mark.parametrize(
    ("kind", "left"), [("classic", [["cat", "cot", "dot", "dog"]]), ("marked", None)]
)
def test_alternatives_that_an_edit_made_stale_are_dropped(tmp_path, kind, left):
    picked(tmp_path, section())
    others = [
        ["cat", "cot", "cog", "dog"],
        ["cat", "cot", "dot", "dog"],
        ["dog", "dot", "cot", "cat"],
    ]
    edit(tmp_path / "out", 1, **cat_to_dog("cot", "cog", kind=kind, alternatives=others))
    assert verify_book(tmp_path / "out") == []
    assert picked(tmp_path, section())[0]["puzzles"][0].get("alternatives") == left


def test_a_pair_that_an_avoided_book_has_since_taken_is_named_and_then_replaced(tmp_path):
    picked(tmp_path, section(), out="one", seed=5)
    two, _ = picked(tmp_path, 'avoid = ["one"]' + section(), out="two")
    # A pick would keep clear of its neighbour, but an author's own ladder goes where it is put.
    taken = section(ladders=[two["puzzles"][0]["ladder"]])
    picked(tmp_path, taken, out="one", seed=1)
    assert "also in the avoided book" in verify_book(tmp_path / "two")[0]
    picked(tmp_path, 'avoid = ["one"]' + section(), out="two")
    assert verify_book(tmp_path / "two") == []


def test_verify_finds_a_dictionary_that_is_misnamed(tmp_path):
    record, _ = picked(tmp_path, section())
    record["dictionary"]["name"] = "large"
    (tmp_path / "out" / "puzzles.json").write_text(json.dumps(record), encoding="utf-8")
    [fault] = verify_book(tmp_path / "out")
    assert "names the dictionary 'large'" in fault


def test_faults_made_by_hand_are_mended_one_at_a_time_and_then_printed(tmp_path):
    picked(tmp_path, section())
    render_book(out := tmp_path / "out")
    before = (out / "book.pdf").read_bytes()
    edit(out, 1, **cat_to_dog("cag", "dag"))
    edit(out, 2, ties=999)
    assert "nothing is printed yet. Puzzle 2" in replace_puzzles(out, 1).notes[0]
    assert (out / "book.pdf").read_bytes() == before
    assert out / "book.pdf" in replace_puzzles(out, 2).files


@pytest.mark.parametrize("repick", [False, True])
def test_a_book_cannot_avoid_itself(tmp_path, repick):
    picked(tmp_path, section())
    before, options = contents(tmp_path / "out"), Overrides(avoid=[str(tmp_path / "out")])
    with pytest.raises(LadderError, match="cannot avoid itself"):
        make_book(out=tmp_path / "out", overrides=options, repick=repick)
    assert contents(tmp_path / "out") == before


def test_an_error_carries_its_reasons_and_its_setting(tmp_path):
    with pytest.raises(LadderError, match="ZZZ cannot be used: it is not in") as refusal:
        picked(tmp_path, own(words=["zzz"]))
    assert refusal.value.setting == "words"


def test_only_the_words_that_the_dictionary_lacks_are_said_to_be_added(tmp_path):
    record, _ = picked(
        tmp_path, own(words=["maths"]), add_words="maths, wold", dictionary="british"
    )
    assert record["dictionary"]["added"] == ["maths"]
    assert record["puzzles"][0]["end"] == "maths"


def test_a_users_key_that_format_2_has_taken_is_kept_under_another_name(tmp_path):
    shutil.copytree(EXAMPLES / "format-1", tmp_path, dirs_exist_ok=True)
    edit(tmp_path / "book", 1, title=["mine"], date="some day", remark="good")
    make_book(tmp_path / "book.toml", out=tmp_path / "book")
    first = read(tmp_path / "book")["puzzles"][0]
    assert (first["my_title"], first["my_date"], first["remark"]) == (["mine"], "some day", "good")
    assert "title" not in first


def test_a_record_at_odds_with_itself_is_not_printed(tmp_path):
    picked(tmp_path, section())
    edit(tmp_path / "out", 3, start="zero")
    with pytest.raises(LadderError, match=r"Puzzle 3 .*not start to end"):
        render_book(tmp_path / "out")


def test_export_writes_safe_csv_and_a_picture_of_each_puzzle(ladder, tmp_path):
    record, _ = picked(tmp_path, section(2, kind="clued", title="=1+1"))
    ladder("export", "out", "--dpi", 50)
    folder = tmp_path / "out" / "export"
    with (folder / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["ladder"].split() for row in rows] == [p["ladder"] for p in record["puzzles"]]
    assert rows[0]["section"] == "'=1+1"
    assert "ladder" not in (folder / "puzzles.csv").read_text(encoding="utf-8").split()[0]
    assert len(list(folder.glob("*.png"))) == len(list(folder.glob("*.pdf"))) == 4


@pytest.mark.parametrize(
    "command", [["render"], ["verify"], ["export"], ["book", "--out"], ["book", "--avoid"]]
)
def test_a_record_of_a_newer_format_is_refused_and_untouched(ladder, tmp_path, command):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "puzzles.json").write_bytes(content := b'{"format": 4, "puzzles": {}}')
    assert "newer Ladderpress" in ladder(*command, "new", status=2).stderr
    assert contents(tmp_path / "new") == {"puzzles.json": content}
