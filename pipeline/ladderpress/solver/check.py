"""Marking someone's ladder."""

from collections.abc import Sequence
from dataclasses import dataclass

from ladderpress.errors import LadderError
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.graph.wordgraph import changed_places
from ladderpress.words.dictionary import Dictionary


@dataclass(frozen=True)
class Marking:
    """`bad_rung` counts words from 1. `shortest` is between the ends, where a ladder exists."""

    ladder: list[str]
    dictionary: str
    legal: bool
    steps: int
    shortest: int | None
    ties: int
    bad_rung: int | None
    reason: str | None


def check(typed: Sequence[str], dictionary: Dictionary, any_start: bool = False) -> Marking:
    ladder = [dictionary.spelt(word) for word in typed]
    if len(ladder) < 2:
        raise LadderError("A ladder has at least two words. Give them all, as in: cat cot cog dog")
    bad_rung, reason = first_fault(ladder, dictionary, any_start) or (None, None)
    start, end = ladder[0], ladder[-1]
    measurable = len(start) == len(end) and end in dictionary and (any_start or start in dictionary)
    found = shortest_ladders(dictionary.graph(len(start)), start, end) if measurable else None
    return Marking(
        ladder=ladder,
        dictionary=dictionary.name,
        legal=reason is None,
        steps=len(ladder) - 1,
        shortest=found.steps if found else None,
        ties=found.ties if found else 0,
        bad_rung=bad_rung,
        reason=reason,
    )


def first_fault(
    ladder: Sequence[str], dictionary: Dictionary, any_start: bool = False
) -> tuple[int, str] | None:
    """The first bad rung, counting from 1, and what is wrong with it."""
    rung_of: dict[str, int] = {}
    for rung, word in enumerate(ladder, 1):
        before = ladder[max(rung - 2, 0)]
        shown, shown_before = dictionary.shown(word), dictionary.shown(before)
        if len(word) != len(before):
            return rung, f"{shown} has {len(word)} letters and {shown_before} has {len(before)}"
        if word in rung_of:
            return rung, f"{shown} repeats rung {rung_of[word]}"
        if (changes := len(changed_places(before, word))) > 1:
            return rung, f"{shown} changes {changes} letters of {shown_before}, not one"
        if word not in dictionary and not (any_start and rung == 1 and word.isalpha()):
            return rung, f"{shown} is not in the dictionary '{dictionary.name}'"
        rung_of[word] = rung
    return None
