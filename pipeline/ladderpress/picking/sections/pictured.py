"""A section of picture ladders that take in the teacher's list."""

from collections.abc import Sequence, Set
from functools import cached_property

from ladderpress.base.errors import counted, listed
from ladderpress.base.progress import Advance
from ladderpress.base.seeding import draw
from ladderpress.picking.history import unordered
from ladderpress.picking.sections.chains import ChainSource
from ladderpress.picking.sections.spreading import spread
from ladderpress.record.model import Puzzle
from ladderpress.settings.span import STEPS, Span

_USUAL_STEPS = Span(3, 4)
# What a word is worth or costs. The units only matter beside each other.
_WANTED, _ON_THE_SHEET, _IN_THE_BOOK, _A_LETTER, _CHANCE = 30, 12, 3, 3, 4


class PicturedListSource(ChainSource):
    @cached_property
    def _list(self) -> list[str]:
        return list(dict.fromkeys(map(self.context.lexicon.dictionary.spelt, self.request.words)))

    def add_own(self) -> None:
        super().add_own()
        lexicon, links = self.context.lexicon, self._words.graph(True).links
        usable = sorted((word for word in self._list if word in links), key=lambda w: len(links[w]))
        missed = spread(self, usable, self._through, self._add)
        self.unladdered = [word for word in self._list if word in missed or word not in links]
        left: dict[str, list[str]] = {}
        for word in filter(lexicon.may_list, self.unladdered):
            left.setdefault(self._why_left(word), []).append(lexicon.dictionary.shown(word))
        for why, words in left.items():
            cause = f"{counted(len(words), 'word')} {why}, and so practised beside the ladders"
            remedy = "$picture_folder adds your own." * (why == "with no picture")
            self.refusals.append(self.note(f"{cause}: {listed(words, 'and')}.", remedy))

    def add_rest(self, advance: Advance) -> None:
        """The list has set how many there are."""

    def instead_of(self, old: Puzzle) -> Puzzle | None:
        """It keeps as many of the list's words as it can."""
        hand = self.context.place_of(old.sheet) or 0
        words = [word for word in old.ladder[:0:-1] if word in self._list]
        tries = (self._through(hand, word, set(words), old.steps) for word in words)
        return next(filter(None, tries), None) if words else super().instead_of(old)

    def _why_left(self, word: str) -> str:
        if word not in self.context.album.names:
            return "with no picture"
        return "on no ladder of pictures" if self._lesson.decodes(word) else "not yet decodable"

    def _through(self, hand: int, word: str, wanted: Set[str], steps: int | None) -> Puzzle | None:
        """A ladder that ends at the word, and passes as many of the `wanted` as it can."""
        context, history = self.context, self.context.history
        met = {each for puzzle in self.held(hand) for each in puzzle.ladder}

        def cost(each: str) -> int:
            wear = _ON_THE_SHEET * (each in met) + _IN_THE_BOOK * min(history.rungs[each], 3)
            chance = draw(context.settings.seed, hand, each) % _CHANCE
            return wear + chance + _A_LETTER * len(each) - _WANTED * (each in wanted)

        def price(chain: list[str]) -> int:
            # The first word is printed, so it practises nothing.
            return sum(map(cost, chain)) + 2 * _WANTED * (chain[0] in wanted)

        printed = [puzzle.ladder for puzzle in self.held(hand)]
        most = steps or (self.request.steps or _USUAL_STEPS).most
        for size in range(most, (steps or STEPS.least) - 1, -1):
            chains = (
                chain
                for chain in self._words.graph(True).ending_at(word, size, cost)
                if chain not in printed
                and (pair := unordered(chain[0], word)) not in history.retired
                and pair not in history.avoided
                and not history.is_in_series(chain)
            )
            if chain := min(chains, key=price, default=None):
                return context.setter.puzzle(chain, self.request)
        return None

    def _add(self, puzzle: Puzzle, hands: Sequence[int]) -> None:
        self.context.history.add(puzzle)
        for hand in hands:
            self.added[hand].append(puzzle)
