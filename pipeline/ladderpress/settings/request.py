"""What a section asks of the picker, with its ranges read and its keys checked together."""

import re
from dataclasses import dataclass

from ladderpress.errors import LadderError, listed
from ladderpress.settings.book import BookSettings, Grade, Kind, Section
from ladderpress.settings.span import NO_END, WORD_LENGTHS, Span, span_of

STEPS = Span(2, 60)
ANY_TIES = Span(1, NO_END)
# A detour is at most this much longer than the shortest ladder.
_MOST_DETOUR_EXTRA = 3
_PAIR_SEPARATOR = re.compile(r"\s+to\s+|[\s,;:/>→–—-]+", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    """`count`, `lengths` and `steps` are None only beside the user's own words."""

    number: int
    title: str
    count: int | None
    lengths: Span | None
    steps: Span | None
    ties: Span
    kind: Kind
    grade: Grade | None
    jumbled: bool
    pairs: list[tuple[str, str]]
    words: list[str]
    end: str | None

    @property
    def name(self) -> str:
        return f"Section {self.number}" + (f" ({self.title})" if self.title else "")

    def shortest(self, steps: Span) -> Span:
        """The shortest ladders that can be printed with `steps`."""
        if self.kind != "detour":
            return steps
        return Span(max(STEPS.least, steps.least - _MOST_DETOUR_EXTRA), steps.most - 1)


def requests_of(settings: BookSettings) -> list[Request]:
    if not settings.section:
        raise LadderError(
            "There is no [[section]]. Add one with count, length and steps; "
            "`ladder init` writes an example."
        )
    return [request_of(section, number) for number, section in enumerate(settings.section, 1)]


def request_of(section: Section, number: int) -> Request:
    def span(key: str, limits: Span) -> Span | None:
        value = getattr(section, key)
        return None if value is None else span_of(value, f"{key} in section {number}", limits)

    own = section.words or section.pairs
    needed = [] if own else ["count", "steps"] if section.end else ["count", "length", "steps"]
    if missing := [key for key in needed if getattr(section, key) is None]:
        raise LadderError(
            f"Section {number} lacks {listed(missing, 'and')}. A section needs count, length and "
            'steps (such as 20, 4 and "4-5"), or words or pairs of your own.'
        )
    request = Request(
        number=number,
        title=section.title,
        count=section.count,
        lengths=span("length", WORD_LENGTHS),
        steps=span("steps", STEPS),
        ties=span("ties", ANY_TIES) or ANY_TIES,
        kind=section.kind,
        grade=section.grade,
        jumbled=section.jumbled,
        pairs=[pair_of(pair, f"A pair in section {number}") for pair in section.pairs],
        words=[section.words] if isinstance(section.words, str) else section.words,
        end=section.end,
    )
    _refuse_contradictions(request)
    return request


def pair_of(given: str | list[str], name: str) -> tuple[str, str]:
    """
    >>> pair_of("cold to warm", ""), pair_of("cat-dog", ""), pair_of(["to", "go"], "")
    (('cold', 'warm'), ('cat', 'dog'), ('to', 'go'))
    """
    words = _PAIR_SEPARATOR.split(given.strip()) if isinstance(given, str) else given
    if len(words) != 2:
        raise LadderError(f'{name} is {given!r}. Write two words, like "cold warm".')
    return words[0], words[1]


def _refuse_contradictions(request: Request) -> None:
    if request.jumbled and request.kind != "clued":
        raise LadderError(f'{request.name} is jumbled but has no clues. Set kind = "clued".')
    if request.kind == "givens" and request.ties.most == 1:
        raise LadderError(
            f"{request.name} asks for givens with ties = 1, but a ladder that is already unique "
            'needs no letters. Set ties = "2+", or kind = "classic".'
        )
    if request.end and request.lengths and not request.lengths.holds(len(request.end.strip())):
        raise LadderError(
            f"{request.name} has length = {request.lengths}, but its end, {request.end.upper()}, "
            f"has {len(request.end.strip())} letters. Leave length out."
        )
