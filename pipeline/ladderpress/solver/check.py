"""Marking someone's ladder."""

from collections.abc import Sequence
from dataclasses import dataclass

from ladderpress.base.errors import LadderError
from ladderpress.graph.rules import CHANGE, Fault, Rules, letters_apart
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.spelling import LENGTHS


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


def check(
    typed: Sequence[str], dictionary: Dictionary, any_start: bool = False, rules: Rules = CHANGE
) -> Marking:
    ladder = [dictionary.spelt(word) for word in typed]
    if len(ladder) < 2:
        raise LadderError("A ladder has at least two words. Give them all, as in: cat cot cog dog")
    fault = rules.first_fault(ladder, dictionary, any_start and ladder[0].isalpha())
    start, end = ladder[0], ladder[-1]
    may_start = start in dictionary or (any_start and len(start) <= LENGTHS[-1] + 1)
    measurable = may_start and end in dictionary
    found = shortest_ladders(dictionary.graph(rules), start, end) if measurable else None
    return Marking(
        ladder=ladder,
        dictionary=dictionary.name,
        legal=fault is None,
        steps=len(ladder) - 1,
        shortest=found.steps if found else None,
        ties=found.ties if found else 0,
        bad_rung=fault.rung + 1 if fault else None,
        reason=_reason(fault, dictionary) if fault else None,
    )


def _reason(fault: Fault, dictionary: Dictionary) -> str:
    """Under the default rule, a bad step is put in numbers."""
    word, before = map(dictionary.shown, (fault.word, fault.before))
    if fault.rules != CHANGE or not fault.bad_step or fault.repeats is not None:
        return fault.reason(dictionary.name, dictionary.shown)
    if len(word) != len(before):
        return f"{word} has {len(word)} letters and {before} has {len(before)}"
    return f"{word} changes {letters_apart(fault.before, fault.word)} letters of {before}, not one"
