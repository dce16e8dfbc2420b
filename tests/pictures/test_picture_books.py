import json
import re
import zlib
from itertools import pairwise
from pathlib import Path

import pytest

from ladderpress import (
    LadderError,
    edit_puzzle,
    export_book,
    play_book,
    render_book,
    replace_puzzles,
    verify_book,
)
from ladderpress.words import pictures
from pdf_marks import pages_of
from pdf_reader import boxes_on, page_texts, text_on, words_on

DATA = Path(__file__).parents[2] / "wordlists/pictures"
ROWS = {r[0]: r for line in (DATA / "words.tsv").open(encoding="utf-8") if (r := line.split("\t"))}
PHASE_2 = "s a t p i n m d g o c k ck e u r h b f ff l ll ss"
CREDIT = "Fluent Emoji"


def blanks(puzzle):
    return [at for at, shown in enumerate(puzzle["pattern"]) if "_" in shown]


def one_letter_apart(first, second):
    return len(first) == len(second) and sum(map(str.__ne__, first, second)) == 1


def assert_picture_ladders(record, least, country="us"):
    puzzles = record["puzzles"]
    assert len({frozenset(p["ladder"]) for p in puzzles}) == len(puzzles) >= least
    for puzzle in puzzles:
        assert puzzle["steps"] >= 3 and blanks(puzzle) == list(range(1, puzzle["steps"] + 1))
        assert puzzle["pictures"] == puzzle["ladder"]
        for before, word in pairwise(puzzle["ladder"]):
            assert ROWS[word][2] in ("", country)
            rivals = [other for other in ROWS[word][3].split() if len(other) == len(word)]
            assert not any(one_letter_apart(before, other) for other in rivals)


def test_the_default_book_has_a_picture_on_every_rung_and_large_boxes(made):
    record = made(printed=True)
    assert_picture_ladders(record, 20)
    page = pages_of(Path("out/book.pdf"))[0]
    assert min(box["width"] for box in boxes_on(page) if box["width"] > 30) >= 0.6 * 72
    rule = [word for word in words_on(page) if word["text"] in ("name", "each", "picture")]
    assert "name each picture" in text_on(page)
    assert max(word["size"] for word in rule) <= 9
    for name, times in (("book", 1), ("worksheets", 1), ("answers", 0)):
        assert " ".join(page_texts(f"out/{name}.pdf")).count(CREDIT) == times
    content = Path("out/book.pdf").read_bytes()
    # Each picture is one form. The others are the rails and lines of a few sizes.
    assert 0 < content.count(b"/Subtype /Form") - len(record["pictures"]) < 10
    assert b"/Subtype /Image" not in content
    streams = re.findall(rb"(?s)stream\r?\n(x.*?)endstream", content)
    described = re.findall(rb"/Alt <(\w+)>", b"".join(map(zlib.decompress, streams)))
    texts = {bytes.fromhex(each.decode()).decode("utf-16") for each in described}
    assert texts == {ROWS[word][4].strip() for word in record["pictures"]}


def test_the_cut_and_stick_version_has_each_blanks_word_out_of_order(made):
    [puzzle] = made(printed=True, count=1)["puzzles"]
    written, cut, _ = (text.replace(" ", "") for text in page_texts("out/book.pdf"))
    assert "Cutout" in cut and not any(word in written[-25:] for word in puzzle["ladder"][1:])
    words = puzzle["ladder"][1:]
    assert sorted(words, key=cut.rindex) != words


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_phase_2_alone_makes_decodable_ladders(made, spelling):
    record = made(graphemes=PHASE_2, spelling=spelling)
    assert_picture_ladders(record, 6, spelling)
    spelt = re.compile(f"({PHASE_2.replace(' ', '|')})+")
    assert all(spelt.fullmatch(word) for p in record["puzzles"] for word in p["ladder"])


def test_few_graphemes_make_fewer_ladders_and_no_error(made):
    record = made(graphemes="s a t p i n m d")
    assert_picture_ladders(record, 3)
    assert {*"".join(word for p in record["puzzles"] for word in p["ladder"])} <= {*"satpinmd"}


def test_a_lesson_a_roster_and_weeks(made):
    record = made(out="lesson", scheme="ufli", lesson=45, count=2)
    assert all(any("sh" in word for word in p["ladder"]) for p in record["puzzles"])
    Path("class.csv").write_text("name,level\nPupil A,1\nPupil B,3\n", encoding="utf-8")
    Path("term.csv").write_text("Week 1,Week 2\ncat,ship\nsun,fish\nsaid,dog\n", encoding="utf-8")
    record = made(printed=True, roster="class.csv", words="term.csv")
    met = {(p["week"], word) for p in record["puzzles"] for word in p["ladder"][1:]}
    assert {("Week 1", "cat"), ("Week 1", "sun"), ("Week 2", "ship"), ("Week 2", "dog")} <= met
    assert "said" in record["spelling_words"]
    assert all(p["pictures"] == p["ladder"] for p in record["puzzles"])
    names = [re.search("Pupil .", text)[0] for text in page_texts("out/worksheets.pdf")]
    assert names == ["Pupil A", "Pupil B"] * 2


def test_a_list_keeps_to_the_sounds_that_are_taught(made):
    record = made(words="cat,ship,sun", stage="phase-2")
    assert {"cat", "sun"} <= {word for p in record["puzzles"] for word in p["ladder"][1:]}
    assert record["spelling_words"] == ["ship"]


@pytest.mark.parametrize(
    "options",
    [
        {"config": "spelling"},
        {"config": "phonics"},
        {"config": "starter", "kind": "clued", "count": 6, "length": 3},
    ],
)
def test_other_kinds_gain_and_lose_pictures_and_keep_their_keys(made, options):
    fresh = made(out="fresh", printed=True, pictures=True, **options)
    assert fresh["pictures"]
    for puzzle in fresh["puzzles"]:
        for at in blanks(puzzle):
            word = puzzle["ladder"][at]
            has_one = word in ROWS and ROWS[word][2] != "uk"
            assert puzzle.get("pictures", [None] * 20)[at] == (word if has_one else None)
            if has_one and "clues" in puzzle:
                assert puzzle["clues"][at - 1] not in " ".join(page_texts("fresh/book.pdf"))
    plain = made(out="fresh", pictures=False, **options)
    assert "pictures" not in plain and not any("pictures" in p for p in plain["puzzles"])
    assert made(out="fresh", pictures=True, **options)["puzzles"] == fresh["puzzles"]


def test_a_picture_that_would_suit_two_words_is_not_the_clue(made):
    [puzzle] = made(ladders="mat cat hat hot dot")["puzzles"]  # HAT's picture is also a CAP
    assert puzzle["pictures"] == ["mat", "cat", None, "hot", "dot"]
    assert blanks(puzzle) == [1, 3, 4]
    assert "HAT is filled in" in " ".join(made.notes)


def test_edits_and_replacements_keep_pictures_true(made):
    made(count=3)
    edit_puzzle("out", 1, ladder="dog log leg")
    with pytest.raises(LadderError, match="no clear picture for FOB"):
        edit_puzzle("out", 1, ladder="dog fog fob")
    replace_puzzles("out", 2)
    record = made()
    assert record["puzzles"][0]["pictures"] == ["dog", "log", "leg"]
    assert {*record["pictures"]} == {word for p in record["puzzles"] for word in p["ladder"]}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda r: r["puzzles"][0]["pictures"].reverse(), "is not of"),
        (lambda r: r["puzzles"][0]["pictures"].pop(), "for each rung"),
        (lambda r: r["puzzles"][0].pop("pictures"), "needs a picture"),
        (lambda r: r["pictures"].pop("log"), "holds no picture 'log'"),
        (lambda r: r["pictures"]["log"].update(rivals=["fog"]), "suits FOG too"),
        (lambda r: r["pictures"]["log"].update(image="AAAA"), "is damaged"),
    ],
)
def test_verify_finds_a_false_picture(made, change, fault):
    change(record := made(ladders="dog log leg"))
    Path("out/puzzles.json").write_text(json.dumps(record), encoding="utf-8")
    assert fault in " ".join(verify_book("out"))


def test_a_saved_book_outlives_the_shipped_set(made, monkeypatch):
    record, printed = made(printed=True, count=2), Path("out/book.pdf").read_bytes()
    monkeypatch.setattr(pictures, "_rows", dict)
    monkeypatch.setattr("ladderpress.picking.album.pictured_words", lambda country: frozenset())
    pictures.shipped_picture.cache_clear()
    assert made()["puzzles"] == record["puzzles"]
    render_book("out")
    assert Path("out/book.pdf").read_bytes() == printed


def test_no_export_names_an_answer(made):
    made(ladders="dog log leg")
    folder = export_book("out", dpi=72).folder
    svg = (folder / "puzzle-001.svg").read_text(encoding="utf-8")
    assert ROWS["log"][4].strip() in svg and svg.count("<use") > 3 and "Fluent" in svg
    for text in (svg, (folder / "puzzles.csv").read_text(encoding="utf-8-sig")):
        assert not re.search(r"(?i)\b(log|leg)(\b|_)", re.sub("base64,[^)]*", "", text))


def test_the_playable_page_shows_the_pictures(made, browser):
    made(ladders="dog log leg")
    page = browser.new_page()
    page.goto(play_book("out").folder.resolve().joinpath("play.html").as_uri())
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    shown = [image.get_attribute("alt") for image in page.locator("img").all()]
    assert shown == [ROWS[word][4].strip() for word in ("dog", "log", "leg")]
    assert not re.search(r"\b(log|leg)\b", page.locator("#puzzle").inner_html())
    assert page.inner_text("footer").count(CREDIT) == 1


def test_words_export_lists_a_countrys_pictured_words(ladder):
    words = ladder("words", "export", "--pictures").stdout.split()
    assert len(words) > 400 and words == sorted(w for w, row in ROWS.items() if row[2] != "uk")


def test_the_data_adds_at_most_3_mb_to_the_wheel_even_uncompressed():
    assert sum(file.stat().st_size for file in DATA.rglob("*")) <= 3_000_000


def test_a_ladder_too_long_to_cut_and_stick_still_prints(made):
    made(printed=True, count=1, steps=6, paper="a5", large_print=True)
    assert "no cut-and-stick version" in " ".join(made.notes)
