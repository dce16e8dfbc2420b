"""The words that a section's chains may use, and what to say when they are too few."""

from functools import cache, partial
from itertools import islice
from random import Random

from ladderpress.base.errors import LadderError, counted, listed
from ladderpress.kinds import kind_of
from ladderpress.picking.album import Album
from ladderpress.picking.chain_graph import ChainGraph, Wear
from ladderpress.picking.lexicon import Lexicon
from ladderpress.settings.request import Request
from ladderpress.settings.span import STEPS
from ladderpress.words.aliens import alien_words, why_not_alien
from ladderpress.words.graphemes import boxes_in, keywords
from ladderpress.words.lessons import Lesson, held
from ladderpress.words.sounds import Box, childs_words, pronunciations, syllables_of
from ladderpress.words.vocabulary import label_of

_PLURAL = Box("s", "Z")
_LEAST_WORTH = 3  # steps
_WORDS_LISTED = 12
_SUGGESTED = 8  # of the next graphemes in teaching order


class ChainWords:
    def __init__(self, lesson: Lesson, request: Request, lexicon: Lexicon, album: Album) -> None:
        self._lesson, self._request, self._lexicon, self._album = lesson, request, lexicon, album
        self.graph = cache(self._graph)
        self._best = cache(self._best_chain)

    def is_blended(self, word: str) -> bool:
        """Until they are taught, adjacent consonants are a last resort. A length may need them."""
        said = self._lesson.readings(word)[0]
        return not self._request.lengths and self._lesson.has_new_blend(said)

    def has_chain(self, steps: int, blends: bool = True) -> bool:
        return bool(self._best(steps, blends))

    def longest(self, most: int) -> int:
        """The most steps that keep to the focus, and leave some of its words for another chain."""
        graph = self.graph(False)
        if self._lesson.focus:
            most = min(most, max(_LEAST_WORTH, round(len(graph.focused) * 1.2) - 1))
        for size in range(most, STEPS.least, -1):
            if (chain := self._best(size, False)) and not graph.focus_lacking(chain):
                return size
        return STEPS.least

    def shortage(self, steps: int) -> LadderError:
        request, lesson, words = self._request, self._lesson, self._real(not self._lesson.title)
        sized = f" of {request.lengths} sounds" if request.lengths else ""
        sized += " of two syllables" * (lesson.syllables > 1)
        if lesson.focus:
            words = [word for word in words if held(word, lesson.readings(word)[0], lesson.focus)]
            sized += f" with {lesson.focus_name}"
        which = f" ({', '.join(words)})" if 0 < len(words) <= _WORDS_LISTED else ""
        known = "with a picture" if kind_of(request).needs_pictures else "that a child knows"
        spelt = f"its graphemes spell {counted(len(words), 'word')}{sized} {known}{which}"
        if lesson.title:
            apart = ", and too few words are one sound from them" * (len(words) > STEPS.least)
            return LadderError(
                f"{lesson.title} makes no chain, since {spelt}{apart}.",
                "Choose another $lesson, or give a $focus to practise with what it has taught."
                + " Or leave out $length." * bool(request.lengths),
                setting="lesson",
            )
        remedies = [f"add {listed(more, 'and')}"] if (more := self._enough(steps)) else []
        fewer = filter(self.has_chain, range(steps - 1, 1, -1))
        remedies += [f"ask for {size} steps" for size in islice(fewer, 1)]
        remedies += ["leave out $length"] * bool(request.lengths)
        remedy = listed(remedies or ["choose a later $stage, or allow more words with $add_words"])
        return LadderError(
            f"{request.name} can make no chain of {steps} steps, since {spelt}.",
            f"{remedy[0].upper()}{remedy[1:]}.",
            setting="stage" if request.teaching.stage else "graphemes",
        )

    def _graph(self, blends: bool, *ends: str) -> ChainGraph:
        lexicon = self._lexicon
        aliens = {
            word
            for word in (alien_words() if self._request.teaching.alien else ())
            if self._fits(word, blends)
            and word not in lexicon.dictionary
            and not (lexicon.is_unfit(word) or why_not_alien(word))
        }
        rules = self._request.rules
        is_clear = partial(self._album.is_clear, kind=kind_of(self._request), rules=rules)
        return ChainGraph([*self._real(blends), *ends], aliens, self._lesson, rules, is_clear)

    def _best_chain(self, steps: int, blends: bool) -> list[str]:
        return self.graph(blends).best_chain(steps, Wear(), Random(0), lambda chain: 0) or []

    def _real(self, blends: bool) -> list[str]:
        lesson, lexicon = self._lesson, self._lexicon
        table, known = pronunciations(lesson.accent), childs_words() | lexicon.own_words
        endings = frozenset(box for box in lesson.focus if box.grapheme.startswith("-"))
        endings = lesson.focus if lesson.focus == {_PLURAL} else endings
        known &= table.keys() | lexicon.own_words  # the rules' guess is for the teacher's words
        if kind_of(self._request).needs_pictures:
            known = frozenset(self._album.names)
        elif lexicon.listed:
            known |= {*lexicon.listed}
        elif lesson.syllables > 1 or endings:
            # The youngest readers' words have one syllable, and few of them have an ending.
            more = (word for word in table if (label := label_of(word)) and label.suits(None))
            known |= {w for w in more if lesson.syllables > 1 or held(w, table[w], endings)}
        return [word for word in sorted(known) if self._fits(word, blends) and word in lexicon]

    def _fits(self, word: str, blends: bool) -> bool:
        if not (ways := self._lesson.readings(word)):
            return False
        lengths = self._request.lengths
        return (
            syllables_of(ways[0]) == self._lesson.syllables
            and (not lengths or lengths.holds(len(ways[0])))
            and (blends or not self.is_blended(word))
        )

    def _enough(self, steps: int) -> list[str]:
        """Graphemes that would make a chain possible: in turn, the one that spells most words."""
        words, more = self, list[str]()
        while len(more) < _SUGGESTED:
            lesson, taught = words._lesson, words._lesson.taught or frozenset()
            new = (name for name in keywords() if boxes_in(name, lesson.accent) - taught)
            wider = {
                name: ChainWords(
                    lesson._replace(taught=taught | boxes_in(name, lesson.accent)),
                    self._request,
                    self._lexicon,
                    self._album,
                )
                for name in islice(new, _SUGGESTED)
            }
            if not wider:
                break
            more.append(max(wider, key=lambda name: len(wider[name]._real(False))))
            if (words := wider[more[-1]]).has_chain(steps):
                return more
        return []
