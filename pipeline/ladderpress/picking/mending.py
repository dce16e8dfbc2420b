"""Changing one saved puzzle as little as will do: its clues, its measures, or its key."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ladderpress.base.errors import Unusable
from ladderpress.kinds.pattern import EMPTY_BOX
from ladderpress.picking.desk import Desk
from ladderpress.picking.sections.source import Source
from ladderpress.record.model import EDITION, BookRecord, Puzzle
from ladderpress.record.proof import false_claims, unfit_words_of
from ladderpress.record.shape import shape_fault
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder
from ladderpress.words.clues import shipped_clues
from ladderpress.words.themes import related_pairs

Places = list[list[Puzzle | None]]  # for each reader; None is a gap to fill
Versions = tuple[OwnLadder, OwnLadder]  # as it was, and as it is now


def rekeyed(old: Puzzle, ladder: Sequence[str], source: Source, clues: Mapping[str, str]) -> Puzzle:
    """The same puzzle with another key."""
    source.refuse_unprintable(list(ladder))
    return _set_again(old, ladder, source.like(old), source.desk, clues)


def recast(old: Puzzle, request: Request, desk: Desk) -> Puzzle | None:
    """The same key in a section's new kind or moves, if it is as good there as a new pick."""
    kind = request.kind
    if not (kind.is_measured and old.type.is_measured and (old.own or kind.claim == old.claim)):
        return None
    if not request.has_own and desk.setter.critic.wastes_moves(old.ladder, request.rules):
        return None
    with suppress(Unusable):
        return _set_again(old, old.ladder, request, desk, old.clue_of)
    return None


def _set_again(
    old: Puzzle, ladder: Sequence[str], request: Request, desk: Desk, clues: Mapping[str, str]
) -> Puzzle:
    """It keeps its place, its caption and the user's notes."""
    new = desk.setter.puzzle(ladder, request, clues, old.own)
    if fault := shape_fault(new) or next(false_claims(new, desk.lexicon.dictionary), None):
        raise Unusable(fault)
    return in_place_of(old, replace(new, title=old.title, extra=old.extra))


def in_place_of(old: Puzzle, new: Puzzle) -> Puzzle:
    kept = ("number", "section", "sheet", "day", "level", "date")
    return replace(new, **{name: getattr(old, name) for name in kept})


def mended(old: Puzzle, source: Source, is_printable: Callable[[str], bool]) -> Puzzle | None:
    """A sound puzzle of the same pair: with the same key if possible, and with the same clues."""
    lexicon = source.desk.lexicon

    def is_fit(text: str) -> bool:
        return bool(old.own) or text in lexicon.own_clues.values() or lexicon.may_print(text)

    clues = {word: clue for word, clue in old.clue_of.items() if is_fit(clue)}
    old = old if is_fit(old.title) else replace(old, title="")
    if old.own or all(map(is_printable, old.ladder)):
        others = [other for other in old.alternatives if all(map(is_printable, other))]
        same = replace(old, alternatives=others)
        unfit = unfit_words_of(same, lexicon.banned, lexicon.own_clues)
        if not (unfit or any(false_claims(same, lexicon.dictionary))):
            return same
        with suppress(Unusable):
            return rekeyed(old, old.ladder, source, clues)
    # The author's ladder is theirs to mend.
    if not old.own and is_printable(old.start) and is_printable(old.end):
        with suppress(Unusable):
            ladder = source.between(old.start, old.end, old).ladder
            new = rekeyed(old, ladder, source, clues)
            request, spelt = source.request, lexicon.dictionary.spelt
            known = request.kind.misfits(old, request, spelt)
            misfits = set(request.kind.misfits(new, request, spelt)).difference(known)
            # A new key may well move the grade a little.
            return new if all(each.startswith("grade") for each in misfits) else None
    return None


def versions(old: Request, new: Request) -> dict[str, Versions]:
    """By each own ladder's old name. It may now have other rungs between the same ends."""
    before, now = ({ladder.name: ladder for ladder in each.ladders} for each in (old, new))
    fresh = defaultdict[tuple[str, ...], list[OwnLadder]](list)

    def between_ends_of(ladder: OwnLadder) -> list[OwnLadder]:
        return fresh[tuple(map(str.lower, ladder.words[:1] + ladder.words[-1:]))]

    for ladder in (now[name] for name in now if name not in before):
        between_ends_of(ladder).append(ladder)
    return {
        name: (was, now.get(name) or between_ends_of(was).pop(0))
        for name, was in before.items()
        if name in now or between_ends_of(was)
    }


def revised(old: Puzzle, ladder: OwnLadder, source: Source) -> Puzzle | None:
    """The author's new rungs, under the old caption and with the clues of the words that stay."""
    lexicon, kind = source.desk.lexicon, source.request.kind
    blanks = kind.blanks(list(map(lexicon.dictionary.spelt, ladder.words))) if kind.clued else []
    kept = {w: clue for w, clue in old.clue_of.items() if w in blanks and lexicon.may_print(clue)}
    with suppress(Unusable):
        new = source.own_puzzle(replace(ladder, clues=ladder.clues | kept))
        title = old.title if lexicon.may_print(old.title) else new.title
        return replace(new, title=title, extra=old.extra)
    return None


def reclued(puzzle: Puzzle, saved: BookRecord, own: Versions | None, desk: Desk) -> Puzzle:
    """A clue or title changes only where the user's file or audience did, so edits stay."""
    before, now, spelt = saved.own_clues, desk.lexicon.own_clues, desk.lexicon.dictionary.spelt
    was, is_now = own or (None, None)
    if was and is_now:
        before, now = (
            {**clues, **{spelt(word): clue for word, clue in ladder.clues.items()}}
            for clues, ladder in ((before, was), (now, is_now))
        )
        if was.title != is_now.title:
            puzzle = replace(puzzle, title=is_now.title)
    if saved.settings.captions != desk.settings.captions and not (is_now and is_now.title):
        shipped = related_pairs().get((puzzle.start, puzzle.end), "")
        if puzzle.title in ("", shipped):
            puzzle = replace(puzzle, title=desk.setter.caption(puzzle.start, puzzle.end))

    has_new_readers = saved.settings.for_children != desk.settings.for_children

    def current(word: str, clue: str) -> str:
        if word in now:
            # An earlier edition's shipped clues cannot be told from edits.
            is_edit = clue and saved.edition == EDITION and clue not in shipped_clues(word)
            stays = now[word] == before[word] if word in before else is_edit
            return clue if stays else now[word]
        is_outdated = before.get(word) == clue or (has_new_readers and clue in shipped_clues(word))
        return desk.setter.clue(word) or clue if is_outdated else clue

    return with_clues(puzzle, [current(word, clue) for word, clue in puzzle.clue_of.items()])


def with_clues(puzzle: Puzzle, clues: list[str]) -> Puzzle:
    """A word that was filled in for want of a clue is a blank once it has one."""
    gained = {
        word
        for (word, was), clue in zip(puzzle.clue_of.items(), clues, strict=True)
        if clue and not was
    }
    pattern = [EMPTY_BOX * len(rung) if rung in gained else rung for rung in puzzle.pattern]
    return replace(puzzle, clues=clues, pattern=pattern)


def model_written(record: BookRecord) -> BookRecord:
    """With the two flags that the copyright page needs. Shipped text may since have changed."""
    puzzles = record.puzzles
    clued = [(word, clue) for puzzle in puzzles for word, clue in puzzle.clue_of.items()]
    titled = [puzzle for puzzle in puzzles if puzzle.title]
    unknown = any(record.own_clues.get(word) != clue for word, clue in clued)
    return replace(
        record,
        model_written_clues=(record.model_written_clues and unknown)
        or any(clue in shipped_clues(word) for word, clue in clued),
        model_written_captions=(record.model_written_captions and bool(titled))
        or any(related_pairs().get((each.start, each.end)) == each.title for each in titled),
    )
