"""What a card shows besides its boxes: instructions, graphemes, banks, captions and dates."""

from datetime import date

import pytest
from msgspec.structs import replace

from ladderpress.graph.rules import CHANGE
from ladderpress.kinds.view import Rung
from ladderpress.press.design import Design
from ladderpress.press.pdf.document import PdfPage
from ladderpress.press.pdf.drawing import Drawing
from ladderpress.press.puzzle.card import Card
from ladderpress.record.model import Clue
from ladderpress.showing.view import view_of
from pdf_marks import pages_of
from pdf_reader import bookmarks, collisions, page_texts, read_puzzles, words_on


def card_pdf(record, **changes):
    design = Design(record.settings)
    card = Card(view_of(record.puzzles[0], design.say)._replace(**changes), design)
    plan = card.plan(design.least_box, design.width)
    page = Drawing(plan.width + 20, plan.height + 20)
    page.place(card.drawing(plan), 10, 10)
    return design.pdf_of([PdfPage(page)])


def test_an_instruction_is_bold_and_over_its_clue_even_on_the_last_rung(record_of):
    rungs = [
        Rung("cat", "cat", None, True),
        Rung("cot", "___", None, False, clue=Clue("Camp bed"), instruction="Change 1"),
        Rung("dot", "___", None, False, clue=Clue("Speck"), instruction="Swap"),
    ]
    pdf = card_pdf(record_of(), rungs=rungs)
    assert read_puzzles(pdf)[0].beside == ["", "Change 1 Camp bed", "Swap Speck"]
    words = words_on(pages_of(pdf)[0])
    swap, speck = (next(w for w in words if w["text"] == text) for text in ("Swap", "Speck"))
    assert "Bold" in swap["fontname"] and "Bold" not in speck["fontname"]
    assert swap["bottom"] <= speck["top"]


@pytest.mark.parametrize(("large_print", "least"), [(False, 7), (True, 18)])
def test_graphemes_stay_inside_their_boxes(record_of, large_print, least):
    words = [["h", "o_e", "p"], ["n", "eigh", "b"]]
    rungs = [Rung(word, word, None, True) for word in words]
    pdf = card_pdf(record_of(page={"large_print": large_print, "case": "lower"}), rungs=rungs)
    assert read_puzzles(pdf)[0].rungs == ["ho-ep", "neighb"]
    pages = pages_of(pdf)
    assert not collisions(pages[0])
    assert min(char["size"] for char in pages[0].chars) >= least - 0.01


def test_a_split_digraph_is_written_round_its_consonant():
    before, word = ["h", "o", "p", "s"], ["h", "o_e", "p", "s"]
    letters = Rung(word, word, CHANGE.step(before, word), False).letters
    assert "".join(letter.upper() if new else letter for letter, new in letters) == "hOpEs"


def test_a_caption_and_a_word_bank_are_printed_clear_of_each_other(record_of):
    pdf = card_pdf(record_of(), caption="Turn RAIN into SNOW", bank=["mown", "womb", "warm"])
    assert "Turn RAIN into SNOW Word bank MOWN WOMB WARM" in page_texts(pdf)[0]
    assert not collisions(pages_of(pdf)[0])


@pytest.mark.parametrize("jumbled", [False, True])
def test_a_caption_heads_the_clues_and_takes_no_more_room(record_of, jumbled):
    record = record_of({"kind": "clued", "steps": 6, "jumbled": jumbled}, clue_bank=["Short"])
    plain, captioned = (card_pdf(record, caption=text) for text in ("", "Turn RAIN into SNOW"))
    assert read_puzzles(captioned)[0].beside[0].startswith("Turn RAIN into SNOW")
    [before], [after] = pages_of(plain), pages_of(captioned)
    assert before.height == after.height
    assert not collisions(after)


def test_a_dated_book_runs_by_month_in_date_order(record_of, printed):
    record = record_of({"count": 2}, {"count": 1})
    days = date(2027, 1, 30), date(2027, 2, 1), date(2027, 1, 31)
    puzzles = [replace(puzzle, date=day) for puzzle, day in zip(record.puzzles, days, strict=True)]
    book = printed(replace(record, puzzles=puzzles))["book.pdf"]
    assert [puzzle.number for puzzle in read_puzzles(book)] == [1, 3, 2]
    assert "Sunday 31" in page_texts(book)[bookmarks(book)["January 2027"] - 1]
    assert "Monday 1" in page_texts(book)[bookmarks(book)["February 2027"] - 1]
