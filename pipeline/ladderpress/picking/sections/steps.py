"""The steps that a guided ladder may take, what each costs, and which a teacher would set."""

from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from functools import cache, cached_property, lru_cache
from itertools import product

from ladderpress.graph.rules import Rules
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.kinds import KINDS
from ladderpress.kinds.guided import guided_step
from ladderpress.kinds.instructions import obeys
from ladderpress.picking.album import Album
from ladderpress.picking.lexicon import Lexicon
from ladderpress.words.clue_file import clue_words
from ladderpress.words.list_spellings import cut_spellings, shared_spellings
from ladderpress.words.natural import Frame, frames, natural_kind
from ladderpress.words.parts import morphemes
from ladderpress.words.regions import foreign_words
from ladderpress.words.sounds import pronunciations
from ladderpress.words.spelling import LENGTHS

# The units only matter beside each other.
_LETTER = 10
_KIND_COST = {"rearrange": 17, "onset": 12, "vowel": 14, "ending": 17, "first": 13, "last": 13}
_LEAST_AGE = {"rearrange": 7, "vowel": 6, "ending": 6}
_INFLECTIONS = {"-s", "-es", "-ed", "-ing", "-er", "-est"}
_INFLECTION, _PLURAL, _DULL, _OFF_PATTERN, _HARD_CLUE = 32, 14, 3, 4, 5
_RARITY_COST = (0, 1, 7, 30, 50)
_TOO_OLD, _NO_PICTURE = 70, 12
_GUIDED = KINDS["guided"]
_USUAL_LONGEST, _LONGEST_MIXED = 6, 5
_TOO_COMMON_TO_TELL = {"of", "to", "in", "on", "it", "is", "an", "or", "as", "at", "the"}
_LEAST_TELLING_WORD = 4

Index = dict[Frame, list[tuple[str, str]]]  # the words of each frame, with what they put in it


@lru_cache(maxsize=4)
def _by_frame(words: Set[str]) -> Index:
    index = defaultdict(list)
    for word in words:
        for frame, part in frames(word).items():
            index[frame].append((word, part))
    return index


class Steps:
    """Between the book's clued words and the `goals`, which need no clue."""

    def __init__(
        self,
        lexicon: Lexicon,
        album: Album,
        rules: Rules,
        goals: Set[str],
        shunned: Sequence[str] = (),
        taught: Collection[str] = (),
        choosy: bool = True,
        longest: int = 0,
    ) -> None:
        """Words that are foreign to a `shunned` spelling are left out. `taught` is the list.

        Unless it is `choosy`, any natural step will do.
        """
        self.choosy, self._album = choosy, album
        self.lexicon, self.rules, self.goals, self._shunned = lexicon, rules, goals, shunned
        self._is_english = lexicon.language.code == "en"
        self._spellings = shared_spellings(taught) if self._is_english else []
        self._teaching = {w for w in taught if any(each.search(w) for each in self._spellings)}
        # A word of the next age is the last resort for reaching one of the list.
        self._oldest = lexicon.age + 1 if taught and lexicon.age else None
        # Few sizes, so that sections share an index. A list needs room for compounds.
        longest = max([longest, _USUAL_LONGEST + bool(taught), *(len(goal) + 1 for goal in goals)])
        self._longest = longest if choosy and longest <= _USUAL_LONGEST + 1 else LENGTHS[-1]
        age = (lexicon.age or 99) if choosy and len(rules.moves) > 1 else 99
        self._kinds = {kind for kind in _KIND_COST if age >= _LEAST_AGE.get(kind, 0)}
        self.words = cache(self._words)
        by_letter = tuple(move for move in rules.moves if move in ("change", "add-drop"))
        self.letters = WordGraph(self.words, Rules(by_letter))
        mixes = "rearrange" in rules.moves and "rearrange" in self._kinds
        self._anagrams = WordGraph(self.words, Rules(("rearrange",) if mixes else ()))
        self.around, self.word_cost = cache(self._around), cache(self._word_cost)
        self.is_apt, self.is_clear = cache(self._is_apt), cache(self._is_clear)
        self.told = cache(self._told)

    @cached_property
    def goals_near(self) -> dict[str, list[tuple[int, str]]]:
        """For each word, the goals within two steps, the nearest first."""
        near = defaultdict(set)
        for goal in self.goals:
            for word in self.around(goal):
                near[word].add((1, goal))
                for other in self.around(word):
                    near[other].add((2, goal))
        return {word: sorted(goals) for word, goals in near.items()}

    def _between(self, length: int) -> frozenset[str]:
        lexicon = self.lexicon
        if length > self._longest:
            return frozenset()
        words = lexicon.familiar(length, self._oldest) if self._oldest else lexicon.familiar(length)
        for spelling in self._shunned if self._is_english else ():
            words -= foreign_words(spelling, length)
        return frozenset(filter(lexicon.clues, words))

    def _words(self, length: int) -> frozenset[str]:
        return self._between(length).union(goal for goal in self.goals if len(goal) == length)

    @cached_property
    def _indexes(self) -> list[Index]:
        """The goals have their own, so that the large one serves every section and week."""
        if not self._is_english or "chunk" not in self.rules.moves:
            return []
        between = frozenset[str]().union(*map(self._between, range(2, self._longest + 1)))
        return [_by_frame(between), _by_frame.__wrapped__(self.goals - between)]

    def _around(self, word: str) -> dict[str, int]:
        """The words one step away, with the cost of the step."""
        mixed = self._anagrams[word] if len(word) <= _LONGEST_MIXED or not self.choosy else ()
        found, inflected = dict.fromkeys(mixed, _KIND_COST["rearrange"]), []
        for (frame, ours), index in product(frames(word).items(), self._indexes):
            # No other step may reach the spelling that a list teaches, such as DGE.
            is_usual = frame.side in self._kinds
            for other, theirs in index.get(frame, ()) if is_usual or self._teaching else ():
                if not (is_usual or word in self._teaching or other in self._teaching):
                    continue
                if ours in _INFLECTIONS or theirs in _INFLECTIONS:
                    inflected += [other] * (ours != theirs)
                elif ours != theirs:
                    found[other] = _KIND_COST[frame.side]
        return (
            found
            | dict.fromkeys(self.letters[word], _LETTER)
            | dict.fromkeys(inflected, _INFLECTION)
        )

    def natural(self, word: str) -> list[str]:
        return [other for other in self.around(word) if self.is_natural(word, other)]

    def with_natural(self, graph: WordGraph) -> WordGraph:
        return graph.rejoined(lambda word: tuple(sorted({*graph[word], *self.natural(word)})))

    def _word_cost(self, word: str) -> int:
        if word in self.goals:
            return 0
        lexicon, language = self.lexicon, self.lexicon.language
        cost = _PLURAL if language.is_plural(word) else _DULL * (not lexicon.is_lively(word))
        if self._spellings and not any(each.search(word) for each in self._spellings):
            cost += _OFF_PATTERN
        if self._album.serves(_GUIDED) and word not in self._album.names:
            cost += _NO_PICTURE
        if lexicon.age:
            cost += _TOO_OLD * (word not in lexicon.familiar(len(word)))
            labels = filter(None, map(language.label, self.told(word)))
            cost += _HARD_CLUE * sum(not label.suits(lexicon.age + 1) for label in labels)
        return cost + _RARITY_COST[lexicon.rarity(word)]

    def _told(self, word: str) -> frozenset[str]:
        """The other words that its clues print."""
        return (
            frozenset(clue_words(" ".join(self.lexicon.clues(word)))) - {word} - _TOO_COMMON_TO_TELL
        )

    def is_dull(self, before: str, word: str) -> bool:
        """It only inflects, and not to make a word of the list."""
        is_taught = word in self.goals and len(morphemes(word)) > 1
        return self.around(word).get(before) == _INFLECTION and not is_taught

    def is_natural(self, before: str, word: str) -> bool:
        return bool(natural_kind(before, word) and guided_step(before, word, self.rules))

    def _is_apt(self, before: str, word: str) -> bool:
        """It keeps the list's spellings whole, and new consonants keep the vowel's sound."""
        if not self.is_natural(before, word) or any(cut_spellings(before, word, self._spellings)):
            return False
        if natural_kind(before, word) not in ("onset", "ending"):
            return True
        said = [pronunciations(self.lexicon.spelling).get(each, ()) for each in (before, word)]
        return len({tuple(box.sound for box in each if box.is_vowel) for each in said}) == 1

    def _is_clear(self, before: str, word: str) -> bool:
        """No other word obeys the instruction and could pass for the one that is clued."""
        step = guided_step(before, word, self.rules)
        assert step
        if not self._album.is_clear(before, word, _GUIDED, self.rules):
            return False
        rivals = (
            other for other in self.around(before) if len(other) == len(word) and other != word
        )
        return not any(
            obeys(other, before, step) and self._is_like(word, other) for other in rivals
        )

    def _is_like(self, word: str, other: str) -> bool:
        shared = (self.told(word) | {word}) & (self.told(other) | {other})
        return (
            sum(len(each) >= _LEAST_TELLING_WORD for each in shared) >= 2
            or word in self.told(other)
            or self.lexicon.language.only_inflects(word, other)
            or not set(self.lexicon.clues(word)).isdisjoint(self.lexicon.clues(other))
        )


shared_steps = lru_cache(maxsize=2)(Steps)  # a book's sections often have the same
