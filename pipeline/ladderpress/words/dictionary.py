"""A dictionary: the words that are legal. Steps and ties are always measured in one."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from ladderpress.base.errors import LadderError, listed
from ladderpress.base.progress import Reporter
from ladderpress.graph.rules import CHANGE, Rules
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.words.spelling import DOTLESS_I, LENGTHS, capitals, normalised


class Dictionary:
    """Loads each word length when it is first used.

    >>> pets = Dictionary.of("pets", ["dog", "cat", "fish"])
    >>> pets.words(3), pets.spelt("FISH") in pets
    (('cat', 'dog'), True)
    """

    def __init__(
        self,
        name: str,
        load: Callable[[int], Iterable[str]],
        *,
        description: str = "",
        credit: str = "",
        dotless_i: bool = False,
    ) -> None:
        self.name = name
        self.description = description
        self.credit = credit
        self.dotless_i = dotless_i
        self._load = load
        self._words: dict[int, tuple[str, ...]] = {}
        self._sets: dict[int, frozenset[str]] = {}
        self._graphs = {CHANGE: WordGraph(self._set)}

    @classmethod
    def of(cls, name: str, words: Iterable[str]) -> "Dictionary":
        """A dictionary of words that are already normalised."""
        by_length: dict[int, list[str]] = {}
        for word in words:
            by_length.setdefault(len(word), []).append(word)
        dotless_i = any(DOTLESS_I in "".join(group) for group in by_length.values())
        return cls(name, lambda length: by_length.get(length, ()), dotless_i=dotless_i)

    def words(self, length: int) -> tuple[str, ...]:
        """In code-point order, which is also the order of Parquet's strings."""
        if length not in self._words:
            loaded = self._load(length) if length in LENGTHS else ()
            self._words[length] = tuple(sorted(dict.fromkeys(loaded)))  # quick, if in order
        return self._words[length]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._set(len(word))

    def __iter__(self) -> Iterator[str]:
        return (word for length in LENGTHS for word in self.words(length))

    def spelt(self, typed: str) -> str:
        """What the user typed, as this dictionary would spell it."""
        word = normalised(typed, self.dotless_i)
        if self.dotless_i and word not in self and normalised(typed) in self:
            return normalised(typed)
        return word

    def shown(self, word: str) -> str:
        """The word in capitals, for a message."""
        return capitals(word, self.dotless_i)

    def lengths_among(self, lengths: Sequence[int], reporter: Reporter) -> list[int]:
        """Those of `lengths` at which there are words. At least one must have some."""
        present = [length for length in lengths if self.words(length)]
        if empty := [str(length) for length in lengths if length not in present]:
            message = f"{self.name} has no words of {listed(empty)} letters."
            if not present:
                others = listed(str(length) for length in LENGTHS if self.words(length))
                raise LadderError(f"{message} Choose a length of {others}.")
            reporter.note(message)
        return present

    def graph(self, rules: Rules = CHANGE) -> WordGraph:
        if rules not in self._graphs:
            self._graphs[rules] = self._graphs[CHANGE].under(rules)
        return self._graphs[rules]

    def within_reach(self, lengths: Iterable[int], rules: Rules) -> list[str]:
        """The sorted words that a ladder between words of these lengths may pass through."""
        reach = lengths if rules.keeps_length else LENGTHS
        return sorted(word for length in reach for word in self.words(length))

    def hash(self, lengths: Iterable[int]) -> str:
        return hash_of(chain.from_iterable(map(self.words, sorted(set(lengths)))))

    def with_words(self, added: Iterable[str]) -> "Dictionary":
        extra = {self.spelt(word) for word in added}
        if not extra:
            return self
        return Dictionary(
            self.name,
            lambda length: [*self.words(length), *(word for word in extra if len(word) == length)],
            description=self.description,
            credit=self.credit,
            dotless_i=self.dotless_i,
        )

    def _set(self, length: int) -> frozenset[str]:
        if length not in self._sets:
            self._sets[length] = frozenset(self.words(length))
        return self._sets[length]


def hash_of(sorted_words: Iterable[str]) -> str:
    """The SHA-256 of the words, joined by line feeds."""
    return hashlib.sha256("\n".join(sorted_words).encode()).hexdigest()
