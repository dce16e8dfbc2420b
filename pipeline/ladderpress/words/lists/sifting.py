"""Which entries of a list are words, and the named reason for dropping each of the others."""

import re
from collections import defaultdict
from dataclasses import dataclass

from ladderpress.errors import counted, listed
from ladderpress.words import scowl
from ladderpress.words.filters import BLOCKED
from ladderpress.words.lists.entries import is_letters
from ladderpress.words.lists.source import Source, sample_of, share
from ladderpress.words.spelling import DOTLESS_I, LENGTHS, normalised

CAPITALISED, REPEATED = "capitalised", "repeated"
REASONS = {
    "phrase": "with a space",
    "apostrophe": "with an apostrophe",
    "not-letters": "with a digit, hyphen or other sign",
    "loose-accent": "with an accent that Unicode cannot join to its letter",
    "too-short": f"shorter than {LENGTHS[0]} letters",
    "too-long": f"longer than {LENGTHS[-1]} letters",
    CAPITALISED: "capitalised among lower-case words",
    BLOCKED.name: "on the block list",
    REPEATED: "repeated",
}
_LOOSE_ACCENT = re.compile("[\u0300-\u036f]")
_LARGEST_ORDINARY_SIZE = 70


@dataclass(frozen=True)
class Sifted:
    """`dropped` holds the entries as they were written, under keys of REASONS."""

    words: set[str]
    dropped: dict[str, list[str]]

    def summary(self) -> str:
        """
        >>> Sifted({"cat", "dog"}, {"apostrophe": ["cat's"]}).summary()
        "kept 2 words; dropped 1 with an apostrophe (cat's)"
        """
        kept = f"kept {counted(len(self.words), 'word')}"
        return f"{kept}; dropped {self.losses()}" if self.dropped else kept

    def optional_words(self) -> dict[str, list[str]]:
        """The dropped words that another option would have kept, by reason."""
        return {
            reason: sorted({normalised(entry) for entry in self.dropped[reason]})
            for reason in (CAPITALISED, BLOCKED.name)
            if reason in self.dropped
        }

    def losses(self) -> str:
        return listed((self._loss(reason) for reason in REASONS if reason in self.dropped), "and")

    def _loss(self, reason: str) -> str:
        entries = self.dropped[reason]
        example = "".join(filter(str.isprintable, entries[0][:30]))
        shown = "" if reason == BLOCKED.name else f" ({example})"
        return f"{len(entries):,} {REASONS[reason]}{shown}"


def flaw(word: str) -> str | None:
    """Why this could not be a word in any dictionary."""
    if not word.isalpha():
        if " " in word:
            return "phrase"
        if not is_letters(word):
            return "apostrophe" if "'" in word else "not-letters"
        if _LOOSE_ACCENT.search(word):
            return "loose-accent"
    if len(word) in LENGTHS:
        return None
    return "too-short" if len(word) < LENGTHS[0] else "too-long"


def has_dotless_i(entries: list[str]) -> bool:
    """Whether the list is Turkish or a relative, and does not just mention İstanbul."""
    return share(lambda entry: DOTLESS_I in entry or "İ" in entry, sample_of(entries)) > 0.02


def sift(entries: list[str], source: Source) -> Sifted:
    dotless_i = has_dotless_i(entries)
    dropped: defaultdict[str, list[str]] = defaultdict(list)
    words: set[str] = set()
    capitalised: list[tuple[str, str]] = []

    def keep(entry: str, word: str) -> None:
        if source.options.filter and word in BLOCKED.words:
            dropped[BLOCKED.name].append(entry)
        elif word in words:
            dropped[REPEATED].append(entry)
        else:
            words.add(word)

    for entry in entries:
        word = normalised(entry, dotless_i)
        if reason := flaw(word):
            dropped[reason].append(entry)
        elif word == entry:
            keep(entry, word)
        else:
            capitalised.append((entry, word))
    are_names = _are_names([word for _, word in capitalised if word not in words], words, source)
    for entry, word in capitalised:
        if are_names and word not in words:
            dropped[CAPITALISED].append(entry)
        else:
            keep(entry, word)
    return Sifted(words, dict(dropped))


def _are_names(capitalised: list[str], lower_case: set[str], source: Source) -> bool:
    """Whether capitals mark names and abbreviations in this list, as in a spell checker's."""
    if source.options.capitalised:
        return source.options.capitalised == "drop"
    if not capitalised or len(capitalised) > 2 * len(lower_case):
        return False
    short = sample_of([word for word in capitalised if len(word) < 7] or capitalised)
    if share(_is_ordinary_english, short) > 0.5:
        return False
    has_umlauts = share(re.compile("[äöüß]").search, [*capitalised, *lower_case]) > 0.05
    if has_umlauts and 4 * len(capitalised) > len(lower_case):
        source.notes.append(
            "Capitalised words were kept, as German nouns (--capitalised drop leaves them out)."
        )
        return False
    source.notes.append("Capitalised words were taken for names (--capitalised keep keeps them).")
    return True


def _is_ordinary_english(word: str) -> bool:
    size = scowl.sizes(len(word)).get(word)
    return size is not None and size <= _LARGEST_ORDINARY_SIZE
