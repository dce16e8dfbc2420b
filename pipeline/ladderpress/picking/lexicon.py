"""The words that one book may use, and their clues."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from ladderpress.base.errors import blaming
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.settings.book import BookSettings
from ladderpress.words.catalogue import dictionaries_with, open_dictionary
from ladderpress.words.clue_file import clue_words
from ladderpress.words.clues import adult_clues, childs_clues
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import is_unfit, unfit_among
from ladderpress.words.forms import ENDINGS
from ladderpress.words.spelling import LENGTHS, could_be_word
from ladderpress.words.vocabulary import (
    COMMON,
    VOCABULARIES,
    Vocabulary,
    label_of,
    rarity_in,
    vocabulary_words,
)


class Lexicon:
    """The vocabulary, less the banned words, plus the user's own words."""

    def __init__(
        self,
        dictionary: Dictionary,
        settings: BookSettings,
        own_words: Iterable[str],
        own_clues: Mapping[str, str],
        reporter: Reporter,
    ) -> None:
        self.dictionary, self.own_clues, self.spelling = dictionary, own_clues, settings.spelt_as
        self.name = Path(settings.vocabulary).name
        # A file of words is the whole of a vocabulary, and all of it is familiar.
        self.vocabulary: Vocabulary = next((v for v in VOCABULARIES if v == self.name), "full")
        self.listed: Dictionary | None = None
        if settings.vocabulary not in VOCABULARIES:
            with blaming("vocabulary"):
                self.listed = open_dictionary(Path(settings.vocabulary), reporter)
        self.for_children = settings.for_children
        # A list of the user's own, printed in full, may be in any language.
        has_both = self.vocabulary != "full" or dictionary.name == "large"
        self._one_spelling = self.spelling if has_both else settings.spelling
        self.banned = frozenset(map(dictionary.spelt, settings.ban_words))
        self.own_words = frozenset(map(dictionary.spelt, [*own_words, *settings.add_words]))
        self.printable = cache(self._printable)
        self.rungs = cache(self._rungs)
        self.rung_graph = cache(self._rung_graph)
        self.clues = cache(self._clues)
        self.rarity = cache(self._rarity)
        self.is_lively = cache(self._is_lively)

    def __contains__(self, word: str) -> bool:
        return word in self.printable(len(word))

    def why_unprintable(self, word: str) -> str | None:
        """Why one of the user's words cannot be in any ladder."""
        if word in self.banned:
            return "it is in ban_words"
        if is_unfit(word):
            return "it is on the list of words that no book prints"
        if not could_be_word(word):
            return f"it is not one word of {LENGTHS[0]} to {LENGTHS[-1]} letters"
        if word not in self.dictionary:
            other = next(dictionaries_with(word), None)
            remedy = f"try --dictionary {other}, or " * bool(other) + "--add-words can add it"
            return f"it is not in the dictionary '{self.dictionary.name}' ({remedy})"
        return None

    def why_unusable(self, word: str, rules: Rules) -> str | None:
        """Why one of the user's words cannot be the end of a picked ladder."""
        if why := self.why_unprintable(word):
            return why
        if not self.dictionary.graph(rules)[word]:
            return f"no other word is one {'letter' if rules == CHANGE else 'step'} away from it"
        return None

    def may_print(self, text: str) -> bool:
        return not unfit_among(clue_words(text), self.banned)

    def _clues(self, word: str) -> list[str]:
        """The user's own, or else those that suit the reader. There may be none."""
        if word in self.own_clues:
            return [self.own_clues[word]]
        for bank in (childs_clues, adult_clues)[:: 1 if self.for_children else -1]:
            if clues := [
                c for c in bank(word) if not (self.banned and self.banned & clue_words(c))
            ]:
                return clues
        return []

    def _printable(self, length: int) -> frozenset[str]:
        words = vocabulary_words(self.dictionary, self.vocabulary, length, self._one_spelling)
        if self.listed:
            words = [word for word in words if word in self.listed]
        own = (word for word in self.own_words if len(word) == length and word in self.dictionary)
        return frozenset(words).union(word for word in own if not is_unfit(word)) - self.banned

    def _rungs(self, length: int, clued: bool) -> frozenset[str]:
        words = self.printable(length)
        return frozenset(filter(self.clues, words)) if clued else words

    def _rung_graph(self, rules: Rules, clued: bool) -> WordGraph:
        return WordGraph(lambda length: self.rungs(length, clued), rules)

    def _rarity(self, word: str) -> int:
        return COMMON if self.listed and word in self.listed else rarity_in(self.vocabulary, word)

    def _is_lively(self, word: str) -> bool:
        if label := label_of(word):
            return label.lively
        stems = (word.removesuffix(ending) for ending in ENDINGS if word.endswith(ending))
        return not any(stem in self.dictionary for stem in stems)
