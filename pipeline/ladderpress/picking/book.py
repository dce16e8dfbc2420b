"""Settings and any saved record in, the record of a book out."""

from collections.abc import Container, Mapping
from math import ceil
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ladderpress.base.errors import LadderError, Problem, blaming, counted
from ladderpress.base.progress import Reporter
from ladderpress.kinds import kind_of
from ladderpress.kinds.requests import requests_of, signature_of
from ladderpress.picking.class_sets import seated, sheet_codes
from ladderpress.picking.context import PickContext
from ladderpress.picking.example import worked_example
from ladderpress.picking.order import Places, in_order
from ladderpress.picking.sections.registry import source_for
from ladderpress.picking.sections.source import SectionSource
from ladderpress.record.model import FORMAT, BookRecord, Building, DictionaryRecord, Puzzle
from ladderpress.settings.book import MOST_PUZZLES, BookSettings
from ladderpress.settings.request import Request
from ladderpress.showing.hints import hint_clues
from ladderpress.words.clue_file import read_clues
from ladderpress.words.clues import is_stock_clue
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.parts import names_among
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.themes import is_stock_caption

_MOST_REASONS = 20
_MOST_ON_A_LADDER = 3


def clues_of(settings: BookSettings, listed: Dictionary, reporter: Reporter) -> dict[str, str]:
    """Those of the user's file. `listed` is the dictionary before add_words."""
    with blaming("clues"):
        words = listed.with_words(settings.add_words)
        return read_clues(Path(settings.clues), words, reporter) if settings.clues else {}


def refuse_too_large(settings: BookSettings, requests: list[Request]) -> None:
    """Before any picking, by the fewest puzzles that the requests are likely to make."""
    days = settings.days or 1

    def least(request: Request) -> int:
        # A day has two ladders, and a ladder seldom takes in more than three words.
        routed = 2 if days > 1 else ceil(len(request.words) / _MOST_ON_A_LADDER)
        return len(request.ladders + request.pairs) + routed * bool(request.words)

    sheets = (settings.pupils or 1) * days * (settings.levels or 1)
    refuse_too_many(sheets * sum(request.count or least(request) for request in requests))


def picked(
    context: PickContext,
    saved: BookRecord | None = None,
    places: Mapping[int, Places] | None = None,
    settled: Container[int] = (),
) -> BookRecord:
    """Fills each section that is not `settled`, around the `places` that a `saved` book keeps."""
    settings, requests, reporter = context.settings, context.requests, context.reporter
    places = places or {r.number: [[] for _ in context.sheets] for r in requests}
    sources = [
        source_for(context, request, [list(filter(None, hand)) for hand in places[request.number]])
        for request in requests
        if request.number not in settled
    ]
    for source in sources:
        source.is_rerun = saved is not None
    _note_unusable_theme_words([source.request for source in sources], context)
    added = {r.number: [list[Puzzle]() for _ in context.sheets] for r in requests}
    added |= {source.request.number: source.finished() for source in _filled(sources, reporter)}
    puzzles = in_order(context, places, added, saved)
    refuse_too_many(len(puzzles))
    spelling_words = _spelling_words(context, sources, saved)
    if not puzzles and not (spelling_words and settings.is_for_class):
        reasons = [reason for source in sources for reason in source.refusals][:_MOST_REASONS]
        raise LadderError(
            "None of the words or pairs makes a ladder. Choose others, or a wider vocabulary."
            + "".join(f"\n{reason.worded(reporter.name)}" for reason in reasons),
            setting="ladders" if requests[0].ladders else "words",
        )
    for source in sources:
        new = [puzzle for hand in added[source.request.number] for puzzle in hand]
        if saved and new:
            source.note(f"{counted(len(new), 'puzzle')} added, to make up what it asks for.")
    _note_dull_ends([p for hands in added.values() for hand in hands for p in hand], context)
    picked_with = picking_settings(context)
    dictionary = dictionary_record(context, puzzles)
    example = saved.example if saved else []
    now = puzzles, picked_with, dictionary.hash
    if not saved or (saved.puzzles, saved.picked_with, saved.dictionary.hash) != now:
        example = worked_example(context, puzzles, example)
    codes, roster = (saved.sheet_codes, saved.roster) if saved else ([], [])
    return model_written(
        BookRecord(
            format=FORMAT,
            dictionary=dictionary,
            settings=settings,
            picked_with=picked_with,
            example=example,
            spelling_words=spelling_words,
            building=building_tasks(spelling_words, context, saved),
            sheet_codes=sheet_codes(settings, puzzles, codes),
            roster=seated(settings, roster, len(codes)),
            pictures=context.album.used_by(puzzles),
            own_clues=dict(context.lexicon.own_clues),
            hint_clues=hint_clues(puzzles, settings, context.lexicon.clues, saved),
            model_written_clues=bool(saved and saved.model_written_clues),
            model_written_captions=bool(saved and saved.model_written_captions),
            puzzles=puzzles,
        )
    )


def picking_settings(context: PickContext) -> dict[str, Any]:
    """The settings that decide which puzzles are picked, in a form that survives a move.

    What is unset is left out, so that a setting added later cannot make a saved book look changed.
    """
    settings, listed = context.settings, context.lexicon.listed
    values = {
        "seed": str(settings.seed),
        "dictionary": Path(settings.dictionary).name,
        "vocabulary": listed.hash(LENGTHS) if listed else settings.vocabulary,
        "age": settings.age,
        "spelling": settings.spelling,
        "avoid": len(settings.avoid),
        "add_words": sorted({word.lower() for word in settings.add_words}),
        "ban_words": sorted({word.lower() for word in settings.ban_words}),
        "pictures": settings.has_pictures,
        "picture_folder": bool(settings.picture_folder),
        "related": settings.related_share,
        "pupils": settings.pupils,
        "days": settings.days,
        "section": list(map(signature_of, context.requests)),
    }
    return {key: value for key, value in values.items() if value}


def dictionary_record(context: PickContext, puzzles: list[Puzzle]) -> DictionaryRecord:
    listed, lexicon = context.listed, context.lexicon
    return DictionaryRecord(
        name=listed.name,
        hash=lexicon.dictionary.hash(len(word) for puzzle in puzzles for word in puzzle.ladder),
        description=listed.description,
        credit=listed.credit,
        dotless_i=listed.dotless_i,
        language=lexicon.language.code,
        added=[
            word for word in map(listed.spelt, context.settings.add_words) if word not in listed
        ],
    )


def model_written(record: BookRecord) -> BookRecord:
    """With the two flags that the copyright page needs. Shipped text may since have changed."""
    puzzles = record.puzzles
    clued = [(word, clue) for puzzle in puzzles for word, clue in puzzle.clue_of.items()]
    clued += record.hint_clues.items()
    titled = [puzzle for puzzle in puzzles if puzzle.title]
    unknown = any(record.own_clues.get(word) != clue for word, clue in clued)
    return replace(
        record,
        model_written_clues=(record.model_written_clues and unknown)
        or any(is_stock_clue(word, clue) for word, clue in clued),
        model_written_captions=(record.model_written_captions and bool(titled))
        or any(is_stock_caption(each.title) for each in titled),
    )


def _filled(sources: list[SectionSource], reporter: Reporter) -> list[SectionSource]:
    for source in sources:
        source.add_own()
    with reporter.task("Finding pairs", len(sources)) as advance:
        choice = {}
        for source in sources:
            choice[source] = source.choice()
            advance(1)
        in_turn = sorted(sources, key=choice.__getitem__)
        for source in in_turn:
            source.add_related()
    wanted = sum(max(0, each.lacking(at)) for each in sources for at in range(len(each.kept)))
    with reporter.task("Picking puzzles", wanted) as advance:
        for source in in_turn:
            source.add_rest(advance)
    return sources


def refuse_too_many(total: int) -> None:
    if total > MOST_PUZZLES:
        raise LadderError(
            f"The book would hold {total:,} puzzles, and the limit is {MOST_PUZZLES:,}.",
            "Lower $count, $pupils or $days, choose fewer weeks with $week, or make a series "
            "with $volumes.",
            setting="count",
        )


def _spelling_words(
    context: PickContext, sources: list[SectionSource], saved: BookRecord | None
) -> list[str]:
    """The user's words that make no ladder. Monday, Mrs and I keep the capitals they must have."""
    dictionary, requests = context.lexicon.dictionary, context.requests
    spelt, words = dictionary.spelt, []
    typed = {spelt(word): word for request in requests for word in request.words}
    names = {name for request in requests for name in names_among(request.words)}
    if saved:
        tried_again = [source.request for source in sources]
        settled = {
            spelt(word) for each in requests if each not in tried_again for word in each.words
        }
        listed = {spelt(word) for each in requests_of(saved.settings) for word in each.words}
        # Any that no section listed was written into the record by the user, and stays.
        words = [word for word in saved.spelling_words if spelt(word) not in listed - settled]
    for word in (word for source in sources for word in source.unladdered):
        words.append(typed[word] if word not in dictionary or typed[word] in names else word)
    return list(filter(context.lexicon.may_list, dict.fromkeys(words)))


def building_tasks(
    words: list[str], context: PickContext, saved: BookRecord | None, week: str = ""
) -> list[Building]:
    """A saved task keeps its parts, which the teacher may have split another way."""
    kept = {task.word: task.parts for task in saved.building} if saved else {}
    return [Building(w, kept.get(w) or context.lexicon.language.parts(w), week) for w in words]


def _note_unusable_theme_words(requests: list[Request], context: PickContext) -> None:
    dictionary = context.lexicon.dictionary
    typed = (word for each in requests if isinstance(each.theme, list) for word in each.theme)
    words = dict.fromkeys(map(dictionary.spelt, typed))
    if unusable := [dictionary.shown(word) for word in words if word not in context.lexicon]:
        more = f" and {n:,} more" if (n := len(unusable[_MOST_REASONS:])) else ""
        cause = (
            f"Of the theme, these are banned, unfit to print or not in '{dictionary.name}': "
            f"{', '.join(unusable[:_MOST_REASONS])}{more}."
        )
        context.reporter.note(Problem(cause, "$add_words can add a word."))


def _note_dull_ends(puzzles: list[Puzzle], context: PickContext) -> None:
    lexicon, requests = context.lexicon, context.requests

    def is_dull(puzzle: Puzzle) -> bool:
        if kind_of(puzzle).claim_of(puzzle) == "as set" or requests[puzzle.section - 1].theme:
            return False
        ends = {puzzle.start, puzzle.end} - lexicon.own_words
        return not all(map(lexicon.is_lively, ends))

    if dull := sum(map(is_dull, puzzles)):
        context.reporter.note(
            f"Too few lively words fit, so an end word is a plural, a past tense or the like in "
            f"{counted(dull, 'puzzle')}. Wider steps or ties give more choice."
        )
