"""The named rules that keep a word out of the shipped dictionaries, or out of print.

Every rule matches whole words, so CLASS, HELLO and TITLE are untouched. Only a word that SCOWL
lacks, and that the rules' lists could therefore not foresee, is looked into.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ladderpress.base.locations import shipped
from ladderpress.words.scowl import sizes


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


def is_unfit(word: str) -> bool:
    return word in unfit_words() or is_blocked(word)


@lru_cache(maxsize=1 << 16)
def is_blocked(word: str) -> bool:
    """On the block list, or made from a word that is.

    >>> [is_blocked(word) for word in ("shitstorms", "dumbfuck", "grape", "jewish", "pakistan")]
    [True, True, False, False, False]
    """
    if word in (blocked := BLOCKED.words):
        return True

    def is_part(text: str) -> bool:
        return not text or (len(text) > 2 and text in sizes(len(text)))

    def is_made(before: str, root: str, after: str) -> bool:
        if len(root) <= _LEAST_ROOT or root.removesuffix("s") in _INNOCENT_AS_PARTS:
            return not before and after in ("s", "es")
        return is_part(before) and (is_part(after) or bool(_ENDING.fullmatch(root[-1] + after)))

    starts = (at for at in range(len(word)) if word[at : at + _LEAST_ROOT] in _openings())
    splits = (
        (at, end)
        for at in starts
        for end in range(at + _LEAST_ROOT, len(word) + 1)
        if word[at:end] in blocked
    )
    return any(
        word not in sizes(len(word)) and is_made(word[:at], word[at:end], word[end:])
        for at, end in splits
    )


_LEAST_ROOT = 3
# These also begin names and foreign words, such as PAKISTAN.
_INNOCENT_AS_PARTS = {
    "paki",
    "homo",
    "mick",
    "hori",
    "mong",
    "tard",
    "spic",
    "hebe",
    "poon",
    "puta",
}
_ENDING = re.compile(r"(.)\1?(?:e?s|e?d|e?rs?|ings?|y|ie[rs]|iest|ish|isms?|ery|ness)")


@cache
def _openings() -> frozenset[str]:
    return frozenset(word[:_LEAST_ROOT] for word in BLOCKED.words)


@cache
def _words_in(file: str) -> frozenset[str]:
    lines = shipped("wordlists", file).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
