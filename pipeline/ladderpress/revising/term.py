"""A book made week by week. Each is picked or kept as a book of its own, and so changes no other.

A book with no weeks is a term of one.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from ladderpress.base.errors import Problem, counted
from ladderpress.base.progress import Reporter
from ladderpress.base.seeding import draw
from ladderpress.kinds import kind_of
from ladderpress.kinds.requests import requests_of
from ladderpress.picking.book import (
    clues_of,
    dictionary_record,
    picked,
    picking_settings,
    refuse_too_large,
    refuse_too_many,
)
from ladderpress.picking.class_sets import sheet_codes
from ladderpress.picking.context import PickContext
from ladderpress.picking.example import worked_example
from ladderpress.record.file import Volume
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.revising.keeping import rerun
from ladderpress.revising.matching import matched_sections
from ladderpress.settings.book import BookSettings
from ladderpress.settings.request import Request
from ladderpress.settings.section import Section
from ladderpress.settings.weeks import chosen, weeks_of
from ladderpress.words.dictionary import Dictionary

_SEEDS = 2**31


def made(
    settings: BookSettings,
    listed: Dictionary,
    saved: BookRecord | None,
    retired: list[list[str]],
    reporter: Reporter,
    others: Mapping[Path, Volume],
) -> BookRecord:
    """The chosen weeks, and any other that `saved` holds. `listed` lacks the add_words."""
    weeks, requests = weeks_of(settings), requests_of(settings)
    filed, earlier = clues_of(settings, listed, reporter), saved and _Earlier(saved, requests)
    wanted = {*chosen(weeks, settings.week), *(earlier.weeks if earlier else ())}
    refuse_too_large(settings, [request for request in requests if request.week in wanted])

    def context_of(own: BookSettings, revisited: Sequence[str] = ()) -> PickContext:
        clues = _meanings(own.section, listed) | filed
        return PickContext(
            own, listed, clues, retired, reporter, revisited=revisited, others=others
        )

    whole = context_of(settings)
    whole.album.check_folder(saved, reporter)
    if settings.has_pictures and not any(kind_of(each).takes_pictures for each in requests):
        cause = "Only clued, guided and chain sections have pictures, and this book has none."
        reporter.note(Problem(cause, "Choose one with $kind, or start from the config pictures."))
    if weeks == [""] and not (saved and any(weeks_of(saved.settings))):
        return rerun(saved, whole) if saved else picked(whole)
    if earlier and earlier.gone:
        reporter.note(f"{counted(earlier.gone, 'puzzle')} removed, because the week is gone.")
    books, revisited, times = [], list[str](), Counter[frozenset[str]]()
    for week in weeks:
        own = [request for request in requests if request.week == week]
        words = frozenset(word for request in own for word in request.own_words)
        if week in wanted:
            # Weeks that ask for the same must not get the same.
            seed = draw(settings.seed, times[words]) % _SEEDS if times[words] else settings.seed
            sections = [settings.section[request.number - 1] for request in own]
            context = context_of(replace(settings, section=sections, seed=seed), revisited)
            before = earlier and earlier.book_of(own, context)
            books.append((own, rerun(before, context) if before else picked(context)))
        times[words] += 1
        revisited += (word for request in own for word in request.words)
    return _joined(books, whole, saved)


class _Earlier:
    """A saved book, with its puzzles sorted into the sections that are now asked for."""

    def __init__(self, saved: BookRecord, requests: list[Request]) -> None:
        self._saved, old = saved, requests_of(saved.settings)
        self._was = matched_sections(old, requests)
        heirs = {each.number: [requests[number - 1]] for number, each in self._was.items()}
        self._parted: set[int] = set()
        for each in (each for each in old if not each.week):  # a term that was read as one list
            parts = [r for r in requests if r.week and r.words and {*r.words} <= {*each.words}]
            if len(parts) > 1:
                heirs[each.number] = parts
                self._was |= {part.number: each for part in parts}
                self._parted |= {part.number for part in parts}
        self._puzzles: dict[int, list[Puzzle]] = {request.number: [] for request in requests}
        for puzzle in (puzzle for puzzle in saved.puzzles if puzzle.section in heirs):
            rungs = set(puzzle.ladder)
            heir = max(heirs[puzzle.section], key=lambda r: len(rungs.intersection(r.words)))
            self._puzzles[heir.number].append(puzzle)
        self.weeks = {request.week for request in requests if self._puzzles[request.number]}
        self.gone = sum(p.section not in heirs and (p.level or 1) == 1 for p in saved.puzzles)

    def book_of(self, requests: list[Request], context: PickContext) -> BookRecord | None:
        """What one week would have saved, had it been made alone."""
        saved, dictionary = self._saved, context.lexicon.dictionary
        sections, puzzles, titles = list[Section](), list[Puzzle](), set[str]()
        for request in (request for request in requests if request.number in self._was):
            section = saved.settings.section[self._was[request.number].number - 1]
            is_part = request.number in self._parted
            sections.append(replace(section, words=[*request.words]) if is_part else section)
            puzzles += (replace(p, section=len(sections)) for p in self._puzzles[request.number])
            titles.add(section.week)
        tasks = [task for task in saved.building if task.week in titles]
        if not (puzzles or (tasks and any(titles))):
            return None
        everyones = {word.lower() for each in saved.settings.section for word in each.listed}
        others = everyones - {word.lower() for each in sections for word in each.listed}
        if any(titles):  # a word of two weeks may be on a ladder in only one
            others = everyones - {task.word.lower() for task in tasks}
        meanings = {*(clue for each in saved.settings.section for clue in each.meanings.values())}
        filed = {word: clue for word, clue in saved.own_clues.items() if clue not in meanings}
        book = replace(
            saved,
            settings=replace(saved.settings, section=sections),
            puzzles=sorted(puzzles, key=lambda puzzle: puzzle.number),
            spelling_words=[word for word in saved.spelling_words if word.lower() not in others],
            building=tasks,
            own_clues=_meanings(sections, dictionary) | filed,
            picked_with=saved.picked_with
            | {"seed": str(context.settings.seed)}
            # As a change, this has a part's words routed again where another part took the ladder.
            | ({"parted": True} if self._parted else {}),
        )
        if dictionary.hash(saved.lengths) != saved.dictionary.hash:
            return book
        unchanged = replace(saved.dictionary, hash=dictionary.hash(book.lengths))
        return replace(book, dictionary=unchanged)


def _meanings(sections: Sequence[Section], dictionary: Dictionary) -> dict[str, str]:
    pairs = (pair for section in sections for pair in section.meanings.items())
    return {dictionary.spelt(word): clue for word, clue in pairs}


def _joined(
    weeks: Sequence[tuple[list[Request], BookRecord]], whole: PickContext, saved: BookRecord | None
) -> BookRecord:
    books = [book for _, book in weeks]
    puzzles = [
        replace(puzzle, section=requests[puzzle.section - 1].number)
        for requests, book in weeks
        for puzzle in book.puzzles
    ]
    refuse_too_many(len(puzzles))
    numbers = [puzzle.number for puzzle in puzzles]
    if not saved or numbers != [puzzle.number for puzzle in saved.puzzles]:
        puzzles = [replace(puzzle, number=number) for number, puzzle in enumerate(puzzles, 1)]
    return replace(
        books[0],
        settings=whole.settings,
        dictionary=dictionary_record(whole, puzzles),
        picked_with=picking_settings(whole),
        example=worked_example(whole, puzzles, books[0].example),
        spelling_words=list(dict.fromkeys(word for book in books for word in book.spelling_words)),
        building=[replace(task, week=own[0].week) for own, book in weeks for task in book.building],
        # Whichever weeks are made, a set has one code.
        sheet_codes=sheet_codes(whole.settings, [], saved.sheet_codes if saved else []),
        pictures={name: each for book in books for name, each in book.pictures.items()},
        own_clues=dict(whole.lexicon.own_clues),
        model_written_clues=any(book.model_written_clues for book in books),
        model_written_captions=any(book.model_written_captions for book in books),
        puzzles=puzzles,
    )
