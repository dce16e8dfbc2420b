import random
import re
import shutil
import subprocess
import unicodedata
from contextlib import suppress
from itertools import product
from pathlib import Path

import openpyxl
import pytest

from ladderpress.base.errors import LadderError
from ladderpress.reading.rows import LARGEST_FILE, MOST_ROWS
from ladderpress.words.lists import ListOptions, read_spelling_words, read_word_list

SHAPES = [
    "Club Word List\n\ncat\ncot\ndog\n",
    "Club Words (2019). 3 words. Words only.\r\n\r\nCAT\r\nCOT\r\nDOG",
    "# a comment\n512.5 CAT\n77 COT\n3 DOG\n",
    "CAT a small, furry pet [n -S]\nCOT a bed [n]\nDOG <hound=n> [n]\n",
    "CAT\ta pet, small\nCOT\ta bed\nDOG\ta pet\n",
    "a good bet;50\nCAT;50\nCOT;20\nDOG;44\n",
    "cat 900\ncot 80\ndog 7\n",
    "Paris\nParis's\ncat\ncat's\ncot\ndog\n",
    "Cat\nCOT\ndog\n",
    'rank,word,clue\n1,cat,"pet, small"\n2,cot,bed\n3,dog,pet\n',
    "cat,noun\ncot,noun\ndog,noun\n",
    "Week 5: Cat, cot and dog.",
    "CAT COT DOG",
    "Spelling list\n1. cat\n2. cot\n3. dog\n",
    '["cat", "cot", "dog"]',
    '{"cat": 1, "cot": 1, "dog": 1}',
    '{"title": "pets", "words": ["cat", "cot", "dog"]}',
    '[{"id": 1, "word": "cat"}, {"word": "cot"}, {"word": "dog"}]',
    "CAT\nCOT#\nDOG+\n",
    "['cat', 'cot', 'dog']",
    'const WORDS = ["cat", "cot", "dog"];',
    "# pets\nwords: list[str] = [\n    'cat',\n    'cot', 'dog',\n]\n",
]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="list.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


def words_of(path, **options):
    return read_word_list(path, ListOptions(**options))[0].words


@pytest.mark.parametrize("text", SHAPES)
def test_each_shape(saved, text):
    assert words_of(saved(text)) == {"cat", "cot", "dog"}


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("twl06-title", r"^(\w+)$"),
        ("collins-title-blank", r"^(\w+)$"),
        ("sowpods-upper", r"^(\w+)$"),
        ("spanish-nfd", r"^(\w+)$"),
        ("collins-number-first", r"^[\d.]+ (\w+)$"),
        ("owl-definitions", r"^(\w+) "),
        ("crossword-scored", r"^(\w+);"),
        ("frequency-russian", r"^(\w+) "),
        ("frequency-turkish", r"^(\w+) "),
    ],
)
def test_real_lists(shared_data, name, pattern):
    path = shared_data / "list-shapes" / f"{name}.txt"
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).replace("İ", "i")
    found = re.findall(pattern, text, re.MULTILINE)
    assert words_of(path) == {word.lower() for word in found if 2 <= len(word) <= 15}


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text", ["word\n", "word,count\n", "Rank;Word;Example\n\n", "Word\tFrequency\tPart of speech"]
)
def test_a_header_alone_is_an_empty_list(saved, text, name):
    for read in (words_of, read_spelling_words):
        with pytest.raises(LadderError, match="empty"):
            read(saved(text, name))


def test_a_header_alone_in_a_workbook_is_an_empty_list(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Word", "Score"])
    book.save(tmp_path / "list.xlsx")
    with pytest.raises(LadderError, match="empty"):
        words_of(tmp_path / "list.xlsx")


@pytest.mark.parametrize("text", ["score\nlevel\nrank\n", "word, work, worm"])
def test_words_that_could_be_headings_are_still_words(saved, text):
    assert words_of(saved(text)) == set(re.findall(r"\w+", text))


def test_a_word_taken_for_a_title_is_named(saved):
    sifted, notes = read_word_list(saved("Pets\n\ncat\ncot\n"), ListOptions())
    assert sifted.words == {"cat", "cot"}
    assert "'Pets'" in notes[0]


@pytest.mark.parametrize("line", ["{}", "{},5", "{} 5"])
@pytest.mark.parametrize("cat", ["cat\0", "\x1b[32mcat\x1b[0m", "\x1b[01;31m\x1b[Kca\x1b[m\x1b[Kt"])
def test_padding_and_colour_codes_cost_no_word(saved, cat, line):
    others = [f"{letter}ot" for letter in "bcdghjlnprst"] + ["warm", "cold"]
    text = "\n".join(map(line.format, [cat, *others]))
    assert words_of(saved(text)) == {"cat", *others}


def test_codes_inside_json_cost_no_word(saved):
    assert words_of(saved(r'["cat\u0000", "\u001b[1mcot\u001b[0m"]')) == {"cat", "cot"}


def test_other_alphabets(saved):
    assert words_of(saved("KIZ 9\nİZ 8\n")) == {"kız", "iz"}
    assert words_of(saved("a\u0301baco\nКОТ\nдом\n"), capitalised="keep") == {"ábaco", "кот", "дом"}


def test_generated_strings(saved):
    strings = ["".join(letters) for letters in product("AB", repeat=13)]
    assert len(words_of(saved("\n".join(strings)))) == 8192


def test_workbook_keeps_words_that_look_like_values(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Our list"], [], ["Score", "Word"], [1, True], [2, "NULL"], [3, "NAN"]):
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read_spelling_words(tmp_path / "list.xlsx") == ["true", "null", "nan"]


def test_two_word_columns_need_the_option(saved):
    path = saved("cat,chat\ndog,chien\nhen,poule\n")
    with pytest.raises(LadderError, match="--column"):
        words_of(path)
    assert words_of(path, column="2") == {"chat", "chien", "poule"}


@pytest.mark.parametrize(
    "text",
    [
        "SAID, don’t, a, ice cream, Said, friend",
        "Week 3 Spelling Words\nsaid\ndon't\na\nice cream\nfriend\n",
        "Animals\n• said\n• don't\n• a\n• ice cream\n• friend\n",
    ],
)
def test_spelling_lists(saved, text):
    assert read_spelling_words(saved(text)) == ["said", "don't", "a", "ice cream", "friend"]


def test_hunspell_needs_its_affixes(saved):
    path = saved("2\ncat/S\ntry/SR\n", "en.dic")
    with pytest.raises(LadderError, match=r"en\.aff"):
        words_of(path)
    saved("PFX R Y 1\nPFX R 0 re .\nSFX S Y 2\nSFX S y ies y\nSFX S 0 s [^y]\n", "en.aff")
    assert words_of(path) == {"cat", "cats", "try", "tries", "retry", "retries"}


def test_hunspell_agrees_with_unmunch():
    path = Path("/usr/share/hunspell/en_US.dic")
    if not path.is_file() or not shutil.which("unmunch"):
        pytest.skip("needs hunspell-en-us and hunspell-tools")
    run = subprocess.run(["unmunch", path, path.with_suffix(".aff")], capture_output=True)
    expected = {word.lower() for word in run.stdout.decode().split() if word.isalpha()}
    assert words_of(path, capitalised="keep") == {w for w in expected if 2 <= len(w) <= 15}


def test_limits_and_unusable_files(saved):
    for text, message in [
        ("", "empty"),
        ("[{}]", "empty"),
        ('["\u200b"]', "empty"),
        ("\0\1\2\3", "not text"),
        ("x" * 1_000_000, "longer than 15"),
        ("ab\n" * (MOST_ROWS + 1), "over the limit"),
    ]:
        with pytest.raises(LadderError, match=message):
            words_of(saved(text))
    path = saved("")
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    with pytest.raises(LadderError, match="over the limit"):
        words_of(path)


def test_junk_gives_words_or_a_message(tmp_path):
    chance = random.Random(7)
    pieces = [*' \n\n\t,;:"[]{}#/|-.1•é\x85\x0c', "word", "Week 1", "CAT", "1. ", "\\ud800", ""]
    read = 0
    for _ in range(3000):
        text = list(chance.choice(SHAPES)[: chance.choice([0, 9, 99])])
        for _ in range(chance.randrange(12)):
            text.insert(chance.randint(0, len(text)), chance.choice(pieces))
        path = tmp_path / chance.choice(["a.txt", "a.csv", "a.dic"])
        path.write_bytes("".join(text).encode(chance.choice(["utf-8", "cp1252"]), "replace"))
        with suppress(LadderError):
            assert all(read_spelling_words(path))
            words = words_of(path, column=chance.choice([None, None, "1", "all", "word"]))
            assert all(word.isalpha() and 2 <= len(word) <= 15 for word in words)
            read += 1
    assert read > 500
