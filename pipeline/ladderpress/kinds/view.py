"""A puzzle as it is shown: boxes, marks, clues and phrases. PDF, SVG and HTML all draw this."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, Protocol

from ladderpress.graph.rules import Step
from ladderpress.record.model import Clue, Puzzle
from ladderpress.settings.book import BookSettings
from ladderpress.settings.section import Grade
from ladderpress.words.sounds import letters_of


class Say(Protocol):
    """A book's wording."""

    settings: BookSettings

    def __call__(self, key: str, **values: object) -> str: ...

    def cased(self, word: str) -> str: ...

    def unit(self, unit: str) -> str: ...


class Rung(NamedTuple):
    """`boxes` hold the answer, and `shown` what is printed in them: the same, or EMPTY_BOX."""

    boxes: Sequence[str]
    shown: Sequence[str]
    step: Step | None  # from the rung before
    is_end: bool  # printed whole, as the puzzle's first or last word
    marked: bool = False
    clue: Clue = Clue()
    instruction: str = ""
    is_alien: bool = False  # a made-up word
    shaded: Sequence[int] = ()

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """The word as it is written, in runs of letters that are new at this step or are not."""
        new, word = (self.step and self.step.new_places) or range(0), self.boxes
        if isinstance(word, str):
            parts = word[: new.start], word[new.start : new.stop], word[new.stop :]
            return [(part, place == 1) for place, part in enumerate(parts) if part]
        runs = groupby(self.letters, itemgetter(1))
        return [("".join(letter for letter, _ in run), is_new) for is_new, run in runs]

    @property
    def letters(self) -> list[tuple[str, bool]]:
        """The word as it is written, and whether each letter is new at this step."""
        new = self.step.new_places if self.step else range(0)
        return [(letter, place in new) for letter, place in letters_of(self.boxes)]


class WriteIn(NamedTuple):
    """A line for the solver to write `words` on. `answer` is what the key says of it."""

    label: str
    words: list[str]
    answer: str


class View(NamedTuple):
    """Phrases are in the book's wording. Words are as stored, in lower case."""

    puzzle: Puzzle
    number: int
    heading: str  # for a section of such puzzles that has no title
    caption: str
    date: str
    grade: Grade | None
    steps: str
    rules: list[str]
    rungs: list[Rung]
    loose_clues: list[Clue]  # clues that do not stand beside their rungs
    bank: list[str]
    hint: str
    key_note: str
    alternatives: list[list[Rung]]
    claims: Sequence[str] = ()  # the rules that would be untrue of a puzzle of another kind
    write_in: WriteIn | None = None  # for what its shaded boxes spell
    message: WriteIn | None = None  # for what those of its whole section spell
