import csv
import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

from book_checks import picked, read, section
from ladderpress import LadderError, export_book
from pdf_marks import pages_of
from pdf_reader import collisions, ink_extent, page_texts

SVG = "{http://www.w3.org/2000/svg}"


def svg_texts(path):
    return [text.text for text in ElementTree.parse(path).iter(f"{SVG}text")]


def dated_copy(folder, to, **page):
    record = read(folder)
    record["settings"]["page"] |= page
    for puzzle in record["puzzles"]:
        puzzle["date"] = f"2027-01-{puzzle['number']:02}"
    (to / "puzzles.json").write_text(json.dumps(record), encoding="utf-8")
    return to


@pytest.mark.parametrize("style", ["school", "classic", "modern"])
def test_a_browser_draws_the_svg_as_pdfium_draws_the_pdf(every_kind, visit, tmp_path, style):
    folder = export_book(dated_copy(every_kind[0], tmp_path, style=style), dpi=192).folder
    page = None
    for path in sorted(folder.glob("*.svg"))[1::2]:
        page = visit(path, page=page, device_scale_factor=2, viewport={"width": 336, "height": 528})
        pictures = Image.open(BytesIO(page.screenshot())), Image.open(path.with_suffix(".png"))
        seen, wanted = (
            np.asarray(each.convert("L").filter(ImageFilter.GaussianBlur(2)), dtype=int)
            for each in pictures
        )
        assert np.abs(seen - wanted).max() < 80, path.name
        in_pdf = page_texts(path.with_suffix(".pdf"))[0]
        assert sorted("".join("".join(svg_texts(path)).split())) == sorted("".join(in_pdf.split()))


@pytest.mark.parametrize("large_print", [False, True])
def test_every_kind_fits_a_dated_picture(every_kind, tmp_path, large_print):
    book = export_book(dated_copy(every_kind[0], tmp_path, large_print=large_print), dpi=36)
    sizes = set()
    for path in book.folder.glob("*.pdf"):
        [page] = pages_of(path)
        left, top, right, bottom = ink_extent(page)
        assert min(left, top, page.width - right, page.height - bottom) > 5
        assert not collisions(page)
        assert min(char["size"] for char in page.chars) > (17.9 if large_print else 6.9)
        sizes.add((page.width, page.height))
    assert len(sizes) == 1


def test_a_ladder_too_long_for_a_dated_picture_is_reduced_to_fit(own_book):
    long = "bat cat eat fat hat mat oat pat rat sat vat van ban can fan man pan ran tan ten hen"
    [pdf] = export_book(own_book(long, start_date="2027-01-04")).folder.glob("*.pdf")
    [page] = pages_of(pdf)
    assert (page.width, page.height) == (252, 396)
    assert ink_extent(page)[3] < 391
    assert not collisions(page)


def test_users_text_stays_text_in_svg(own_book):
    title = '<text face0 x="1"> & ]]>'
    folder = own_book("cat cot cog dog", title=title, start_date="2027-01-04")
    assert title in svg_texts(export_book(folder, dpi=36).folder / "2027-01-04.svg")


def test_a_puzzles_files_keep_its_answer_back_and_the_released_columns_come_first(every_kind):
    folder, puzzles = every_kind
    out = export_book(folder, dpi=36).folder
    with (out / "puzzles.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    released = "number,section,sheet,kind,start,end,steps,grade,difficulty,pattern,clues"
    assert ",".join(rows[0]).startswith(released)
    for puzzle, row in zip(puzzles.values(), rows, strict=True):
        assert row["end"] == ("" if "_" in puzzle["pattern"][-1] else puzzle["end"])
        for name, solved in (("puzzle", False), ("solution", True)):
            title = ElementTree.parse(out / f"{name}-{puzzle['number']:03}.svg").find(f"{SVG}title")
            assert (puzzle["ladder"][1].upper() in title.text.replace(",", "").split()) == solved


def test_pictures_left_from_a_longer_book_are_removed(tmp_path):
    picked(tmp_path, section(2))
    assert export_book(tmp_path / "out", dpi=36).notes == []
    picked(tmp_path, section(1))
    folder = export_book(tmp_path / "out", dpi=36).folder
    assert [file.name for file in folder.glob("solution-*.png")] == ["solution-001.png"]


def test_export_does_not_overwrite_the_clue_file(tmp_path):
    (clues := tmp_path / "answers.csv").write_bytes(content := b"word,clue\ncot,A small bed\n")
    picked(tmp_path, 'clues = "answers.csv"' + section(1))
    with pytest.raises(LadderError, match=r"answers\.csv was not written by an export"):
        export_book(tmp_path / "out", out=tmp_path)
    assert clues.read_bytes() == content
    assert not (tmp_path / "puzzles.csv").exists()


def test_threads_export_the_same_bytes(own_book, tmp_path):
    folder = own_book("cat cot cog dog", "cold cord card ward warm")

    def contents(name):
        files = export_book(folder, out=tmp_path / str(name), dpi=50).files
        return [path.read_bytes() for path in files]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(contents, range(4))) == [contents("alone")] * 4
