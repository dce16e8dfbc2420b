"""What every reader shares: the limits, the user's options and the file being read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Literal, TypeVar

from ladderpress.errors import LadderError

LARGEST_FILE = 100_000_000
MOST_ENTRIES = 2_000_000
_SAMPLE_SIZE = 400

Item = TypeVar("Item")


@dataclass(frozen=True)
class ListOptions:
    """Settles what a file leaves open. None lets the reader decide.

    `column` is a heading, a number from 1 or "all"; for a JSON object, also "keys" or "values".
    `filter` leaves out the words of the block list.
    """

    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    capitalised: Literal["keep", "drop"] | None = None
    filter: bool = False


@dataclass
class Source:
    """A file being read. `notes` gathers the guesses that its owner should hear of."""

    path: Path
    options: ListOptions
    is_spelling_list: bool = False
    notes: list[str] = field(default_factory=list)

    def ambiguous(self, cause: str, option: str) -> LadderError:
        if self.is_spelling_list:
            return LadderError(f"{self.path} {cause}. Save the words alone, one a line.")
        return LadderError(f"{self.path} {cause}. Use `ladder words add NAME FILE` with {option}.")

    def too_many(self) -> LadderError:
        return LadderError(
            f"{self.path} is over the limit of {MOST_ENTRIES:,} entries. "
            "Keep only the word lengths that you need."
        )

    def within_limit(self, items: Iterable[Item]) -> list[Item]:
        taken = list(islice(items, MOST_ENTRIES + 1))
        if len(taken) > MOST_ENTRIES:
            raise self.too_many()
        return taken


def sample_of(items: Sequence[Item]) -> Sequence[Item]:
    """Evenly spread. The stride is odd, so that alternating lines are both seen."""
    return items[:: len(items) // _SAMPLE_SIZE | 1]


def share(test: Callable[[Item], object], items: Sequence[Item]) -> float:
    """
    >>> share(str.isupper, ["A", "b"]), share(str.isupper, [])
    (0.5, 0.0)
    """
    return sum(bool(test(item)) for item in items) / max(len(items), 1)
