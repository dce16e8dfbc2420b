"""Settings in, the record of a book out."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from ladderpress.errors import LadderError, counted
from ladderpress.progress import Reporter
from ladderpress.puzzles.class_sets import dealt, sheet_codes
from ladderpress.puzzles.desk import Desk, Slot
from ladderpress.puzzles.example import worked_example
from ladderpress.puzzles.history import History
from ladderpress.puzzles.keeping import own_clues_of, picking_settings, uses_shipped_clues
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.puzzles.open_sections import OpenSection
from ladderpress.puzzles.own_words import OwnSection
from ladderpress.puzzles.record import FORMAT, BookRecord, DictionaryRecord, Puzzle
from ladderpress.puzzles.storage import pairs_in
from ladderpress.settings.book import MOST_PUZZLES, BookSettings
from ladderpress.settings.request import Request, requests_of
from ladderpress.words.dictionary import Dictionary


def pick(settings: BookSettings, dictionary: Dictionary, reporter: Reporter) -> BookRecord:
    requests = requests_of(settings)
    own_clues = own_clues_of(settings, dictionary)
    lexicon = Lexicon(dictionary, settings, own_words_of(requests), own_clues)
    history = History(pair for path in settings.avoid for pair in pairs_in(Path(path)))
    desk = Desk(lexicon, history, settings.seed, settings.pupils or 1, reporter)

    own = {r.number: OwnSection(desk, r) for r in requests if r.pairs or r.words}
    slots = {r.number: own[r.number].slots if r.number in own else [] for r in requests}
    _fill_open_sections(desk, requests, slots, 0 if settings.pupils else settings.related)
    puzzles = _numbered([slot for section in slots.values() for slot in section], settings.pupils)

    typed = {dictionary.spelt(word): word for request in requests for word in request.words}
    unladdered = dict.fromkeys(word for section in own.values() for word in section.unladdered)
    spelling_words = [
        typed[word] if _needs_its_capital(typed[word], dictionary) else word
        for word in unladdered
        if lexicon.may_print(word)
    ]
    if not puzzles and not (spelling_words and (settings.pupils or settings.page.layout != "book")):
        raise LadderError(
            "None of the words or pairs makes a ladder, for the reasons given. "
            "Choose others, or a wider vocabulary."
        )
    _note_dull_ends(puzzles, lexicon, reporter)
    return BookRecord(
        format=FORMAT,
        dictionary=dictionary_record(dictionary, puzzles),
        settings=settings,
        picked_with=picking_settings(settings),
        example=worked_example(lexicon, puzzles),
        spelling_words=spelling_words,
        sheet_codes=sheet_codes(settings.pupils, settings.seed, puzzles) if settings.pupils else [],
        own_clues=own_clues,
        model_written_clues=uses_shipped_clues(puzzles),
        puzzles=puzzles,
    )


def own_words_of(requests: Iterable[Request]) -> list[str]:
    """The user's words, which are exempt from the vocabulary."""
    words: list[str] = []
    for request in requests:
        words += request.words + [word for pair in request.pairs for word in pair]
        words += [request.end] if request.end else []
    return words


def dictionary_record(dictionary: Dictionary, puzzles: list[Puzzle]) -> DictionaryRecord:
    return DictionaryRecord(
        name=dictionary.name,
        hash=dictionary.hash(len(puzzle.start) for puzzle in puzzles),
        description=dictionary.description,
        credit=dictionary.credit,
        dotless_i=dictionary.dotless_i,
    )


def _needs_its_capital(typed: str, dictionary: Dictionary) -> bool:
    """True of Monday, Mrs and I, which a pupil must not learn in lower case."""
    return dictionary.spelt(typed) not in dictionary and (len(typed) == 1 or not typed.isupper())


def _fill_open_sections(
    desk: Desk, requests: list[Request], slots: Mapping[int, list[Slot]], related: float
) -> None:
    sections = {}
    for request in requests:
        if (missing := (request.count or 0) - len(slots[request.number])) <= 0:
            continue
        if request.steps and (request.lengths or request.end) and not request.words:
            sections[request.number] = OpenSection(desk, request, missing)
            remedy = f"{missing} more {'is' if missing == 1 else 'are'} picked by length and steps"
        else:
            remedy = "the section is that much shorter"
        if request.pairs or request.words:
            made = counted(len(slots[request.number]), "puzzle")
            desk.reporter.note(
                f"{request.name}: your own words make {made} of {request.count}, so {remedy}."
            )
    open_count = sum(section.count for section in sections.values())
    if (total := (open_count + sum(map(len, slots.values()))) * desk.pupils) > MOST_PUZZLES:
        raise LadderError(
            f"The book would hold {total:,} puzzles, and the limit is {MOST_PUZZLES:,}. "
            "Lower count, or make a series of volumes with `avoid`."
        )
    # Related pairs go first, while their words are still unused.
    for section in sections.values() if related else ():
        section.add_related(related)
    with desk.reporter.task("Picking puzzles", open_count) as advance:
        for number, section in sections.items():
            advance(len(section.slots))
            while len(section.slots) < section.count:
                section.add_one()
                advance(1)
            slots[number].extend(section.slots)


def _numbered(slots: list[Slot], pupils: int | None) -> list[Puzzle]:
    """Sheet by sheet, section by section, and in rising difficulty within each."""

    def order(puzzle: Puzzle) -> tuple[Any, ...]:
        return puzzle.section, puzzle.difficulty, puzzle.steps, puzzle.start, puzzle.end

    placed = (
        (sheet if pupils else None, puzzle)
        for sheet, hand in enumerate(dealt(slots, pupils or 1), 1)
        for puzzle in sorted(hand, key=order)
    )
    return [
        structs.replace(puzzle, number=number, sheet=sheet)
        for number, (sheet, puzzle) in enumerate(placed, 1)
    ]


def _note_dull_ends(puzzles: list[Puzzle], lexicon: Lexicon, reporter: Reporter) -> None:
    def is_dull(word: str) -> bool:
        return word not in lexicon.own_words and not lexicon.is_lively(word)

    if dull := sum(is_dull(puzzle.start) or is_dull(puzzle.end) for puzzle in puzzles):
        reporter.note(
            f"Too few lively words fit, so an end word is a plural, a past tense or the like in "
            f"{counted(dull, 'puzzle')}. Wider steps or ties give more choice."
        )
