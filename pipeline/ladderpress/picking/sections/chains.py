"""A section of phonics chains, in the words that its class can sound out."""

from functools import cached_property
from itertools import islice, pairwise
from random import Random

from ladderpress.base.errors import Unusable, counted
from ladderpress.base.progress import Advance
from ladderpress.base.seeding import draw
from ladderpress.kinds import kind_of
from ladderpress.kinds.chain import limit_in
from ladderpress.picking.chain_graph import Wear
from ladderpress.picking.chain_words import ChainWords
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import unordered
from ladderpress.picking.sections.source import KEYS_LISTED, BySheet, SectionSource
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder
from ladderpress.settings.span import STEPS, Span
from ladderpress.words.aliens import why_not_alien
from ladderpress.words.lessons import lesson_of

_USED_PAIR = 8  # as costly as four words that the reader has met
_PAIR_STEPS = Span(STEPS.least, 12)
# Two chains are nearly the same if they share more than this of their focus words, or their steps.
_ALIKE_FOCUS, _ALIKE_STEPS = 0.75, 0.55


class ChainSource(SectionSource):
    def __init__(self, context: PickContext, request: Request, kept: BySheet) -> None:
        super().__init__(context, request, kept)
        self._lesson = limit_in(request, False) if request.words else lesson_of(request.teaching)
        self._words = ChainWords(self._lesson, request, context.lexicon, context.album)

    def add_own(self) -> None:
        super().add_own()
        spelt = self.context.lexicon.dictionary.spelt
        for start, end in (map(spelt, pair.ends) for pair in self.request.pairs):
            hands = self.hands_without(start, end)
            if not hands or self.was_replaced(start, end):
                continue
            try:
                self.refuse_if_full(hands)
                self.context.history.add(puzzle := self.between(start, end))
            except Unusable as why:
                self.refuse(f"{start.upper()} to {end.upper()}", why)
                continue
            for hand in hands:
                self.added[hand].append(puzzle)

    def own_puzzle(self, ladder: OwnLadder) -> Puzzle:
        """A fault is told in sounds, with no advice about moves of letters."""
        words = list(map(self.context.lexicon.dictionary.spelt, ladder.words))
        kind, request = kind_of(self.request), self.request
        vouched = kind.vouched(words, bool(request.teaching.alien))
        for word in words if request.teaching.alien else ():
            if word not in vouched and word not in self.context.lexicon.dictionary:
                why = f"{word[:40].upper()} is no alien word, since {why_not_alien(word)}"
                raise Unusable(why, words=[word])
        self.context.lexicon.refuse_unusable(words, vouched=vouched)
        if fault := kind.ladder_fault(words, request.rules):
            raise Unusable(fault)
        limit_in(request, is_own=True).split(words, request.rules)
        return super().own_puzzle(ladder)

    def add_rest(self, advance: Advance) -> None:
        if not (steps := self.request.steps):
            return
        picked, count = [], self.request.count or 0
        for at, hand in enumerate(self.added):
            chains = {tuple(puzzle.ladder) for puzzle in self.held(at)}
            wear = Wear(chains)
            # The first sheet shows how many different chains there are, and the rest have as many.
            while len(self.held(at)) < (len(self.held(0)) if at else count):
                # The steps rise evenly from the first chain to the last.
                size = steps.numbers[len(chains) * len(steps.numbers) // count]
                size = min(size, self._longest)
                puzzle = self._picked(size, wear, chains, at, is_distinct=True)
                if not (puzzle := puzzle or (self._picked(size, wear, chains, at) if at else None)):
                    if not chains:
                        raise self._words.shortage(size)
                    break
                self.context.history.add(puzzle)
                chains.add(tuple(puzzle.ladder))
                wear.add(puzzle.ladder)
                hand.append(puzzle)
                picked.append(puzzle)
                advance(1)
        self._note_compromises(picked)

    def between(self, start: str, end: str, like: Puzzle | None = None) -> Puzzle:
        self.context.lexicon.refuse_unusable([start, end])
        if why := self._lesson.why_not(start) or self._lesson.why_not(end):
            raise Unusable(why)
        wanted = [like.steps] if like else (self.request.steps or _PAIR_STEPS).numbers
        for steps in dict.fromkeys([*wanted, *_PAIR_STEPS.numbers]):
            if chain := next(iter(self._routes(start, end, steps, 1)), None):
                return self.context.setter.puzzle(chain, self.request)
        raise Unusable("no chain of a child's words joins them in the graphemes that are taught")

    def instead_of(self, old: Puzzle) -> Puzzle | None:
        at = self.context.place_of(old.sheet) or 0
        chains = {tuple(puzzle.ladder) for puzzle in [old, *self.held(at)]}
        if puzzle := self._picked(old.steps, Wear(chains), chains, at):
            self.added[at].append(puzzle)
        return puzzle

    def other_keys(self, puzzle: Puzzle) -> list[list[str]]:
        keys = self._routes(puzzle.start, puzzle.end, puzzle.steps, KEYS_LISTED + 1)
        return [key for key in keys if key != puzzle.ladder][:KEYS_LISTED]

    @cached_property
    def _longest(self) -> int:
        """A scheme's lesson has chains as long as its words allow."""
        most = (self.request.steps or STEPS).most
        return self._words.longest(most) if self.request.teaching.scheme else most

    def _routes(self, start: str, end: str, steps: int, most: int) -> list[list[str]]:
        if self._lesson.decodes(start) and self._lesson.decodes(end):
            for blends in (False, True):
                graph = self._words.graph(blends, start, end)
                if found := list(islice(graph.routes(start, end, steps), most)):
                    return found
        return []

    def _picked(
        self,
        steps: int,
        wear: Wear,
        met: set[tuple[str, ...]],
        hand: int,
        is_distinct: bool = False,
    ) -> Puzzle | None:
        """It is none of those `met`, and if `is_distinct`, not nearly one of them either."""
        history = self.context.history
        is_simple = self.request.teaching.scheme or self._words.has_chain(steps, blends=False)
        graph = self._words.graph(not is_simple)
        others = [({*chain}, {unordered(*step) for step in pairwise(chain)}) for chain in met]

        def price(chain: list[str]) -> float | None:
            pair = unordered(chain[0], chain[-1])
            if tuple(chain) in met or pair in history.retired or pair in history.avoided:
                return None
            if history.is_in_series(chain):
                return None
            focus = graph.focused.intersection(chain)
            links = {unordered(*step) for step in pairwise(chain)}
            if is_distinct and any(
                len(focus & words) > _ALIKE_FOCUS * len(focus)
                or len(links & taken) > _ALIKE_STEPS * steps
                or words == {*chain}
                for words, taken in others
            ):
                return None
            # A few graphemes make too few pairs to give every pupil and day fresh ones.
            seen = sum(min(history.rungs[word], 2) for word in chain)
            return _USED_PAIR * (pair in history.pairs) + seen / 2

        chance = Random(
            draw(self.context.settings.seed, self.request.number, hand, len(history.ends))
        )
        chain = graph.best_chain(steps, wear, chance, price)
        return self.context.setter.puzzle(chain, self.request) if chain else None

    def _note_compromises(self, picked: list[Puzzle]) -> None:
        lesson, request, teaching = self._lesson, self.request, self.request.teaching
        if not picked:
            return
        if self.lacking(0) > 0:
            self.note(
                f"it has {counted(len(self.held(0)), 'chain')}, not {request.count}, since more "
                "would be nearly the same.",
                "A later $lesson has more." if teaching.scheme else "More $graphemes would help.",
            )
        if request.steps and self._longest < request.steps.most:
            self.note(f"this lesson's words make chains of at most {self._longest} steps.")
        if blended := sum(any(self._words.is_blended(w) for w in p.ladder) for p in picked):
            self.note(
                f"too few simple words fit, so {counted(blended, 'chain')} must use words with "
                "adjacent consonants.",
                "More $graphemes or fewer $steps would avoid that.",
            )
        if teaching.focus and teaching.sets_limit:
            before = lesson_of(teaching._replace(focus=None)).taught or frozenset()
            if not {box for box in lesson.focus if box.sound} <= before:
                self.note(
                    f"the focus, {lesson.focus_name}, is added to the graphemes that are taught."
                )
        focused = picked if lesson.focus else []
        if thin := sum(self._words.graph(True).focus_lacking(p.ladder) > 0 for p in focused):
            self.note(
                f"in {counted(thin, 'chain')}, under half of the words hold {lesson.focus_name}, "
                "since few that do are a sound apart.",
                "Fewer $steps would help." * (not teaching.scheme),
            )
