"""A different sheet for each pupil, all about as hard, each with a code that finds its key."""

from ladderpress.puzzles.chance import draw
from ladderpress.puzzles.desk import Slot
from ladderpress.puzzles.record import Puzzle

# No letter that looks like a digit.
_CODE_LETTERS = "ACDEFHJKMNPRTVWY"
_ROUNDS = 4


def dealt(slots: list[Slot], pupils: int) -> list[list[Puzzle]]:
    """One puzzle of each slot for each pupil. The hardest go to whoever has the least so far."""
    hands = [list(slot) for slot in slots]
    for _ in range(_ROUNDS if pupils > 1 else 0):
        totals = [sum(hand[pupil].difficulty for hand in hands) for pupil in range(pupils)]
        for hand in hands:
            others = [total - puzzle.difficulty for total, puzzle in zip(totals, hand, strict=True)]
            hardest_first = sorted(hand, key=lambda puzzle: -puzzle.difficulty)
            for pupil in sorted(range(pupils), key=others.__getitem__):
                sheet = [other[pupil] for other in hands if other is not hand]
                hand[pupil] = hardest_first.pop(_first_unlike(hardest_first, sheet))
                totals[pupil] = others[pupil] + hand[pupil].difficulty
    return [[hand[pupil] for hand in hands] for pupil in range(pupils)]


def _first_unlike(puzzles: list[Puzzle], sheet: list[Puzzle]) -> int:
    """The index of the first puzzle whose partner word the sheet does not use already, or 0."""
    starts = {puzzle.start for puzzle in sheet}
    return next((at for at, puzzle in enumerate(puzzles) if puzzle.start not in starts), 0)


def sheet_codes(pupils: int, seed: int, puzzles: list[Puzzle]) -> list[str]:
    """The number finds the key at a glance. The letter tells this set from last week's."""
    prefix = _CODE_LETTERS[draw(seed, *(puzzle.start for puzzle in puzzles)) % len(_CODE_LETTERS)]
    return [f"{prefix}{number:02}" for number in range(1, pupils + 1)]
