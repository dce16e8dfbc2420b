import os
import shutil
import subprocess
from pathlib import Path

import pytest

from ladderpress.words.lists import ListOptions, hunspell, read_word_list


@pytest.mark.parametrize(
    ("language", "present", "absent"),
    [
        ("de_DE", "hause", "ascii"),
        ("fr_FR", "aimée", "dijon"),
        ("es_ES", "comió", "ierra"),
        ("it_IT", "amato", "abano"),
    ],
)
def test_hunspell_accepts_the_five_letter_words(language, present, absent):
    path = Path(f"/usr/share/hunspell/{language}.dic")
    if not path.is_file() or not shutil.which("hunspell"):
        pytest.skip(f"needs hunspell and its {language} dictionary")
    words = read_word_list(path, ListOptions(lengths=[5]))[0].words
    assert len(words) > 4000 and present in words and absent not in words
    rejected = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", path.with_suffix(""), "-l"],
        input="\n".join(map(str.title, words) if language == "de_DE" else words),  # for its nouns
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    assert rejected.stdout.split() == []


def test_only_fullstrip_lets_an_affix_replace_a_whole_stem(tmp_path):
    (path := tmp_path / "a.dic").write_text("2\ngo/S\nundergo/S\n", encoding="utf-8")
    for setting, extra in (("", set()), ("FULLSTRIP\n", {"went"})):
        path.with_suffix(".aff").write_text(f"{setting}SFX S Y 1\nSFX S go went go\n", "utf-8")
        assert (
            read_word_list(path, ListOptions())[0].words == {"go", "undergo", "underwent"} | extra
        )


def test_past_the_limit_the_longest_words_go_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(hunspell, "MOST_ROWS", 2)
    (path := tmp_path / "a.dic").write_text("3\ncat\ncold\nblack\n", encoding="utf-8")
    path.with_suffix(".aff").touch()
    sifted, notes = read_word_list(path, ListOptions(lengths=[3, 4, 5]))
    assert sifted.words == {"cat", "cold"} and "5 letters were left out" in " ".join(notes)
