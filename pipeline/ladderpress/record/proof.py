"""Proving every claim of a saved book again, by plain search in its dictionary."""

import os
from collections.abc import Iterator, Mapping, Set
from itertools import chain
from pathlib import Path

from ladderpress.graph.shortest import shortest_ladders
from ladderpress.kinds.pattern import EMPTY_BOX, fitting, pattern_of
from ladderpress.record.file import read_volume
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.record.shape import shape_faults
from ladderpress.words.clue_file import clue_words
from ladderpress.words.clues import shipped_clues, words_clued_by
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import is_blocked, unfit_among


def faults_of(record: BookRecord, dictionary: Dictionary) -> list[str]:
    """One sentence for each thing that is untrue or unfit to print. Empty for a sound book."""
    if faults := shape_faults(record):
        return faults
    for puzzle in record.puzzles:
        found = [*false_claims(puzzle, dictionary), *clue_faults(puzzle, record.own_clues)]
        found += puzzle.type.section_faults(puzzle, record.settings)
        found += ["puzzles are numbered from 1"] * (puzzle.number < 1)
        faults += [f"{puzzle.name}: {fault}." for fault in found]
    if illegal := [word for word in record.example if word not in dictionary]:
        faults.append(f"The example: {illegal[0].upper()} is not in the dictionary.")
    return [*faults, *unfit_faults(record), *_repeats(record), *_unavoided(record)]


def misnamed(record: BookRecord, dictionary: Dictionary) -> list[str]:
    """The key prints the record's name for the dictionary, so it must be the one in use."""
    if record.dictionary.name == dictionary.name:
        return []
    return [
        f"The book names the dictionary '{record.dictionary.name}', but its settings measure it "
        f"in '{dictionary.name}'."
    ]


def unfit_faults(record: BookRecord) -> list[str]:
    banned = {word.lower() for word in record.settings.ban_words}
    found = {
        "The example": unfit_among(set(record.example), banned),
        "The spelling words": unfit_among(clue_words(" ".join(record.spelling_words)), banned),
    }
    found |= {each.name: unfit_words_of(each, banned, record.own_clues) for each in record.puzzles}
    return [
        f"{name}: {word.upper()} is banned or unfit to print."
        for name, words in found.items()
        for word in sorted(words)
    ]


def unfit_words_of(puzzle: Puzzle, banned: Set[str], own_clues: Mapping[str, str]) -> set[str]:
    words = unfit_among(set(chain(puzzle.ladder, puzzle.bank, *puzzle.alternatives)), banned)
    for text in filter(None, (*puzzle.clues, puzzle.title)):
        # A word that merely could offend is the user's to judge in a clue of their own.
        is_own = puzzle.own or text in own_clues.values()
        held = clue_words(text)
        words |= set(filter(is_blocked, held)) if is_own else unfit_among(held, banned)
    return words


def false_claims(puzzle: Puzzle, dictionary: Dictionary) -> Iterator[str]:
    """Of a puzzle whose shape is sound."""
    for word in chain(puzzle.ladder, *puzzle.alternatives):
        if word not in dictionary:
            yield f"{dictionary.shown(word)} is not in the dictionary '{dictionary.name}'"
            return
    if EMPTY_BOX not in "".join(puzzle.pattern):
        yield "the pattern shows the whole answer"
        return
    graph = dictionary.graph(puzzle.rules)
    proof = shortest_ladders(graph, puzzle.start, puzzle.end) if puzzle.is_measured else None
    if proof and proof.steps != puzzle.shortest:
        best = " ".join(map(dictionary.shown, next(proof.cheapest_first())))
        yield f"shortest is {puzzle.shortest}, but it is really {proof.steps}: {best}"
        return
    if proof and proof.ties != puzzle.ties:
        yield f"ties is {puzzle.ties}, but it is really {proof.ties}"
    elif proof and proof.steps == puzzle.steps and not puzzle.rules.keeps_length:
        count = fitting(pattern_of(puzzle.ladder), graph, proof)
        if count != (said := puzzle.fitting or puzzle.ties):
            yield f"fitting is {said}, but it is really {count}"
    yield from puzzle.type.false_claims(puzzle, graph, proof)


def clue_faults(puzzle: Puzzle, own_clues: Mapping[str, str]) -> Iterator[str]:
    """A rung that was edited without its clue keeps the clue of the word that it replaced."""
    for word, clue in puzzle.clue_of.items():
        if word in clue_words(clue):
            yield f"the clue for {word.upper()} holds the word itself"
        elif puzzle.own or own_clues.get(word) == clue or clue in shipped_clues(word):
            continue
        elif meant := words_clued_by(clue, like=word):
            yield f'"{clue}" is the clue for {meant[0].upper()}, not for {word.upper()}'


def _repeats(record: BookRecord) -> Iterator[str]:
    """Pupils may share a pair, but one reader never meets it twice, unless it is their lesson."""
    first: dict[object, Puzzle] = {}
    for puzzle in record.puzzles:
        pair = frozenset((puzzle.start, puzzle.end))
        same = tuple(puzzle.ladder) if puzzle.claim == "as set" else pair
        reader = puzzle.sheet, puzzle.day, puzzle.level
        if (earlier := first.setdefault((reader, same), puzzle)) is not puzzle:
            yield f"{puzzle.name}: it repeats puzzle {earlier.number}."
        if pair == {*record.example[:1], *record.example[-1:]}:
            yield f"{puzzle.name}: it is the worked example."


def _unavoided(record: BookRecord) -> Iterator[str]:
    """An avoided book may have been picked again since. One that is gone cannot be checked."""
    for path in map(Path, filter(os.path.exists, record.settings.avoid)):
        avoided = {frozenset((each.start, each.end)) for each in read_volume(path).puzzles}
        for puzzle in record.puzzles:
            if {puzzle.start, puzzle.end} in avoided and not puzzle.own:
                yield f"{puzzle.name}: it is also in the avoided book {path}."
