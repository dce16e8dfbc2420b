"""Which letters to print so that one ladder fits, with no letter to spare."""

from collections.abc import Callable

from ladderpress.graph.shortest import ShortestLadders
from ladderpress.graph.wordgraph import Ladder
from ladderpress.puzzles.record import EMPTY_BOX

_Box = tuple[int, int]  # rung, place


def fits(word: str, pattern: str) -> bool:
    return len(word) == len(pattern) and all(
        shown in (EMPTY_BOX, letter) for letter, shown in zip(word, pattern, strict=True)
    )


def given_boxes(
    ladder: Ladder, shortest: ShortestLadders, order: Callable[[_Box], int]
) -> list[_Box]:
    """Starts with every telling letter, and takes them away in `order` while one ladder fits.

    A grid of the shortest length admits only shortest ladders, so counting those is a proof.
    """
    given = {
        (rung, at)
        for rung, word in enumerate(ladder)
        for at, letter in enumerate(word)
        if any(rival[at] != letter for rival in shortest.rungs[rung])
    }

    def agrees(rung: int, word: str) -> bool:
        return all(
            letter == ladder[rung][at] or (rung, at) not in given for at, letter in enumerate(word)
        )

    for box in sorted(given, key=lambda box: (order(box), box)):
        given.remove(box)
        if shortest.count(agrees) > 1:
            given.add(box)
    return sorted(given)
