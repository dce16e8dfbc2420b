"""The page, played in Chromium. Which ladders are legal is decided by the tests' own oracle."""

import random
import re

import pytest

from book_checks import changed_places, picked, section, unfit
from ladderpress import LadderError, list_words, play_book
from oracle import is_step, word_graph

OPEN = ["classic", "detour", "mixed"]
EVERY = [*OPEN, "marked", "givens", "clued", "jumbled", "mixed marked", "chunk"]
EVERY += ["guided", "banked", "chain"]


@pytest.fixture
def playing(every_kind, visit):
    folder, puzzles = every_kind

    def open_(name, query="", **options):
        suffix = f"{query}#{puzzles[name]['number']}"
        return visit(folder / "play.html", suffix, **options), puzzles[name]

    return open_


def blanks(puzzle):
    rungs = zip(puzzle["ladder"], puzzle["pattern"], strict=True)
    return [word for word, shown in rungs if "_" in shown]


def field(page, step):
    return page.get_by_role("textbox", name=re.compile(f"^Step {step} "))


def status(page):
    return page.get_by_role("status").text_content()


def answer(page, step, word):
    field(page, step).fill(word)
    return status(page)


def boxes(page):
    script = "rows => rows.map(row => [...row.children].map(box => box.textContent).join(''))"
    rows = page.eval_on_selector_all(".word", script)
    return [re.sub("-e(.*)", r"\1e", row.lower()) for row in rows]  # h, o-e, p is HOPE


def other_ladders(puzzle):
    """Legal, and with words as long as the key's."""
    key = puzzle["ladder"]
    words = [word for length in set(map(len, key)) for word in list_words(length=length)]
    graph, ladders = word_graph(words, ",".join(puzzle.get("moves", ["change"]))), [key[:1]]
    for word in key[1:-1]:
        ladders = [
            [*each, to] for each in ladders for to in graph[each[-1]] if len(to) == len(word)
        ]
    ladders = [[*each, key[-1]] for each in ladders if key[-1] in graph[each[-1]]]
    return sorted(each for each in ladders if len(set(each)) == len(key) and each != key)


@pytest.mark.parametrize("name", EVERY)
def test_the_key_solves_each_kind_by_keyboard_and_a_reload_resumes(playing, name):
    page, puzzle = playing(name)
    first, *rest = blanks(puzzle)
    field(page, 1).focus()
    page.keyboard.type("z" * len(first) + "\n")
    assert field(page, 1).get_attribute("aria-invalid") == "true"
    page.keyboard.type(first.upper())
    page.reload()
    assert boxes(page)[1] == first
    assert "Solved" not in status(page)
    field(page, 2).focus()
    page.keyboard.type("".join(rest))
    assert status(page) == "Solved!"
    page.reload()
    assert status(page) == "Solved!"
    assert page.get_by_text("1 of").is_visible()


@pytest.mark.parametrize("name", OPEN)
def test_another_legal_ladder_solves_it_from_the_far_end(playing, name):
    page, puzzle = playing(name)
    for step, word in reversed(list(enumerate(other_ladders(puzzle)[-1][1:-1], 1))):
        answer(page, step, word)
    assert "by a different way" in status(page)


@pytest.mark.parametrize(("name", "why"), [("givens", "must be"), ("clued", "the clue")])
def test_a_legal_ladder_that_contradicts_the_print_is_refused(playing, name, why):
    page, puzzle = playing(name)
    said = [answer(page, *rung) for rung in enumerate(other_ladders(puzzle)[0][1:-1], 1)]
    assert any(why in each for each in said)
    assert "Solved" not in status(page)


def test_marks_admit_exactly_the_ladders_that_change_the_same_boxes(own_book, visit):
    key = ["cold", "cord", "card", "ward", "warm"]
    page = visit(own_book("ball bill fill fall fail", " ".join(key), kind="marked") / "play.html")
    for ladder in (["bell", "fell", "fall"], ["bull", "full", "fall"]):
        assert "different way" in [answer(page, *rung) for rung in enumerate(ladder, 1)][-1]
        page.get_by_role("button", name="Start again").click()
    assert answer(page, 1, "call") == "That step does not match the mark."
    page.get_by_role("button", name="Next puzzle").first.click()
    for ladder in other_ladders({"ladder": key}):
        for rung in enumerate(ladder[1:-1], 1):
            answer(page, *rung)
        assert ("Solved" in status(page)) == (changed_places(ladder) == changed_places(key))


def test_each_fault_has_its_own_reason(own_book, visit):
    page = visit(own_book("cold cord card ward warm") / "play.html")
    assert "you must change one letter" in answer(page, 1, "card")
    assert answer(page, 1, "cqld") == "That is not in the word list."
    assert answer(page, 1, "cold") == "That word is already on the ladder."
    assert answer(page, 2, "qqqq") == "No ladder can pass through that."
    assert "does not lead to the next word" in answer(page, 3, "cart")
    answer(page, 1, "co")
    page.keyboard.press("Enter")
    assert status(page) == "The word must fill the boxes exactly."
    assert field(page, 1).get_attribute("aria-invalid") == "true"


@pytest.mark.parametrize("name", ["classic", "mixed"])
def test_every_verdict_on_a_first_rung_agrees_with_the_oracle(playing, name):
    page, puzzle = playing(name)
    (start, second, *_, end), moves = puzzle["ladder"], puzzle.get("moves", ["change"])
    words, chance = list_words(length=len(second)), random.Random(1)
    near = [w for w in words if is_step(start, w, "change,add-drop,rearrange") and w != start]
    tried = near + chance.sample(words, 60)
    tried += ["".join(chance.choices(start, k=len(second))) for _ in range(60)]
    tried = [word for word in tried if word not in (start, end)]
    script = """(input, words) => words.map(word => {
        input.value = word;
        input.dispatchEvent(new Event("input"));
        return document.querySelector("[role=status]").textContent;
    })"""
    for word, said in zip(tried, field(page, 1).evaluate(script, tried), strict=True):
        if not is_step(start, word, moves):
            assert said.startswith("From the word before"), word
        else:
            assert said == ("Step 1 fits." if word in words else "That is not in the word list.")


@pytest.mark.parametrize("name", EVERY)
def test_hints_nudge_then_tell_and_lead_to_the_end(playing, name):
    page, puzzle = playing(name)
    for step in range(1, len(blanks(puzzle)) + 1):
        for told in (False, True):
            page.get_by_role("button", name="Hint").click()
            assert (boxes(page)[step] == puzzle["ladder"][step]) == told
    assert status(page) == "Solved!"


def test_hints_follow_the_players_own_way_and_point_out_a_dead_end(own_book, visit):
    page = visit(own_book("cold cord card ward warm") / "play.html")
    assert answer(page, 1, "colt") == "Step 1 fits."
    page.get_by_role("button", name="Hint").click()
    assert status(page) == "Try another word here."
    answer(page, 1, "cord")
    answer(page, 2, "word")
    page.get_by_role("button", name="Hint").click(click_count=2)
    assert boxes(page)[2] == "word"
    assert "different way" in status(page)


def test_a_banned_word_is_legal_but_never_shown_or_offered(own_book, visit):
    path = own_book("cat cot cog dog", top='ban_words = ["dot"]') / "play.html"
    listed = re.search(r'"words":"([^"]*)"', path.read_text(encoding="utf-8"))[1].split()
    assert "dog" in listed
    assert not {"dot", *unfit()}.intersection(listed)
    page = visit(path)
    answer(page, 1, "cot")
    assert "different way" in answer(page, 2, "dot")


@pytest.mark.parametrize("name", EVERY)
def test_it_fits_a_phone_and_works_by_touch(playing, name):
    phone = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
    page, puzzle = playing(name, **phone)
    field(page, 1).tap()
    page.keyboard.insert_text("z" * len(puzzle["ladder"][1]))
    assert page.locator(".note:not(:empty)").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    field(page, 1).tap()
    page.keyboard.insert_text(puzzle["ladder"][1])
    assert status(page) == "Step 1 fits."


def test_a_screen_reader_gets_the_ends_the_clues_and_the_marks(playing):
    page, puzzle = playing("clued")
    tree = page.locator("#ladder").aria_snapshot()
    assert all(f": {word}" in tree for word in (puzzle["start"], puzzle["end"]))
    described = field(page, 2).get_attribute("aria-describedby")
    assert page.locator(f"#{described}").text_content() == puzzle["clues"][1]
    page, puzzle = playing("marked")
    place = changed_places(puzzle["ladder"])[0] + 1
    assert f"4 boxes. The step is at box {place}." in page.locator("#ladder").aria_snapshot()


def test_the_board_reveals_large_rungs_one_at_a_time(playing):
    page, puzzle = playing("clued", "?board", viewport={"width": 1280, "height": 720})
    key = puzzle["ladder"]
    assert page.locator(".box").first.bounding_box()["height"] > 90
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    page.get_by_role("button", name="Reveal").click()
    assert boxes(page) == [*key[:2], "", "", key[-1]]
    for press in ("Space", "PageDown", "ArrowLeft"):
        page.keyboard.press(press)
    assert boxes(page) == [*key[:3], "", key[-1]]
    page.keyboard.press("Escape")
    assert boxes(page) == [key[0], "", "", "", key[-1]]


@pytest.mark.parametrize(
    ("now", "day"), [("2026-12-01", 4), ("2027-01-05T13:00Z", 6), ("2030-01-01", 7)]
)
def test_a_dated_book_opens_at_the_players_own_today(tmp_path, visit, now, day):
    picked(tmp_path, section(4), start_date="2027-01-04")
    page = visit(play_book(tmp_path / "out").files[0], now=now, timezone_id="Pacific/Auckland")
    assert f"January {day}," in page.locator("option:checked").text_content()
    page.get_by_role("combobox").select_option(index=1)
    assert page.url.endswith("#2027-01-05")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_a_frame_even_without_storage(own_book, visit, sandbox):
    site = own_book("cold cord card ward warm", "cat cot cog dog") / "site.html"
    frame = f'<iframe src="play.html" width="400" height="700" {sandbox}></iframe>'
    site.write_text(frame, encoding="utf-8")
    page = visit(site).frame_locator("iframe")
    page.get_by_role("button", name="Next puzzle").first.click()
    answer(page, 1, "cot")
    assert answer(page, 2, "cog") == "Solved!"


def test_users_text_stays_text_and_phrases_can_be_replaced(own_book, visit):
    text = "</script><b id=x>&amp; {{data}} <!-- \\1"
    top = f"title = '{text}'\n[wording]\nplay_hint = '<i>Tipp'\nplay_solved = '<i>Gut'\n"
    page = visit(own_book("cat cot cog dog", top=top) / "play.html")
    assert page.title() == page.locator("h1").text_content() == text
    page.get_by_role("button", name="<i>Tipp").click()
    page.keyboard.type("cotcog")
    assert status(page) == "<i>Gut"
    assert page.locator("b, i").count() == 0


def test_another_alphabet_is_played_upwards_in_its_own_capitals(own_book, visit, tmp_path):
    (tmp_path / "tr.txt").write_text("kız\nkır\nkir\nbir\nsır\n", encoding="utf-8")
    top = 'dictionary = "tr.txt"\nvocabulary = "full"\n[page]\ndirection = "up"'
    page = visit(own_book("kız kır kir bir", top=top) / "play.html")
    assert field(page, 1).bounding_box()["y"] > field(page, 2).bounding_box()["y"]
    answer(page, 1, "KIR")
    assert answer(page, 2, "KİR") == "Solved!"
    assert page.locator(".word").last.text_content() == "BİR"


def test_the_paperbacks_page_is_under_500_kb(tmp_path, ladder):
    picked(tmp_path, "paperback")
    page = tmp_path / ladder("play", "out").stdout.strip()
    assert page == tmp_path / "out" / "play.html"
    assert page.stat().st_size < 500_000


def test_the_page_never_replaces_the_record(every_kind):
    record = every_kind[0] / "puzzles.json"
    with pytest.raises(LadderError, match="would overwrite"):
        play_book(record, out=record)
