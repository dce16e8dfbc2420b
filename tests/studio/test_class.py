"""A teacher's work."""

import io
import json

import openpyxl
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from accessibility import LAPTOP, PHONE
from pdf_marks import pages_of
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


def file_of(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_from_an_empty_folder_to_the_second_week(page, running, folder, ladder, size):
    page.set_viewport_size(size)
    with running(folder) as first:
        page.goto(first.address)
        page.get_by_role("link", name="Spelling sheets").click()
        paste(
            page, "Spelling words", "Week 1: ai\n1. rain - It falls from clouds\n2. tial\nName: ___"
        )
        expect(page.get_by_label("Its title")).to_have_value("Week 1: ai")
        expect(page.get_by_label("Your own clue 1")).to_have_value("It falls from clouds")
        expect(page.locator(".list .notes").first).to_contain_text("Name")
        page.get_by_label("Word 2").fill("tail")
        page.get_by_label("Word 3").fill("pain")
        paste(page, "Class list", "Pupil One, support\nPupil Too, 3")
        expect(page.get_by_label("Level 1")).to_have_value("1")
        page.get_by_label("Name 2").fill("Pupil Two")
        for label, text in (("Title", "Oak Class"), ("Age", "7"), ("Days", "2")):
            page.get_by_label(label, exact=True).fill(text)
        page.get_by_label("Page size").select_option("a4")
        assert not list(folder.glob("[!.]*"))
        pages = page_texts(download(page))
        assert [("Pupil One" in text, "Pupil Two" in text) for text in pages[:4]] == [
            (True, False),
            (False, True),
        ] * 2
        assert len(pages) == 5 and "It falls from clouds" in " ".join(" ".join(pages).split())
        week_one = puzzles_in(folder / "oak-class")
        assert {"rain", "tail", "pain"} <= {word for p in week_one for word in p["ladder"]}

    with running(folder) as second:
        page.goto(second.address)
        expect(page.locator(".unfinished")).to_have_count(0)
        page.get_by_role("link", name="Add a week").click()
        page.locator(".groups summary").first.click()
        paste(page, "Spelling words", "boat\ncoat\nroad", into=page.get_by_label("Word 1"))
        expect(page.get_by_label("Weeks to print")).to_have_value("Week 2")
        pdf = download(page)
        assert round(pages_of(pdf)[0].width) == 595
        text = " ".join(page_texts(pdf))
        assert "Pupil Two" in text and "Week 2" in text and "Week 1" not in text
        both = puzzles_in(folder / "oak-class")
        assert [puzzle for puzzle in both if puzzle["week"] == "Week 1: ai"] == week_one
        assert {"boat", "coat", "road"} <= {word for p in both for word in p["ladder"]}

        page.goto(second.address)
        page.get_by_label("Week of Oak Class").select_option("Week 1: ai")
        assert page_texts(download(page)) == pages
        page.get_by_role("link", name="Phonics chains").click()
        expect(page.get_by_label("Page size")).to_have_value("a4")
        expect(page.locator(".groups summary")).to_contain_text("Pupil One, Pupil Two")
    ladder("book", "--out", folder / "oak-class")
    assert page_texts(folder / "oak-class" / "book.pdf") == pages
    assert puzzles_in(folder / "oak-class") == both


def test_a_term_on_tabs_is_printed_by_the_week_renamed_and_removed(page, running, folder):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, words in (("Long a", "rain tail"), ("Long o", "boat coat"), ("Dge", "edge badge")):
        sheet = workbook.create_sheet(title)
        for word in words.split():
            sheet.append([word])
    workbook.save(content := io.BytesIO())
    with running(folder) as studio:
        page.goto(f"{studio.address}make?form=spelling")
        choose(page, "Spelling words", file_of("term.xlsx", content.getvalue()))
        expect(page.locator("#week option")).to_have_text(
            ["All of them", "Long a", "Long o", "Dge"]
        )
        paste(page, "Class list", "\n".join(f"Pupil {n}, {n % 3 + 1}" for n in range(1, 27)))
        expect(page.locator(".summary")).to_contain_text("27 pages")
        check_screen(page)
        pages = page_texts(download(page))
        assert len(pages) == 27 and all("Long a" in text for text in pages)

        page.goto(studio.address)
        check_screen(page)
        pdf = download(page)
        assert "long-o" in pdf.name and "Long o" in page_texts(pdf)[0]
        page.get_by_text("Rename or remove").click()
        page.get_by_label("New title").fill("Elm Class")
        press(page, "Rename")
        expect(page.get_by_role("heading", name="Elm Class")).to_be_visible()
        before = (folder / "spelling-ladders" / "puzzles.json").read_bytes()
        page.get_by_text("Rename or remove").click()
        press(page, "Remove")
        expect(page.get_by_text("Removed: Elm Class")).to_be_visible()
        assert not list(folder.glob("[!.]*"))
        press(page, "Undo removing Elm Class")
        expect(page.get_by_text("26 pupils · 3 weeks")).to_be_visible()
        assert (folder / "spelling-ladders" / "puzzles.json").read_bytes() == before

        # Each of two tabs adds a week.
        other = page.context.new_page()
        for tab, words in ((page, "Week 4\nnight\nlight"), (other, "Week 5\nknee\nknow")):
            tab.goto(f"{studio.address}make?book=spelling-ladders")
            paste(tab, "Spelling words", words)
        download(page)
        press(other, "Download PDF")
        other.get_by_role("link", name="Show it as it is now").click()
        expect(other.locator(".groups strong", has_text="Week")).to_have_text(["Week 5", "Week 4"])


def test_typing_outlasts_a_reload_back_a_second_tab_a_chip_and_a_restart(page, running, folder):
    with running(folder) as first:
        other = page.context.new_page()
        for tab, word in ((page, "rain"), (other, "boat")):
            tab.goto(f"{first.address}make?form=spelling")
            with tab.expect_response("**/drafts/*"):
                tab.fill("#title", f"About {word}")
            paste(tab, "Spelling words", f"{word}\ntail")
            tab.get_by_label("Class list", exact=True).fill("Half a na")
        page.reload()
        page.get_by_role("link", name="Ladderpress").click()
        page.go_back()
        expect(page.locator("#title")).to_have_value("About rain")
        expect(page.get_by_label("Word 1")).to_have_value("rain")
        expect(page.get_by_label("Class list", exact=True)).to_have_value("Half a na")

        page.goto(f"{first.address}make?form=book")
        page.fill("#title", "My own title")
        page.get_by_role("link", name="Classic").click()
        expect(page.locator("[aria-current]")).to_have_text("Classic")
        expect(page.locator("#title")).to_have_value("My own title")
        page.goto(first.address)
    with running(folder) as second:
        page.goto(second.address)
        expect(page.locator(".unfinished")).to_have_count(3)
        page.get_by_role("link", name="About boat").click()
        expect(page.get_by_label("Word 1")).to_have_value("boat")
        expect(page.get_by_label("Class list", exact=True)).to_have_value("Half a na")


def test_a_list_that_makes_no_ladder_still_makes_a_sheet(page, studio):
    page.goto(f"{studio.address}make?form=spelling")
    press(page, "Download PDF")
    assert "list here first" in error_at(page, "section.words-new")
    page.get_by_label("Spelling words", exact=True).fill("February\ndon't\nrhythm")
    pages = page_texts(download(page))
    assert all(len(text.split()) > 5 for text in pages)
    assert all(word in pages[0].replace("’", "'") for word in ("February", "don't", "rhythm"))
    assert "spelling." not in page.locator("#preview").inner_text()  # they are no slips
    field(page, "section.steps").fill("70")
    assert error_at(page, "section.steps").endswith("Choose from 2-12.")


def test_phonics_by_keyboard_alone_and_the_next_lesson_is_another_book(page, studio):
    def tab_to(target):
        target.wait_for()
        element = target.element_handle()
        for _ in range(80):
            if element.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {target}")

    def enter(role, name):
        tab_to(page.get_by_role(role, name=name))
        page.keyboard.press("Enter")

    page.goto(studio.address)
    enter("link", "Phonics chains")
    tab_to(page.locator("#scheme"))
    for key in ("U", "Tab", "4", "5"):
        page.keyboard.press(key)
    enter("button", "Proofread")
    enter("button", "Change puzzle 2")
    enter("button", "Replace")
    expect(page.locator("#undo")).to_have_text("Undo replacing puzzle 2")
    expect(page.locator("#change-2")).to_be_focused()
    assert page_texts(downloaded(page, lambda: enter("button", "Whole book")))
    before = puzzles_in(studio.folder / "word-chains")
    assert all("sh" in "".join(puzzle["ladder"]) for puzzle in before)

    enter("link", "Settings and pages")
    page.fill("#lesson", "999")
    assert "no lesson 999" in error_at(page, "lesson")
    page.fill("#lesson", "48")
    download(page)
    check_screen(page)
    assert puzzles_in(studio.folder / "word-chains") == before
    assert all("ch" in "".join(p["ladder"]) for p in puzzles_in(studio.folder / "word-chains-2"))


def test_picture_ladders_take_the_teachers_own_pictures(page, studio):
    def drawing(word):
        ImageDraw.Draw(image := Image.new("L", (200, 200), 255)).text((20, 90), word, 0)
        image.save(content := io.BytesIO(), "PNG")
        return file_of(f"{word}.png", content.getvalue())

    page.goto(f"{studio.address}make?form=pictures")
    field(page, "picture_folder")
    paste(page, "Spelling words", "cat\nhat")
    choose(page, "Your own pictures", [drawing("cat"), drawing("hat")])
    expect(page.locator("#picture_folder")).not_to_have_value("")
    assert pages_of(download(page))[0].has_image
    check_screen(page)
    record = json.loads((studio.folder / "picture-ladders" / "puzzles.json").read_bytes())
    assert all(all(puzzle["pictures"][1:]) for puzzle in record["puzzles"])
    assert {path.name for path in studio.folder.glob("files/*/*")} == {"cat.png", "hat.png"}
    press(page, "Proofread")
    pictured = sum(bool(name) for puzzle in record["puzzles"] for name in puzzle["pictures"])
    expect(page.locator("article img")).to_have_count(pictured)
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
    check_screen(page)
