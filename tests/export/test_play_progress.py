"""What the page keeps, and what a dated book opens, in Chromium."""

import base64
import json
import re
import shutil

import pytest

from accessibility import serious_faults
from book_checks import picked, section
from ladderpress import play_book
from playing import answer, boxes, field, press, status

LADDERS = ("cold cord card ward warm", "cat cot cog dog")


@pytest.fixture(scope="module")
def dated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dated")
    record, _ = picked(folder, section(5, kind="clued"), start_date="2027-01-04")
    return play_book(folder / "out").files[0], record["puzzles"]


def solve(page, puzzle):
    return [answer(page, *rung) for rung in enumerate(puzzle["ladder"][1:-1], 1)][-1]


def days(page):
    return [int(text.split()[2].strip(",")) for text in page.locator("option").all_text_contents()]


def test_work_outlasts_a_reload_back_a_second_tab_and_starting_again(own_book, visit):
    path = own_book(*LADDERS) / "play.html"
    page = visit(path)
    other = page.context.new_page()
    other.goto(path.as_uri())
    answer(page, 1, "cord")
    other.get_by_text("cord", exact=True).wait_for(state="attached")
    answer(other, 3, "wa")
    page.get_by_text("wa", exact=True).wait_for(state="attached")
    answer(page, 2, "card")
    kept = ["cold", "cord", "card", "wa", "warm"]
    assert boxes(page) == kept
    other.close()
    page.goto("about:blank")
    page.go_back()
    assert boxes(page) == kept
    press(page, "Start again")
    page.reload()
    assert boxes(page) == ["cold", "", "", "", "warm"]
    press(page, "Bring my words back")
    page.keyboard.type("rd")
    assert status(page) == "Solved!"


def test_a_browser_that_is_closed_and_opened_again_has_the_words(
    own_book, browser, chromium, tmp_path
):
    address = (own_book(*LADDERS) / "play.html").as_uri()
    for is_first in (True, False):
        with browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=chromium
        ) as context:
            page = context.pages[0]
            page.goto(address)
            if is_first:
                answer(page, 1, "cor")
            assert boxes(page)[1] == "cor"


def test_books_of_one_title_keep_their_own_work_when_edited_or_moved(own_book, visit, tmp_path):
    first, second, moved = (tmp_path / f"{name}.html" for name in ("first", "second", "moved"))
    shutil.copy(own_book(*LADDERS) / "play.html", first)
    shutil.copy(own_book(LADDERS[0], "pig wig wag way") / "play.html", second)
    shutil.copy(first, moved)
    page = visit(first).context.new_page()
    for path, word in ((first, "cord"), (second, "bold")):
        page.goto(path.as_uri())
        assert boxes(page)[1] == ""
        answer(page, 1, word)
    shutil.copy(own_book(LADDERS[0], "hat hot dot dog") / "play.html", second)
    for path, word in ((first, "cord"), (second, "bold"), (moved, "cord")):
        page.goto(path.as_uri())
        assert boxes(page)[1] == word


def test_progress_that_an_earlier_release_saved_is_found(own_book, visit):
    page = visit(own_book(*LADDERS, top='title = "Ours"') / "play.html")
    saved = {"place": "2", "2 cat cot cog dog": {"words": ["cat", "cot", "c", "dog"], "order": [1]}}
    for key, value in saved.items():
        pair = [f"ladderpress:Ours:{key}", json.dumps(value)]
        page.evaluate("pair => localStorage.setItem(...pair)", pair)
    page.reload()
    assert boxes(page) == ["cat", "cot", "c", "dog"]


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_a_frame_even_without_storage(own_book, visit, sandbox):
    site = own_book(*LADDERS) / "site.html"
    frame = f'<iframe src="play.html" width="400" height="700" {sandbox}></iframe>'
    site.write_text(frame, encoding="utf-8")
    page = visit(site).frame_locator("iframe")
    press(page, "Next puzzle")
    answer(page, 1, "cot")
    assert answer(page, 2, "cog") == "Solved!"


def test_nothing_opens_before_its_date_and_the_day_turns_overnight(dated, visit):
    path, puzzles = dated
    page = visit(path, "?board#2027-01-08", timezone_id="Pacific/Auckland", now="2027-01-03T10:00Z")
    assert page.locator("main").inner_text() == "The first puzzle opens on Monday, January 4, 2027."
    assert serious_faults(page) == []
    page.clock.set_fixed_time("2027-01-04T10:59Z")  # a minute to midnight there
    page.goto(path.as_uri() + "#5")
    assert (days(page), boxes(page)[0]) == ([4], puzzles[0]["start"])
    assert page.get_by_role("button", name="Next puzzle").is_disabled()
    assert page.get_by_text("Answer for").is_hidden()
    answer(page, 1, "z")
    page.clock.set_fixed_time("2027-01-04T11:01Z")
    page.clock.fast_forward("01:00")
    assert (days(page), boxes(page)[1]) == ([4, 5], "z")
    page.clock.set_fixed_time("2027-01-04T19:00Z")
    page.clock.fast_forward("01:00")
    assert boxes(page)[0] == puzzles[1]["start"]
    page.get_by_text("Answer for Monday, January 4").click()
    assert page.inner_text("#earlier-key").lower().split(" – ") == puzzles[0]["ladder"]
    press(page, "Previous puzzle")
    assert (page.url.split("#")[1], boxes(page)[1]) == ("2027-01-04", "z")


def test_no_dated_answer_or_clue_is_readable_in_the_source(dated):
    path, puzzles = dated
    source = path.read_text(encoding="utf-8")
    data = json.loads(re.search('<script id="book".*?>(.*?)</script>', source)[1])
    assert [set(entry) for entry in data["puzzles"]] == [{"date", "sealed"}] * 5
    for puzzle, entry in zip(puzzles, data["puzzles"], strict=True):
        assert puzzle["ladder"][1].encode() not in base64.b64decode(entry["sealed"])
        assert not any(clue in source for clue in puzzle["clues"])


def test_a_streak_counts_days_solved_in_time_and_a_result_holds_no_answer(dated, visit):
    path, puzzles = dated
    allowed = ["clipboard-read", "clipboard-write"]
    page = visit(path, now="2027-01-05T12:00", permissions=allowed)

    def on_day(day):
        page.clock.set_fixed_time(f"2027-01-0{day}T12:00")
        page.goto(path.as_uri())
        return page.get_by_text("Solved in a row").inner_text()[-1]

    solve(page, puzzles[1])
    press(page, "Previous puzzle")
    assert solve(page, puzzles[0]) == "Solved!"  # a day late
    assert on_day(6) == "1"
    field(page, 2).focus()
    press(page, "Hint")
    assert solve(page, puzzles[2]) == "Solved!"
    press(page, "Share result")
    page.get_by_text("Copied").wait_for()
    shared = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert shared == [page.title(), "Wednesday, January 6, 2027", "🟩🟨🟩", "Solved in a row: 2"]
    assert on_day(7) == "2"
    while not boxes(page)[1]:
        press(page, "Hint")
    press(page, "Start again")
    assert solve(page, puzzles[3]) == "Finished, with help."
    assert "⬜🟩🟩" in page.inner_text("#result")
    assert on_day(8) == "0"
