"""The named rules that keep a word out of the shipped dictionaries, or out of print.

Every rule matches whole words, so CLASS, HELLO and TITLE are untouched.
"""

from functools import cache
from typing import NamedTuple

from ladderpress.locations import shipped


class Rule(NamedTuple):
    name: str
    file: str
    meaning: str

    @property
    def words(self) -> frozenset[str]:
        return _words_in(self.file)


BLOCKED = Rule("blocked", "blocked.txt", "in lower case it is mainly a slur, obscene or explicit")
ABBREVIATION = Rule("abbreviation", "abbreviations.txt", "it is an abbreviation, not a word")
PROPER_NAME = Rule("proper-name", "names.txt", "it is a proper name")
UNPRINTABLE = Rule("unprintable", "unprintable.txt", "one of its meanings could offend in print")
ON_REQUEST = Rule("on-request", "on-request.txt", "a book prints it only if its config names it")

DICTIONARY_RULES = (BLOCKED, ABBREVIATION, PROPER_NAME)
PRINT_RULES = (BLOCKED, UNPRINTABLE)


@cache
def removed_words() -> frozenset[str]:
    """Not legal in any shipped dictionary."""
    return frozenset().union(*(rule.words for rule in DICTIONARY_RULES))


@cache
def unfit_words() -> frozenset[str]:
    """Never printed in a book, whatever its dictionary."""
    return frozenset().union(*(rule.words for rule in PRINT_RULES))


@cache
def _words_in(file: str) -> frozenset[str]:
    lines = shipped("wordlists", file).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
