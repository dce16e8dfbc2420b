"""A book's settings, as a config file gives them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from ladderpress.settings.printing import Copyright, Cover, Page, Table
from ladderpress.settings.span import Range

Kind = Literal["classic", "marked", "givens", "clued", "detour"]
Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = get_args(Grade)
MOST_PUZZLES = 10_000


class Section(Table, frozen=True):
    title: str = ""
    intro: str = ""
    count: Annotated[int, Meta(ge=1)] | None = None
    length: Range | None = None
    steps: Range | None = None
    ties: Range | None = None
    kind: Kind = "classic"
    grade: Grade | None = None
    jumbled: bool = False
    pairs: list[str | list[str]] = field(default_factory=list)
    words: list[str] | str = field(default_factory=list)
    end: str | None = None


class BookSettings(Table, frozen=True):
    title: str = "Word Ladders"
    subtitle: str = ""
    author: str = ""
    seed: int = 1
    dictionary: str = "standard"
    fallback_dictionary: str | None = None
    vocabulary: Literal["kids", "everyday", "full"] = "everyday"
    avoid: list[str] = field(default_factory=list)
    add_words: list[str] = field(default_factory=list)
    ban_words: list[str] = field(default_factory=list)
    clues: str | None = None
    related: Annotated[float, Meta(ge=0, le=1)] = 0.1
    pupils: Annotated[int, Meta(ge=1, le=200)] | None = None
    hints: bool = False
    tips: bool = False
    page: Page = field(default_factory=Page)
    cover: Cover = field(default_factory=Cover)
    copyright: Copyright = field(default_factory=Copyright)
    wording: dict[str, str] = field(default_factory=dict)
    section: list[Section] = field(default_factory=list)
