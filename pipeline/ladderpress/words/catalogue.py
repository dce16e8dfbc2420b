"""From what `--dictionary` says to a dictionary."""

import os
from functools import cache, partial
from pathlib import Path

from ladderpress.decoding import read_text
from ladderpress.errors import LadderError, listed
from ladderpress.progress import Reporter
from ladderpress.words import scowl
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.spelling import normalised

DEFAULT_DICTIONARY = "standard"


def open_dictionary(name_or_path: str | Path, reporter: Reporter | None = None) -> Dictionary:
    if name_or_path in scowl.CUTS:
        return shipped_dictionary(str(name_or_path))
    if os.path.exists(name_or_path):  # noqa: PTH110
        path = Path(name_or_path)
        entries = read_text(path, "word list", 100_000_000).replace(",", " ").split()
        words = {normalised(entry) for entry in entries}
        return Dictionary.of(path.name, filter(str.isalpha, words), f"the word list {path.name}")
    raise LadderError(f"There is no dictionary '{name_or_path}'. Use {listed(dictionary_names())}.")


def dictionary_names() -> list[str]:
    """Every dictionary that can be opened by name now."""
    return list(scowl.CUTS)


def is_dictionary_name(text: str) -> bool:
    return text == "poople" or text in dictionary_names()


@cache
def shipped_dictionary(name: str) -> Dictionary:
    cut = scowl.CUTS[name]
    load = partial(scowl.words_of, cut)
    return Dictionary(name, load, description=cut.description, credit=scowl.CREDIT)
