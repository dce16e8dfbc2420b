"""The record of a book, as `puzzles.json` holds it: all that passes from picking to printing."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from ladderpress.settings.book import BookSettings, Grade, Kind

FORMAT = 1
EMPTY_BOX = "_"


class Puzzle(Struct, kw_only=True, omit_defaults=True, frozen=True):
    number: int
    section: int  # counts from 1 in the settings' sections
    kind: Kind
    start: str
    end: str
    steps: int
    shortest: int
    ties: int
    ladder: list[str]
    pattern: list[str]
    difficulty: float
    grade: Grade | None = None
    # Other answers that fit what is printed and are fit to print. There may be more.
    alternatives: list[list[str]] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    # For jumbled clues: indexes into `clues`, in the order they are printed.
    clue_order: list[int] = field(default_factory=list)
    # In a class set: whose sheet this is on, counting from 1 in the record's `sheet_codes`.
    sheet: int | None = None

    @property
    def printed_clues(self) -> list[str]:
        """In the order of the rungs, unless they are jumbled."""
        return [self.clues[index] for index in self.clue_order] or self.clues


class DictionaryRecord(Struct, frozen=True):
    name: str
    hash: str
    description: str = ""
    credit: str = ""
    dotless_i: bool = False


class BookRecord(Struct, kw_only=True, omit_defaults=True, frozen=True):
    format: int
    dictionary: DictionaryRecord
    settings: BookSettings
    # The settings that chose the puzzles. A rerun with the same ones keeps the puzzles.
    picked_with: dict[str, Any] = field(default_factory=dict)
    # The worked example: a ladder that is none of the puzzles. Empty if the list has no spare.
    example: list[str] = field(default_factory=list)
    # The user's words that make no ladder, for a worksheet's copy-and-spell strip.
    spelling_words: list[str] = field(default_factory=list)
    sheet_codes: list[str] = field(default_factory=list)
    # Pairs that `ladder replace` took out, so that it does not bring them back.
    retired: list[list[str]] = field(default_factory=list)
    own_clues: dict[str, str] = field(default_factory=dict)
    model_written_clues: bool = False
    puzzles: list[Puzzle]


def pattern_of(ladder: Sequence[str], given: Sequence[tuple[int, int]] = ()) -> list[str]:
    """Each rung as printed: the two ends, and the `given` (rung, place) letters."""
    middle = [
        "".join(letter if (rung, at) in given else EMPTY_BOX for at, letter in enumerate(word))
        for rung, word in enumerate(ladder[1:-1], 1)
    ]
    return [ladder[0], *middle, ladder[-1]]
