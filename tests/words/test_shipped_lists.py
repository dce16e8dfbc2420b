import pytest

from ladderpress import list_words
from ladderpress.words.filters import BLOCKED, UNPRINTABLE

SHIPPED = ["standard", "british", "large"]


@pytest.mark.parametrize("dictionary", SHIPPED)
def test_rules_remove_whole_words_and_spare_their_neighbours(dictionary):
    words = set(list_words(dictionary=dictionary))
    assert {"class", "hello", "title", "wench", "mix", "grape", "peacock", "analyst"} <= words
    assert not words & {"shit", "shitting", "fucked", "whores", "paris", "kb", "csc", "hhd"}
    assert not words & BLOCKED.words
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
    assert {len(word) for word in words} == set(range(2, 16))


@pytest.mark.parametrize(
    ("dictionary", "expected"),
    [("standard", {"color"}), ("british", {"colour"}), ("large", {"color", "colour"})],
)
def test_each_dictionary_has_its_spelling(dictionary, expected):
    assert {"color", "colour"}.intersection(list_words(dictionary=dictionary)) == expected


@pytest.mark.parametrize("vocabulary", ["kids", "everyday", "full"])
def test_an_unprintable_word_is_legal_but_in_no_vocabulary(vocabulary):
    legal = set(list_words(dictionary="large"))
    printable = set(list_words(dictionary="large", vocabulary=vocabulary))
    assert "tit" in legal
    assert printable < legal - UNPRINTABLE.words - {"poop"}


def test_export_prints_one_word_a_line(ladder):
    lines = ladder("words", "export", "--vocabulary", "kids", "--length", 3).stdout.splitlines()
    assert "cat" in lines
    assert lines == sorted(set(lines)) == list_words(vocabulary="kids", length=3)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Class", "CLASS is in standard: SCOWL has it at size 10"),
        ("shit", "the rule 'blocked' removes it"),
        ("tit", "No book prints it: the rule 'unprintable'"),
        ("paris", "the rule 'proper-name' removes it"),
        ("kb", "the rule 'abbreviation' removes it"),
        ("colour", "It is in british and large."),
    ],
)
def test_why_names_the_rule(ladder, word, expected):
    assert expected in ladder("words", "why", word).stdout
