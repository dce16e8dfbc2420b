import pytest

from book_checks import picked, section
from ladderpress import LadderError
from ladderpress.puzzles.clues import read_clues
from ladderpress.words.catalogue import open_dictionary

CLUES = {"cot": "Small, folding bed", "dot": "A café's full stop"}


def clues_in(folder, content):
    (folder / "clues.csv").write_bytes(content)
    return read_clues(folder / "clues.csv", open_dictionary("standard"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('word,clue\ncot,"Small, folding bed"\ndot,A café\'s full stop\n', "utf-8"),
        ("COT, Small, folding bed\r\n\r\n Dot ,A café's full stop", "cp1252"),
        (
            "Week 3;\n;\nClue;Word\nSmall, folding bed;cot\nA café's full stop;dot\n;cog\n",
            "utf-8-sig",
        ),
        (
            "No\tWord\tClue\tBy\n1\tcot\tSmall, folding bed\tme\n2\tdot\tA café's full stop\t\n",
            "utf-16",
        ),
    ],
)
def test_a_clue_file_is_read_as_people_save_it(tmp_path, text, encoding):
    assert clues_in(tmp_path, text.encode(encoding)) == CLUES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cot,A bed\ncot,A hut\n", "line 2: COT has two clues"),
        ("A small bed,cot\n", "'A small bed' is not a word"),
        ('cot,"A bed\ndot,A spot\ncog,A wheel\n', "quotation mark"),
        ("cot\ndot\n", "holds no clues"),
    ],
)
def test_a_doubtful_clue_file_is_refused(tmp_path, text, expected):
    with pytest.raises(LadderError, match=expected):
        clues_in(tmp_path, text.encode())


def test_own_clues_override_the_shipped_ones_and_follow_the_file_on_a_rerun(tmp_path):
    config = 'clues = "clues.csv"' + section(None, None, None, pairs=["cat dog"], kind="clued")
    for clue in ("First", "Second"):
        clues_in(tmp_path, f"cot,{clue}\ndot,{clue} too\ncog,{clue} too".encode())
        record, notes = picked(tmp_path, config)
        assert record["puzzles"][0]["clues"] == [clue, f"{clue} too"]
        assert "model_written_clues" not in record
    assert "Keeping" in notes
