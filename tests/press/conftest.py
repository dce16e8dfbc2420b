"""Records of any shape, made without the picker. Their words are strings of letters."""

import random

import msgspec
import pytest

from ladderpress.base.progress import Reporter
from ladderpress.kinds import KINDS
from ladderpress.press.render import render
from ladderpress.reading.outlines import Outline
from ladderpress.record.model import FORMAT, BookRecord, DictionaryRecord, HiddenWord, Puzzle
from ladderpress.settings.book import BookSettings
from ladderpress.settings.section import GRADES
from ladderpress.words.pictures import Picture

PICTURE = Picture(outlines=(Outline("M0 900L500 100L1000 900Z", "#000000", "", 0, False),))
LETTERS = "bdeghlmopw"
CLUES = [
    "A baby’s bed",
    "Plant that soothes sunburn",
    "What a hen lays in the straw of a warm barn",
    "Slightly open",
]


def walk(chance, length, steps):
    ladder = ["".join(chance.choices(LETTERS, k=length))]
    while len(ladder) <= steps:
        place = chance.randrange(length)
        word = ladder[-1][:place] + chance.choice(LETTERS) + ladder[-1][place + 1 :]
        if word not in ladder:
            ladder.append(word)
    return ladder


def make_puzzle(number, place, section, chance, clues):
    length, steps = (chance.choice(str(section[key]).split("-")) for key in ("length", "steps"))
    length, steps, kind = int(length), int(steps), section.get("kind", "classic")
    ladder = walk(chance, length, steps)
    kept = 1 if kind == "givens" else 0
    blanks = [word[:kept] + "_" * (length - kept) for word in KINDS[kind].blanks(ladder)]
    return Puzzle(
        number=number,
        section=place,
        kind=kind,
        start=ladder[0],
        end=ladder[-1],
        steps=steps,
        shortest=steps - (kind == "detour"),
        ties=1 + number % 3,
        ladder=ladder,
        pattern=[ladder[0], *blanks, *ladder[len(blanks) + 1 :]],
        difficulty=number,
        grade=GRADES[number % 4],
        alternatives=[walk(chance, length, steps) for _ in range(number % 3 * (kind == "classic"))],
        clues=[chance.choice(clues) for _ in blanks] if KINDS[kind].clued else [],
        graphemes=[list(word) for word in ladder] if KINDS[kind].is_spoken else [],
        instructions=[clues[0]] * steps if kind in ("chain", "guided") else [],
        pictures=ladder if kind == "pictures" else [],
        hidden=HiddenWord(ladder[1], [(1, at) for at in range(length)])
        if kind == "hidden"
        else None,
        clue_order=list(range(steps - 2, -1, -1)) if section.get("jumbled") else [],
    )


def make_record(*sections, clue_bank=CLUES, extra=None, **settings):
    """Sections and settings are as in a config. A range gives one of its two ends."""
    sections = [{"count": 6, "length": 4, "steps": "4-5"} | each for each in sections or [{}]]
    chance, puzzles = random.Random(1), []
    sheets = range(1, settings["pupils"] + 1) if "pupils" in settings else [None]
    for sheet in sheets:
        for place, section in enumerate(sections, 1):
            for _ in range(section["count"]):
                puzzle = make_puzzle(len(puzzles) + 1, place, section, chance, clue_bank)
                puzzles.append(msgspec.structs.replace(puzzle, pupil=sheet))
    fields = {
        "format": FORMAT,
        "dictionary": DictionaryRecord("trial", "0", "a list for tests", "Credit to the list."),
        "settings": msgspec.convert(settings | {"section": sections}, BookSettings),
        "example": ["cold", "cord", "card", "ward", "warm"],
        "sheet_codes": [f"K{sheet}Z" for sheet in sheets if sheet],
        "puzzles": puzzles,
        "pictures": {name: PICTURE for puzzle in puzzles for name in puzzle.pictures},
    }
    return BookRecord(**fields | (extra or {}))


@pytest.fixture(params=["school", "classic", "modern"])
def style(request):
    """Each style in turn, as a key of [page]."""
    return {"style": request.param}


@pytest.fixture
def record_of():
    return make_record


@pytest.fixture
def printed():
    """The files of a record."""
    return lambda record: render(record, Reporter()).files


@pytest.fixture
def book_pdf():
    return lambda record: render(record, Reporter(), "book.pdf").files["book.pdf"]
