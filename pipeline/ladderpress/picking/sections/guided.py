"""A section of guided ladders: through the user's words, or between ends that belong together."""

from collections.abc import Iterable, Sequence, Set
from functools import cache, cached_property
from itertools import pairwise, product

from ladderpress.base.errors import LadderError, Unusable, counted, listed
from ladderpress.base.progress import Advance
from ladderpress.base.seeding import draw
from ladderpress.graph.rules import Rules
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.graph.wordgraph import Ladder
from ladderpress.kinds.guided import MOST_STEPS
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import unordered
from ladderpress.picking.room import is_limited
from ladderpress.picking.sections.fresh import FreshLadders
from ladderpress.picking.sections.own_pairs import fewest_to_add
from ladderpress.picking.sections.routes import Router
from ladderpress.picking.sections.source import BySheet, SectionSource
from ladderpress.picking.sections.spreading import spread
from ladderpress.picking.sections.steps import Steps, shared_steps
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.span import STEPS, Span
from ladderpress.words.parts import names_among

_USUAL_STEPS, _ANY_STEPS = Span(3, 7), Span(3, MOST_STEPS)
_IN_SIGHT = 30  # ladders, of which none may give another away
_GIVEN_AWAY, _SAME_WEEK, _SAME_BOOK, _CHANCE = 60, 12, 2, 7
_MOST_WEAR, _LONGEST_END = 4, 6
_NO_REVISION = 6  # for a rung that is not a word of an earlier week
_SPELLINGS = ("us", "uk")


def _answers(puzzles: Iterable[Puzzle]) -> set[frozenset[str]]:
    """A ladder is not made different by another first word, or by being turned round."""
    return {frozenset(part) for each in puzzles for part in (each.ladder[1:], each.ladder[:-1])}


class GuidedSource(SectionSource):
    def __init__(self, context: PickContext, request: Request, kept: BySheet) -> None:
        super().__init__(context, request, kept)
        self._lexicon, self._spelt = context.lexicon, context.lexicon.dictionary.spelt
        self._words = list(dict.fromkeys(map(self._spelt, request.words)))
        self._end = request.end and self._spelt(request.end)
        self._list = set() if self._end else set(self._words)
        self._names = set() if self._end else set(map(self._spelt, names_among(request.words)))
        least, most = request.steps or _USUAL_STEPS
        self._span = Span(least, min(most, MOST_STEPS))
        self._printed = _answers(puzzle for hand in kept for puzzle in hand)

    def add_own(self) -> None:
        super().add_own()
        for start, end in (pair.ends for pair in self.request.pairs):
            self._add_pair(self._spelt(start), self._spelt(end))
        if self._end:
            self.unladdered = [word for word in self._words if not self._add_pair(word, self._end)]
        elif self._words:
            self._add_list()

    def add_rest(self, advance: Advance) -> None:
        if self._words or not self.request.steps:
            return
        for hand in range(len(self.kept)):
            while self.lacking(hand) > 0:
                count = self._span.numbers[self.lacking(hand) % len(self._span.numbers)]
                spans = dict.fromkeys((Span(count, count), self._span))
                ladders = (self._fresh.next(self._router(hand), span) for span in spans)
                if not (ladder := next(filter(None, ladders), None)):
                    raise LadderError(
                        f"{self.request.name}: no more guided ladders of {self._span} steps were "
                        f"found, after {sum(map(len, self.kept + self.added))}.",
                        "Lower $count, or widen $steps, $moves, $length, $theme or $vocabulary.",
                        setting="count",
                    )
                self._add(self._puzzle(ladder), [hand])
                advance(1)

    def finished(self) -> BySheet:
        """The author's ladders in their order, then the rest from short to long."""
        return [sorted(hand, key=lambda p: 0 if p.own else p.steps) for hand in self.added]

    def between(self, start: str, end: str, like: Puzzle | None = None) -> Puzzle:
        self.context.lexicon.refuse_unusable([start, end])
        pair = self.request.pair(start, end, self._spelt)
        exact = like.steps if like else pair and pair.steps
        spans = [Span(exact, exact) if exact else self._span]
        spans += [] if pair and pair.steps else [_ANY_STEPS, STEPS]
        ends, hand = self._goals | {start, end}, self._hand_of(like)
        steps = self._steps if ends == self._goals else self._steps_to(ends)
        # An author's pair is worth a ladder with a flaw, if there is no other.
        any_steps = Steps(self._lexicon, self.context.album, self.request.rules, ends, choosy=False)
        any_way = Router(any_steps, lambda _: 0, bool)
        routers = self._router(hand, like, steps, named=True), any_way
        for tried, (span, router) in enumerate(product(spans, routers) if start != end else ()):
            if tried == 1 and not shortest_ladders(
                any_steps.with_natural(any_steps.letters), start, end
            ):
                break
            for ladder in router.between(start, end, span):
                return self._puzzle(ladder)
        small = Rules(tuple(move for move in self.request.rules.moves if move != "chunk"))
        graph = any_steps.with_natural(self._lexicon.dictionary.graph(small))
        raise fewest_to_add(self._lexicon, small, True, start, end, spans[-1].most, graph)

    def instead_of(self, old: Puzzle) -> Puzzle | None:
        """It has the same words of the user's list on its blanks, as far as natural steps allow."""
        router, span = self._router(self._hand_of(old), old), Span(old.steps, old.steps)
        if not (words := [word for word in old.ladder[1:] if word in self._list & self._goals]):
            is_listed = self._end and old.start in self._words
            ladder = None if is_listed else self._fresh.next(router, span)
            return self._puzzle(ladder) if ladder else None
        core = tuple(old.ladder[old.ladder.index(words[0]) : old.ladder.index(words[-1]) + 1])
        spans = span, Span(self._span.least, max(self._span.most, old.steps))
        cores: list[Ladder] = [(word,) for word in words]
        is_natural = all(self._steps.is_natural(*step) for step in pairwise(core))
        cores += [core] * (is_natural and all(word in self._lexicon for word in core))
        ladders = (router.through(each, set(words), span) for span in spans for each in cores)
        best = max(filter(None, ladders), key=lambda each: len({*words} & {*each}), default=None)
        return self._puzzle(best) if best else None

    def other_keys(self, puzzle: Puzzle) -> list[list[str]]:
        words = self._list.intersection(puzzle.ladder)
        steps = self._steps_to(self._goals | {puzzle.start, puzzle.end})
        router = self._router(self._hand_of(puzzle), puzzle, steps, named=True)
        keys = map(list, router.between(puzzle.start, puzzle.end, Span(puzzle.steps, puzzle.steps)))
        return [key for key in keys if key != puzzle.ladder and words <= set(key)]

    @cached_property
    def _goals(self) -> set[str]:
        named = map(self._spelt, (*self.request.own_words, *self.context.settings.add_words))
        return {word for word in named if not self._lexicon.why_unusable(word)} - self._names

    @cached_property
    def _steps(self) -> Steps:
        return self._steps_to(self._goals)

    def _steps_to(self, goals: Set[str]) -> Steps:
        """Until a country is named, and beside the other one's words, its own are left out."""
        shunned = [
            spelling
            for spelling in _SPELLINGS
            if spelling != self._lexicon.spelling
            and self._lexicon.vocabulary != "full"
            and (
                not self.context.settings.spelling
                or any(
                    self._lexicon.language.is_foreign(word, self._lexicon.spelling)
                    for word in self._goals
                )
            )
        ]
        words = frozenset(goals), tuple(shunned), frozenset(self._list)
        longest = max(self.request.lengths.most if self.request.lengths else 0, _LONGEST_END)
        return shared_steps(
            self._lexicon, self.context.album, self.request.rules, *words, longest=longest
        )

    def _hand_of(self, puzzle: Puzzle | None) -> int:
        return self.context.place_of(puzzle.sheet) or 0 if puzzle else 0

    def _router(
        self,
        hand: int,
        old: Puzzle | None = None,
        steps: Steps | None = None,
        named: bool = False,
        shunned: Set[frozenset[str]] = frozenset(),
    ) -> Router:
        """For the next ladder of a hand, or the one in place of `old`."""
        history, seed, days = (
            self.context.history,
            self.context.settings.seed,
            self.context.settings.days,
        )
        graph, sheet = steps or self._steps, [p for p in self.held(hand) if p != old][-_IN_SIGHT:]
        starts = {puzzle.start for puzzle in sheet}
        blanks = self._list.union(*(puzzle.ladder[1:] for puzzle in sheet))
        told = set[str]().union(*map(graph.told, blanks))
        first_day = hand - hand % (days or 1)
        week = [p for day in range(days or 0) for p in self.held(first_day + day)[-_IN_SIGHT:]]
        worn = {word for puzzle in filter(None, (*week, old)) for word in puzzle.ladder}
        salt = hand, len(self.held(hand)), len(history.retired)

        @cache
        def toll(word: str) -> int | None:
            if word in starts:
                return None
            leaks = word in blanks or word in told or not graph.told(word).isdisjoint(blanks)
            wear = _SAME_BOOK * min(history.rungs.get(word, 0), _MOST_WEAR)
            chance = draw(seed, *salt, word) % _CHANCE
            if word in self.context.revisited and word not in worn:
                wear = chance = 0
            elif self.context.revisited:
                wear += _NO_REVISION
            return _GIVEN_AWAY * leaks + _SAME_WEEK * (word in worn) + wear + chance

        def may_be(ladder: Ladder) -> bool:
            pair = unordered(ladder[0], ladder[-1])
            is_spent = pair in history.retired or pair in history.avoided
            is_spent |= frozenset(ladder[1:]) in shunned or history.is_in_series(ladder)
            return named or not (ladder[0] in blanks or is_spent)

        return Router(graph, toll, may_be)

    def _puzzle(self, ladder: Sequence[str]) -> Puzzle:
        return self.context.setter.puzzle(ladder, self.request)

    def _add(self, puzzle: Puzzle, hands: Sequence[int]) -> None:
        self.context.history.add(puzzle)
        self._printed |= _answers([puzzle])
        for hand in hands:
            self.added[hand].append(puzzle)

    def _add_pair(self, start: str, end: str) -> bool:
        name = " to ".join(map(self._lexicon.dictionary.shown, (start, end)))
        hands = self.hands_without(start, end)
        if not hands or self.was_replaced(start, end):
            return True
        try:
            self.refuse_if_full(hands)
            if unordered(start, end) in self.context.history.avoided:
                raise Unusable("the pair is in an avoided book")
            puzzle = self.between(start, end)
        except Unusable as why:
            self.refuse(name, why)
            return False
        pair = self.request.pair(start, end, self._spelt)
        if self.request.steps and not (self._span.holds(puzzle.steps) or (pair and pair.steps)):
            self.note(f"{name} is used with steps {puzzle.steps}, not as asked.")
        # Each reader has a way of their own, where there is one.
        self._add(puzzle, hands[:1])
        for hand in hands[1:]:
            span = Span(puzzle.steps, puzzle.steps)
            ladders = self._router(hand, named=True).between(start, end, span)
            self._add(self._puzzle(ladders[0]) if ladders else puzzle, [hand])
        return True

    def _add_list(self) -> None:
        shown, strangers = self._lexicon.dictionary.shown, []
        for word in self._words:
            if not self._lexicon.may_list(word):
                self.refuse(
                    shown(word), self._lexicon.why_unusable(word) or Unusable("it is unfit")
                )
            elif word not in self._goals and word not in self._names and word.isalpha():
                strangers.append(shown(word))
        if strangers:
            self.refusals.append(
                self.note(
                    f"not in the dictionary, and so practised beside the ladders: "
                    f"{listed(strangers, 'and')}.",
                    "Check the spelling. $add_words lets a word onto a ladder.",
                )
            )
        usable = [word for word in self._words if word in self._goals]
        seed = self.context.settings.seed
        hardest_first = sorted(
            usable, key=lambda word: (len(self._steps.around(word)).bit_length(), draw(seed, word))
        )
        missed = spread(self, hardest_first, self._through, self._add)
        self.unladdered = [w for w in self._words if w in missed or w not in self._goals]
        apart = (w for w in self.unladdered if w not in map(self._spelt, strangers))
        if words := [shown(word) for word in apart if self._lexicon.may_list(word)]:
            within = f" within a count of {self.request.count}" * bool(self.request.count)
            is_tight = is_limited(self.context.settings, len(self.request.words))
            within += " that the sheets have room for" * is_tight
            self.refusals.append(
                self.note(
                    f"{counted(len(words), 'word')} on no good ladder of {self._span} steps"
                    f"{within}, and so practised beside the ladders: {listed(words, 'and')}.",
                    "More $days leave room for more ladders."
                    * (is_tight and len(self.context.sets[0]) == 1),
                )
            )

    def _through(self, hand: int, word: str, wanted: Set[str], steps: int | None) -> Puzzle | None:
        """A word with few ways in may have to share its ladder with another sheet."""
        span = Span(steps, steps) if steps else self._span
        shunned = self._printed, _answers(self.held(hand))
        ladders = (self._router(hand, shunned=s).through((word,), wanted, span) for s in shunned)
        return next((self._puzzle(ladder) for ladder in ladders if ladder), None)

    @cached_property
    def _fresh(self) -> FreshLadders:
        return FreshLadders(self.context, self.request, self._steps)
