"""Hidden words, against every ladder that networkx finds."""

import re
from itertools import product

import networkx as nx
import pytest

from book_checks import (
    edit,
    graph_of,
    own,
    picked,
    read,
    section,
    shortest_ladders,
    unfit,
    vocabulary_of,
)
from ladderpress import (
    LadderError,
    edit_puzzle,
    export_book,
    list_themes,
    make_book,
    play_book,
    puzzle_choices,
    replace_puzzles,
    verify_book,
)
from pdf_reader import page_texts
from playing import answer

UP = '[page]\ndirection = "up"\n'


def message(text, length=4, count=None):
    return section(count, length, "4-6", kind="hidden", message=text)


def texts(record):
    return [puzzle["hidden"]["text"] for puzzle in record["puzzles"]]


def assert_every_answer_spells_it(record):
    is_up = record["settings"]["page"]["direction"] == "up"
    for puzzle in record["puzzles"]:
        ladder, (text, cells) = puzzle["ladder"], puzzle["hidden"].values()
        moves = ",".join(puzzle.get("moves", ["change"]))
        graph = graph_of(record["dictionary"]["name"], len(ladder[0]) * (moves == "change"), moves)
        printed = " ".join(puzzle["pattern"]).replace("_", r"\w")
        answers = [
            each
            for each in shortest_ladders(graph, ladder[0], ladder[-1])
            if re.fullmatch(printed, " ".join(each))
        ]
        assert ladder in answers
        assert {"".join(each[rung][at] for rung, at in cells) for each in answers} == {text}
        assert {puzzle["pattern"][rung][at] for rung, at in cells} == {"_"}
        assert cells == sorted(cells, key=lambda cell: (-cell[0] if is_up else cell[0], cell[1]))
        ends = ladder[0].ljust(9), ladder[-1].ljust(9)
        assert any(ladder[rung][at] not in (ends[0][at], ends[1][at]) for rung, at in cells)
        assert text not in {*ladder, *unfit()}


@pytest.mark.parametrize(
    ("top", "keys"), [("", {}), (UP, {}), ("levels = 2", {}), ("", {"moves": "change,add-drop"})]
)
def test_every_answer_spells_a_fresh_everyday_word(tmp_path, top, keys):
    record, _ = picked(tmp_path, top + section(8, 4, "4-6", kind="hidden", **keys))
    assert_every_answer_spells_it(record)
    assert len({*texts(record)} & vocabulary_of("standard", "everyday")) == 8
    assert verify_book(tmp_path / "out") == []


def test_a_theme_hides_its_own_words(tmp_path):
    record, _ = picked(tmp_path, section(4, None, "4-7", kind="hidden", theme="animals"))
    assert_every_answer_spells_it(record)
    assert {*texts(record)} <= {*list_themes()["animals"]}


@pytest.mark.parametrize("top", ["", UP, "start_date = 2027-01-01"])
def test_a_message_is_spelt_in_order_and_split_where_it_must_be(tmp_path, top):
    record, notes = picked(tmp_path, top + message("I'm a snowflake!", count=20))
    assert_every_answer_spells_it(record)
    assert texts(record)[:2] == ["im", "a"]
    assert "".join(texts(record)[2:]) == "snowflake"
    assert "SNOWFLAKE whole, so it is split" in notes
    assert verify_book(tmp_path / "out") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [("piñata", "cannot hide PIÑATA.*Ñ.*Reword"), ("Room 101", "in words"), ("oh shit", "unfit")],
)
def test_a_message_that_cannot_be_hidden_is_named(tmp_path, text, expected):
    with pytest.raises(LadderError, match=expected):
        picked(tmp_path, message(text, 3))


def test_a_themed_message_keeps_to_the_themes_ends_where_it_can(tmp_path):
    config = section(None, "3-4", "3-5", kind="hidden", theme="farm", message="hi dad")
    record, _ = picked(tmp_path, config)
    ends = {puzzle[end] for puzzle in record["puzzles"] for end in ("start", "end")}
    assert ends <= set(list_themes()["farm"])


def test_a_message_lasts_through_edits_replacements_and_reruns(tmp_path):
    out = tmp_path / "out"
    first, _ = picked(tmp_path, message("let it snow"))
    replace_puzzles(out, 2)
    edit_puzzle(out, 3, title="Flurry")
    for number in (1, 2, 3):
        for key in puzzle_choices(out, number).keys[:1]:
            edit_puzzle(out, number, ladder=key)
    with pytest.raises(LadderError, match="can hide SNOW"):
        replace_puzzles(out, 3, pair=("cat", "dog"))
    edited = read(out)
    assert picked(tmp_path, message("let it snow"))[0]["puzzles"] == edited["puzzles"]
    assert texts(edited) == texts(first) == ["let", "it", "snow"]
    banned, _ = picked(tmp_path, message("let it snow"), ban_words=[edited["puzzles"][0]["end"]])
    assert texts(banned) == texts(first)
    longer, _ = picked(tmp_path, message("So let the snow in"))
    assert texts(longer) == ["so", "let", "the", "snow", "in"]
    assert longer["puzzles"][3]["title"] == "Flurry"
    assert_every_answer_spells_it(picked(tmp_path, UP + message("So let the snow in"))[0])
    assert verify_book(out) == []


def test_verify_agrees_with_brute_force_on_every_shading_of_two_boxes(tmp_path):
    [puzzle] = picked(tmp_path, own(pairs=["pig hen"], kind="hidden"))[0]["puzzles"]
    ladder, verdicts = puzzle["ladder"], set()
    answers = list(nx.all_shortest_paths(graph_of("standard", 3), "pig", "hen"))
    blank = ["pig", *["___"] * (len(ladder) - 2), "hen"]
    for first, second in product(range(3), repeat=2):
        spelt = {each[1][first] + each[2][second] for each in answers}
        hidden = {"text": ladder[1][first] + ladder[2][second], "cells": [[1, first], [2, second]]}
        edit(tmp_path / "out", 1, hidden=hidden, pattern=blank)
        verdicts.add(is_proved := verify_book(tmp_path / "out") == [])
        assert is_proved == (len(spelt) == 1)
    assert verdicts == {True, False}
    edit(tmp_path / "out", 1, hidden={"text": "zz", "cells": [[1, 0], [9, 0]]})
    assert "not an empty box" in verify_book(tmp_path / "out")[0]


def test_only_the_key_gives_it_away_and_the_page_spells_it(tmp_path, browser):
    record, _ = picked(tmp_path, "hints = true" + message("Wear gold"))
    out = make_book(tmp_path / "book.toml", out=tmp_path / "out").folder
    export_book(out, dpi=72)
    sheets, key = (" ".join(page_texts(out / f"{n}.pdf")) for n in ("worksheets", "answers"))
    assert "Message" in sheets
    assert "Message: Wear gold" in key
    assert "Shaded letters: GOLD" in key
    public = [path.read_text("utf-8") for path in (out / "export").rglob("puzzle*.[cs][sv][vg]")]
    assert len(public) == 3
    assert not re.search(r"(?i)\b(wear|gold)\b", " ".join([sheets, *public]))
    assert ",gold" in (out / "export" / "answers.csv").read_text("utf-8")
    play_book(out)
    page = browser.new_page()
    page.goto((out / "play.html").as_uri())
    assert page.locator(".shaded").count() == 4
    assert page.text_content("#message") == "Message ____ ____"
    for step, word in enumerate(record["puzzles"][0]["ladder"][1:-1], 1):
        answer(page, step, word)
    assert page.text_content("#message") == "Message WEAR ____"
