"""What a step is. A word is any sequence of units: letters, or the graphemes of a phonics chain.

>>> Rules.of("change,add-drop").step("seed", "see")
Step(move='add-drop', place=3, old='d', new='')
>>> CHANGE.step("cat", "act") is None
True
>>> CHANGE.first_fault(["cat", "cot", "dog"]).reason()
'DOG is not one letter from COT'
"""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import pairwise
from operator import ne
from typing import Any, Literal, NamedTuple, get_args

from ladderpress.base.errors import LadderError, did_you_mean, listed

Move = Literal["change", "add-drop", "rearrange", "chunk"]
MOVES: tuple[Move, ...] = get_args(Move)
# A chunk joins too many words for "shortest" to make a puzzle, so searches do not offer it.
SEARCHED_MOVES = MOVES[:-1]
LONGEST_CHUNK = 3
Word = Sequence[Any]


class Step(NamedTuple):
    """At `place`, the run `old` becomes `new`. A rearrangement's runs are the whole words."""

    move: Move
    place: int
    old: Any
    new: Any

    @property
    def new_places(self) -> range:
        return range(self.place, self.place + len(self.new))


class Rules(NamedTuple):
    """The moves that one step may make, in the order of MOVES."""

    moves: tuple[Move, ...] = ("change",)

    @classmethod
    def of(cls, given: str | Iterable[str] | None, allowed: Sequence[Move] = MOVES) -> "Rules":
        """From "change,add-drop" or a list of moves. None is the default rule."""
        if given is None:
            return cls()
        typed = given if isinstance(given, str) else ",".join(map(str, given))
        names = re.findall(r"[^\s,;+]+", typed.lower().replace("_", "-"))
        for name in names or [typed]:
            if name not in allowed:
                cause = "is for guided and own ladders only" if name in MOVES else "is not known"
                raise LadderError(
                    f"The move '{name[:40]}' {cause}.{did_you_mean(name, allowed)} "
                    f"The moves are {listed(allowed, 'and')}."
                )
        return cls(tuple(move for move in MOVES if move in names))

    @property
    def keeps_length(self) -> bool:
        return "add-drop" not in self.moves and "chunk" not in self.moves

    def step(self, before: Word, after: Word) -> Step | None:
        """By the smallest move that joins the two words, if any does."""
        shorter, longer = sorted((len(before), len(after)))
        head = tail = 0
        while head < shorter and before[head] == after[head]:
            head += 1
        while head + tail < shorter and before[-1 - tail] == after[-1 - tail]:
            tail += 1
        old, new = before[head : len(before) - tail], after[head : len(after) - tail]
        if not old and not new:
            return None
        if "change" in self.moves and len(old) == len(new) == 1:
            return Step("change", head, old, new)
        if "add-drop" in self.moves and len(old) + len(new) == 1:
            return Step("add-drop", head, old, new)
        if "rearrange" in self.moves and sorted(old) == sorted(new):
            return Step("rearrange", 0, before, after)
        stay = head + tail
        if "chunk" in self.moves and stay >= max(2, longer / 2, longer - LONGEST_CHUNK):
            return Step("chunk", head, old, new)
        return None

    def steps(self, ladder: Sequence[Word]) -> list[Step]:
        """Of a ladder that keeps these rules."""
        return [step for pair in pairwise(ladder) if (step := self.step(*pair))]

    def first_fault(
        self, ladder: Sequence[str], legal: Container[str] | None = None, any_start: bool = False
    ) -> "Fault | None":
        """The one validator of ladders. Without `legal`, any word will do."""
        rung_of: dict[str, int] = {}
        for rung, word in enumerate(ladder):
            bad_step = rung > 0 and not self.step(ladder[rung - 1], word)
            unknown = legal is not None and word not in legal and not (any_start and rung == 0)
            if bad_step or unknown or word in rung_of:
                return Fault(self, rung, word, ladder[rung - 1], bad_step, rung_of.get(word))
            rung_of[word] = rung
        return None


class Fault(NamedTuple):
    """A rung, counted from 0, that is a bad step, repeats an earlier rung, or else is no word."""

    rules: Rules
    rung: int
    word: str
    before: str
    bad_step: bool
    repeats: int | None

    def reason(self, dictionary: str = "", shown: Callable[[str], str] = str.upper) -> str:
        word = shown(self.word[:40])
        if self.repeats is not None:
            return f"{word} repeats rung {self.repeats + 1}"
        if not self.bad_step:
            return f"{word} is not in the dictionary '{dictionary}'"
        step = "letter" if self.rules == CHANGE else f"step ({listed(self.rules.moves)})"
        return f"{word} is not one {step} from {shown(self.before[:40])}"


CHANGE = Rules()


def letters_apart(first: Word, second: Word) -> int:
    """The fewest changes, or where the lengths differ, the fewest changes, additions and drops.

    >>> letters_apart("cold", "card"), letters_apart("seed", "see")
    (2, 1)
    """
    if len(first) == len(second):
        return sum(map(ne, first, second))
    row = list(range(len(second) + 1))
    for index, unit in enumerate(first, 1):
        above, row = row, [index]
        for at, other in enumerate(second):
            row.append(min(above[at] + (unit != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]
