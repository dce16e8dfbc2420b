"""The puzzle of a special day: what the author has pinned to it, or else its holiday's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date

from msgspec import structs

from ladderpress.base.errors import Unusable
from ladderpress.base.seeding import draw
from ladderpress.kinds import kind_of
from ladderpress.picking.history import unordered
from ladderpress.picking.sections.source import SectionSource
from ladderpress.record.model import Puzzle
from ladderpress.settings.pins import pin_of
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder, OwnPair
from ladderpress.settings.span import ANY_TIES, Span
from ladderpress.words.themes import Captions, holiday_captions, theme_named, theme_names

_PAIRS_COMPARED = 12
_ANY_STEPS = Span(3, 7)


def holiday_of(source: SectionSource, day: date) -> str:
    """A section of the author's words, of one end or of phonics has no room for a holiday."""
    context, request = source.context, source.request
    is_free = not (request.has_own or request.end or kind_of(request).is_spoken)
    return context.settings.holiday_on(day) if is_free and context.lexicon.language.captions else ""


def occasion_puzzle(source: SectionSource, day: date, is_second: bool = False) -> Puzzle | None:
    """Of the section's kind. One that `is_second` stands in for a pinned pair or ladder."""
    holiday, text = holiday_of(source, day), source.context.settings.dates.get(day)
    pin, puzzle = pin_of(text, day) if text else None, None
    if isinstance(pin, str):
        puzzle = _themed(source, pin, {})
    elif pin and not is_second:
        puzzle = _pinned(source, pin)
    elif holiday:
        theme = holiday.split()[0].lower()
        puzzle = _themed(
            source, theme if theme in theme_names() else None, holiday_captions()[holiday]
        )
    return puzzle and structs.replace(puzzle, holiday=holiday)


def _pinned(source: SectionSource, pin: OwnPair | OwnLadder) -> Puzzle:
    words = pin.ends if isinstance(pin, OwnPair) else pin.words
    start, *_, end = map(source.context.lexicon.dictionary.spelt, words)
    if source.context.history.has(start, end):
        raise Unusable("the pair is already in this book or in an avoided one")
    if isinstance(pin, OwnLadder):
        return _eased(source, replace(source.request, ladders=[pin])).own_puzzle(pin)
    return _eased(source, replace(source.request, pairs=[pin])).between(start, end)


def _themed(source: SectionSource, theme: str | None, captions: Captions) -> Puzzle | None:
    request, context = source.request, source.context
    eased, steps = _eased(source, replace(request, theme=theme)), request.steps or _ANY_STEPS
    eased.explains = False

    def distance(puzzle: Puzzle) -> tuple[int, ...]:
        off = max(0, steps.least - puzzle.steps, puzzle.steps - steps.most)
        flaws = context.setter.critic.flaws(puzzle.ladder, request)
        return not request.ties.holds(puzzle.ties), off + flaws, puzzle.ties > 1

    for bank in (captions, theme_named(theme).captions if theme else {}):
        found = zip(range(_PAIRS_COMPARED), _captioned(eased, bank), strict=False)
        if best := min((puzzle for _, puzzle in found), key=distance, default=None):
            return best
    if not theme or kind_of(request).picked_from != "pairs":
        return None
    found_pairs = context.finder.open(eased.request, None, _ANY_STEPS)
    return context.chooser(eased.request, found_pairs).take()


def _captioned(source: SectionSource, captions: Captions) -> Iterator[Puzzle]:
    context, request = source.context, source.request
    history, lexicon = context.history, context.lexicon
    for ends in sorted(captions, key=lambda ends: draw(request.seed, *ends)):
        is_spent = history.has(*ends) or unordered(*ends) in history.retired
        is_reserved = unordered(*ends) in context.pinned_pairs
        if is_spent or is_reserved or not all(word in lexicon for word in ends):
            continue
        with suppress(Unusable):
            puzzle = source.between(*ends)
            if puzzle.steps > 2 and not context.setter.critic.is_barred(puzzle.ladder, request):
                yield structs.replace(puzzle, title=context.setter.printed(captions[ends]))


def _eased(source: SectionSource, request: Request) -> SectionSource:
    """The day's pair has its own size, but keeps the section's promise of one answer."""
    one_answer = request.one_answer or request.ties.most == 1
    request = replace(request, ties=ANY_TIES, grade=(), lengths=None, one_answer=one_answer)
    return type(source)(source.context, request, source.kept)
