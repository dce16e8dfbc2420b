"""Running a config again: the puzzles stay, and only text and layout follow the config."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import structs

from ladderpress.puzzles.clues import read_clues
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.settings.book import BookSettings
from ladderpress.settings.request import ANY_TIES, requests_of
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.vocabulary import label_of


def picking_settings(settings: BookSettings) -> dict[str, Any]:
    """The settings that decide which puzzles are picked, in a form that survives a move.

    What is unset is left out, so that a setting added later cannot make a saved book look changed.
    """
    sections = [
        _set_values(
            count=request.count,
            length=request.lengths and str(request.lengths),
            steps=request.steps and str(request.steps),
            ties=request.ties != ANY_TIES and str(request.ties),
            kind=request.kind,
            grade=request.grade,
            jumbled=request.jumbled,
            pairs=[" ".join(pair).lower() for pair in request.pairs],
            words=[word.lower() for word in request.words],
            end=request.end and request.end.lower(),
        )
        for request in requests_of(settings)
    ]
    return _set_values(
        seed=str(settings.seed),
        dictionary=Path(settings.dictionary).name,
        vocabulary=settings.vocabulary,
        avoid=len(settings.avoid),
        add_words=sorted({word.lower() for word in settings.add_words}),
        ban_words=sorted({word.lower() for word in settings.ban_words}),
        related=settings.related,
        pupils=settings.pupils,
        section=sections,
    )


def changed_settings(record: BookRecord, settings: BookSettings) -> list[str]:
    """The names of the picking settings that differ from those of a saved book."""
    before, now = record.picked_with, picking_settings(settings)
    changed = [key for key in {**before, **now} if before.get(key) != now.get(key)]
    if "avoid" not in changed and _avoids_other_books(record.settings, settings):
        changed.append("avoid")
    return changed


def kept(record: BookRecord, settings: BookSettings, dictionary: Dictionary) -> BookRecord:
    """A clue changes only where the user's clue file did, so clues edited in place stay."""
    own_clues = own_clues_of(settings, dictionary)
    changed = {word: clue for word, clue in own_clues.items() if record.own_clues.get(word) != clue}
    withdrawn = {word: clue for word, clue in record.own_clues.items() if word not in own_clues}

    def current(word: str, clue: str) -> str:
        label = label_of(word)
        if withdrawn.get(word) == clue and label and label.clue:
            return label.clue
        return changed.get(word, clue)

    def reclued(puzzle: Puzzle) -> Puzzle:
        if len(puzzle.clues) != len(puzzle.ladder) - 2:
            return puzzle
        blanks = zip(puzzle.ladder[1:-1], puzzle.clues, strict=True)
        return structs.replace(puzzle, clues=[current(word, clue) for word, clue in blanks])

    puzzles = [reclued(puzzle) for puzzle in record.puzzles]
    model_written = (
        uses_shipped_clues(puzzles) if changed or withdrawn else record.model_written_clues
    )
    return structs.replace(
        record,
        settings=settings,
        own_clues=own_clues,
        model_written_clues=model_written,
        puzzles=puzzles,
    )


def own_clues_of(settings: BookSettings, dictionary: Dictionary) -> dict[str, str]:
    return read_clues(Path(settings.clues), dictionary) if settings.clues else {}


def uses_shipped_clues(puzzles: Iterable[Puzzle]) -> bool:
    return any(
        (label := label_of(word)) and label.clue == clue
        for puzzle in puzzles
        for word, clue in zip(puzzle.ladder[1:], puzzle.clues, strict=False)
    )


def _avoids_other_books(before: BookSettings, now: BookSettings) -> bool:
    """Only the last parts of each path are compared, since either folder may have moved."""

    def tails(settings: BookSettings) -> set[tuple[str, ...]]:
        return {Path(path).parts[-2:] for path in settings.avoid}

    return tails(before) != tails(now) and all(Path(path).exists() for path in before.avoid)


def _set_values(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
