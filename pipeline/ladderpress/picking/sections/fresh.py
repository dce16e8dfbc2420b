"""Guided ladders that no list or pair decides: between ends that belong together, if they can."""

from collections.abc import Iterator
from itertools import islice

from ladderpress.base.errors import LadderError
from ladderpress.base.seeding import draw
from ladderpress.graph.wordgraph import Ladder
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import Pair
from ladderpress.picking.sections.routes import Router
from ladderpress.picking.sections.steps import Steps
from ladderpress.settings.request import Request
from ladderpress.settings.span import Span

_USUAL_LENGTHS = Span(3, 6)
_MOST_FAILURES, _MOST_TRIED_FROM_ONE = 60, 3


class FreshLadders:
    def __init__(self, context: PickContext, request: Request, steps: Steps) -> None:
        self._context, self._steps = context, steps
        lexicon, seed = context.lexicon, context.settings.seed
        self._end = request.end and lexicon.dictionary.spelt(request.end)
        if self._end and (why := lexicon.why_unusable(self._end)):
            opening = f"{request.name} cannot end at {self._end.upper()}"
            raise LadderError.of(why.after(opening, "Change $section.end."))
        theme = set(map(lexicon.dictionary.spelt, request.theme_ends))
        words = set[str]().union(*map(steps.words, (request.lengths or _USUAL_LENGTHS).numbers))
        self._starts = sorted(
            words & theme if theme else words,
            key=lambda word: (not theme and steps.word_cost(word) > 1, draw(seed, word)),
        )
        self._captions = context.setter.captions(request)
        self._pairs = self._offers()

    def next(self, router: Router, span: Span) -> Ladder | None:
        """Between the best unused ends that take so many steps."""
        ends = self._ends(span)
        return next(
            (ladder for each in ends for ladder in router.between(*each, span, not self._end)), None
        )

    def _ends(self, span: Span) -> Iterator[Pair]:
        history = self._context.history
        for pairs in self._pairs:
            yield from islice((pair for pair in pairs if not history.has(*pair)), _MOST_FAILURES)
        # With few moves, two words seldom lie near each other, so look outwards from each.
        letters, ends = self._steps.letters, set(self._starts)
        graph = letters if letters.rules.moves else self._steps.with_natural(letters)
        for start in () if self._end else self._starts[:_MOST_FAILURES]:
            for layer in islice(graph.layers(start), span.least, span.most + 1):
                near = (end for end in sorted(layer & ends) if not history.has(start, end))
                yield from ((start, end) for end in islice(near, _MOST_TRIED_FROM_ONE))

    def _offers(self) -> list[Iterator[Pair]]:
        """Related pairs, and then any. Each pair is offered once."""
        starts, settings, words = self._starts, self._context.settings, set(self._starts)
        if self._end:
            return [((start, self._end) for start in starts if start != self._end)]
        captions = self._captions if settings.related_share else ()
        related = sorted(filter(words.issuperset, captions), key=lambda p: draw(settings.seed, *p))
        others = (
            (start, starts[(at + gap) % len(starts)])
            for gap in range(1, len(starts))
            for first in (0, 1)
            for at, start in list(enumerate(starts))[first::2]
        )
        return [iter(related), others]
