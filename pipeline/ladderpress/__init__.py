"""Word-ladder puzzle books, with proved answer keys.

The names in `__all__` are the whole public API. Every submodule is private.

>>> import ladderpress
>>> solution = ladderpress.solve("cat", "dog")
>>> solution.steps, solution.ties
(3, 2)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ladderpress.errors import LadderError
from ladderpress.version import __version__

# Each name loads when it is first used, so that solving never waits for polars or numba.
_HOMES = {
    "build_tables": "api",
    "check": "api",
    "fill": "api",
    "list_words": "api",
    "make_book": "api",
    "moves": "api",
    "pick_puzzles": "api",
    "render_book": "api",
    "solve": "api",
    "verify_book": "api",
    "answer_frame": "questions.frame",
    "ladder_exists": "questions.single",
    "Answer": "questions.single",
    "Book": "books",
    "Filling": "solver.fill",
    "Marking": "solver.check",
    "Move": "solver.moves",
    "Moves": "solver.moves",
    "Overrides": "settings.overrides",
    "Solution": "solver.solve",
    "Tables": "tables.build",
}

if TYPE_CHECKING:
    from ladderpress.api import (
        build_tables,
        check,
        fill,
        list_words,
        make_book,
        moves,
        pick_puzzles,
        render_book,
        solve,
        verify_book,
    )
    from ladderpress.books import Book
    from ladderpress.questions.frame import answer_frame
    from ladderpress.questions.single import Answer, ladder_exists
    from ladderpress.settings.overrides import Overrides
    from ladderpress.solver.check import Marking
    from ladderpress.solver.fill import Filling
    from ladderpress.solver.moves import Move, Moves
    from ladderpress.solver.solve import Solution
    from ladderpress.tables.build import Tables
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'ladderpress' has no attribute '{name}'")
        return getattr(import_module(f"ladderpress.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Answer",
    "Book",
    "Filling",
    "LadderError",
    "Marking",
    "Move",
    "Moves",
    "Overrides",
    "Solution",
    "Tables",
    "__version__",
    "answer_frame",
    "build_tables",
    "check",
    "fill",
    "ladder_exists",
    "list_words",
    "make_book",
    "moves",
    "pick_puzzles",
    "render_book",
    "solve",
    "verify_book",
]
