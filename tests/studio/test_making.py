"""A publisher's work, and the solver's page."""

import csv
import json
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from werkzeug.datastructures import MultiDict

import ladderpress
from accessibility import LAPTOP, PHONE
from ladderpress.studio import making
from ladderpress.studio.shelf import Shelf
from ladderpress.studio.work import Job, Worker
from pdf_reader import page_texts
from studio_steps import (
    check_screen,
    choose,
    download,
    downloaded,
    error_at,
    field,
    paste,
    press,
    puzzles_in,
)

CONFIG = """title = "Short Climbs"  # a working title
[page]
size = "6x9"
printer = "kdp"
per_page = 1
[[section]]
count = 18
length = 3
steps = 3
kind = "clued"
"""


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_from_a_config_to_a_proofread_second_volume(page, running, folder, ladder, size):
    page.set_viewport_size(size)
    folder.mkdir()
    (config := folder / "climbs.toml").write_text(CONFIG, encoding="utf-8")
    first, second = (folder / "climbs" / f"volume-{number}" for number in (1, 2))
    with running(folder) as studio:
        page.goto(studio.address)
        page.get_by_role("link", name="climbs.toml").click()
        page.fill("#author", "The Author")
        with ZipFile(download(page)) as files:
            assert files.namelist() == ["climbs-book.pdf", "climbs-cover.pdf"]
        alone = puzzles_in(folder / "climbs")
        page.get_by_label("Volumes").fill("2")
        press(page, "Proofread")
        page.get_by_role("link", name="Volume 2").click()
        expect(page.locator("[aria-current]")).to_contain_text("Volume 2")
        page.click("#change-1")
        page.get_by_label("Clue 2").fill("Changed in the studio")
        press(page, "Prove and save")
        expect(page.locator("article").first).to_contain_text("Changed in the studio")

        page.get_by_text("Work with an editor").click()
        workbook = openpyxl.load_workbook(path := download(page, "Download the workbook"))
        heads, *rows = workbook.worksheets[0].iter_rows()
        rows[-2][[cell.value for cell in heads].index("clue")].value = "Changed by the editor"
        workbook.save(path)
        choose(page, "workbook", path)
        expect(page.locator("article").last).to_contain_text("Changed by the editor")
        expect(page.get_by_text("18 puzzles proved and saved")).to_be_visible()
        if size == LAPTOP:
            page.get_by_text("Work with an editor").click()
            check_screen(page)
        assert download(page, "Cover").read_bytes() == (second / "cover.pdf").read_bytes()

    text = " ".join(" ".join(page_texts(second / "book.pdf")).split())
    assert "Changed in the studio" in text and "Changed by the editor" in text
    before = puzzles_in(second)
    assert puzzles_in(first) == alone and not [p for p in before if p in alone]
    ladder("book", config, "--out", folder / "climbs")
    assert puzzles_in(second) == before and "The Author" in page_texts(second / "book.pdf")[0]
    assert config.read_text(encoding="utf-8") == CONFIG


def test_a_themed_book_keeps_its_sections_and_asks_before_a_shuffle(page, studio):
    folder = studio.folder / "christmas-word-ladders"
    page.goto(f"{studio.address}make?form=book")
    field(page, "section.count").fill("6")
    page.get_by_label("Theme", exact=True).select_option("christmas")
    expect(page.locator("#title")).to_have_attribute("placeholder", "Christmas Word Ladders")
    assert "christmas-word-ladders" in download(page).name
    page.locator(".more").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    check_screen(page)
    clued = next(puzzle for puzzle in puzzles_in(folder) if puzzle.get("clues"))
    ladderpress.edit_puzzle(folder, clued["number"], clues={clued["ladder"][1]: "Proofread"})

    page.reload()
    field(page, "section.steps").fill("3-6")
    download(page)
    before = puzzles_in(folder)
    assert {"classic", "clued", "marked"} == {puzzle["kind"] for puzzle in before}
    assert "Proofread" in json.dumps(before)

    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    press(page, "Shuffle")
    press(page, "Proofread")
    expect(page.get_by_role("alert")).to_have_text("Cancelled. Nothing was saved.")
    assert "1 clue that you edited" in asked[0] and puzzles_in(folder) == before
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Proofread")
    expect(page.locator("#undo")).to_be_enabled()
    assert "Proofread" not in json.dumps(puzzles_in(folder))
    page.click("#undo")
    expect(page.locator("#undo")).to_be_enabled()
    expect(page.locator("article", has_text="Proofread")).to_be_visible()


def test_one_own_ladder_is_a_sheet_and_its_key_and_takes_clues_later(page, studio, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9)
    page.goto(f"{studio.address}make?form=own")
    paste(page, "Ladders", "cat cart hard")
    page.get_by_label("Word 2").press("Enter")
    page.keyboard.type("card")
    expect(page.locator(".groups summary")).to_contain_text("cat, cart, card, hard")
    assert "“Change, add or drop a letter” would allow" in error_at(page, "section.ladders-new")
    page.get_by_label("A step may").select_option("change,add-drop")
    expect(page.locator(".summary")).to_contain_text("2 pages")
    choose(page, "Ladders", photo)
    assert "photo.png" in error_at(page, "section.ladders-new")
    pages = page_texts(download(page))
    assert "add" in pages[0]
    assert len(pages) == 2 and "Change one letter at a time" not in " ".join(pages)
    check_screen(page)
    page.get_by_label("Clue 2").fill("A horse may pull it")
    assert "A horse may pull it" in " ".join(page_texts(download(page))[0].split())

    rows = 'Puzzle;Word;Clue\n1;pig;\n1;big;Large, "huge" even\n1;bag;\n1;bat;\n'
    drop = "t => { const d = new DataTransfer(); d.items.add(new File([t], 'm.csv')); return d; }"
    page.dispatch_event("h1", "drop", {"dataTransfer": page.evaluate_handle(drop, rows)})
    expect(page.get_by_label("Clue 2").nth(1)).to_have_value('Large, "huge" even')


def test_hidden_messages_and_holidays(page, studio):
    page.goto(f"{studio.address}make?form=book&from=starter")
    page.fill("#title", "Secret")
    field(page, "section.message").fill("Hi Mum")
    download(page)
    assert [p["hidden"]["text"] for p in puzzles_in(studio.folder / "secret")] == ["hi", "mum"]
    page.goto(f"{studio.address}make?form=book&from=starter")
    field(page, "section.count").fill("3")
    field(page, "start_date").fill("2027-12-24")
    field(page, "holidays").select_option("uk")
    press(page, "Proofread")
    expect(page.locator("article").nth(1)).to_contain_text("2027-12-25 · Christmas")


def test_errors_are_at_their_fields_in_the_forms_words(page, studio):
    page.goto(f"{studio.address}make?form=book&from=starter")
    for path, bad, good, said in (
        ("section.count", "20000", "4", "limit is 10,000"),
        ("section.steps", "lots", "", "“Steps”"),
        ("title", "梯子", "", "梯"),
        ("ban_words", "x1", "", "x1"),
    ):
        field(page, path).fill(bad)
        assert said in error_at(page, path)
        field(page, path).fill(good)
    field(page, "page.size").select_option("a3")
    field(page, "page.printer").select_option("kdp")
    page.fill("#author", "The Author")
    assert "Set “Page size” to" in error_at(page, "page.size")
    check_screen(page)
    page.goto(f"{studio.address}make?form=book&from=starter")
    field(page, "section.steps").fill("30")
    field(page, "section.length").fill("3")
    assert "“Vocabulary” everyday" in error_at(page, "section.count")
    page.goto(f"{studio.address}book?book=none")
    check_screen(page)


def test_a_cancelled_job_writes_nothing(page, studio):
    before = sorted(studio.folder.glob("[!.]*"))
    page.goto(f"{studio.address}make?form=book&from=starter")
    field(page, "section.count").fill("5000")
    expect(page.locator(".summary")).to_have_text("A first look, while the rest is made")
    press(page, "Proofread")
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    press(page, "Cancel")
    expect(page.get_by_role("alert")).to_have_text("Cancelled. Nothing was saved.")
    assert sorted(studio.folder.glob("[!.]*")) == before
    field(page, "section.count").fill("3")
    expect(page.locator(".summary")).to_contain_text("3 puzzles")
    page.wait_for_function("() => document.querySelector('.pages img').naturalWidth > 500")
    dense = page.locator(".pages img").first.get_attribute("srcset").removesuffix(" 2x")
    assert Image.open(BytesIO(page.request.get(studio.address + dense).body())).width > 1200


def test_the_first_pages_come_first_and_a_download_makes_nothing_again(tmp_path, monkeypatch):
    worker, plans, seen = Worker(Shelf(tmp_path)), [], []
    form = {"form": "book", "from": "starter", "section.count": "12", "then": "download"}
    preview, save = (Job(worker, MultiDict(form), b"") for _ in range(2))

    def planned(*arguments, plan=making.planned):
        plans.append(plan(*arguments))
        seen.append(preview.status)
        return plans[-1]

    monkeypatch.setattr(making, "planned", planned)
    preview.run(making.preview)
    assert "opening.pdf/4.bmp" in seen[0]["html"]["preview"] and "ended" not in seen[0]
    assert not list(tmp_path.iterdir())
    save.run(making.save)
    assert len(plans) == 1
    assert (tmp_path / "word-ladders" / "book.pdf").read_bytes() == preview.files["book.pdf"]


def test_solving_checking_and_a_spreadsheet(page, studio, tmp_path):
    page.goto(f"{studio.address}solve")
    page.fill("#start", "xqz")
    page.fill("#end", "dog")
    page.keyboard.press("Enter")
    assert "XQZ" in error_at(page, "start")
    page.fill("#start", "cat")
    page.keyboard.press("Enter")
    expect(page.locator("#solved")).to_contain_text("3 steps. 2 shortest ladders.")
    page.fill("#ladder", "cat cot dog")
    page.keyboard.press("Enter")
    expect(page.locator("#checked")).to_contain_text("DOG changes 2 letters of COT")
    check_screen(page)
    page.fill("#end", "dogs")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“A step may” “Change, add or drop a letter”")
    expect(page.locator("#solved")).to_be_empty()
    page.select_option("#moves", "change,add-drop")
    expect(page.locator("#checked")).to_be_empty()

    rows = [["start", "end", "moves", "hops"], ["cold", "warm", 3, 4], ["cold", "warm", 4, 3]]
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save(tmp_path / "q.xlsx")
    choose(page, "Questions", tmp_path / "q.xlsx")
    error_at(page, "steps_column")
    heads, *answers = openpyxl.load_workbook(download(page, "hops")).active.values
    assert [row[heads.index("answer")] for row in answers] == ["yes", "no"]
    with (tmp_path / "q.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    text = downloaded(page, lambda: choose(page, "Questions", tmp_path / "q.csv"))
    answers = csv.DictReader(text.read_text(encoding="utf-8-sig").splitlines())
    assert [row["answer"] for row in answers] == ["yes", "no"]
    (tmp_path / "bad.csv").write_text("nothing here", encoding="utf-8")
    choose(page, "Questions", tmp_path / "bad.csv")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#answered")).to_be_empty()
