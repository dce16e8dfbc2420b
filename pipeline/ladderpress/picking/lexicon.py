"""The words that one book may use, and their clues."""

from collections.abc import Container, Iterable, Mapping
from functools import cache, lru_cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from ladderpress.base.errors import Unusable, blaming
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.graph.shortest import ShortestLadders, shortest_ladders
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.settings.book import BookSettings
from ladderpress.words.catalogue import dictionaries_with, open_dictionary
from ladderpress.words.clue_file import clue_words
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.forms import ENDINGS
from ladderpress.words.language import Language, language_of
from ladderpress.words.spelling import LENGTHS, could_be_word
from ladderpress.words.vocabulary import (
    COMMON,
    VOCABULARIES,
    Vocabulary,
)

_SEARCHES_KEPT = 4096


def lexicon_of(
    dictionary: Dictionary,
    settings: BookSettings,
    own_words: Iterable[str],
    own_clues: Mapping[str, str],
    reporter: Reporter,
) -> "Lexicon":
    """Volumes, reruns and previews with the same words share one, and all that it has found."""
    language, name = language_of(dictionary, settings.language), Path(settings.vocabulary).name
    listed = None
    if settings.vocabulary not in VOCABULARIES:
        with blaming("vocabulary"):
            listed = open_dictionary(Path(settings.vocabulary), reporter)
    elif settings.age and language.code == "en":
        name = "kids"
    return _shared(
        dictionary,
        language,
        name,
        listed,
        age=settings.age,
        for_children=settings.for_children,
        spelling=settings.spelt_as,
        spelling_asked=settings.spelling,
        own_words=frozenset(map(dictionary.spelt, [*own_words, *settings.add_words])),
        banned=frozenset(map(dictionary.spelt, settings.ban_words)),
        own_clues=tuple(own_clues.items()),
    )


class Lexicon:
    """The vocabulary, less the banned words, plus the user's own words."""

    def __init__(
        self,
        dictionary: Dictionary,
        language: Language,
        name: str,
        listed: Dictionary | None,
        age: int | None,
        for_children: bool,
        spelling: str,
        spelling_asked: str | None,
        own_words: frozenset[str],
        banned: frozenset[str],
        own_clues: Iterable[tuple[str, str]],
    ) -> None:
        self.dictionary, self.language, self.name, self.listed = dictionary, language, name, listed
        self.age, self.for_children, self.spelling = age, for_children, spelling
        self.own_words, self.own_clues = own_words, dict(own_clues)
        # A file of words is the whole of a vocabulary, and all of it is familiar.
        self.vocabulary: Vocabulary = next((v for v in VOCABULARIES if v == name), "full")
        # A list of the user's own, printed in full, may be in any language.
        has_both = self.vocabulary != "full" or dictionary.name == "large"
        self._one_spelling = spelling if has_both else spelling_asked
        # A ban covers a word's forms, unless the user asks for one of them by name.
        self.banned = banned | (set[str]().union(*map(language.forms, banned)) - own_words)
        self.familiar = cache(self._familiar)
        self.printable = cache(self._printable)
        self.rungs = cache(self._rungs)
        self.rung_graph = cache(self._rung_graph)
        self.ladders = lru_cache(_SEARCHES_KEPT)(self._ladders)
        self.clues = cache(self._clues)
        self.rarity = cache(self._rarity)
        self.is_lively = cache(self._is_lively)

    def __contains__(self, word: str) -> bool:
        return word in self.printable(len(word))

    def why_unusable(self, word: str, rules: Rules | None = None) -> Unusable | None:
        """Why one of the user's words cannot be in any ladder, or with `rules`, in a picked one."""
        why = partial(Unusable, words=[word])
        if word in self.banned:
            return why("it is in $ban_words", setting="ban_words")
        if self.language.is_unfit(word):
            return why("it is on the list of words that no book prints")
        if not could_be_word(word):
            return why(f"it is not one word of {LENGTHS[0]} to {LENGTHS[-1]} letters")
        if word not in self.dictionary:
            other = next(dictionaries_with(word), None)
            remedy = f"Try $dictionary {other}, or " * bool(other) + "$add_words can add it."
            return why(f"it is not in the dictionary '{self.dictionary.name}'", remedy)
        if rules and not self.dictionary.graph(rules)[word]:
            return why(f"no other word is one {'letter' if rules == CHANGE else 'step'} from it")
        return None

    def refuse_unusable(
        self, words: Iterable[str], rules: Rules | None = None, vouched: Container[str] = ()
    ) -> None:
        """Names every word at fault. The dictionary need not hold those that are `vouched` for."""
        words = [word for word in words if word not in vouched or self.is_unfit(word)]
        if faults := [why.problem for word in words if (why := self.why_unusable(word, rules))]:
            causes = (f"as for {self.dictionary.shown(f.words[0][:40])}, {f.cause}" for f in faults)
            raise Unusable(
                "; ".join(causes),
                max(fault.remedy for fault in faults),
                setting=next(filter(None, (fault.setting for fault in faults)), None),
                words=[fault.words[0] for fault in faults],
            )

    def may_print(self, text: str) -> bool:
        return not any(map(self.is_unfit, clue_words(text)))

    def may_list(self, entry: str) -> bool:
        return not (self.language.unfit_in(entry) or self.banned & clue_words(entry))

    def is_unfit(self, word: str) -> bool:
        return word in self.banned or self.language.is_unfit(word)

    def common(self, words: frozenset[str]) -> frozenset[str]:
        """Those whose `rarity` is at most COMMON."""
        return _common(self.language, words, self.listed, self.vocabulary, self.age)

    def _clues(self, word: str) -> list[str]:
        """The user's own, or else those that suit the reader. There may be none."""
        if word in self.own_clues:
            return [self.own_clues[word]]
        for bank in self.language.clues(word, self.for_children):
            if clues := [c for c in bank if not (self.banned and self.banned & clue_words(c))]:
                return clues
        return []

    def _familiar(self, length: int, age: int | None = None) -> frozenset[str]:
        """To the reader, or to one of another `age`. It lacks the user's own words."""
        words = _words_of(
            self.language,
            self.dictionary,
            self.vocabulary,
            length,
            self._one_spelling,
            age or self.age,
        )
        listed = frozenset(filter(self.listed.__contains__, words)) if self.listed else words
        return _amended(listed, frozenset(), listed & self.banned)

    def _printable(self, length: int) -> frozenset[str]:
        own = (word for word in self.own_words if len(word) == length and word in self.dictionary)
        familiar = self.familiar(length)
        return _amended(familiar, frozenset(filterfalse(self.is_unfit, own)) - familiar)

    def _rungs(self, length: int, clued: bool) -> frozenset[str]:
        words = self.printable(length)
        if clued and (self.banned or self.own_clues):
            return frozenset(filter(self.clues, words))
        return _clued(self.language, words) if clued else words

    def _rung_graph(self, rules: Rules, clued: bool) -> WordGraph:
        return self.dictionary.graph(rules).within(cache(lambda length: self.rungs(length, clued)))

    def _ladders(self, rules: Rules, clued: bool, start: str, end: str) -> ShortestLadders | None:
        return shortest_ladders(self.rung_graph(rules, clued), start, end)

    def _rarity(self, word: str) -> int:
        return _rarity(self.language, word, self.listed, self.vocabulary, self.age)

    def _is_lively(self, word: str) -> bool:
        if label := self.language.label(word):
            return label.lively
        stems = (word.removesuffix(ending) for ending in ENDINGS if word.endswith(ending))
        return not any(stem in self.dictionary for stem in stems)


_shared = lru_cache(maxsize=4)(Lexicon)


def _rarity(language: Language, word: str, listed: Dictionary | None, *reader: Any) -> int:
    return COMMON if listed and word in listed else language.rarity(word, *reader)


# Each week and each theme has a lexicon of its own, yet the same words at most lengths.


@lru_cache(maxsize=64)
def _words_of(language: Language, *choice: Any) -> frozenset[str]:
    return frozenset(language.words(*choice))


def _amended(
    words: frozenset[str], added: frozenset[str], removed: frozenset[str] = frozenset()
) -> frozenset[str]:
    """The very same set where nothing changes, which a cache knows at once."""
    return (words | added) - removed if added or removed else words


@lru_cache(maxsize=64)
def _clued(language: Language, words: frozenset[str]) -> frozenset[str]:
    return frozenset(word for word in words if any(language.clues(word, for_children=False)))


@lru_cache(maxsize=64)
def _common(language: Language, words: frozenset[str], *reader: Any) -> frozenset[str]:
    return frozenset(word for word in words if _rarity(language, word, *reader) <= COMMON)
