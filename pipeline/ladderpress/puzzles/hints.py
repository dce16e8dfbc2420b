"""A nudge for each puzzle. It is worked out from the key, so an edited key keeps a true hint."""

from typing import NamedTuple

from ladderpress.graph.wordgraph import changed_places
from ladderpress.puzzles.record import EMPTY_BOX, Puzzle


class Hint(NamedTuple):
    """Step `step` changes the letter in box `box`, or brings in `letter`. Both count from 1.

    Exactly one of `box` and `letter` is set, since the two together would give a word away.
    """

    step: int
    box: int | None = None
    letter: str | None = None


def hint_for(puzzle: Puzzle) -> Hint:
    ladder = puzzle.ladder
    places = [changed_places(ladder[step], ladder[step + 1])[0] for step in range(puzzle.steps)]
    open_steps = [
        step
        for step in range(1, puzzle.steps)
        if puzzle.pattern[step][places[step - 1]] == EMPTY_BOX
    ] or [1]
    if puzzle.kind != "marked":
        return Hint(open_steps[0], box=places[open_steps[0] - 1] + 1)
    # The boxes are marked already, so name a letter: at best one that the last word does not show.
    brought = {step: ladder[step][places[step - 1]] for step in open_steps}
    step = min(open_steps, key=lambda step: brought[step] == puzzle.end[places[step - 1]])
    return Hint(step, letter=brought[step])
