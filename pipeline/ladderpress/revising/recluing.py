"""A rerun's clues, pictures and captions. Each changes only if the user's file or audience did."""

from msgspec.structs import replace

from ladderpress.kinds import kind_of
from ladderpress.kinds.pattern import EMPTY_BOX
from ladderpress.picking.context import PickContext
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.revising.matching import Versions
from ladderpress.revising.mending import with_clues
from ladderpress.settings.book import BookSettings
from ladderpress.words.clues import is_stock_clue
from ladderpress.words.language import language_named
from ladderpress.words.pictures import is_own, word_of
from ladderpress.words.themes import holiday_captions, is_stock_caption


def reclued(
    puzzle: Puzzle, saved: BookRecord, own: Versions | None, context: PickContext
) -> Puzzle:
    lexicon, settings = context.lexicon, context.settings
    before, now, spelt = saved.own_clues, lexicon.own_clues, lexicon.dictionary.spelt
    if own:
        before, now = (
            {**clues, **{spelt(word): clue for word, clue in ladder.clues.items()}}
            for clues, ladder in zip((before, now), own, strict=True)
        )
        if own[0].title != own[1].title:
            puzzle = replace(puzzle, title=own[1].title)
        if own[0].instructions != own[1].instructions and puzzle.kind == "guided":
            graph, request = (
                lexicon.dictionary.graph(puzzle.rules),
                context.requests[puzzle.section - 1],
            )
            told = kind_of(puzzle).dressed(puzzle, None, graph, request)
            puzzle = replace(puzzle, instructions=told.instructions, step_kinds=told.step_kinds)
    language = language_named(saved.dictionary.language)
    is_captioned_anew = (saved.settings.captions, language) != (settings.captions, lexicon.language)
    is_stock = not puzzle.title or is_stock_caption(puzzle.title)
    if is_captioned_anew and is_stock and not (own and own[1].title):
        ends, request = (puzzle.start, puzzle.end), context.requests[puzzle.section - 1]
        festive = context.setter.printed(holiday_captions().get(puzzle.holiday, {}).get(ends, ""))
        puzzle = replace(puzzle, title=festive or context.setter.caption(*ends, request))
    has_new_readers = saved.settings.for_children != settings.for_children

    def current(word: str, clue: str) -> str:
        if word in now:
            is_edit = clue and not is_stock_clue(word, clue)
            stays = now[word] == before[word] if word in before else is_edit
            return clue if stays else now[word]
        is_outdated = before.get(word) == clue or (has_new_readers and is_stock_clue(word, clue))
        return context.setter.clue(word) or clue if is_outdated else clue

    clues = {word: current(word, clue) for word, clue in puzzle.clue_of.items()}
    return with_clues(_repictured(puzzle, saved.settings, context), clues)


def _repictured(puzzle: Puzzle, before: BookSettings, context: PickContext) -> Puzzle:
    """A picture that a later release adds does not change a saved book."""
    settings, kind = context.settings, kind_of(puzzle)
    names = context.album.beside(puzzle.ladder, kind, puzzle.rules)
    if (before.has_pictures, before.spelt_as) == (settings.has_pictures, settings.spelt_as):
        had = puzzle.picture_of
        names = [name if name and (is_own(name) or name in had) else None for name in names]
    blanks = kind.blanks(puzzle.ladder)
    gained = {word_of(name) for name in names if name} - puzzle.picture_of.keys()
    pattern = [EMPTY_BOX * len(r) if r in gained and r in blanks else r for r in puzzle.pattern]
    return replace(puzzle, pictures=names if any(names) else [], pattern=pattern)


def edited_clues(puzzle: Puzzle, saved: BookRecord, own: Versions | None) -> dict[str, str]:
    """Those that are neither ours nor in the user's files."""
    filed = {*saved.own_clues.values(), *(own[0].clues.values() if own else ())}
    return {
        word: clue
        for word, clue in puzzle.clue_of.items()
        if clue and clue not in filed and not is_stock_clue(word, clue)
    }
