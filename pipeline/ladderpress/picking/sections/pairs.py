"""A section of puzzles that are made from pairs: the user's own, related ones, and then any."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice, product

from ladderpress.base.errors import LadderError, Unusable, counted
from ladderpress.base.progress import Advance
from ladderpress.kinds.fit import Verdict, other_sizes
from ladderpress.picking.class_sets import Slot, dealt, slot_of
from ladderpress.picking.context import PickContext
from ladderpress.picking.key import NAMED_BUDGET, Offer
from ladderpress.picking.pairs.candidates import Candidates
from ladderpress.picking.pairs.chooser import Chooser
from ladderpress.picking.sections.occasions import occasion_puzzle
from ladderpress.picking.sections.own_pairs import pair_puzzle
from ladderpress.picking.sections.own_words import Partners
from ladderpress.picking.sections.shortage import candidates_of, shortage
from ladderpress.picking.sections.source import KEYS_LISTED, BySheet, SectionSource
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.section import Grade
from ladderpress.settings.span import STEPS, Span

# One section takes at most this share of the related pairs that are left, to spare later volumes.
_MOST_OF_THE_RELATED = 0.25
_MOSTLY = 0.5
_MOST_TRIED_FOR_A_COUNT = 20_000
_PLENTY = 100  # pairs of lively words for each puzzle, past which no others are looked for


class PairSource(SectionSource):
    def __init__(self, context: PickContext, request: Request, kept: BySheet) -> None:
        super().__init__(context, request, kept)
        self._slots: defaultdict[tuple[int, ...], list[Slot]] = defaultdict(list)
        self._spelt = context.lexicon.dictionary.spelt

    def lacking(self, hand: int) -> int:
        dealt = sum(len(slots) for hands, slots in self._slots.items() if hand in hands)
        return super().lacking(hand) - dealt

    def add_own(self) -> None:
        super().add_own()
        request, spelt = self.request, self._spelt
        words = list(dict.fromkeys(map(spelt, request.words)))
        for start, end in (pair.ends for pair in request.pairs):
            self._add_pair(spelt(start), spelt(end))
        if request.end:
            self.unladdered = [w for w in words if not self._add_pair(w, spelt(request.end))]
        else:
            self._add_words(words)
        if request.has_own and request.count and (missing := self.lacking(0)) > 0:
            more = f"{missing} more {'is' if missing == 1 else 'are'} picked by length and steps"
            result = more if self._wanted else "the section is that much shorter"
            self.note(
                f"your own words make {counted(request.count - missing, 'puzzle')} of "
                f"{request.count}, so {result}."
            )

    def choice(self) -> float:
        """It finds the candidates, so that an impossible request fails before any picking."""
        if not (wanted := self._wanted):
            return 0
        if (size := self._chooser.size) < wanted:
            exact = size <= _MOST_TRIED_FOR_A_COUNT
            raise self._shortage(self._chooser.usable() if exact else size, exact)
        chooser = (
            self._captioned if self.context.settings.related_share > _MOSTLY else self._chooser
        )
        return sum(pool.size for pool in chooser.pools if not pool.rare) / wanted

    def add_related(self) -> None:
        wanted, share = self._wanted, self.context.settings.related_share
        if len(self.kept) > 1 or not (wanted and share):
            return
        chooser = self._captioned
        quota = min(
            round(wanted * share), math.ceil(chooser.size * max(share, _MOST_OF_THE_RELATED))
        )
        while quota and (puzzle := chooser.take(fresh_only=True)):
            self.context.history.add(puzzle)
            self._slots[(0,)].append([puzzle])
            quota -= 1

    def add_rest(self, advance: Advance) -> None:
        while self._wanted:
            hands = self._short_hands
            slot = slot_of(self._chooser, self.context.history, len(hands))
            if len(slot) < len(hands):
                raise self._shortage(len(slot), exact=True)
            self._slots[hands].append(slot)
            advance(len(slot))

    def finished(self) -> BySheet:
        """The author's ladders in their order, then the rest in rising difficulty."""
        picked: BySheet = [[] for _ in self.kept]
        for hands, slots in self._slots.items():
            for hand, puzzles in zip(hands, dealt(slots, len(hands)), strict=True):
                picked[hand] += puzzles
        return [
            own + sorted(rest, key=lambda p: (p.difficulty, p.steps, p.start, p.end))
            for own, rest in zip(self.added, picked, strict=True)
        ]

    def between(self, start: str, end: str, like: Puzzle | None = None) -> Puzzle:
        same_pair = like and (like.start, like.end) == (start, end)
        steps = Span(like.steps, like.steps) if like and same_pair else self.request.steps
        request = self.like(like) if like else self.request
        return pair_puzzle(self.context, request, start, end, steps, self.explains)

    def instead_of(self, old: Puzzle) -> Puzzle | None:
        if old.date and (puzzle := occasion_puzzle(self, old.date, is_second=True)):
            return puzzle
        request, finder = self.like(old), self.context.finder
        if old.grade in request.grade:
            request = replace(request, grade=(old.grade,))
        if "chunk" in request.rules.moves:
            return None
        fixed = set(map(self._spelt, [*request.words, request.end or ""]))
        kept_end = next((word for word in (old.end, old.start) if word in fixed), None)
        if kept_end and kept_end not in self.context.lexicon:
            return None
        nearby = Span(max(STEPS.least, old.steps - 1), old.steps + 1)
        lengths = Span(*sorted((len(old.start), len(old.end))))
        wider = request.lengths or (None if request.theme else lengths)
        sizes = (lengths, Span(old.steps, old.steps)), (wider, request.steps or nearby)
        # A theme has too few words to insist on one size, and a named pair sets no precedent.
        is_odd = not Verdict(other_sizes(old, request)).but_for("ties", "grade")
        wants_caption = bool(old.title) or self.context.settings.related_share > _MOSTLY
        choosers = [self._captioned_among] * wants_caption + [self.context.chooser]
        for among, (ends, steps) in product(choosers, sizes[bool(request.theme) or is_odd :]):
            found = [finder.around(kept_end, request, steps)] if kept_end else None
            chooser = among(request, found or finder.open(request, ends, steps))
            if puzzle := chooser.take(target=old.difficulty):
                return puzzle
        return None

    def other_keys(self, puzzle: Puzzle) -> list[list[str]]:
        offer = Offer(puzzle.start, puzzle.end, puzzle.steps, puzzle.shortest)
        keys = map(list, self.context.setter.keys(offer, self.like(puzzle), NAMED_BUDGET))
        return list(islice((key for key in keys if key != puzzle.ladder), KEYS_LISTED))

    @property
    def _short_hands(self) -> tuple[int, ...]:
        return tuple(hand for hand in range(len(self.kept)) if self.lacking(hand) > 0)

    @property
    def _wanted(self) -> int:
        """How many puzzles the picker must find by itself."""
        request = self.request
        if request.words or not (
            request.steps and (request.lengths or request.end or request.theme)
        ):
            return 0
        return sum(map(self.lacking, self._short_hands))

    @cached_property
    def _found(self) -> list[Candidates]:
        assert self.request.steps
        found = candidates_of(self.context, self.request, self.request.steps, lively=True)
        # Few pairs have a given grade, and only trying them tells how few.
        if sum(map(len, found)) >= _PLENTY * self._wanted and not self.request.grade:
            return found
        return candidates_of(self.context, self.request, self.request.steps)

    @cached_property
    def _unused(self) -> list[Candidates]:
        used = self.context.history.pairs
        return [each.where(~each.among(used)) if used else each for each in self._found]

    @cached_property
    def _chooser(self) -> Chooser:
        chooser = self.context.chooser(self.request, self._unused)
        chooser.room = self._room
        return chooser

    @cached_property
    def _captioned(self) -> Chooser:
        chooser = self._captioned_among(self.request, self._unused)
        chooser.room = self._room
        return chooser

    def _captioned_among(self, request: Request, candidates: Iterable[Candidates]) -> Chooser:
        # No caption is worth a rare word, but a theme or one answer leaves too few to insist.
        captions = self.context.setter.captions(request)
        is_scarce = bool(request.theme or request.one_answer)
        found = (
            each.where(each.among(captions) & (each.common | is_scarce)) for each in candidates
        )
        return self.context.chooser(request, found, captioned=True)

    @cached_property
    def _room(self) -> Counter[Grade | None] | None:
        """How many more of each grade make an even spread."""
        if len(grades := self.request.grade) < 2:
            return None
        shares = list(islice(cycle(grades), self.request.count)) * len(self.kept)
        return Counter[Grade | None](shares) - Counter(p.grade for hand in self.kept for p in hand)

    def _shortage(self, more: int, exact: bool) -> LadderError:
        have = (self.request.count or 0) * len(self.kept) - self._wanted
        gave_up = bool(self._chooser.size and self._slots)
        candidates = sum(map(len, self._found))
        return shortage(self.context, self.request, have, more, exact, gave_up, candidates)

    def _without(self, *ends: str) -> list[int]:
        """The hands that have no puzzle ending in these words."""
        return [
            at
            for at, hand in enumerate(self.kept)
            if all((puzzle.start, puzzle.end)[-len(ends) :] != ends for puzzle in hand)
        ]

    def _days_for(self, word: str) -> list[int]:
        """In each set that lacks the word, the day with the least to do."""
        without = set(self._without(word))
        return [max(days, key=self.lacking) for days in self.context.sets if without >= {*days}]

    @property
    def _idle_days(self) -> list[int]:
        empty = (
            at for at in range(len(self.kept)) if self.lacking(at) == (self.request.count or 0)
        )
        return list(empty) if self.context.settings.days else []

    def _add_pair(self, start: str, end: str) -> bool:
        name = " to ".join(map(self.context.lexicon.dictionary.shown, (start, end)))
        hands = self._without(start, end)
        if not hands or self.was_replaced(start, end):
            return True
        held = (p for hand in self.kept for p in hand if (p.start, p.end) == (start, end))
        try:
            self.refuse_if_full(hands)
            if not (puzzle := next(held, None)):
                if self.context.history.has(start, end):
                    raise Unusable("the pair is already in this book or in an avoided one")
                self.context.history.add(puzzle := self.between(start, end))
        except Unusable as why:
            self.refuse(name, why)
            return False
        self._add([puzzle], hands, name)
        return True

    def _add_words(self, words: list[str]) -> None:
        shown, usable, unusable = self.context.lexicon.dictionary.shown, {}, {}
        for word in words:
            try:
                partners = Partners(self.context, self.request, word)
                if hands := self._days_for(word):
                    self.refuse_if_full(hands)
                    self._add_partnered(partners, hands, shown(word))
                usable[word] = partners
            except Unusable as why:
                unusable[word] = why
        # A count above the number of words gives each word further partners in turn.
        while usable and (idle := [*self._short_hands] or self._idle_days):
            word = next(iter(usable))
            partners = usable.pop(word)
            try:
                self._add_partnered(partners, idle, shown(word))
            except Unusable:
                continue
            usable[word] = partners
        sheets = [[*old, *new] for old, new in zip(self.kept, self.finished(), strict=True)]
        for word, reason in unusable.items():
            if all(any(word in puzzle.ladder for puzzle in sheet) for sheet in sheets):
                self.note(f"{shown(word)} ends no ladder of its own, but is in another word's.")
            else:
                self.refuse(shown(word), reason)
                self.unladdered.append(word)

    def _add_partnered(self, partners: Partners, hands: list[int], name: str) -> None:
        if len(slot := partners.slot(len(hands))) < len(hands):
            self.note(f"{name} has only {counted(len(slot), 'partner')}, so pupils share.")
        self._add(slot, hands, name)

    def _add(self, slot: Slot, hands: list[int], name: str) -> None:
        self.note_other_sizes(name, slot[0])
        self._slots[tuple(hands)].append([slot[at % len(slot)] for at in range(len(hands))])
