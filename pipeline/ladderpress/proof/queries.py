"""What an editor would query in a book that is true: tired keys, tired clues and odd words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ladderpress.base.errors import listed
from ladderpress.kinds import kind_of
from ladderpress.kinds.requests import requests_of
from ladderpress.record.file import Volume, VolumePuzzle
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.settings.request import Request
from ladderpress.words import scowl
from ladderpress.words.clue_file import clue_words
from ladderpress.words.language import Language, language_named

Run = tuple[str, ...]
# A run of words is stale at this length within a volume, and at the second across a series.
RUN, LONG_RUN = 3, 5
# What a reader would call a mistake comes before what is merely tired.
REASONS = (
    "mixed_spelling",
    "repeated_caption",
    "rare_word",
    "repeated_clue",
    "plural_run",
    "inflection",
    "repeated_run",
)
_MOST_PLACES = 5
_Finding = tuple[object, str, list[str], str]  # the thing at fault, then as in a Query


@dataclass(frozen=True)
class Query:
    """`reason` is a fixed code, and `message` says it in words. A series has a `volume`."""

    number: int
    reason: str
    words: list[str]
    message: str
    volume: int | None = None


def runs_of(ladder: Sequence[str], size: int) -> list[Run]:
    """A run is the same in either direction.

    >>> runs_of(["dog", "cog", "cot", "cat"], 3)
    [('cot', 'cog', 'dog'), ('cat', 'cot', 'cog')]
    """
    words = tuple(ladder)
    runs = [words[at : at + size] for at in range(len(words) - size + 1)]
    return [run if run[0] < run[-1] else run[::-1] for run in runs]


def plural_runs(ladder: Sequence[str], language: Language) -> list[Run]:
    if sum(map(language.is_plural, ladder)) < RUN:
        return []
    return [run for run in runs_of(ladder, RUN) if all(map(language.is_plural, run))]


def wording_of(text: str) -> str:
    """Texts that differ only in capitals and punctuation are one.

    >>> wording_of("Turn WHEAT into BREAD!")
    'turn wheat into bread'
    """
    return " ".join(re.findall(r"\w+", text.casefold())) or text


def queries_of(records: Mapping[int, BookRecord], earlier: Sequence[Volume]) -> list[Query]:
    """What matters most comes first. `records` are by volume, and a book alone is volume 0.

    Each thing is queried once, where it is first at fault, with the other puzzles that have it.
    """
    first: dict[object, str] = {
        mark: "an earlier volume" for book in earlier for p in book.puzzles for mark in _marks(p)
    }
    found: dict[object, tuple[Query, list[str]]] = {}
    for volume, record in records.items():
        requests, met = requests_of(record.settings), dict[object, str]()
        places: dict[object, str] = {}
        for puzzle in (puzzle for puzzle in record.puzzles if (puzzle.level or 1) == 1):
            place = f"puzzle {puzzle.number}" + f" of volume {volume}" * bool(volume)
            for thing, reason, words, message in (
                *_repeats(puzzle, place, met, first),
                *_word_queries(puzzle, requests[puzzle.section - 1], record),
            ):
                query = Query(puzzle.number, reason, words, message, volume or None)
                found.setdefault((reason, thing), (query, []))[1].append(place)
            places |= {mark: place for mark in _marks(puzzle) if mark not in places}
        first = places | first
    queries = (replace(query, message=query.message + _also(at)) for query, at in found.values())
    return sorted(queries, key=lambda query: REASONS.index(query.reason))


def _marks(puzzle: Puzzle | VolumePuzzle) -> list[object]:
    """What another volume should not have too."""
    texts = filter(None, (puzzle.title, *puzzle.clues))
    return [*runs_of(puzzle.ladder, LONG_RUN), *map(wording_of, texts)]


def _repeats(
    puzzle: Puzzle, place: str, met: dict[object, str], earlier: Mapping[object, str]
) -> Iterator[_Finding]:
    """Within a volume, only what one reader has `met` is a repeat."""

    def other(mark: object) -> str | None:
        before = met.setdefault((puzzle.pupil, mark), place)
        return before if before != place else earlier.get(mark)

    if puzzle.title and (where := other(mark := wording_of(puzzle.title))):
        yield mark, "repeated_caption", [], f'The caption "{puzzle.title}" is also in {where}.'
    for word, clue in puzzle.clue_of.items():
        if clue and (where := other(mark := wording_of(clue))):
            message = f'{word.upper()} has the clue "{clue}", as in {where}.'
            yield mark, "repeated_clue", [word], message
    runs = {run: other(run) for run in runs_of(puzzle.ladder, RUN)}
    runs |= {run: earlier.get(run) for run in runs_of(puzzle.ladder, LONG_RUN)}
    if sources := dict.fromkeys(filter(None, runs.values())):
        words = [word for word in puzzle.ladder if any(word in run for run in runs if runs[run])]
        rest = f"is also in {listed(sources, 'and')}"
        yield _finding("repeated_run", words, rest + ", in parts" * (len(sources) > 1))


def _finding(reason: str, words: list[str], rest: str) -> _Finding:
    return frozenset(words), reason, words, f"{' '.join(words).upper()} {rest}."


def _also(places: list[str]) -> str:
    others = list(dict.fromkeys(places))[1:]
    more = [f"{len(others) - _MOST_PLACES:,} more"] * (len(others) > _MOST_PLACES)
    return f" See also {listed([*others[:_MOST_PLACES], *more], 'and')}." if others else ""


def _word_queries(puzzle: Puzzle, request: Request, record: BookRecord) -> Iterator[_Finding]:
    ladder, settings = puzzle.ladder, record.settings
    language = language_named(record.dictionary.language)
    if record.dictionary.credit != scowl.CREDIT and settings.vocabulary not in ("kids", "everyday"):
        return  # it may not be English
    if plurals := {word for run in plural_runs(ladder, language) for word in run}:
        yield _finding("plural_run", [w for w in ladder if w in plurals], "is a run of plurals")
    for step in pairwise(ladder):
        if language.only_inflects(*step) and kind_of(puzzle).is_measured:
            yield _finding("inflection", list(step), "only changes the form of one word")
    printed = set(ladder).union(
        *puzzle.alternatives, *map(clue_words, (*puzzle.clues, puzzle.title))
    )
    taught = {word.lower() for word in (*request.words, request.end or "")}
    foreign = sorted(w for w in printed - taught if language.is_foreign(w, settings.spelt_as))
    for word in foreign:
        rest = f"does not belong in {settings.spelt_as.upper()} English"
        yield _finding("mixed_spelling", [word], rest)
    for word in (word for word in ladder if word not in taught and word not in foreign):
        if not (label := language.label(word)):
            yield _finding("rare_word", [word], "is not an everyday word")
        elif (settings.age or settings.vocabulary == "kids") and not label.suits(settings.age):
            yield _finding("rare_word", [word], "is not a child's word")
