"""The words that one book may use, and their clues."""

from collections.abc import Iterable, Mapping
from functools import cache, partial

from ladderpress.graph.wordgraph import WordGraph
from ladderpress.progress import Reporter
from ladderpress.puzzles.clues import clue_words
from ladderpress.settings.book import BookSettings
from ladderpress.words.catalogue import (
    dictionaries_with,
    dictionary_names,
    is_dictionary_name,
    open_dictionary,
)
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import unfit_words
from ladderpress.words.spelling import LENGTHS, could_be_word
from ladderpress.words.vocabulary import (
    COMMON,
    Vocabulary,
    label_of,
    rarity_in,
    vocabulary_words,
)

_ENDINGS = ("s", "es", "d", "ed", "ing")


def dictionary_choice(settings: BookSettings, reporter: Reporter) -> str:
    """The config's dictionary, or its stated fallback while that list has not been added."""
    name, fallback = settings.dictionary, settings.fallback_dictionary
    if not fallback or not is_dictionary_name(name) or name.lower() in dictionary_names():
        return name
    reporter.note(
        f"The list '{name}' has not been added, so this book is measured in '{fallback}', and "
        f"its steps may differ. To use '{name}', first run: ladder words add {name} SOURCE"
    )
    return fallback


def book_dictionary(settings: BookSettings, reporter: Reporter) -> Dictionary:
    return open_dictionary(settings.dictionary, reporter).with_words(settings.add_words)


class Lexicon:
    """The vocabulary, less the banned words, plus the user's own words."""

    def __init__(
        self,
        dictionary: Dictionary,
        settings: BookSettings,
        own_words: Iterable[str],
        own_clues: Mapping[str, str],
    ) -> None:
        self.dictionary = dictionary
        self.vocabulary: Vocabulary = settings.vocabulary
        self.own_clues = own_clues
        self.banned = frozenset(map(dictionary.spelt, settings.ban_words))
        self.own_words = frozenset(map(dictionary.spelt, [*own_words, *settings.add_words]))
        self.printable = cache(self._printable)
        self.rung_graph = cache(self._rung_graph)
        self.common_graph = cache(self._common_graph)
        self.rarity = cache(partial(rarity_in, self.vocabulary))
        self.is_lively = cache(self._is_lively)

    def why_unusable(self, word: str) -> str | None:
        """Why one of the user's words cannot be the end of any ladder."""
        if word in self.banned:
            return "it is in ban_words"
        if word in unfit_words():
            return "it is on the list of words that no book prints"
        if not could_be_word(word):
            return f"it is not one word of {LENGTHS[0]} to {LENGTHS[-1]} letters"
        if word not in self.dictionary:
            other = next(dictionaries_with(word), None)
            remedy = f"try --dictionary {other}" if other else "add_words in a config can add it"
            return f"it is not in the dictionary '{self.dictionary.name}' ({remedy})"
        if not self.dictionary.graph(len(word))[word]:
            return "no other word is one letter away from it"
        return None

    def may_print(self, text: str) -> bool:
        return not clue_words(text) & (self.banned | unfit_words())

    def clue(self, word: str) -> str:
        """Empty if there is none."""
        if word in self.own_clues:
            return self.own_clues[word]
        label = label_of(word)
        if not label or (self.banned and clue_words(label.clue) & self.banned):
            return ""
        return label.clue

    def _printable(self, length: int) -> frozenset[str]:
        words = vocabulary_words(self.dictionary, self.vocabulary, length)
        own = {word for word in self.own_words if len(word) == length and word in self.dictionary}
        return frozenset(words).union(own - unfit_words()) - self.banned

    def _rung_graph(self, length: int, clued: bool) -> WordGraph:
        return WordGraph(word for word in self.printable(length) if not clued or self.clue(word))

    def _common_graph(self, length: int) -> WordGraph:
        return WordGraph(word for word in self.printable(length) if self.rarity(word) <= COMMON)

    def _is_lively(self, word: str) -> bool:
        if label := label_of(word):
            return label.lively
        stems = (word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))
        return not any(stem in self.dictionary for stem in stems)
