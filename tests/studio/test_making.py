import csv
import json
import re
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
from playwright.sync_api import expect

from pdf_reader import page_texts

WORDS = ["rain", "train", "paint", "snail", "night", "light"]


def downloaded(page, press):
    with page.expect_download() as download:
        press()
    return Path(download.value.path())


def pdf_text(path):
    return " ".join(" ".join(page_texts(path)).split())


def puzzles_in(folder):
    return json.loads((folder / "puzzles.json").read_bytes())["puzzles"]


def error_at(page, field):
    expect(page.locator(field)).to_have_attribute("aria-invalid", "true")
    message = page.locator(f".field:has({field}) .error").inner_text()
    assert not re.search(r"--|`|\.studio|\.toml", message)
    return message


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_pasted_list_is_a_pdf_in_two_clicks_and_the_command_makes_the_same(
    page, studio, ladder, tmp_path
):
    page.goto(studio.address)
    assert fits(page)
    page.get_by_role("link", name="Spelling sheets").click()
    expect(page.get_by_label("Spelling words")).to_be_focused()
    page.keyboard.insert_text("\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)))
    expect(page.locator(".words span")).to_have_text(WORDS)
    page.wait_for_function("() => document.querySelector('.pages img').naturalWidth > 500")
    pdf = downloaded(page, page.get_by_role("button", name="Download PDF").click)

    [folder] = studio.folder.glob("spelling*")
    assert set(WORDS) <= {word for puzzle in puzzles_in(folder) for word in puzzle["ladder"]}
    assert "Name" in pdf_text(pdf) and fits(page)
    ladder("book", folder / "book.toml", "--out", "again")
    assert (tmp_path / "again" / "book.pdf").read_bytes() == pdf.read_bytes()

    # The form is now that book's, so a second download makes no second book.
    page.get_by_label("Page size").select_option("a4")
    with pdfplumber.open(downloaded(page, page.locator("#download").click)) as again:
        assert round(again.pages[0].width) == 595
    assert list(studio.folder.glob("spelling*")) == [folder]


def test_a_themed_paperback_is_made_corrected_and_reopened(page, running, ladder, tmp_path):
    folder = tmp_path / "books" / "by-the-sea"
    with running(folder.parent) as first:
        page.goto(first.address)
        page.get_by_role("link", name="A puzzle book").click()
        page.get_by_label("Title", exact=True).fill("By the Sea")
        page.get_by_label("Theme", exact=True).select_option("ocean")
        page.get_by_label("Printed").select_option("kdp")
        page.get_by_label("Page size").select_option("6x9")
        expect(page.get_by_alt_text("Cover")).to_be_visible()
        page.get_by_role("button", name="Save and proofread").click()
        expect(page.get_by_text("60 puzzles proved and saved")).to_be_visible()
        before = puzzles_in(folder)
        clued = next(puzzle for puzzle in before if puzzle.get("clues"))
        tied = next(puzzle for puzzle in before if puzzle.get("alternatives"))

        page.click(f"#change-{clued['number']}")
        page.get_by_label("Clue 2").fill("Found beside a rock pool")
        page.get_by_role("button", name="Prove and save").click()
        expect(page.locator("article", has_text="Found beside a rock pool")).to_be_visible()
        page.click(f"#change-{tied['number']}")
        other = page.locator("[open] .keys button").first
        key = other.inner_text().split()
        other.click()
        expect(page.locator("#undo")).to_have_text(f"Undo the change to puzzle {tied['number']}")
        page.click("#change-60")
        page.get_by_role("button", name="Replace").click()
        expect(page.locator("#undo")).to_have_text("Undo replacing puzzle 60")
        banned = before[58]["ladder"][1]
        page.click("#change-59")
        page.get_by_role("button", name=f"Ban {banned}", exact=True).click()
        expect(page.locator("#undo")).to_have_text(f"Undo banning {banned.upper()}")

    with running(folder.parent) as second:
        assert (
            page.goto(second.address.rsplit("/", 2)[0] + f"/{first.address.split('/')[3]}/").status
            == 403
        )
        page.goto(second.address)
        page.get_by_role("link", name="By the Sea").click()
        expect(page.locator("article", has_text="Found beside a rock pool")).to_be_visible()
        assert fits(page)
        cover = downloaded(page, page.get_by_role("button", name="Cover").click)
        assert cover.read_bytes() == (folder / "cover.pdf").read_bytes()

    after = puzzles_in(folder)
    assert after[tied["number"] - 1]["ladder"] == key != tied["ladder"]
    assert {after[59]["start"], after[59]["end"]} != {before[59]["start"], before[59]["end"]}
    assert not any(banned in puzzle["ladder"] for puzzle in after)
    assert "rock pool" in pdf_text(folder / "book.pdf")
    assert "60 puzzles proved" in ladder("verify", folder).stdout
    ladder("pick", folder / "book.toml", "--out", folder)
    assert puzzles_in(folder) == after
    assert [path.name for path in folder.parent.iterdir()] == [folder.name]


def test_phonics_by_keyboard_alone(page, studio):
    def tab_to(target):
        target.wait_for()
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {target}")

    def enter(role, name):
        tab_to(page.get_by_role(role, name=name))
        page.keyboard.press("Enter")

    page.goto(studio.address)
    enter("link", "Phonics chains")
    tab_to(page.get_by_label("Sounds taught"))
    page.keyboard.type("s a t p i n m d")
    enter("button", "Save and proofread")
    enter("button", "Change puzzle 2")
    enter("button", "Replace")
    expect(page.locator("#undo")).to_have_text("Undo replacing puzzle 2")
    expect(page.locator("#change-2")).to_be_focused()
    assert pdf_text(downloaded(page, lambda: enter("button", "Whole book")))
    [folder] = studio.folder.glob("word-chains")
    assert set("".join("".join(p["ladder"]) for p in puzzles_in(folder))) <= set("satpinmd")


def test_a_bad_file_is_named_at_its_field_and_a_good_one_is_shown_as_read(page, studio, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9)
    page.goto(f"{studio.address}make?job=own")
    page.fill("#ladders", "pig big bag bat")
    expect(page.locator(".summary")).to_contain_text("1 puzzle")
    page.set_input_files("[type=file]", photo)
    assert "photo.png" in error_at(page, "#ladders")
    expect(page.locator("#ladders")).to_have_value("pig big bag bat")

    rows = 'Puzzle;Word;Clue\n1;cat;\n1;cot;Bed, of a kind\n1;cog;"A ""toothed"" wheel"\n1;dog;\n'
    drop = "t => { const d = new DataTransfer(); d.items.add(new File([t], 'm.csv')); return d; }"
    page.dispatch_event("#ladders", "drop", {"dataTransfer": page.evaluate_handle(drop, rows)})
    expect(page.locator("#ladders")).to_have_value(re.compile("Bed, of a kind"))
    page.get_by_role("button", name="Save and proofread").click()
    expect(page.locator("article li > span + span")).to_have_text(
        ["", "Bed, of a kind", 'A "toothed" wheel', ""]
    )


def test_errors_are_at_their_fields_in_the_forms_words(page, studio):
    page.goto(f"{studio.address}make?job=book&from=starter")
    page.fill("#count", "20000")
    assert "limit is 10,000" in error_at(page, "#count")
    page.fill("#count", "4")
    expect(page.locator(".summary")).to_contain_text("4 puzzles")
    page.get_by_text("More settings").click()
    page.fill("#steps", "lots")
    assert "“Steps”" in error_at(page, "#steps")
    page.fill("#steps", "")
    page.fill("#title", "梯子")
    assert "梯" in error_at(page, "#title")


def test_a_cancelled_job_writes_nothing(page, studio):
    before = sorted(path.name for path in studio.folder.glob("[!.]*"))
    page.goto(f"{studio.address}make?job=book&from=starter")
    page.fill("#count", "5000")
    page.get_by_role("button", name="Save and proofread").click()
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("alert")).to_have_text("Cancelled. Nothing was saved.")
    assert sorted(path.name for path in studio.folder.iterdir()) == before
    page.fill("#count", "3")
    expect(page.locator(".summary")).to_contain_text("3 puzzles")


def test_solving_checking_and_a_spreadsheet(page, studio, tmp_path):
    page.goto(f"{studio.address}solve")
    page.fill("#start", "cat")
    page.fill("#end", "dog")
    page.keyboard.press("Enter")
    expect(page.locator("#solved")).to_contain_text("3 steps. 2 shortest ladders.")
    page.fill("#exactly", "2")
    page.keyboard.press("Enter")
    expect(page.locator("#solved")).to_contain_text("No: there is no ladder of 2 steps.")
    page.fill("#end", "dgx")
    page.keyboard.press("Enter")
    assert "DGX" in error_at(page, "#end")
    page.fill("#ladder", "cat cot dog")
    page.keyboard.press("Enter")
    expect(page.locator("#checked")).to_contain_text("DOG changes 2 letters of COT")

    rows = [["start", "end", "steps"], ["cold", "warm", 4], ["cold", "warm", 3]]
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save(tmp_path / "q.xlsx")
    with (tmp_path / "q.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    with downloaded(page, lambda: page.set_input_files("[type=file]", tmp_path / "q.xlsx")).open(
        "rb"
    ) as file:
        heads, *answers = openpyxl.load_workbook(file).active.values
    assert [row[heads.index("answer")] for row in answers] == ["yes", "no"]
    text = downloaded(page, lambda: page.set_input_files("[type=file]", tmp_path / "q.csv"))
    answers = csv.DictReader(text.read_text(encoding="utf-8-sig").splitlines())
    assert [row["answer"] for row in answers] == ["yes", "no"] and fits(page)
