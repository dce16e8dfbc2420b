"""A nudge for each puzzle. It is worked out from the key, so an edited key keeps a true hint."""

from typing import NamedTuple

from ladderpress.graph.wordgraph import marks
from ladderpress.puzzles.record import EMPTY_BOX, Puzzle


class Hint(NamedTuple):
    """Step `step` changes the letter in box `box`, or brings in `letter`. Both count from 1.

    Exactly one of `box` and `letter` is set, since the two together would give a word away.
    """

    step: int
    box: int | None = None
    letter: str | None = None


def hint_for(puzzle: Puzzle) -> Hint:
    """Names a letter that the last word does not suggest, or else where to begin."""
    ladder = puzzle.ladder
    places = dict(enumerate(marks(ladder[:-1]), 1))
    unshown = [step for step, at in places.items() if puzzle.pattern[step][at] == EMPTY_BOX] or [1]
    surprises = [step for step in unshown if ladder[step][places[step]] != puzzle.end[places[step]]]
    step = (surprises or unshown)[0]
    if surprises or puzzle.kind == "marked":
        return Hint(step, letter=ladder[step][places[step]])
    return Hint(step, box=places[step] + 1)
