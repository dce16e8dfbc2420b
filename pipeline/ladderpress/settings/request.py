"""What a section asks of the picker, with its ranges read and its keys checked together."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ladderpress.base.errors import LadderError, blaming, listed
from ladderpress.graph.rules import Rules
from ladderpress.kinds import KINDS
from ladderpress.kinds.classic import Kind
from ladderpress.settings.calendar import weekdays_of
from ladderpress.settings.section import Grade, OwnLadder, Section
from ladderpress.settings.span import ANY_TIES, STEPS, WORD_LENGTHS, Span, span_of

if TYPE_CHECKING:
    from ladderpress.record.model import Puzzle
    from ladderpress.settings.book import BookSettings

_PAIR_SEPARATOR = re.compile(r"\s+to\s+|[\s,;:/>→–—-]+", re.IGNORECASE)
_LEAST_THEMED_STEPS = 3  # fewer would leave a single blank


@dataclass(frozen=True)
class Request:
    """`count`, `lengths` and `steps` are None where the kind, or the user's words, need none."""

    number: int
    title: str
    count: int | None
    lengths: Span | None
    steps: Span | None
    ties: Span
    kind_name: str
    rules: Rules
    grade: Grade | None
    jumbled: bool
    pairs: list[tuple[str, str]]
    words: list[str]
    end: str | None
    ladders: list[OwnLadder]
    theme: str | list[str] | None
    weekdays: tuple[int, ...]  # Monday is 0
    graphemes: list[str]
    stage: str | None
    focus: str | None
    accent: str  # "us" or "uk", as the book's spelling implies

    @property
    def name(self) -> str:
        return f"Section {self.number}" + (f" ({self.title})" if self.title else "")

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_name]

    @property
    def has_own(self) -> bool:
        return bool(self.pairs or self.words or self.ladders)

    @property
    def own_words(self) -> list[str]:
        """The user's words, which are exempt from the vocabulary."""
        theme = self.theme if isinstance(self.theme, list) else []
        ends = [word for pair in self.pairs for word in pair]
        return [*self.words, *ends, *theme, *filter(None, [self.end])]

    @property
    def theme_words(self) -> list[str]:
        from ladderpress.words.themes import theme_words

        return list(theme_words(self.theme) if isinstance(self.theme, str) else self.theme or [])

    @property
    def signature(self) -> dict[str, Any]:
        """What decides the puzzles. What is unset is left out, so a later key changes nothing."""
        values = {
            "count": self.count,
            "length": self.lengths and str(self.lengths),
            "steps": self.steps and str(self.steps),
            "ties": self.ties != ANY_TIES and str(self.ties),
            "kind": self.kind_name,
            "moves": self.rules != self.kind.default_rules and list(self.rules.moves),
            "pairs": [" ".join(pair).lower() for pair in self.pairs],
            "words": [word.lower() for word in self.words],
            "end": self.end and self.end.lower(),
            "ladders": [ladder.name for ladder in self.ladders],
            "weekdays": list(self.weekdays),
            "accent": self.kind.is_spoken and self.accent,
        }
        for key in ("grade", "jumbled", "theme", "graphemes", "stage", "focus"):
            values[key] = getattr(self, key)
        return {key: value for key, value in values.items() if value}

    def names(self, puzzle: Puzzle, spelt: Callable[[str], str]) -> bool:
        """Whether the puzzle is made from one of the section's own ladders, pairs or words."""
        if puzzle.own:
            return any(ladder.name == puzzle.own for ladder in self.ladders)
        word = puzzle.start if self.end else puzzle.end
        return word in map(spelt, self.words) or self._has_pair(puzzle, spelt)

    def misfits(self, puzzle: Puzzle, spelt: Callable[[str], str]) -> list[str]:
        """The user's own pairs and ladders keep their own sizes."""
        found = {
            f"kind {puzzle.kind}": puzzle.kind == self.kind_name,
            "clues jumbled" if puzzle.clue_order else "clues in order": self.jumbled
            == bool(puzzle.clue_order),
            f"the moves '{', '.join(puzzle.rules.moves)}'": puzzle.rules == self.rules,
        }
        if puzzle.own or self._has_pair(puzzle, spelt):
            return [phrase for phrase, fits in found.items() if not fits]
        if not self.names(puzzle, spelt):
            theme = set(map(spelt, self.theme_words))
            found["ends off the theme"] = not theme or {puzzle.start, puzzle.end} <= theme
        found[f"the end {puzzle.end.upper()}"] = not self.end or puzzle.end == spelt(self.end)
        return [phrase for phrase, fits in found.items() if not fits] + self.other_sizes(puzzle)

    def other_sizes(self, puzzle: Puzzle) -> list[str]:
        lengths, steps = self.lengths or WORD_LENGTHS, self.steps or STEPS
        found = {
            **{f"length {len(end)}": lengths.holds(len(end)) for end in (puzzle.start, puzzle.end)},
            f"steps {puzzle.steps}": steps.holds(puzzle.steps),
            f"ties {puzzle.ties}": self.ties == ANY_TIES or self.ties.holds(puzzle.ties),
            f"grade {puzzle.grade}": self.grade in (None, puzzle.grade),
        }
        return [phrase for phrase, fits in found.items() if not fits]

    def _has_pair(self, puzzle: Puzzle, spelt: Callable[[str], str]) -> bool:
        return any((spelt(a), spelt(b)) == (puzzle.start, puzzle.end) for a, b in self.pairs)


def requests_of(settings: BookSettings) -> list[Request]:
    if not settings.section:
        raise LadderError(
            "There is no [[section]]. Add one with count, length and steps; "
            "`ladder init` writes an example."
        )
    requests = [_request(each, number, settings) for number, each in enumerate(settings.section, 1)]
    taught = [each for each in requests if each.graphemes or each.stage or each.focus]
    if taught and not any(each.kind.is_spoken for each in taught):
        raise LadderError(
            "graphemes, stage and focus are for chains. "
            'Use `ladder book phonics`, or set kind = "chain".'
        )
    return requests


def _request(section: Section, number: int, settings: BookSettings) -> Request:
    def span(key: str, limits: Span) -> Span | None:
        value = getattr(section, key)
        with blaming(key):
            return None if value is None else span_of(value, f"{key} in section {number}", limits)

    def shared(key: str) -> Any:
        return getattr(settings if getattr(section, key) is None else section, key)

    kind, theme, steps = section.kind or "classic", shared("theme") or None, span("steps", STEPS)
    needed = () if section.words or section.pairs or section.ladders else KINDS[kind].needs
    lengths_known = ["length"] if section.end or theme else []
    if missing := [k for k in needed if getattr(section, k) is None and k not in lengths_known]:
        raise LadderError(
            f"Section {number} lacks {listed(missing, 'and')}. A section needs count, length and "
            'steps (such as 20, 4 and "4-5"), or words, pairs or ladders of your own.'
        )
    if theme and steps and steps.most >= _LEAST_THEMED_STEPS:
        steps = Span(max(steps.least, _LEAST_THEMED_STEPS), steps.most)
    with blaming("moves"):
        moves = shared("moves")
        rules = KINDS[kind].default_rules if moves is None else Rules.of(moves)
    request = Request(
        number=number,
        title=section.title,
        count=section.count,
        lengths=span("length", WORD_LENGTHS),
        steps=steps,
        ties=span("ties", ANY_TIES) or ANY_TIES,
        kind_name=kind,
        rules=rules,
        grade=section.grade,
        jumbled=section.jumbled,
        pairs=[pair_of(pair, f"A pair in section {number}") for pair in section.pairs],
        words=[section.words] if isinstance(section.words, str) else section.words,
        end=section.end,
        ladders=[ladder for ladder in section.ladders if isinstance(ladder, OwnLadder)],
        theme=theme,
        weekdays=weekdays_of(section.weekdays),
        graphemes=[each.lower() for each in items_in(shared("graphemes"))],
        stage=shared("stage"),
        focus=shared("focus"),
        accent=settings.spelt_as,
    )
    if refusal := request.kind.refusal(request) or _contradiction(request, section):
        raise LadderError(f"{request.name} {refusal}")
    return request


def items_in(given: str | list[str] | None) -> list[str]:
    return re.findall(r"[^\s,;]+", given if isinstance(given, str) else " ".join(given or []))


def pair_of(given: str | list[str], name: str) -> tuple[str, str]:
    """
    >>> pair_of("cold to warm", ""), pair_of("cat-dog", ""), pair_of(["to", "go"], "")
    (('cold', 'warm'), ('cat', 'dog'), ('to', 'go'))
    """
    words = _PAIR_SEPARATOR.split(given.strip()) if isinstance(given, str) else given
    if len(words) != 2:
        raise LadderError(f'{name} is {given!r}. Write two words, like "cold warm".')
    return words[0], words[1]


def _contradiction(request: Request, section: Section) -> str | None:
    picks = not section.ladders or request.words or request.pairs or request.steps
    if "chunk" in request.rules.moves and request.kind.claim != "as set" and picks:
        return (
            "has the move chunk, which is for guided and own ladders only. "
            "The other moves are change, add-drop and rearrange."
        )
    if request.theme and request.steps and request.steps.most < _LEAST_THEMED_STEPS:
        return 'has a theme, and 2 steps would leave a single blank. Set steps = "3-5".'
    if request.end and request.lengths and not request.lengths.holds(len(request.end.strip())):
        return (
            f"has length = {request.lengths}, but its end, {request.end.upper()}, "
            f"has {len(request.end.strip())} letters. Leave length out."
        )
    return None
