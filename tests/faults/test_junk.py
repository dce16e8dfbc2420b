"""Junk gives a result or a LadderError, never any other exception. Most of it is refused."""

import json
import random
import shutil
from pathlib import Path

import pytest

from ladderpress import LadderError, make_book, render_book, verify_book
from ladderpress.base.progress import Reporter
from ladderpress.jobs.puzzles import replace_puzzles
from ladderpress.settings.reading import read_config
from ladderpress.words.catalogue import open_dictionary
from ladderpress.words.clue_file import read_clues

SAVED = Path(__file__).parents[1] / "formats" / "format-1"
VALUES = [None, True, 0, -1, 2, 1.5, 10**30, "", " ", "\0", "cat", "4-", "é山", "{x}", "x" * 300]
VALUES += [[], [[]], [""], ["cat"], [1], ["a b"], [["cat", "dog"]], {}, {"a": 1}, "./", "\ud800"]


@pytest.fixture
def saved(tmp_path):
    return Path(shutil.copytree(SAVED, tmp_path / "saved"))


def refused(job, *arguments, **options):
    try:
        job(*arguments, **options)
    except LadderError as error:
        return bool(str(error))
    return False


def mangled(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(content))
        junk = chance.choice([b"", b'"', b"\n", b"[" * 2000, b"9" * 5000, chance.randbytes(3)])
        content[at : at + chance.choice([0, 1, 20])] = junk
    return bytes(content)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize(
    ("name", "reader", "least"),
    [
        ("book.toml", read_config, 250),
        ("book/puzzles.json", verify_book, 250),
        ("clues.csv", lambda path: read_clues(path, open_dictionary("standard")), 50),
    ],
)
def test_mangled_bytes(saved, name, reader, least):
    chance, content, refusals = random.Random(name), (saved / name).read_bytes(), 0
    for _ in range(300):
        (saved / name).write_bytes(mangled(content, chance))
        refusals += refused(reader, saved / name)
    assert least <= refusals < 300


@pytest.mark.parametrize("name", ["book", "class"])
def test_wrong_values_in_a_record(saved, name):
    path = saved / name / "puzzles.json"
    chance, text, refusals = random.Random(name), path.read_text(encoding="utf-8"), 0
    for turn in range(150):
        data = json.loads(text)
        owner, key = chance.choice(list(places(data)))
        owner[key] = chance.choice(VALUES)
        path.write_text(json.dumps(data), encoding="utf-8")
        refusals += refused(verify_book, path) + refused(render_book, path, out=saved / "printed")
        if turn % 5 == 0:
            refusals += refused(replace_puzzles, path, [1], None, [], None, Reporter())
    assert 200 <= refusals < 330


def test_wrong_values_in_a_config(saved):
    chance, refusals = random.Random(1), 0
    lines = (saved / "book.toml").read_text(encoding="utf-8").splitlines()
    settings = [at for at, line in enumerate(lines) if " = " in line]
    for turn in range(120):
        at, edited = chance.choice(settings), list(lines)
        edited[at] = f"{lines[at].split()[0]} = {json.dumps(chance.choice(VALUES))}"
        (saved / "junk.toml").write_text("\n".join(edited), encoding="utf-8")
        refusals += refused(make_book, saved / "junk.toml", out=saved / f"out{turn}")
    assert 90 <= refusals < 120
