"""How familiar each word is, and which words a book may print.

Words of 3 to 6 letters, and children's words of up to 10, are model-labelled one by one in
`wordlists/vocabulary/`. Other words go by SCOWL size.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, get_args

from ladderpress.base.errors import LadderError, did_you_mean, listed
from ladderpress.base.locations import shipped_lines
from ladderpress.words import scowl
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import ON_REQUEST, is_unfit, unfit_words
from ladderpress.words.regions import SPELLING_OF, foreign_words

Vocabulary = Literal["kids", "everyday", "full"]
VOCABULARIES: tuple[Vocabulary, ...] = get_args(Vocabulary)
LABELLED_LENGTHS = range(3, 7)
_LONGEST_LABELLED_FOR_KIDS = 10
KIDS_AGE = 9  # the `kids` vocabulary, where no age is given
_EARLY_AGE, _LEAST_AGE = 7, 5  # a child of four has too few words to make ladders of

# Rarity: the first three are everyday words.
VERY_COMMON, COMMON, SELDOM_SEEN, UNFAMILIAR, OBSCURE = range(5)

_RARITY_BY_SIZE = {10: VERY_COMMON, 20: COMMON, 35: SELDOM_SEEN}
_LARGEST_KIDS_SIZE = 10
_LARGEST_UNFAMILIAR_SIZE = 60
# Generous, since a lively word wrongly passed over costs nothing.
_INFLECTED = re.compile(
    "([^s]s|ed|ing|er|est|ly|en|wn|rne?|ung|aid|ught|ook|came|[rl]ew|held|ept|ilt|stood|[rv]ote)$"
)


class Label(NamedTuple):
    """What is known of an everyday word.

    `age` is when a child can read it and solve its clue, and 0 for a word that is not picked for
    children. A lively word makes a good end for a puzzle.
    """

    age: int
    rarity: int
    lively: bool
    clue: str = ""
    syllables: str = ""
    morphemes: str = ""

    def suits(self, age: int | None) -> bool:
        return 0 < self.age <= max(age or KIDS_AGE, _LEAST_AGE)


class Name(NamedTuple):
    clue: str
    syllables: str


@cache
def names() -> dict[str, Name]:
    """The names, contractions and letters that school lists hold, in lower case."""
    rows = (line.split("\t") for line in shipped_lines("vocabulary", "names.tsv"))
    return {word: Name(*known) for word, *known in rows}


@cache
def labels(length: int) -> dict[str, Label]:
    """The everyday words of one length."""
    found = ({} if length in LABELLED_LENGTHS else _labels_by_size(length)) | _read_labels(length)
    unfit = unfit_words() | ON_REQUEST.words
    return {word: label for word, label in found.items() if word not in unfit}


def label_of(word: str) -> Label | None:
    return labels(len(word)).get(word)


def rarity(word: str) -> int:
    """From VERY_COMMON to OBSCURE. A word of another language is OBSCURE."""
    if label := label_of(word):
        return label.rarity
    size = scowl.sizes(len(word)).get(word)
    return UNFAMILIAR if size and size <= _LARGEST_UNFAMILIAR_SIZE else OBSCURE


def rarity_in(vocabulary: Vocabulary, word: str, age: int | None = None) -> int:
    """As this vocabulary's readers find it: to a child FIRM is rare, and MOO is not."""
    if vocabulary != "kids" or not (label := label_of(word)):
        return rarity(word)
    is_familiar = label.suits(max(_EARLY_AGE, (age or KIDS_AGE) - 2))
    return min(label.rarity, COMMON) if is_familiar else SELDOM_SEEN


def vocabulary_words(
    dictionary: Dictionary,
    vocabulary: Vocabulary,
    length: int,
    spelling: str | None = None,
    age: int | None = None,
) -> list[str]:
    """The sorted words of the dictionary that a book in this vocabulary and spelling may print."""
    if vocabulary != "full":
        spelling = spelling or SPELLING_OF.get(dictionary.name)
    foreign = foreign_words(spelling, length) if spelling else ()
    words = (word for word in dictionary.words(length) if word not in foreign)
    if vocabulary == "full":
        return [word for word in words if not (is_unfit(word) or word in ON_REQUEST.words)]
    known = labels(length)
    return [w for w in words if w in known and (vocabulary != "kids" or known[w].suits(age))]


def words_at(
    lengths: Iterable[int], dictionary: Dictionary, vocabulary: Vocabulary | None
) -> list[str]:
    """By length and then alphabet. With no vocabulary, every legal word."""
    if vocabulary is None:
        return [word for length in lengths for word in dictionary.words(length)]
    return [word for length in lengths for word in vocabulary_words(dictionary, vocabulary, length)]


def vocabulary_named(name: str) -> Vocabulary:
    for vocabulary in VOCABULARIES:
        if vocabulary == name.lower():
            return vocabulary
    raise LadderError(
        f"There is no vocabulary '{name}'.{did_you_mean(name, VOCABULARIES)} "
        f"Use {listed(VOCABULARIES)}."
    )


def _read_labels(length: int) -> dict[str, Label]:
    rows = (line.split("\t") for line in shipped_lines("vocabulary", f"{length}.tsv"))
    return {
        word: Label(int(age or 0), int(use) - 1, end == "y", clue, syllables, morphemes)
        for word, age, use, end, clue, syllables, morphemes in rows
    }


def _labels_by_size(length: int) -> dict[str, Label]:
    return {
        word: Label(
            age=KIDS_AGE * (size <= _LARGEST_KIDS_SIZE and length > _LONGEST_LABELLED_FOR_KIDS),
            rarity=_RARITY_BY_SIZE[size],
            lively=not _INFLECTED.search(word),
        )
        for word, size in scowl.sizes(length).items()
        # At two letters, the larger sizes are mostly the names of letters and notes.
        if size in _RARITY_BY_SIZE and (length > 2 or size == min(_RARITY_BY_SIZE))
    }
