"""From what `--dictionary` says to a dictionary."""

from functools import cache, partial
from pathlib import Path

from ladderpress.errors import LadderError, listed
from ladderpress.progress import Reporter
from ladderpress.words import scowl
from ladderpress.words.dictionary import Dictionary

DEFAULT_DICTIONARY = "standard"


def open_dictionary(name_or_path: str | Path, reporter: Reporter | None = None) -> Dictionary:
    if name_or_path in scowl.CUTS:
        return shipped_dictionary(str(name_or_path))
    raise LadderError(f"There is no dictionary '{name_or_path}'. Use {listed(dictionary_names())}.")


def dictionary_names() -> list[str]:
    """Every dictionary that can be opened by name now."""
    return list(scowl.CUTS)


@cache
def shipped_dictionary(name: str) -> Dictionary:
    cut = scowl.CUTS[name]
    load = partial(scowl.words_of, cut)
    return Dictionary(name, load, description=cut.description, credit=scowl.CREDIT)
