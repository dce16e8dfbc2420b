"""Proving every claim of a saved book again, by plain search in its dictionary."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ladderpress.graph.shortest import shortest_ladders
from ladderpress.puzzles.clues import clue_words
from ladderpress.puzzles.givens import fits
from ladderpress.puzzles.history import History, unordered
from ladderpress.puzzles.record import BookRecord, Puzzle
from ladderpress.puzzles.shape import name_of, shape_faults
from ladderpress.puzzles.storage import pairs_in
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import BLOCKED, unfit_words
from ladderpress.words.vocabulary import labels


def faults_of(record: BookRecord, dictionary: Dictionary) -> list[str]:
    """One sentence for each thing that is untrue or unfit to print. Empty for a sound book."""
    if faults := shape_faults(record):
        return faults
    for puzzle in record.puzzles:
        found = [*_false_claims(puzzle, dictionary), *_clue_faults(puzzle, record)]
        faults += [f"{name_of(puzzle)}: {fault}." for fault in found]
    if illegal := [word for word in record.example if word not in dictionary]:
        faults.append(f"The example: {illegal[0].upper()} is not in the dictionary.")
    return [*faults, *unfit_faults(record), *_repeats(record), *_unavoided(record)]


def unfit_faults(record: BookRecord) -> list[str]:
    unfit = unfit_words() | {word.lower() for word in record.settings.ban_words}
    found = {
        "The example": unfit.intersection(record.example),
        "The spelling words": unfit & clue_words(" ".join(record.spelling_words)),
    }
    own_clues = set(record.own_clues.values())
    for puzzle in record.puzzles:
        words = set(unfit.intersection(chain(puzzle.ladder, *puzzle.alternatives)))
        for clue in puzzle.clues:
            # A word that merely could offend is the user's to judge in a clue of their own.
            words |= clue_words(clue) & (BLOCKED.words if clue in own_clues else unfit)
        found[name_of(puzzle)] = frozenset(words)
    return [
        f"{name}: {word.upper()} is banned or unfit to print."
        for name, words in found.items()
        for word in sorted(words)
    ]


def _false_claims(puzzle: Puzzle, dictionary: Dictionary) -> Iterator[str]:
    words = dict.fromkeys(
        word for ladder in (puzzle.ladder, *puzzle.alternatives) for word in ladder
    )
    if illegal := [word for word in words if word not in dictionary]:
        yield f"{dictionary.shown(illegal[0])} is not in the dictionary '{dictionary.name}'"
        return
    proof = shortest_ladders(dictionary.graph(len(puzzle.start)), puzzle.start, puzzle.end)
    assert proof  # the key is one ladder
    if proof.steps != puzzle.shortest:
        best = " ".join(map(dictionary.shown, next(proof.cheapest_first())))
        yield f"shortest is {puzzle.shortest}, but it is really {proof.steps}: {best}"
        return
    if proof.ties != puzzle.ties:
        yield f"ties is {puzzle.ties}, but it is really {proof.ties}"
    if puzzle.kind == "givens":
        fitting = proof.count(lambda rung, word: fits(word, puzzle.pattern[rung]))
        if fitting > 1:
            yield f"{fitting:,} ladders fit the given letters, not one"


def _clue_faults(puzzle: Puzzle, record: BookRecord) -> Iterator[str]:
    """A rung that was edited without its clue keeps the clue of the word that it replaced."""
    for word, clue in zip(puzzle.ladder[1:], puzzle.clues, strict=False):
        bank = labels(len(word))
        if word in clue_words(clue):
            yield f"the clue for {word.upper()} holds the word itself"
        elif record.own_clues.get(word) == clue or (word in bank and bank[word].clue == clue):
            continue
        elif meant := [other for other, label in bank.items() if label.clue == clue]:
            yield f'"{clue}" is the clue for {meant[0].upper()}, not for {word.upper()}'


def _repeats(record: BookRecord) -> Iterator[str]:
    """Pupils may share a pair, but one reader never meets it twice."""
    first: dict[object, Puzzle] = {}
    for puzzle in record.puzzles:
        pair = unordered(puzzle.start, puzzle.end)
        if (earlier := first.setdefault((puzzle.sheet, pair), puzzle)) is not puzzle:
            yield f"{name_of(puzzle)}: it repeats puzzle {earlier.number}."
        if record.example and pair == unordered(record.example[0], record.example[-1]):
            yield f"{name_of(puzzle)}: it is the worked example."


def _unavoided(record: BookRecord) -> Iterator[str]:
    """An avoided book may have been picked again since. One that is gone cannot be checked."""
    for path in map(Path, filter(os.path.exists, record.settings.avoid)):
        avoided = History(pairs_in(path))
        for puzzle in record.puzzles:
            if avoided.has(puzzle.start, puzzle.end):
                yield f"{name_of(puzzle)}: it is also in the avoided book {path}."
